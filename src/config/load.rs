//! Applies a config file, and says what is wrong or doubtful in it.

use super::kind::{Kind, Panel, initials};
use super::language::{language_code, without_region};
use super::line::{self, ConfigLine, NOT_UTF8, Pair};
use super::schema::Setting;
use super::settings::{GivenIn, Settings};
use super::value::Value;
use crate::error::{Error, error};
use crate::game::{Mode, Rules, Setup};
use crate::input::{Action, Key};
use crate::prose::items;
use crate::text::{self, Quoted, Spaced, Warnings};
use alloc::{collections::BTreeSet, string::String, vec, vec::Vec};

impl Settings {
    /// Applies a config file of up to 1 MiB. What is wrong in it comes back as warnings, each with
    /// its line and what is allowed, and the rest applies.
    pub fn load(&mut self, bytes: &[u8]) -> Vec<Error> {
        let text = match line::decode(bytes) {
            Ok(text) => text,
            Err(fault) => return vec![fault],
        };
        let mut loader = Loader {
            settings: self,
            scope: Scope::Top,
            given: [false; _],
            robbed_on: [None; _],
        };
        let mut warnings = Warnings::default();
        for (number, line) in text::lines(&text) {
            if let Err(fault) = loader.line(number, line) {
                warnings.add(number, fault);
            }
        }
        loader.check_halves(&mut warnings);
        warnings.0
    }
}

#[derive(Clone)]
enum Scope {
    Top,
    Mode(Mode),
    Language(String),
    Skipped,
}

struct Loader<'a> {
    settings: &'a mut Settings,
    scope: Scope,
    given: [bool; Setting::ALL.len()],
    /// For each setting, the last line that took a key from it.
    robbed_on: [Option<usize>; Setting::ALL.len()],
}

impl Loader<'_> {
    /// Applies one line. An `Err` is a warning, and the line may have been applied all the same.
    fn line(&mut self, number: usize, line: &str) -> Result<(), Error> {
        match ConfigLine::parse(line) {
            ConfigLine::Blank => Ok(()),
            ConfigLine::Section(name) => {
                self.scope = Scope::Skipped;
                let skipped = |fault| error!("this section is skipped: {fault}");
                self.scope = self.section(name).map_err(skipped)?;
                Ok(())
            }
            ConfigLine::BrokenSection(code) => {
                self.scope = Scope::Skipped;
                Err(error!(
                    "this section is skipped: expected '[mode]' alone on its line, not {}",
                    Quoted(code)
                ))
            }
            ConfigLine::Pair(pair) => self.pair(number, &pair, &line[pair.span.end..]),
            ConfigLine::Other(code) => Err(error!(
                "expected 'name = value' or '[mode]', not {}",
                Quoted(code)
            )),
        }
    }

    /// Three letters may be a mistyped `dig`, so they are a language only if `language` lists them.
    fn section(&self, name: &str) -> Result<Scope, Error> {
        let is_language = |code: &String| {
            let mut listed = items(self.settings.text(Setting::Language));
            without_region(code).len() == 2 || listed.any(|it| it == code)
        };
        match language_code(name).filter(is_language) {
            Some(code) => Ok(Scope::Language(code)),
            None => Mode::listed(name)
                .map(Scope::Mode)
                .map_err(|fault| error!("{fault}, and a language goes by its code, as in [es]")),
        }
    }

    fn pair(&mut self, number: usize, pair: &Pair<'_>, comment: &str) -> Result<(), Error> {
        if pair.name.contains(NOT_UTF8) || pair.value.contains(NOT_UTF8) {
            return Err(text::not_utf8("line"));
        }
        let setting = Setting::find(pair.name)?;
        let (value, refusal) = match setting {
            Setting::Rude => self.more_rude(pair.value),
            _ => (setting.parse(pair.value)?, Ok(())),
        };
        let doubt = refusal.and(check_meaning(setting, &value, pair, comment));
        // The warning comes now, with its line, so `Settings::check` must not repeat it.
        let value = match value {
            Value::CutText(text) => Value::Text(text.into()),
            value => value,
        };
        match self.scope.clone() {
            Scope::Top => self.put(number, setting, value).and(doubt),
            Scope::Mode(mode) => self.put_in_section(mode, setting, value),
            Scope::Language(code) => self.translate(code, setting, value).and(doubt),
            Scope::Skipped => Ok(()),
        }
    }

    /// The lines of `rude` add up, and a word that cannot be initials spoils none of the others.
    fn more_rude(&self, line: &str) -> (Value, Result<(), Error>) {
        let earlier = self.settings.without_flag(Setting::Rude);
        let earlier = earlier
            .and_then(Value::text)
            .filter(|_| self.given[Setting::Rude as usize]);
        let words = items(earlier.unwrap_or("")).chain(items(line));
        let good: BTreeSet<_> = words.filter_map(initials).collect();
        let refusal = match items(line).find(|word| initials(word).is_none()) {
            Some(bad) => Err(error!(
                "rude takes words of up to three letters, so {} is left out",
                Quoted(bad)
            )),
            None => Ok(()),
        };
        (Value::Text(Vec::from_iter(good).join(" ").into()), refusal)
    }

    fn translate(&mut self, code: String, setting: Setting, value: Value) -> Result<(), Error> {
        if !Setting::OF_LANGUAGE.contains(&setting) {
            return Err(misplaced(setting, &code, Setting::OF_LANGUAGE));
        }
        let section = self.settings.translations.entry(code).or_default();
        section.insert(setting, value);
        Ok(())
    }

    fn put(&mut self, number: usize, setting: Setting, value: Value) -> Result<(), Error> {
        self.given[setting as usize] = true;
        let losers = self.settings.put(GivenIn::File, setting, value);
        for &loser in &losers {
            self.robbed_on[loser as usize] = Some(number);
        }
        // A player means to take a key from a default, but perhaps not from another line of their own.
        match losers.iter().find(|&&rival| self.given[rival as usize]) {
            Some(rival) => Err(error!(
                "{setting} takes a key from {rival}; a key does one thing"
            )),
            None => Ok(()),
        }
    }

    /// Warns where the file has left an action of one of two players with no key. That is easily
    /// done, since most of their defaults are a single key.
    fn check_halves(&self, warnings: &mut Warnings) {
        for (setting, _) in Setting::controls(Panel::Halves) {
            if let Some(number) = self.robbed_on[setting as usize]
                && !self.given[setting as usize]
                && self.settings.keys(setting).is_empty()
            {
                warnings.add(number, error!("this leaves {setting} with no key"));
            }
        }
    }

    fn put_in_section(
        &mut self,
        mode: Mode,
        setting: Setting,
        mut value: Value,
    ) -> Result<(), Error> {
        if !Setting::OF_MODE.contains(&setting) {
            return Err(misplaced(setting, mode.name(), Setting::OF_MODE));
        }
        if let Some((param, amount)) = setting.param().zip(value.amount()) {
            Setup::new(mode).with(param, amount).check()?;
        }
        if let Value::Prize(Some(prize)) = &mut value {
            let rules = Rules::of(mode);
            *prize = prize.read_for(rules);
            if !rules.is_ranked {
                return Err(error!("{mode} has no top ten, and so no prize"));
            } else if !prize.suits(rules) {
                return Err(error!("{mode} is no race, so its prize is a score"));
            }
        }
        self.settings.sections[mode as usize].insert(setting, value);
        Ok(())
    }
}

fn misplaced(setting: Setting, section: &str, taken: &[Setting]) -> Error {
    error!(
        "{setting} belongs above the first section; [{section}] takes {}",
        Spaced(taken)
    )
}

/// Warns of a line that can be read, but perhaps not as it was meant.
fn check_meaning(
    setting: Setting,
    value: &Value,
    pair: &Pair<'_>,
    comment: &str,
) -> Result<(), Error> {
    match setting.spec().kind {
        Kind::Keys(..) if pair.value.trim().is_empty() => Err(error!(
            "{setting} now has no key; write none if that is meant"
        )),
        Kind::Keys(Panel::Desktop | Panel::Halves, control)
            if value.keys().contains(&Key::Escape) && control.action != Some(Action::Pause) =>
        {
            Err(error!(
                "escape always pauses, so it will not work for {setting}"
            ))
        }
        Kind::Keys(..) if !pair.is_quoted && pair.value.contains("; ") => Err(error!(
            "this ';' is read as a key; write semicolon if that is meant, or # for a comment"
        )),
        Kind::Line(_) | Kind::Path if !pair.is_quoted && cuts_text(comment) => Err(error!(
            "a '#' starts a comment, so {setting} is {}; put it in quotes to keep the rest",
            Quoted(pair.value)
        )),
        Kind::Modes | Kind::Languages | Kind::Initials
            if !pair.is_quoted && comment.starts_with(';') =>
        {
            Err(error!(
                "a ';' starts a comment, so {setting} is {value}; list them with spaces"
            ))
        }
        _ => setting.check_whole(value),
    }
}

/// Whether a comment looks like part of the text before it. A real one has a space on each side
/// of its `#`.
fn cuts_text(comment: &str) -> bool {
    let Some((before, after)) = comment.split_once('#') else {
        return false;
    };
    before.is_empty() || after.starts_with(|c: char| !c.is_whitespace() && c != '#')
}
