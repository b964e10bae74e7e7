//! The languages on offer, and the one on screen.

use super::menu::{cycle, neighbour};
use super::policy::Policy;
use crate::config::{Settings, Value};
use crate::locale::{Phrase, Words};
use crate::text::Spaced;
use alloc::string::{String, ToString};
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
        let mut codes = Vec::new();
        if self.has_choice() {
            let count = self.offered.len();
            for ahead in 0..count as i32 {
                codes.push(
                    self.offered[cycle(self.current, step + ahead, count)]
                        .code
                        .as_str(),
                );
            }
        } else {
            let known = settings.known_languages();
            codes.push(neighbour(&known, &self.offered[0].code, step));
        }
        Value::Text(Spaced(&codes).to_string().into())
    }
}
