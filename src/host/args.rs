//! Reads the command line.

use super::flags::{self, Flag, FlagSpec};
use super::report::{Failure, misuse};
use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use tetraframe::cli::{self, Quoted};
use tetraframe::{Mode, Settings};

const COMMANDS: &str = "play daily replay demo scores scoreboard history plays settings phrases";

pub enum Subcommand {
    Play(Option<Mode>),
    Daily,
    Challenge(PathBuf),
    /// A file alone, to be watched or played as suits it.
    Open(PathBuf),
    Demo(Mode),
    Replay(PathBuf),
    Scores,
    Scoreboard,
    Plays,
    History,
    Settings,
    Phrases(Option<String>),
    Help,
    HelpAll,
    Version,
}

pub struct Args {
    pub command: Subcommand,
    flags: Vec<(&'static FlagSpec, OsString)>,
    /// The names and values of the flags that are settings.
    settings: Vec<(String, String)>,
}

impl Args {
    pub fn parse(mut words: &[OsString]) -> Result<Self, Failure> {
        let mut args = Self {
            command: Subcommand::Help,
            flags: Vec::new(),
            settings: Vec::new(),
        };
        let mut operands = Vec::new();
        while let Some(word) = words.split_off_first() {
            if !starts_with(word, "-") {
                operands.push(word);
                continue;
            }
            match split_flag(word)? {
                ("-h" | "--help", attached) => {
                    if attached == Some("all") || words.first().is_some_and(|word| word == "all") {
                        args.command = Subcommand::HelpAll;
                    }
                    return Ok(args);
                }
                ("-V" | "--version", _) => {
                    args.command = Subcommand::Version;
                    return Ok(args);
                }
                ("--", _) => break,
                (flag, attached) => args.add_flag(flag, attached, &mut words)?,
            }
        }
        // Whatever follows `--` is no flag.
        operands.extend(words);
        let (name, command) = subcommand(&operands)?;
        if let Subcommand::Scoreboard = command {
            args.settings.push((name.into(), "on".into()));
        }
        args.command = command;
        args.check(name)?;
        Ok(args)
    }

    /// A flag that needs a value, and has none attached, takes the first word of `rest`.
    fn add_flag(
        &mut self,
        typed: &str,
        attached: Option<&str>,
        rest: &mut &[OsString],
    ) -> Result<(), Failure> {
        let name = typed.strip_prefix("--").unwrap_or_default();
        if let Some(spec) = flags::find(name) {
            let value = match (attached, spec.value) {
                (Some(value), _) => value.into(),
                (None, Some(wanted)) => take_value(typed, wanted, rest)?,
                (None, None) => OsString::new(),
            };
            match spec.value {
                Some(wanted) if value.is_empty() => return Err(misuse!("{typed} takes {wanted}")),
                None if !value.is_empty() => return Err(misuse!("{typed} takes no value")),
                _ => self.flags.push((spec, value)),
            }
        } else if let Some(allowed) = cli::allowed(name) {
            let value = match attached {
                Some(value) => value.into(),
                None if cli::is_switch(name) && !begins_with_value(rest) => "on".into(),
                None => take_value(typed, &allowed, rest)?.to_string_lossy().into(),
            };
            self.settings.push((name.into(), value));
        } else {
            let typed = Quoted(typed);
            return Err(misuse!("unknown flag {typed}; --help all lists the flags"));
        }
        Ok(())
    }

    /// Refuses flags that do not go together, or with the command of this name.
    fn check(&self, command: &str) -> Result<(), Failure> {
        for (FlagSpec { flag, commands, .. }, _) in &self.flags {
            if !commands.is_empty() && !commands.contains(&command) {
                let commands = commands.join(" or ");
                return Err(misuse!("{flag} goes with {commands}, not {command}"));
            }
        }
        self.needs(Flag::Framebuffer, &[Flag::Console])?;
        self.needs(Flag::BoardOnly, &[Flag::Frame])?;
        self.needs(Flag::At, &[Flag::Print, Flag::Frame, Flag::Wav])?;
        self.needs(Flag::Player, &[Flag::Print, Flag::Frame, Flag::Link])?;
        self.needs(Flag::Ticks, &[Flag::Record])?;
        if self.has(Flag::Reset) && self.has(Flag::Remove) {
            return Err(misuse!("give --reset or --remove, not both"));
        }
        if let Subcommand::Demo(_) = self.command {
            self.needs(Flag::Record, &[Flag::Ticks])?;
        }
        self.applied_to(Settings::default()).map(drop)
    }

    /// Refuses a flag that would do nothing without one of `others`.
    fn needs(&self, flag: Flag, others: &[Flag]) -> Result<(), Failure> {
        if !self.has(flag) || self.has_any(others) {
            return Ok(());
        }
        let others: Vec<_> = others.iter().map(Flag::to_string).collect();
        Err(misuse!("{flag} needs {}", others.join(" or ")))
    }

    pub fn path(&self, flag: Flag) -> Option<&Path> {
        let (_, value) = self.flags.iter().rfind(|(spec, _)| spec.flag == flag)?;
        Some(Path::new(value))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.path(flag).is_some()
    }

    pub fn has_any(&self, flags: &[Flag]) -> bool {
        flags.iter().any(|&flag| self.has(flag))
    }

    pub fn text(&self, flag: Flag) -> Option<Cow<'_, str>> {
        self.path(flag).map(Path::to_string_lossy)
    }

    pub fn ticks(&self, flag: Flag) -> Result<Option<u64>, Failure> {
        let Some(text) = self.text(flag) else {
            return Ok(None);
        };
        match text.parse() {
            Ok(ticks) if !text.starts_with('+') => Ok(Some(ticks)),
            _ => Err(misuse!(
                "{flag} must be a whole number of ticks, not {}",
                Quoted(&text)
            )),
        }
    }

    /// The seat that `--player` names, counted from 0.
    pub fn seat(&self) -> Result<Option<usize>, Failure> {
        match self.text(Flag::Player).as_deref() {
            None => Ok(None),
            Some("1") => Ok(Some(0)),
            Some("2") => Ok(Some(1)),
            Some(other) => Err(misuse!("--player must be 1 or 2, not {}", Quoted(other))),
        }
    }

    /// `settings`, with the settings of the command line laid over them.
    pub fn applied_to(&self, mut settings: Settings) -> Result<Settings, Failure> {
        for (name, value) in &self.settings {
            let outcome = settings.set(name, value);
            outcome.map_err(|fault| misuse!("--{fault}"))?;
        }
        Ok(settings)
    }
}

fn starts_with(word: &OsStr, start: &str) -> bool {
    word.as_encoded_bytes().starts_with(start.as_bytes())
}

/// A flag, and the value after its `=`.
fn split_flag(word: &OsStr) -> Result<(&str, Option<&str>), Failure> {
    let word = word
        .to_str()
        .ok_or_else(|| misuse!("a path that is not UTF-8 must follow its flag after a space"))?;
    Ok(match word.split_once('=') {
        Some((flag, value)) => (flag, Some(value)),
        None => (word, None),
    })
}

fn take_value(flag: &str, wanted: &str, rest: &mut &[OsString]) -> Result<OsString, Failure> {
    match rest.split_off_first() {
        Some(value) if !starts_with(value, "--") => Ok(value.clone()),
        _ => Err(misuse!("{flag} needs a value: {wanted}")),
    }
}

/// Whether the word after a switch is its value, and not a flag, a mode or a command.
fn begins_with_value(words: &[OsString]) -> bool {
    words.first().is_some_and(|word| {
        word != "replay" && !starts_with(word, "-") && subcommand(&[word]).is_err()
    })
}

/// Whether a word that is no mode or command is meant for a file, and is not just mistyped.
fn is_path(word: &OsStr) -> bool {
    let path = Path::new(word);
    path.extension().is_some() || path.components().count() > 1 || path.is_file()
}

/// The command that the words other than flags give, and its name.
fn subcommand<'a>(operands: &[&'a OsString]) -> Result<(&'a str, Subcommand), Failure> {
    let mut words = operands.iter().peekable();
    let Some(first) = words.next() else {
        return Ok(("play", Subcommand::Play(None)));
    };
    let mode = |word: &OsStr| word.to_string_lossy().parse::<Mode>();
    let mut name = first.to_str().unwrap_or_default();
    let command = match name {
        "replay" => match words.next() {
            Some(file) => Subcommand::Replay(file.into()),
            None => return Err(misuse!("replay needs a FILE")),
        },
        "play" => match words.next() {
            Some(word) => mode(word).map_or(Subcommand::Challenge(word.into()), |it| {
                Subcommand::Play(Some(it))
            }),
            None => Subcommand::Play(None),
        },
        "daily" => {
            name = "play";
            Subcommand::Daily
        }
        "demo" => match words.next() {
            Some(word) => Subcommand::Demo(mode(word).map_err(|fault| misuse!("{fault}"))?),
            None => Subcommand::Demo(Mode::Classic),
        },
        "scores" => Subcommand::Scores,
        "scoreboard" => Subcommand::Scoreboard,
        "plays" => Subcommand::Plays,
        "history" => Subcommand::History,
        "settings" => Subcommand::Settings,
        "phrases" => Subcommand::Phrases(words.next().map(|code| code.to_string_lossy().into())),
        "help" => match words.next_if(|&&word| word == "all") {
            Some(_) => Subcommand::HelpAll,
            None => Subcommand::Help,
        },
        _ => {
            name = "play";
            match mode(first) {
                Ok(mode) => Subcommand::Play(Some(mode)),
                Err(_) if is_path(first) => Subcommand::Open(first.into()),
                Err(fault) => return Err(misuse!("{fault}, and the commands are {COMMANDS}")),
            }
        }
    };
    match words.next().map(|extra| extra.to_string_lossy()) {
        Some(extra) => Err(misuse!(
            "{} is one word too many; see --help",
            Quoted(&extra)
        )),
        None => Ok((name, command)),
    }
}
