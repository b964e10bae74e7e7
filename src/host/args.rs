//! Reads the command line.

use super::flags::Flag;
use super::report::{Failure, misuse};
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::Path;
use tetraframe::cli::{self, Quoted};
use tetraframe::{Mode, Settings};

type Word = &'static OsStr;
type Words = &'static [OsString];

#[derive(Clone, Copy)]
pub enum Command {
    Play(Option<Mode>),
    Demo(Mode),
    Replay(&'static Path),
    Scores,
    Plays,
    Settings,
    Phrases(Option<Word>),
    Help,
    Version,
}

pub struct Args {
    pub command: Command,
    flags: Vec<(Flag, Word)>,
    settings: Vec<(&'static str, Word)>,
}

impl Args {
    pub fn parse(mut words: Words) -> Result<Self, Failure> {
        let mut args = Self {
            command: Command::Help,
            flags: Vec::new(),
            settings: Vec::new(),
        };
        let mut plain = Vec::new();
        let mut flags_have_ended = false;
        while let Some(word) = words.split_off_first() {
            if flags_have_ended || !starts_with(word, "-") {
                plain.push(word.as_os_str());
                continue;
            }
            let (flag, attached) = split_flag(word)?;
            match flag {
                "-h" | "--help" => return Ok(args),
                "-V" | "--version" => {
                    args.command = Command::Version;
                    return Ok(args);
                }
                "--" => flags_have_ended = true,
                _ => args.add_flag(flag, attached, &mut words)?,
            }
        }
        let (name, command) = command(&plain)?;
        args.command = command;
        args.check(name)?;
        Ok(args)
    }

    /// If it needs a value and has none attached, that is taken from `rest`.
    fn add_flag(
        &mut self,
        typed: &'static str,
        attached: Option<Word>,
        rest: &mut Words,
    ) -> Result<(), Failure> {
        let name = typed.strip_prefix("--").unwrap_or_default();
        if let Some(flag) = Flag::from_name(name) {
            let wanted = flag.value();
            let value = match attached {
                None if wanted.is_empty() => OsStr::new(""),
                None => take_value(typed, &wanted, rest)?,
                Some(value) => value,
            };
            if value.is_empty() != wanted.is_empty() {
                let wanted = if wanted.is_empty() {
                    "no value"
                } else {
                    wanted
                };
                return Err(misuse!("{typed} takes {wanted}"));
            }
            self.flags.push((flag, value));
        } else if let Some(allowed) = cli::allowed(name) {
            let value = match attached {
                None if cli::is_switch(name) && !begins_with_value(rest) => OsStr::new("on"),
                None => take_value(typed, allowed, rest)?,
                Some(value) => value,
            };
            self.settings.push((name, value));
        } else {
            return Err(misuse!(
                "unknown flag {}; --help lists the flags",
                Quoted(typed)
            ));
        }
        Ok(())
    }

    /// Refuses flags that do not go together, or with the command of this name.
    fn check(&self, command: &str) -> Result<(), Failure> {
        if let Some((flag, _)) = self.flags.iter().find(|(flag, _)| !flag.goes_with(command)) {
            return Err(misuse!(
                "{flag} goes with {}, not {command}",
                flag.commands()
            ));
        }
        self.needs(Flag::Framebuffer, &[Flag::Console])?;
        self.needs(Flag::BoardOnly, &[Flag::Frame])?;
        self.needs(Flag::At, &[Flag::Print, Flag::Frame, Flag::Wav])?;
        self.needs(Flag::Player, &[Flag::Print, Flag::Frame])?;
        self.needs(Flag::Ticks, &[Flag::Record])?;
        if let Command::Demo(_) = self.command {
            self.needs(Flag::Record, &[Flag::Ticks])?;
        }
        self.apply(&mut Settings::default())
    }

    /// Refuses a flag that would do nothing without one of `others`.
    fn needs(&self, flag: Flag, others: &[Flag]) -> Result<(), Failure> {
        if !self.has(flag) || others.iter().any(|&other| self.has(other)) {
            return Ok(());
        }
        let mut failure = misuse!("{flag} needs {}", others[0]);
        for other in &others[1..] {
            failure = misuse!("{failure} or {other}");
        }
        Err(failure)
    }

    pub fn path(&self, flag: Flag) -> Option<&'static Path> {
        let (_, value) = self.flags.iter().rfind(|(given, _)| *given == flag)?;
        Some(Path::new(*value))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.path(flag).is_some()
    }

    fn text(&self, flag: Flag) -> Option<Cow<'static, str>> {
        self.path(flag).map(Path::to_string_lossy)
    }

    pub fn ticks(&self, flag: Flag) -> Result<Option<u64>, Failure> {
        let Some(text) = self.text(flag) else {
            return Ok(None);
        };
        match cli::number(&text) {
            None => Err(misuse!(
                "{flag} must be a whole number of ticks, not {}",
                Quoted(&text)
            )),
            ticks => Ok(ticks),
        }
    }

    /// From 0.
    pub fn seat(&self) -> Result<Option<usize>, Failure> {
        match self.text(Flag::Player).as_deref() {
            None => Ok(None),
            Some("1") => Ok(Some(0)),
            Some("2") => Ok(Some(1)),
            Some(other) => Err(misuse!("--player must be 1 or 2, not {}", Quoted(other))),
        }
    }

    /// The last value given for the setting of this name.
    pub fn setting(&self, name: &str) -> Option<Cow<'static, str>> {
        let mut all = self.settings.iter();
        let (_, value) = all.rfind(|(given, _)| cli::same(given, name))?;
        Some(value.to_string_lossy())
    }

    /// Whether a flag names this file, and not the config file.
    pub fn names_file(&self, path: &str) -> bool {
        let is_in = |list: Cow<'_, str>| list == path || cli::paths(&list).any(|it| it == path);
        ["phrases", "font"]
            .iter()
            .any(|name| self.setting(name).is_some_and(is_in))
    }

    pub fn apply(&self, settings: &mut Settings) -> Result<(), Failure> {
        for (name, value) in &self.settings {
            let outcome = settings.set(name, &value.to_string_lossy());
            outcome.map_err(|fault| misuse!("--{fault}"))?;
        }
        Ok(())
    }
}

fn starts_with(word: &OsStr, start: &str) -> bool {
    word.as_encoded_bytes().starts_with(start.as_bytes())
}

/// A flag, and the value after its `=`.
fn split_flag(word: Word) -> Result<(&'static str, Option<Word>), Failure> {
    let Some(word) = word.to_str() else {
        return Err(misuse!(
            "a path that is not UTF-8 must follow its flag after a space"
        ));
    };
    Ok(match word.split_once('=') {
        Some((flag, value)) => (flag, Some(OsStr::new(value))),
        None => (word, None),
    })
}

fn take_value(flag: &str, wanted: &dyn Display, rest: &mut Words) -> Result<Word, Failure> {
    match rest.split_off_first() {
        Some(value) if !starts_with(value, "--") => Ok(value),
        _ => Err(misuse!("{flag} needs a value: {wanted}")),
    }
}

/// A switch may stand alone, before a flag, a mode or a command.
fn begins_with_value(words: Words) -> bool {
    words.first().is_some_and(|word| {
        word != "replay" && !starts_with(word, "-") && command(&[word]).is_err()
    })
}

/// The command in the words that are not flags, and its name.
fn command(mut words: &[Word]) -> Result<(&'static str, Command), Failure> {
    let Some(first) = words.split_off_first() else {
        return Ok(("play", Command::Play(None)));
    };
    let mode = |word: &OsStr| word.to_string_lossy().parse::<Mode>();
    let mut name = first.to_str().unwrap_or_default();
    let command = match name {
        "replay" => match words.split_off_first() {
            Some(&file) => Command::Replay(Path::new(file)),
            None => return Err(misuse!("replay needs a FILE")),
        },
        "demo" => match words.split_off_first() {
            Some(word) => Command::Demo(mode(word).map_err(|fault| misuse!("{fault}"))?),
            None => Command::Demo(Mode::Classic),
        },
        "scores" => Command::Scores,
        "plays" => Command::Plays,
        "settings" => Command::Settings,
        "phrases" => Command::Phrases(words.split_off_first().copied()),
        "help" => Command::Help,
        _ => {
            name = "play";
            let mode = mode(first).map_err(|fault| {
                misuse!("{fault}, and the commands are replay demo scores plays settings phrases")
            })?;
            Command::Play(Some(mode))
        }
    };
    match words.first() {
        Some(extra) => Err(misuse!(
            "{} is one word too many; see --help",
            Quoted(&extra.to_string_lossy())
        )),
        None => Ok((name, command)),
    }
}
