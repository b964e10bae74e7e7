//! A language as a value.

use super::format::Line;
use super::phrase::{ENGLISH, PHRASES, Phrase};
use crate::config::Settings;
use alloc::{borrow::Cow, string::String};
use core::fmt::Display;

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

    pub fn line(&self, phrase: Phrase) -> Line {
        Line::of(&self.get(phrase))
    }

    /// In capitals.
    pub fn loud(&self, phrase: Phrase) -> Line {
        self.line(phrase).upper()
    }

    /// With a value in place of each `{}`.
    pub fn with(&self, phrase: Phrase, values: &[&dyn Display]) -> Line {
        let mut line = Line::EMPTY;
        let mut rest = self.get(phrase);
        for value in values {
            if let Some((before, after)) = split_at_blank(rest) {
                line.push(&format_args!("{before}{value}"));
                rest = after;
            }
        }
        line.push(&rest);
        line
    }

    /// With a number in place of its `{}`.
    pub fn numbered(&self, phrase: Phrase, number: u32) -> Line {
        self.with(phrase, &[&number])
    }
}

/// What stands before and after the first `{}`.
pub fn split_at_blank(text: &str) -> Option<(&str, &str)> {
    let at = text.as_bytes().windows(2).position(|pair| pair == b"{}")?;
    Some((text.get(..at)?, text.get(at + 2..)?))
}
