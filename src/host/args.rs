//! Reads the command line.

use super::report::{Failure, usage};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use tetraframe::cli::{self, Quoted};
use tetraframe::{Mode, Settings};

pub enum Command {
    Play(Option<Mode>),
    Demo(Mode),
    Replay(PathBuf),
    Scores,
    Plays,
    Settings,
    Phrases(Option<String>),
    Help,
    Version,
}

/// The flags that are not settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    Config,
    DataDir,
    Record,
    Console,
    Framebuffer,
    Print,
    Frame,
    BoardOnly,
    Wav,
    At,
    Player,
    Ticks,
    Reset,
    Csv,
}

struct Spec {
    flag: Flag,
    name: &'static str,
    /// What its value is called; empty if it takes none.
    value: &'static str,
    /// The commands it goes with; empty for all.
    commands: &'static [&'static str],
    help: &'static str,
}

const fn spec(
    flag: Flag,
    name: &'static str,
    value: &'static str,
    commands: &'static [&'static str],
    help: &'static str,
) -> Spec {
    Spec {
        flag,
        name,
        value,
        commands,
        help,
    }
}

const SHOWN: &[&str] = &["play", "demo", "replay"];
#[rustfmt::skip]
const FLAGS: [Spec; 14] = [
    spec(Flag::Config, "config", "FILE", &[], "Use this config file"),
    spec(Flag::DataDir, "data-dir", "DIR", &[], "Keep scores, replays and the save here"),
    spec(Flag::Record, "record", "FILE", &["play", "demo"], "Write the game as a replay"),
    spec(Flag::Console, "console", "", SHOWN, "Use the Linux framebuffer, not a window"),
    spec(Flag::Framebuffer, "framebuffer", "PATH", SHOWN, "The device for --console [/dev/fb0]"),
    spec(Flag::Print, "print", "", &["replay"], "replay: print the final state"),
    spec(Flag::Frame, "frame", "OUT.ppm", &["replay"], "replay: write the final frame"),
    spec(Flag::BoardOnly, "board-only", "", &["replay"], "replay: the frame is just the board"),
    spec(Flag::Wav, "wav", "OUT.wav", &["replay"], "replay: write the game's sound"),
    spec(Flag::At, "at", "TICK", &["replay"], "replay: stop at this tick instead"),
    spec(Flag::Player, "player", "N", &["replay"], "replay: this side of a match, 1 or 2"),
    spec(Flag::Ticks, "ticks", "N", &["demo"], "demo: record this long, with no display"),
    spec(Flag::Reset, "reset", "", &["scores"], "scores: clear the tables, keeping a backup"),
    spec(Flag::Csv, "csv", "", &["plays"], "plays: print them for a spreadsheet"),
];

const USAGE: &str = "\
Tetraframe, a falling-block game.

  tetraframe [MODE]        Play: classic matrix table marathon sprint ultra retro dig practice
  tetraframe versus        Play a friend, or with --bot 1 to 5 the bot
  tetraframe replay FILE   Watch a replay, or write its end or its sound
  tetraframe demo [MODE]   Watch the game play itself
  tetraframe scores        Print the high scores
  tetraframe plays         Print the games and minutes played, by day and mode
  tetraframe settings      Print the settings in force, as a config file
  tetraframe phrases [de]  Print a language's phrases, as a file to change

Options, as --flag VALUE or --flag=VALUE:
  --help, --version
";

pub fn help() -> String {
    let flags = FLAGS.iter().map(|spec| {
        format!(
            "  {:<22}{}\n",
            format!("--{} {}", spec.name, spec.value),
            spec.help
        )
    });
    format!(
        "{USAGE}{}\nSettings, which win over the config file:\n{}",
        flags.collect::<String>(),
        cli::settings_help()
    )
}

pub struct Args {
    pub command: Command,
    flags: Vec<(&'static Spec, OsString)>,
    settings: Vec<(String, String)>,
}

impl Args {
    pub fn path(&self, flag: Flag) -> Option<&Path> {
        self.flags
            .iter()
            .rfind(|(spec, _)| spec.flag == flag)
            .map(|(_, value)| Path::new(value))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.path(flag).is_some()
    }

    pub fn ticks(&self, flag: Flag) -> Result<Option<u64>, Failure> {
        let parse = |text: &str| {
            cli::number(text).ok_or_else(|| {
                usage(format_args!(
                    "--{} must be a whole number of ticks, not {}",
                    FLAGS[flag as usize].name,
                    Quoted(text)
                ))
            })
        };
        self.path(flag)
            .map(|value| parse(&value.to_string_lossy()))
            .transpose()
    }

    /// From 0.
    pub fn seat(&self) -> Result<Option<usize>, Failure> {
        match self
            .path(Flag::Player)
            .map(Path::to_string_lossy)
            .as_deref()
        {
            None => Ok(None),
            Some("1") => Ok(Some(0)),
            Some("2") => Ok(Some(1)),
            Some(other) => Err(usage(format_args!(
                "--player must be 1 or 2, not {}",
                Quoted(other)
            ))),
        }
    }

    pub fn has_setting(&self, name: &str) -> bool {
        self.settings
            .iter()
            .any(|(given, _)| given.eq_ignore_ascii_case(name))
    }

    /// Whether a flag names this file, and not the config file.
    pub fn names_file(&self, path: &str) -> bool {
        let names = |list: &str| list == path || list.split(',').any(|it| it.trim() == path);
        self.settings.iter().any(|(name, value)| {
            (name.eq_ignore_ascii_case("phrases") || name.eq_ignore_ascii_case("font"))
                && names(value)
        })
    }

    pub fn apply(&self, settings: &mut Settings) -> Result<(), Failure> {
        self.settings.iter().try_for_each(|(name, value)| {
            settings
                .set(name, value)
                .map_err(|fault| usage(format_args!("--{fault}")))
        })
    }

    /// Refuses a flag that would do nothing without one of `others`.
    fn needs(&self, flag: Flag, others: &[Flag]) -> Result<(), Failure> {
        if !self.has(flag) || others.iter().any(|&other| self.has(other)) {
            return Ok(());
        }
        let names: Vec<_> = others
            .iter()
            .map(|&other| FLAGS[other as usize].name)
            .collect();
        Err(usage(format_args!(
            "--{} needs --{}",
            FLAGS[flag as usize].name,
            names.join(" or --")
        )))
    }
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Args, Failure> {
    let mut args = Args {
        command: Command::Help,
        flags: Vec::new(),
        settings: Vec::new(),
    };
    let mut plain = Vec::new();
    let mut words = words.peekable();
    while let Some(word) = words.next() {
        if !word.as_encoded_bytes().starts_with(b"-") {
            plain.push(word);
            continue;
        }
        let word = word
            .to_str()
            .ok_or_else(|| usage("a path that is not UTF-8 must follow its flag after a space"))?;
        let (flag, attached) = word.split_once('=').map_or((word, None), |(flag, value)| {
            (flag, Some(OsString::from(value)))
        });
        let name = flag.strip_prefix("--").unwrap_or_default();
        // A switch may stand alone, before a flag, a mode or a command.
        let value_follows = words.peek().is_some_and(|next| {
            next != "replay"
                && !next.as_encoded_bytes().starts_with(b"-")
                && command(std::slice::from_ref(next)).is_err()
        });
        let mut value = |what: &str| {
            let given = attached
                .clone()
                .or_else(|| words.next_if(|next| !next.as_encoded_bytes().starts_with(b"--")));
            given.ok_or_else(|| usage(format_args!("{flag} needs a value: {what}")))
        };
        if matches!(flag, "-h" | "--help") {
            return Ok(args);
        } else if matches!(flag, "-V" | "--version") {
            return Ok(Args {
                command: Command::Version,
                ..args
            });
        } else if flag == "--" {
            plain.extend(words.by_ref());
        } else if let Some(spec) = FLAGS.iter().find(|spec| spec.name == name) {
            let given = if spec.value.is_empty() {
                attached.unwrap_or_default()
            } else {
                value(spec.value)?
            };
            if given.is_empty() != spec.value.is_empty() {
                return Err(usage(format_args!(
                    "{flag} takes {}",
                    if given.is_empty() {
                        spec.value
                    } else {
                        "no value"
                    }
                )));
            }
            args.flags.push((spec, given));
        } else if let Some(allowed) = cli::allowed(name) {
            let bare = attached.is_none() && cli::is_switch(name) && !value_follows;
            args.settings.push((
                name.into(),
                if bare {
                    "on".into()
                } else {
                    value(&allowed.to_string())?.to_string_lossy().into()
                },
            ));
        } else {
            return Err(usage(format_args!(
                "unknown flag {}; --help lists the flags",
                Quoted(flag)
            )));
        }
    }

    let name;
    (name, args.command) = command(&plain)?;
    if let Some((spec, _)) = args
        .flags
        .iter()
        .find(|(spec, _)| !spec.commands.is_empty() && !spec.commands.contains(&name))
    {
        return Err(usage(format_args!(
            "--{} goes with {}, not {name}",
            spec.name,
            spec.commands.join(" or ")
        )));
    }
    args.needs(Flag::Framebuffer, &[Flag::Console])?;
    args.needs(Flag::BoardOnly, &[Flag::Frame])?;
    args.needs(Flag::At, &[Flag::Print, Flag::Frame, Flag::Wav])?;
    args.needs(Flag::Player, &[Flag::Print, Flag::Frame])?;
    args.needs(Flag::Ticks, &[Flag::Record])?;
    if name == "demo" {
        args.needs(Flag::Record, &[Flag::Ticks])?;
    }
    args.apply(&mut Settings::default())?;
    Ok(args)
}

fn command(words: &[OsString]) -> Result<(&'static str, Command), Failure> {
    let mode = |word: &OsString| word.to_string_lossy().parse::<Mode>();
    let Some((first, rest)) = words.split_first() else {
        return Ok(("play", Command::Play(None)));
    };
    let (name, command, taken) = match (first.to_str(), rest.first()) {
        (Some("replay"), Some(file)) => ("replay", Command::Replay(file.into()), 1),
        (Some("replay"), None) => return Err(usage("replay needs a FILE")),
        (Some("demo"), word) => (
            "demo",
            Command::Demo(word.map_or(Ok(Mode::Classic), mode).map_err(usage)?),
            1,
        ),
        (Some("scores"), _) => ("scores", Command::Scores, 0),
        (Some("plays"), _) => ("plays", Command::Plays, 0),
        (Some("settings"), _) => ("settings", Command::Settings, 0),
        (Some("phrases"), code) => {
            let code = code.map(|code| code.to_string_lossy().into());
            ("phrases", Command::Phrases(code), 1)
        }
        (Some("help"), _) => ("help", Command::Help, 0),
        _ => {
            let mode = mode(first).map_err(|fault| {
                usage(format_args!(
                    "{fault}, and the commands are replay demo scores plays settings phrases"
                ))
            })?;
            ("play", Command::Play(Some(mode)), 0)
        }
    };
    match rest.get(taken) {
        Some(extra) => Err(usage(format_args!(
            "{} is one word too many; see --help",
            Quoted(&extra.to_string_lossy())
        ))),
        None => Ok((name, command)),
    }
}
