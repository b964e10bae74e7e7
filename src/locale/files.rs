//! Takes in the phrases, the font and the logo that the settings name.

use super::capitals::{Casing, capitals};
use crate::config::{Setting, Settings, paths};
use crate::error::{Error, error};
use crate::raster::Picture;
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
}
