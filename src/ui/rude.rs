//! The initials that a kiosk neither takes nor shows.

use crate::config::{Setting, Settings};
use crate::storage::Initials;
use alloc::vec::Vec;

/// By language. All apply everywhere, since anyone may read a table.
const BUILT_IN: [(&str, &str); 4] = [
    (
        "en",
        "ANL ASS AZZ CNT COC COK CUM DIC DIK DIX FAG FAP FCK FKU FU FUC FUK FUQ FUX GFY JIZ KKK KYS NAZ NGA NGR \
        NIG PIS SEX SHT TIT VAG WTF XXX",
    ),
    ("de", "ARS FIK FUT KOT KZ NSU SAU SS"),
    ("fr", "CON CUL FDP NTM PD PUT TG ZOB"),
    ("es", "ANO CTM HDP MRD PTA PTO VRG"),
];

/// The built-in ones, and the operator's.
pub fn all(settings: &Settings) -> Vec<Initials> {
    let lists = BUILT_IN
        .iter()
        .map(|&(_, list)| list)
        .chain([settings.text(Setting::Rude)]);
    lists
        .flat_map(str::split_whitespace)
        .filter_map(Initials::of_word)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_language_has_a_list() {
        let settings = Settings::default();
        assert_eq!(
            BUILT_IN.map(|(code, _)| code)[..],
            settings.known_languages()
        );
    }
}
