//! Checks the settings as a whole, once their phrases and font are in.

use crate::config::{Setting, Settings, Value, without_region};
use crate::error::{Error, error};
use crate::prose::CodePoint;
use crate::text::{Quoted, Spaced};
use alloc::vec::Vec;

impl Settings {
    /// Warnings about the whole, once all is loaded and set: colours too alike to read, a language
    /// that nothing provides, characters with no glyph, a prize or a staff key that cannot work, and a
    /// title or message that was cut, unless [`load`](Self::load) has told of that.
    pub fn check(&self) -> Vec<Error> {
        let mut doubts = self.colour_doubts();
        doubts.extend(self.kiosk_doubts());
        let cut = |&setting: &Setting| setting.check_whole(self.get(setting)?).err();
        doubts.extend(Setting::ALL.iter().filter_map(cut));
        for code in self.asked_languages() {
            if self.language_for(code).is_none() {
                doubts.push(error!(
                    "there is no language {code}, only {}; name a file of phrases for it",
                    Spaced(&self.known_languages())
                ));
            }
        }
        for code in self.translations.keys() {
            let offered = self.languages(false);
            if !offered
                .iter()
                .any(|&it| it == code || without_region(it) == code)
            {
                doubts.push(error!("[{code}] is never shown; add it to language"));
            }
        }
        for text in self.own_texts() {
            if let Some(c) = self.font.lacks(text) {
                doubts.push(error!(
                    "there is no glyph for {} in {}; set font to a .hex file that has it",
                    CodePoint(c),
                    Quoted(text)
                ));
                break;
            }
        }
        doubts
    }

    /// Every text that an operator has written for the screen.
    pub(super) fn own_texts(&self) -> impl Iterator<Item = &str> {
        let phrases = self.wordings.iter().flat_map(|wording| &wording.texts);
        let translated = self.translations.values().flat_map(|lines| lines.values());
        [Setting::Title, Setting::Message, Setting::PrizeMessage]
            .into_iter()
            .map(|setting| self.text(setting))
            .chain(translated.filter_map(Value::text))
            .chain(phrases.filter_map(Option::as_deref))
    }
}
