//! The languages on offer, and the one on screen.

use super::menu::{cycle, neighbour};
use super::policy::Policy;
use crate::config::{Settings, Value};
use crate::locale::{Phrase, Words};
use crate::text::append;
use alloc::string::String;
use alloc::vec::Vec;

pub struct Language {
    code: String,
    /// In the language itself.
    pub name: String,
}

pub struct Languages {
    /// Never none.
    pub offered: Vec<Language>,
    pub current: usize,
    pub words: Words,
}

impl Languages {
    pub fn new(settings: &Settings, policy: &Policy) -> Self {
        let mut offered = Vec::new();
        for code in settings.languages(policy.follows_locale) {
            offered.push(Language {
                code: code.into(),
                name: Words::new(settings, code).get(Phrase::LanguageName).into(),
            });
        }
        Self {
            words: Words::new(settings, &offered[0].code),
            offered,
            current: 0,
        }
    }

    pub fn has_choice(&self) -> bool {
        self.offered.len() > 1
    }

    pub fn choose(&mut self, index: usize, settings: &Settings) {
        if let Some(language) = self.offered.get(index).filter(|_| index != self.current) {
            self.words = Words::new(settings, &language.code);
            self.current = index;
        }
    }

    pub fn turn(&mut self, step: i32, settings: &Settings) {
        self.choose(cycle(self.current, step, self.offered.len()), settings);
    }

    /// The `language` setting that starts in the next language. A list keeps all that it has.
    pub fn turned_setting(&self, step: i32, settings: &Settings) -> Value {
        let mut codes = String::new();
        if let [only] = &self.offered[..] {
            codes += neighbour(&settings.known_languages(), &only.code, step);
        } else {
            let count = self.offered.len();
            for ahead in 0..count as i32 {
                let gap = if ahead == 0 { "" } else { " " };
                let language = &self.offered[cycle(self.current, step + ahead, count)];
                append!(codes, "{gap}{}", language.code);
            }
        }
        Value::Text(codes.into())
    }
}
