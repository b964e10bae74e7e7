//! The flags that are not settings, and `--help`.

use std::fmt;
use tetraframe::cli;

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

/// The texts are kept as the lines of one string, which takes less room than a pointer to each.
macro_rules! flags {
    ($($id:ident $name:literal $value:literal $commands:literal $help:literal;)*) => {
        /// It prints as it is typed.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Flag { $($id),* }

        const ALL: &[Flag] = &[$(Flag::$id),*];
        const TEXTS: &str = concat!($($name, "\n", $value, "\n", $commands, "\n", $help, "\n"),*);
    };
}

/// The texts of a row below, in their order.
#[derive(Clone, Copy)]
enum Column {
    Name,
    Value,
    Commands,
    Help,
}

const COLUMNS: usize = Column::Help as usize + 1;

flags! {
    Config "config" "FILE" "" "Use this config file";
    DataDir "data-dir" "DIR" "" "Keep scores, replays and the save here";
    Record "record" "FILE" "play or demo" "Write the game as a replay";
    Console "console" "" "play or demo or replay" "Use the Linux framebuffer, not a window";
    Framebuffer "framebuffer" "PATH" "play or demo or replay" "The device for --console [/dev/fb0]";
    Print "print" "" "replay" "replay: print the final state";
    Frame "frame" "OUT.ppm" "replay" "replay: write the final frame";
    BoardOnly "board-only" "" "replay" "replay: the frame is just the board";
    Wav "wav" "OUT.wav" "replay" "replay: write the game's sound";
    At "at" "TICK" "replay" "replay: stop at this tick instead";
    Player "player" "N" "replay" "replay: this side of a match, 1 or 2";
    Ticks "ticks" "N" "demo" "demo: record this long, with no display";
    Reset "reset" "" "scores" "scores: clear the tables, keeping a backup";
    Csv "csv" "" "plays" "plays: print them for a spreadsheet";
}

impl Flag {
    fn text(self, column: Column) -> &'static str {
        let line = self as usize * COLUMNS + column as usize;
        TEXTS.split('\n').nth(line).unwrap_or_default()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = ALL.iter().copied();
        all.find(|flag| flag.text(Column::Name) == name)
    }

    /// What its value is called; empty if it takes none.
    pub fn value(self) -> &'static str {
        self.text(Column::Value)
    }

    /// The commands that it goes with, as in `play or demo`; empty for all.
    pub fn commands(self) -> &'static str {
        self.text(Column::Commands)
    }

    pub fn goes_with(self, command: &str) -> bool {
        self.commands().is_empty() || self.commands().split(' ').any(|word| word == command)
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.text(Column::Name))
    }
}

pub fn help() -> String {
    let mut help = String::from(USAGE);
    for flag in ALL {
        let typed = format!("{flag} {}", flag.value());
        help += &format!("  {:<22}{}\n", typed, flag.text(Column::Help));
    }
    help += "\nSettings, which win over the config file:\n";
    help + &cli::settings_help()
}
