//! Which languages there are, and which of them the settings ask for.

use crate::config::{AUTO, Setting, Settings, language_code, without_region};
use alloc::{vec, vec::Vec};

pub const ENGLISH: &str = "en";
/// The code and the phrase file of each language that is built in, beside English.
pub static TRANSLATIONS: [(&str, &str); 3] = [
    ("de", include_str!("../../docs/languages/de.txt")),
    ("fr", include_str!("../../docs/languages/fr.txt")),
    ("es", include_str!("../../docs/languages/es.txt")),
];

impl Settings {
    /// Gives a desktop's language, which is used while `language` is `auto`: such as `de`, `fr-CA`
    /// or `es_MX.UTF-8`, or several with a `:` between them. A kiosk takes no notice of it.
    pub fn set_locale(&mut self, locale: &str) {
        self.locale = locale.into();
    }

    /// The codes of the built-in languages, then of those that phrase files add.
    pub(crate) fn known_languages(&self) -> Vec<&str> {
        let mut codes = vec![ENGLISH];
        codes.extend(TRANSLATIONS.map(|(code, _)| code));
        for wording in &self.wordings {
            if !wording.language.is_empty() && !codes.contains(&wording.language.as_str()) {
                codes.push(&wording.language);
            }
        }
        codes
    }

    /// The known language with this code, or else with this code less its region.
    pub(super) fn language_for(&self, code: &str) -> Option<&str> {
        let known = self.known_languages();
        let find = |wanted| known.iter().copied().find(|&known| known == wanted);
        find(code).or_else(|| find(without_region(code)))
    }

    /// The first code in a list that names no known language.
    pub(crate) fn unknown_language<'a>(&self, codes: &'a str) -> Option<&'a str> {
        let mut codes = codes.split(' ');
        codes.find(|&code| code != AUTO && self.language_for(code).is_none())
    }

    /// The codes that `language` lists.
    pub(super) fn asked_languages(&self) -> impl Iterator<Item = &str> {
        let codes = self.text(Setting::Language).split(' ');
        codes.filter(|&code| code != AUTO)
    }

    /// The languages to choose from: at least one, with the one to start in first.
    pub(crate) fn languages(&self, follows_locale: bool) -> Vec<&str> {
        let mut codes = Vec::new();
        for asked in self.asked_languages() {
            if let Some(code) = self.language_for(asked)
                && !codes.contains(&code)
            {
                codes.push(code);
            }
        }
        if codes.is_empty() {
            let mut locales = self.locale.split(':').filter(|_| follows_locale);
            let local = locales.find_map(|locale| self.language_for(&language_code(locale)?));
            codes.push(local.unwrap_or(ENGLISH));
        }
        codes
    }
}
