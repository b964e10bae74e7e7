//! Takes in the phrase and font files that the settings name, and checks the result.

use super::capitals::{Casing, capitals};
use crate::config::{Setting, Settings, paths};
use crate::error::{Error, error};
use crate::prose::CodePoint;
use crate::text::{Quoted, Spaced};
use alloc::{string::String, vec::Vec};

impl Settings {
    /// The paths that `phrases` and `font` name, in the order to give them to
    /// [`load_file`](Self::load_file). Those of a config file are relative to its folder.
    ///
    /// ```
    /// # use tetraframe::Settings;
    /// # let read = |_: &str| "[it]\nlanguage-name = Italiano\nscore = Punti".as_bytes();
    /// let mut settings = Settings::default();
    /// let mut warnings = settings.load(b"language = it en\nphrases = italian.txt");
    /// for path in settings.files() {
    ///     warnings.extend(settings.load_file(&path, read(&path)));
    /// }
    /// warnings.extend(settings.check());
    /// assert!(warnings.is_empty());
    /// ```
    pub fn files(&self) -> Vec<String> {
        let named = paths(self.text(Setting::Phrases)).chain([self.text(Setting::Font)]);
        named
            .filter(|path| !path.is_empty())
            .map(String::from)
            .collect()
    }

    /// Takes in one of the [`files`](Self::files): phrases of up to 1 MiB, or a font of up to
    /// 16 MiB, of which only the glyphs in use so far are kept. What is wrong in it comes back as
    /// warnings, each with its line, and the rest applies.
    pub fn load_file(&mut self, path: &str, bytes: &[u8]) -> Vec<Error> {
        if path != self.text(Setting::Font) {
            return self.load_phrases(bytes);
        }
        // The screens show many texts in capitals. Both kinds of I are built in.
        let both_cases = |text| str::chars(text).chain(capitals(text, Casing::Usual));
        let in_use: String = self.own_texts().flat_map(both_cases).collect();
        self.font.read(bytes, &in_use)
    }

    /// Warnings about the whole, once all is loaded and set: colours too alike to read, a language
    /// that nothing provides, characters with no glyph, and a title or message that was cut, unless
    /// [`load`](Self::load) has told of that.
    pub fn check(&self) -> Vec<Error> {
        let mut doubts = self.colour_doubts();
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
    fn own_texts(&self) -> impl Iterator<Item = &str> {
        let phrases = self.wordings.iter().flat_map(|wording| &wording.texts);
        let lines = [self.text(Setting::Title), self.text(Setting::Message)];
        lines
            .into_iter()
            .chain(phrases.filter_map(Option::as_deref))
    }
}
