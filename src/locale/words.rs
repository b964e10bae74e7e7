//! A language as a value.

use super::format::Line;
use super::phrase::{ENGLISH, PHRASES, Phrase};
use crate::config::Settings;
use alloc::{borrow::Cow, string::String};
use core::fmt::{Display, Write};

/// One language.
pub struct Words {
    /// A line a phrase.
    text: Cow<'static, str>,
    /// Where each line ends, after its line break.
    ends: [u32; PHRASES],
}

impl Words {
    /// A phrase that the font cannot draw gives way to the built-in one.
    pub fn new(settings: &Settings, code: &str) -> Self {
        let mut text = String::new();
        let mut ends = [0; PHRASES];
        let phrases = settings.phrases(code, &|own| settings.font.lacks(own).is_none());
        for (end, phrase) in ends.iter_mut().zip(&phrases) {
            text += phrase;
            text += "\n";
            *end = text.len() as u32;
        }
        let text = if text == ENGLISH {
            ENGLISH.into()
        } else {
            text.into()
        };
        Self { text, ends }
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        let index = phrase as usize;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize - 1]
    }

    /// In capitals.
    pub fn loud(&self, phrase: Phrase) -> Line {
        Line::of(&self.get(phrase)).upper()
    }

    /// With a value in place of each `{}`.
    pub fn with(&self, phrase: Phrase, values: &[&dyn Display]) -> Line {
        let mut line = Line::default();
        let mut values = values.iter();
        for part in self.get(phrase).split_inclusive("{}") {
            // An error only says that the line is full.
            let _ = match (part.strip_suffix("{}"), values.next()) {
                (Some(before), Some(value)) => write!(line, "{before}{value}"),
                _ => line.write_str(part),
            };
        }
        line
    }
}
