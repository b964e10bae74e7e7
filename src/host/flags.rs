//! The flags that are not settings, and `--help`.

use std::fmt;
use tetraframe::cli;

const USAGE: &str = "\
Tetraframe, a falling-block game.

  tetraframe [MODE]        Play, from the menu or at once in a mode
  tetraframe versus        Play a friend, or with --bot 1 to 5 the bot
  tetraframe daily         Play the game that everyone has today
  tetraframe [play] FILE   Open a replay or a puzzle; with play, race it
  tetraframe replay FILE   Watch a replay, or write its end, sound or link
  tetraframe demo [MODE]   Watch the game play itself
  tetraframe scores        Print the high scores; scoreboard fills a screen
  tetraframe history       Print every finished game
  tetraframe plays         Print the games and minutes played, by day and mode
  tetraframe settings      Print the settings in force, as a config file
  tetraframe phrases [de]  Print a language's phrases, as a file to change

Modes: classic matrix table marathon sprint ultra retro dig practice puzzle
";

/// The flags and settings that `--help` has room for.
const MOST_USED: &[&str] = &["fullscreen", "kiosk", "config", "data-dir"];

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
    Link,
    At,
    Player,
    Ticks,
    Reset,
    Remove,
    Today,
    Csv,
    Check,
}

pub struct FlagSpec {
    pub flag: Flag,
    name: &'static str,
    /// What its value is called, if it takes one.
    pub value: Option<&'static str>,
    /// The commands that it goes with. If it names none, it goes with all.
    pub commands: &'static [&'static str],
    help: &'static str,
}

const WITH_A_SCREEN: &[&str] = &["play", "demo", "replay", "scoreboard"];

#[rustfmt::skip]
const FLAGS: &[FlagSpec] = &[
    FlagSpec { flag: Flag::Config, name: "config", value: Some("FILE"), commands: &[], help: "Use this config file" },
    FlagSpec { flag: Flag::DataDir, name: "data-dir", value: Some("DIR"), commands: &[], help: "Keep scores, replays and the save here" },
    FlagSpec { flag: Flag::Record, name: "record", value: Some("FILE"), commands: &["play", "demo"], help: "Write the game as a replay" },
    FlagSpec { flag: Flag::Console, name: "console", value: None, commands: WITH_A_SCREEN, help: "Use the Linux framebuffer, not a window" },
    FlagSpec { flag: Flag::Framebuffer, name: "framebuffer", value: Some("PATH"), commands: WITH_A_SCREEN, help: "The device for --console [/dev/fb0]" },
    FlagSpec { flag: Flag::Print, name: "print", value: None, commands: &["replay"], help: "replay: print the final state" },
    FlagSpec { flag: Flag::Frame, name: "frame", value: Some("OUT.ppm"), commands: &["replay"], help: "replay: write the final frame" },
    FlagSpec { flag: Flag::BoardOnly, name: "board-only", value: None, commands: &["replay"], help: "replay: the frame is just the board" },
    FlagSpec { flag: Flag::Wav, name: "wav", value: Some("OUT.wav"), commands: &["replay"], help: "replay: write the game's sound" },
    FlagSpec { flag: Flag::Link, name: "link", value: Some("URL"), commands: &["replay"], help: "replay: print a link to it, on the site at URL" },
    FlagSpec { flag: Flag::At, name: "at", value: Some("TICK"), commands: &["replay"], help: "replay: stop at this tick instead" },
    FlagSpec { flag: Flag::Player, name: "player", value: Some("N"), commands: &["replay"], help: "replay: this side of a match, 1 or 2" },
    FlagSpec { flag: Flag::Ticks, name: "ticks", value: Some("N"), commands: &["demo"], help: "demo: record this long, with no display" },
    FlagSpec { flag: Flag::Reset, name: "reset", value: None, commands: &["scores"], help: "scores: clear the tables, keeping a backup" },
    FlagSpec { flag: Flag::Remove, name: "remove", value: Some("WHO"), commands: &["scores"], help: "scores: take out these initials or this id, keeping a backup" },
    FlagSpec { flag: Flag::Today, name: "today", value: None, commands: &["scores"], help: "scores: print or reset a kiosk's tables of today" },
    FlagSpec { flag: Flag::Csv, name: "csv", value: None, commands: &["scores", "plays", "history"], help: "scores, plays, history: print them for a spreadsheet" },
    FlagSpec { flag: Flag::Check, name: "check", value: None, commands: &["settings"], help: "settings: print only the warnings, and fail if there is one" },
];

pub fn find(name: &str) -> Option<&'static FlagSpec> {
    FLAGS.iter().find(|spec| spec.name == name)
}

/// A flag prints as it is typed.
impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spec = FLAGS.iter().find(|spec| spec.flag == *self);
        write!(f, "--{}", spec.expect("every flag has a row").name)
    }
}

impl FlagSpec {
    fn help_line(&self) -> String {
        let typed = format!("{} {}", self.flag, self.value.unwrap_or_default());
        format!("  {typed:<22}{}\n", self.help)
    }
}

/// It fits a terminal of 80 by 24, with the prompt.
pub fn help() -> String {
    let line = |name: &&str| {
        find(name)
            .map(FlagSpec::help_line)
            .or_else(|| cli::setting_help(name))
    };
    let lines: String = MOST_USED.iter().filter_map(line).collect();
    format!("{USAGE}\n{lines}\n'tetraframe --help all' lists every option and setting.\n")
}

/// The man page is made from this.
pub fn help_all() -> String {
    let flags: String = FLAGS.iter().map(FlagSpec::help_line).collect();
    let settings = cli::settings_help();
    format!(
        "{USAGE}\nOptions, as --flag VALUE or --flag=VALUE:\n  --help, --help all, --version\n{flags}\
        \nSettings, which win over the config file:\n{settings}"
    )
}
