//! Every setting, described once. Flags, the config file, replay headers, the settings screen and
//! `--help` all read this table.

mod value;

pub use value::{Kind, MAX_CELL_PX, MAX_HEIGHT, MAX_KEYS, MAX_WIDTH, MIN_CELL_PX, Value};

use crate::error::{Error, error};
use crate::key::Key::{self, *};
use crate::mode::Mode;
use crate::text::{Quoted, same};
use alloc::borrow::Cow;

pub struct Spec {
    pub name: &'static str,
    pub kind: Kind,
    pub default: Value,
    pub help: &'static str,
}

macro_rules! settings {
    ($($id:ident $name:literal $kind:expr, $default:expr, $help:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Setting { $($id),* }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$id),*];
        }

        static SPECS: [Spec; Setting::ALL.len()] =
            [$(Spec { name: $name, kind: $kind, default: $default, help: $help }),*];
    };
}

settings! {
    Size "size" Kind::Size, Value::Unset, "The board, in cells";
    Interval "interval" range(17, 60_000, "ms"), Value::Number(1000), "Heartbeat of the original modes";
    Level "level" range(0, 20, ""), Value::Unset, "Start level of marathon and retro";
    Goal "goal" range(0, 9999, "lines"), Value::Unset, "Lines that win; 0 is endless";
    Das "das" range(17, 1000, "ms"), Value::Number(167), "Wait before a held key repeats";
    Arr "arr" range(0, 1000, "ms"), Value::Number(33), "Time between repeats; 0 is instant";
    SoftDrop "soft-drop" range(0, 1000, "ms"), Value::Number(33), "Time a row takes with Down held";
    Seed "seed" range(0, u64::MAX, ""), Value::Unset, "Deal the same pieces every game";

    Ghost "ghost" Kind::Switch, Value::Switch(true), "Show where the piece will land";
    Effects "effects" Kind::Switch, Value::Switch(true), "Lock flash, drop trail, line clear";
    Patterns "patterns" Kind::Switch, Value::Switch(false), "Mark each piece with a pattern";
    Cell "cell" range(MIN_CELL_PX as u64, MAX_CELL_PX as u64, "px"), Value::Number(20), "Cell size of a new window";
    Fullscreen "fullscreen" Kind::Switch, Value::Switch(false), "Fill the screen";
    Rotate "rotate" Kind::Angle, Value::Number(0), "Turn the picture clockwise";

    KeyLeft "key-left" Kind::Keys, keys(&[Left]), "Move left";
    KeyRight "key-right" Kind::Keys, keys(&[Right]), "Move right";
    KeyDown "key-down" Kind::Keys, keys(&[Down]), "Move down";
    KeyCw "key-cw" Kind::Keys, keys(&[Up, Char('x'), Pad(1)]), "Turn";
    KeyCcw "key-ccw" Kind::Keys, keys(&[Char('z'), LeftCtrl, Pad(2)]), "Turn back";
    KeyDrop "key-drop" Kind::Keys, keys(&[Space, Pad(3)]), "Drop";
    KeyHold "key-hold" Kind::Keys, keys(&[Char('c'), LeftShift, Pad(4)]), "Hold";
    KeyPause "key-pause" Kind::Keys, keys(&[Char('p'), PadStart]), "Pause";
    KeyRestart "key-restart" Kind::Keys, keys(&[Char('r'), F(5)]), "Retry a race";

    Kiosk "kiosk" Kind::Switch, Value::Switch(false), "Run unattended, on the whole screen";
    Modes "modes" Kind::Modes, Value::Modes(Cow::Borrowed(Mode::ALL)), "Kiosk: the modes on offer";
    Idle "idle" range(5, 3600, "s"), Value::Number(60), "Kiosk: time left alone before the attract cycle";
    TimeLimit "time-limit" range(0, 86_400, "s"), Value::Number(300), "Kiosk: the longest game; 0 is no limit";
    Message "message" Kind::Line, Value::Text(Cow::Borrowed("")), "Kiosk: your own line on the title";
    Initials "initials" Kind::Switch, Value::Switch(true), "Ask for initials after a high score";
    Rude "rude" Kind::Initials, Value::Text(Cow::Borrowed("")), "Kiosk: more initials to refuse";
    QuitKey "quit-key" Kind::Keys, keys(&[]), "Kiosk: hold for three seconds to quit";
    StickLeft "stick-left" Kind::Keys, keys(&[Left]), "Kiosk: move left";
    StickRight "stick-right" Kind::Keys, keys(&[Right]), "Kiosk: move right";
    StickDown "stick-down" Kind::Keys, keys(&[Down]), "Kiosk: move down";
    StickUp "stick-up" Kind::Keys, keys(&[Up]), "Kiosk: drop";
    Button1 "button-1" Kind::Keys, keys(&[LeftCtrl, Enter, Pad(1)]), "Kiosk: turn and confirm";
    Button2 "button-2" Kind::Keys, keys(&[LeftAlt, Pad(2)]), "Kiosk: turn back";
    Button3 "button-3" Kind::Keys, keys(&[Space, Pad(3)]), "Kiosk: drop";
    Button4 "button-4" Kind::Keys, keys(&[LeftShift, Pad(4)]), "Kiosk: hold";
    ButtonStart "button-start" Kind::Keys, keys(&[Char('1'), Char('2'), PadStart, Pad(10)]), "Kiosk: start";
}

const fn range(min: u64, max: u64, unit: &'static str) -> Kind {
    Kind::Number { min, max, unit }
}

const fn keys(keys: &'static [Key]) -> Value {
    Value::Keys(Cow::Borrowed(keys))
}

impl Setting {
    /// The settings that shape a game, and so stand in a replay's header.
    pub const OF_GAME: &[Self] = Self::ALL.split_at(Self::Seed as usize + 1).0;
    /// The settings that a config file's `[mode]` section takes.
    pub const OF_MODE: &[Self] = Self::ALL.split_at(Self::Goal as usize + 1).0;

    pub fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|setting| same(name, setting.name()))
    }

    pub fn parse(self, text: &str) -> Result<Value, Error> {
        let kind = &self.spec().kind;
        kind.parse(text)
            .ok_or_else(|| error!("{self} must be {kind}, not {}", Quoted(text)))
    }
}

impl core::fmt::Display for Setting {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}
