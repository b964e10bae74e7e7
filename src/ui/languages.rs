//! The languages on offer, and the one on screen.

use super::menu::{cycle, neighbour};
use super::policy::Policy;
use crate::config::{Settings, Value};
use crate::locale::{Phrase, Words};
use alloc::string::String;
use alloc::vec::Vec;

pub struct Language {
    code: String,
    /// Its name, in the language itself.
    pub name: String,
}

pub struct Languages {
    /// There is always at least one.
    pub offered: Vec<Language>,
    pub current: usize,
    pub words: Words,
}

impl Languages {
    pub fn new(settings: &Settings, policy: &Policy) -> Self {
        let language = |code: &str| Language {
            code: code.into(),
            name: Words::new(settings, code).get(Phrase::LanguageName).into(),
        };
        let codes = settings.languages(policy.follows_locale);
        let offered: Vec<_> = codes.into_iter().map(language).collect();
        Self {
            words: Words::new(settings, &offered[0].code),
            offered,
            current: 0,
        }
    }

    /// The code of the language on screen.
    pub fn code(&self) -> &str {
        &self.offered[self.current].code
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
        let mut codes: Vec<_> = self.offered.iter().map(|it| it.code.as_str()).collect();
        if let [only] = &mut codes[..] {
            *only = neighbour(&settings.known_languages(), *only, step);
        } else {
            codes.rotate_left(cycle(self.current, step, self.offered.len()));
        }
        Value::Text(codes.join(" ").into())
    }
}
