//! Which languages there are, and where each of their phrases comes from.

use super::phrase::{ENGLISH, PHRASES, Phrase};
use super::translation::Translation;
use super::{french, german, spanish};
use crate::config::{AUTO, Setting, Settings, language_code};
use crate::text;
use alloc::{vec, vec::Vec};

const ENGLISH_CODE: &str = "en";
static TRANSLATIONS: [Translation; 3] = [
    german::TRANSLATION,
    french::TRANSLATION,
    spanish::TRANSLATION,
];

/// `de` of `de-ch`.
fn without_region(code: &str) -> &str {
    text::split(code, '-').0
}

impl Settings {
    /// Gives a desktop's language, which is used while `language` is `auto`: such as `de`, `fr-CA`
    /// or `es_MX.UTF-8`, or several with a `:` between them. A kiosk takes no notice of it.
    pub fn set_locale(&mut self, locale: &str) {
        self.locale = locale.into();
    }

    /// The built-in ones, then those of the phrase files.
    pub(crate) fn known_languages(&self) -> Vec<&str> {
        let mut codes = vec![ENGLISH_CODE];
        for translation in &TRANSLATIONS {
            codes.push(translation.code);
        }
        for wording in &self.wordings {
            if !wording.language.is_empty() && !codes.contains(&wording.language.as_str()) {
                codes.push(&wording.language);
            }
        }
        codes
    }

    /// The known language that serves for a code.
    pub(super) fn language_for(&self, code: &str) -> Option<&str> {
        let known = self.known_languages();
        let find = |wanted| known.iter().copied().find(|&known| known == wanted);
        find(code).or_else(|| find(without_region(code)))
    }

    /// The first of some codes that no language serves for.
    pub(crate) fn unknown_language<'a>(&self, codes: &'a str) -> Option<&'a str> {
        let mut codes = codes.split(' ');
        codes.find(|&code| code != AUTO && self.language_for(code).is_none())
    }

    /// The codes that `language` lists.
    pub(super) fn asked_languages(&self) -> impl Iterator<Item = &str> {
        let codes = self.text(Setting::Language).split(' ');
        codes.filter(|&code| code != AUTO)
    }

    /// The languages to choose from, the first being the usual one. Never none.
    pub(crate) fn languages(&self, follows_locale: bool) -> Vec<&str> {
        let mut codes = Vec::new();
        for asked in self.asked_languages() {
            if let Some(code) = self.language_for(asked)
                && !codes.contains(&code)
            {
                codes.push(code);
            }
        }
        if codes.is_empty() {
            let mut locales = self.locale.split(':').filter(|_| follows_locale);
            let local = locales.find_map(|locale| self.language_for(&language_code(locale)?));
            codes.push(local.unwrap_or(ENGLISH_CODE));
        }
        codes
    }

    /// A language's phrases in the order of [`Phrase`]: those of the files that `is_usable`, over
    /// the built-in ones, over English.
    pub(super) fn phrases<'a>(
        &'a self,
        code: &'a str,
        is_usable: &dyn Fn(&str) -> bool,
    ) -> [&'a str; PHRASES] {
        let mut lines = ENGLISH.split('\n');
        let mut texts = [""; PHRASES];
        texts.fill_with(|| lines.next().unwrap_or(""));
        let language = without_region(code);
        if language != ENGLISH_CODE {
            texts[Phrase::LanguageName as usize] = code;
        }
        if let Some(translation) = TRANSLATIONS.iter().find(|known| known.code == language) {
            for (&phrase, text) in translation.phrases.iter().zip(translation.text.split('\n')) {
                texts[phrase as usize] = text;
            }
        }
        for layer in ["", language, code] {
            for wording in self.wordings.iter().filter(|own| own.language == layer) {
                for (text, own) in texts.iter_mut().zip(&wording.texts) {
                    *text = own.as_deref().filter(|own| is_usable(own)).unwrap_or(text);
                }
            }
        }
        texts
    }
}

#[cfg(test)]
mod tests {
    use super::super::phrase::NAMES;
    use super::*;

    #[test]
    fn each_built_in_language_has_every_phrase() {
        let mut lacking = Vec::new();
        for translation in &TRANSLATIONS {
            for (index, name) in NAMES.lines().enumerate() {
                if !translation.phrases.iter().any(|&it| it as usize == index) {
                    lacking.push((translation.code, name));
                }
            }
        }
        assert_eq!(lacking, []);
    }
}
