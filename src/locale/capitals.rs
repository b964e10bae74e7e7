//! Text in capitals, where a language departs from Unicode's rules for all.

/// Greek in capitals has no accents, but keeps its diaeresis.
const GREEK_ACCENTED: &str = "άέήίόύώΐΰΆΈΉΊΌΎΏ";
const GREEK_PLAIN: &str = "ΑΕΗΙΟΥΩΪΫΑΕΗΙΟΥΩ";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Casing {
    #[default]
    Usual,
    /// The capital of `i` is `İ`, since `I` is that of `ı`.
    Turkic,
}

impl Casing {
    /// `language` is a code with no region.
    pub fn of(language: &str) -> Self {
        match language {
            "tr" | "az" => Self::Turkic,
            _ => Self::Usual,
        }
    }
}

pub fn capitals(text: &str, casing: Casing) -> impl Iterator<Item = char> {
    text.char_indices().flat_map(move |(at, letter)| {
        let (before, after) = (&text[..at], &text[at + letter.len_utf8()..]);
        let is_alone =
            || !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic);
        match letter {
            'i' if casing == Casing::Turkic => 'İ',
            // The accent said that two vowels are spoken apart. Now a diaeresis has to.
            'ι' if before.ends_with(['ά', 'έ', 'ό', 'ύ', 'Ά', 'Έ', 'Ό', 'Ύ']) => 'Ϊ',
            'υ' if before.ends_with(['ά', 'έ', 'ή', 'ό', 'Ά', 'Έ', 'Ή', 'Ό']) => 'Ϋ',
            // Only its accent tells "or" from "the".
            'ή' | 'Ή' if is_alone() => letter,
            _ => without_greek_accent(letter),
        }
        .to_uppercase()
    })
}

fn without_greek_accent(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let mut pairs = GREEK_ACCENTED.chars().zip(GREEK_PLAIN.chars());
    let pair = pairs.find(|&(accented, _)| accented == letter);
    pair.map_or(letter, |(_, plain)| plain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::String;

    #[test]
    fn each_language_has_its_own_capitals() {
        for (language, text, expected) in [
            ("en", "Time is up", "TIME IS UP"),
            ("de", "Größe", "GRÖSSE"),
            ("fr", "Terminé", "TERMINÉ"),
            ("tr", "Oyun bitti", "OYUN BİTTİ"),
            ("tr", "Işık sınırı, İki", "IŞIK SINIRI, İKİ"),
            ("az", "Səviyyə", "SƏVİYYƏ"),
            ("el", "Τέλος παιχνιδιού", "ΤΕΛΟΣ ΠΑΙΧΝΙΔΙΟΥ"),
            ("el", "Έξοδος ή αρχή", "ΕΞΟΔΟΣ Ή ΑΡΧΗ"),
            ("el", "ρολόι άυλος", "ΡΟΛΟΪ ΑΫΛΟΣ"),
            ("el", "Μαΐου προϊόν ώρα ήττα", "ΜΑΪΟΥ ΠΡΟΪΟΝ ΩΡΑ ΗΤΤΑ"),
        ] {
            let upper: String = capitals(text, Casing::of(language)).collect();
            assert_eq!(upper, expected);
        }
    }
}
