//! The phrases of one language, ready to show.

use super::capitals::Casing;
use super::format::Line;
use super::language::{ENGLISH, TRANSLATIONS};
use super::phrase::Phrase;
use super::phrase_file::{self, phrases_in};
use crate::config::{Settings, without_region};
use alloc::{borrow::Cow, string::String, vec::Vec};
use core::fmt::Display;

/// One language: an operator's phrases, over the built-in translation, over English.
#[derive(Default)]
pub struct Words {
    /// What replaces the English, by phrase. Plain English leaves it empty, and so takes no heap.
    texts: Vec<Option<Cow<'static, str>>>,
    /// That of `texts`.
    casing: Casing,
}

impl Words {
    /// An operator's phrase is left out if the font cannot draw it.
    pub fn new(settings: &Settings, code: &str) -> Self {
        Self::keeping(settings, code, |own| settings.font.lacks(own).is_none())
    }

    /// A language, with those of the operator's phrases that `keeps` accepts.
    pub(super) fn keeping(settings: &Settings, code: &str, keeps: impl Fn(&str) -> bool) -> Self {
        let language = without_region(code);
        let mut words = Self {
            texts: Vec::new(),
            casing: Casing::of(language),
        };
        if let Some((_, file)) = TRANSLATIONS.iter().find(|(code, _)| *code == language) {
            for (phrase, text) in phrases_in(file) {
                words.set(phrase, text.into());
            }
        } else if language != ENGLISH {
            words.set(Phrase::LanguageName, String::from(code).into());
        }
        for heading in ["", language, code] {
            for wording in settings.wordings.iter().filter(|it| it.language == heading) {
                for (&phrase, own) in Phrase::ALL.iter().zip(&wording.texts) {
                    if let Some(own) = own.as_ref().filter(|own| keeps(own)) {
                        words.set(phrase, own.clone().into());
                    }
                }
            }
        }
        words
    }

    fn set(&mut self, phrase: Phrase, text: Cow<'static, str>) {
        self.texts.resize(Phrase::ALL.len(), None);
        self.texts[phrase as usize] = Some(text);
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.replacement(phrase).unwrap_or(phrase.spec().english)
    }

    fn replacement(&self, phrase: Phrase) -> Option<&str> {
        self.texts.get(phrase as usize)?.as_deref()
    }

    pub fn line(&self, phrase: Phrase) -> Line {
        self.with(phrase, &[])
    }

    /// The phrase in capitals.
    pub fn loud(&self, phrase: Phrase) -> Line {
        self.line(phrase).upper()
    }

    /// The phrase with a value in place of each `{}`.
    pub fn with(&self, phrase: Phrase, values: &[&dyn Display]) -> Line {
        let mut line = Line::EMPTY;
        // What was left in English keeps its English capitals.
        if self.replacement(phrase).is_some() {
            line.casing = self.casing;
        }
        let mut rest = self.get(phrase);
        for value in values {
            if let Some((before, after)) = rest.split_once("{}") {
                line.push(&format_args!("{before}{value}"));
                rest = after;
            }
        }
        line.push(&rest);
        line
    }

    /// The phrase with a number in place of its `{}`.
    pub fn numbered(&self, phrase: Phrase, number: u32) -> Line {
        self.with(phrase, &[&number])
    }
}

impl Settings {
    /// A phrase file with every phrase of a language as it stands now.
    pub(crate) fn phrase_file(&self, code: &str) -> String {
        let words = Words::keeping(self, code, |_| true);
        phrase_file::write(code, |phrase| words.get(phrase))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_built_in_file_has_every_phrase_and_reads_as_an_operators_would() {
        for (code, file) in TRANSLATIONS {
            let mut settings = Settings::default();
            assert_eq!(settings.load_phrases(file.as_bytes()), []);
            let loaded = settings.wordings.iter().find(|it| it.language == code);
            let built_in = Words::new(&Settings::default(), code);
            for (&phrase, text) in Phrase::ALL.iter().zip(&loaded.unwrap().texts) {
                let name = phrase.spec().name;
                assert_eq!(
                    text.as_deref(),
                    Some(built_in.get(phrase)),
                    "{name} in {code}.txt"
                );
            }
        }
    }
}
