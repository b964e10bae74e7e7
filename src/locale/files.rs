//! Takes in the phrases, the font and the logo that the settings name, and checks the result.

use super::capitals::{Casing, capitals};
use crate::config::{Setting, Settings, Value, paths, without_region};
use crate::error::{Error, error};
use crate::prose::CodePoint;
use crate::raster::Picture;
use crate::text::{Quoted, Spaced};
use alloc::{string::String, vec::Vec};

const MAX_LOGO_SIDE_PX: usize = 2048;

impl Settings {
    /// The paths that `phrases`, `font` and `logo` name, in the order to give them to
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
        let others = [Setting::Font, Setting::Logo].map(|setting| self.text(setting));
        let named = paths(self.text(Setting::Phrases)).chain(others);
        named
            .filter(|path| !path.is_empty())
            .map(String::from)
            .collect()
    }

    /// Takes in one of the [`files`](Self::files): phrases of up to 1 MiB, a logo of up to 2048 px a
    /// side, or a font of up to 16 MiB, of which only the glyphs in use so far are kept. What is wrong
    /// in it comes back as warnings, each with its line, and the rest applies.
    pub fn load_file(&mut self, path: &str, bytes: &[u8]) -> Vec<Error> {
        if path == self.text(Setting::Logo) {
            return Vec::from_iter(self.load_logo(path, bytes).err());
        }
        if path != self.text(Setting::Font) {
            return self.load_phrases(bytes);
        }
        // The screens show many texts in capitals. Both kinds of I are built in.
        let both_cases = |text| str::chars(text).chain(capitals(text, Casing::Usual));
        let in_use: String = self.own_texts().flat_map(both_cases).collect();
        self.font.read(bytes, &in_use)
    }

    fn load_logo(&mut self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        // The command is there to be pasted, so it holds no name that a shell would read as more.
        let is_plain = |c: char| c.is_alphanumeric() || "./_-".contains(c);
        let is_safe = path.chars().all(is_plain) && !path.starts_with('-');
        let (name, ground) = (
            if is_safe { path } else { "FILE" },
            self.palette().background,
        );
        let logo = Picture::from_ppm_up_to(bytes, MAX_LOGO_SIDE_PX).map_err(|fault| {
            error!(
                "{fault}; ImageMagick makes a logo of it: convert -background '#{ground:06x}' {name} \
                -flatten -resize '{MAX_LOGO_SIDE_PX}x{MAX_LOGO_SIDE_PX}>' -depth 8 new-logo.ppm"
            )
        })?;
        self.logo = Some(logo);
        Ok(())
    }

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
    fn own_texts(&self) -> impl Iterator<Item = &str> {
        let phrases = self.wordings.iter().flat_map(|wording| &wording.texts);
        let translated = self.translations.values().flat_map(|lines| lines.values());
        [Setting::Title, Setting::Message, Setting::PrizeMessage]
            .into_iter()
            .map(|setting| self.text(setting))
            .chain(translated.filter_map(Value::text))
            .chain(phrases.filter_map(Option::as_deref))
    }
}
