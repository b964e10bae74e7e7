//! Every setting, described once. Flags, the config file, the settings screen and `--help` all read
//! this table.

use super::prose::tidy;
use super::value::{AUTO, Kind, Panel, THEMES, Value, is_spelling_of};
use crate::bot::Level;
use crate::error::{Error, error};
use crate::game::{Button, Mode, Param, range};
use crate::input::Key::{self, *};
use crate::input::{Action, Control, Nav};
use crate::text::{self, Quoted, Spaced};
use alloc::borrow::Cow;

/// The game's own name.
pub const NAME: &str = "Tetraframe";
pub const MIN_CELL_PX: usize = 5;
pub const MAX_CELL_PX: usize = 200;
pub const DEFAULT_CELL_PX: usize = 20;

pub struct Spec {
    pub kind: Kind,
    /// `None` leaves it to the game: the mode's own size, level or goal, or a random seed.
    pub default: Option<Value>,
}

/// A row has the setting's [`Spec`], its name and its help. The names are kept end to end and the
/// helps as lines, since a pointer to each would take more room than the text.
macro_rules! settings {
    ($($id:ident $spec:expr $(, $name:literal, $help:literal)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($id),* }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$id),*];
        }

        static SPECS: [Spec; Setting::ALL.len()] = [$($spec),*];
        const NAMES: &str = concat!($($($name,)?)*);
        const NAME_STARTS: &[u16] = &starts([$(concat!($($name)?)),*]);
        const HELPS: &str = concat!($($($help,)? "\n"),*);
    };
}

settings! {
    Size of_game(Param::Size);
    Interval of_game(Param::Interval);
    Level of_game(Param::Level);
    Goal of_game(Param::Goal);
    Das of_game(Param::Das);
    Arr of_game(Param::Arr);
    SoftDrop of_game(Param::SoftDrop);
    Seed of_game(Param::Seed);
    DasCut of_game(Param::DasCut);
    SoftDropCarry of_game(Param::SoftDropCarry);
    SoftDropFirst of_game(Param::SoftDropFirst);
    Irs of_game(Param::Irs);
    Ihs of_game(Param::Ihs);

    Ghost switch(true), "ghost", "Show where the piece will land";
    Effects switch(true), "effects", "Flashes, fragments and all other motion";
    Patterns switch(false), "patterns", "Mark each piece with a pattern";
    Feedback switch(true), "feedback", "Show speed, keys a piece, finesse faults and splits in play";
    Cell unset(Kind::Amount(&range(MIN_CELL_PX as u64, MAX_CELL_PX as u64, "px"))), "cell", "Cell size of a new window; 20, or more on a 4K screen";
    Fullscreen switch(false), "fullscreen", "Fill the screen";
    Rotate spec(Kind::Angle, Value::number(0)), "rotate", "Turn the picture clockwise";
    Touch switch(false), "touch", "Lay out for fingers from the start; a kiosk learns this at the first touch";
    TouchButtons switch(false), "touch-buttons", "Large buttons for the thumbs, beside the gestures";
    Quit switch(true), "quit", "Offer Quit in the menus";
    Recording switch(true), "recording", "Record each game, for saves and replays";
    Sound switch(true), "sound", "Play sound effects and music";
    Music switch(true), "music", "Play the music as well as the effects";
    Volume spec(Kind::Amount(&range(0, 100, "%")), Value::number(50)), "volume", "How loud";

    Title spec(Kind::Line(24), text(NAME)), "title", "The name on the title and the window";
    Theme spec(Kind::Theme, text(THEMES[0])), "theme", "The colours";
    ColourBackground unset(Kind::Colour), "colour-background", "The ground";
    ColourText unset(Kind::Colour), "colour-text", "Text, and the borders of blocks";
    ColourAccent unset(Kind::Colour), "colour-accent", "Whatever is chosen or stands out";
    ColourI unset(Kind::Colour), "colour-i", "The I piece";
    ColourO unset(Kind::Colour), "colour-o", "The O piece";
    ColourL unset(Kind::Colour), "colour-l", "The L piece";
    ColourJ unset(Kind::Colour), "colour-j", "The J piece";
    ColourS unset(Kind::Colour), "colour-s", "The S piece";
    ColourZ unset(Kind::Colour), "colour-z", "The Z piece";
    ColourT unset(Kind::Colour), "colour-t", "The T piece";
    Language spec(Kind::Languages, text(AUTO)), "language", "The language, or several to choose from";
    Phrases spec(Kind::Path, NO_TEXT), "phrases", "Files that add a language or change phrases, with commas between";
    Font spec(Kind::Path, NO_TEXT), "font", "Glyphs for other scripts, in Unifont's .hex format";

    KeyLeft desktop(Control::play(Button::Left), &[Left]), "key-left", "Move left";
    KeyRight desktop(Control::play(Button::Right), &[Right]), "key-right", "Move right";
    KeyDown desktop(Control::play(Button::Down), &[Down]), "key-down", "Move down";
    KeyCw desktop(Control::play(Button::Cw), &[Up, Char('x'), Pad(1)]), "key-cw", "Turn";
    KeyCcw desktop(Control::play(Button::Ccw), &[Char('z'), LeftCtrl, Pad(2)]), "key-ccw", "Turn back";
    KeyFlip desktop(Control::play(Button::Flip), &[Char('a'), Tab, Pad(6)]), "key-flip", "Half turn";
    KeyDrop desktop(Control::play(Button::Drop), &[Space, Pad(3)]), "key-drop", "Drop";
    KeyHold desktop(Control::play(Button::Hold), &[Char('c'), LeftShift, Pad(4)]), "key-hold", "Hold";
    KeyPause desktop(Control::of(Action::Pause), &[Char('p'), PadStart]), "key-pause", "Pause";
    KeyRestart desktop(Control::of(Action::Restart), &[Char('r'), F(5)]), "key-restart", "Retry a race";
    KeyUndo desktop(Control::of(Action::Undo), &[Char('u'), Backspace, Pad(7)]), "key-undo", "Practice: take a piece back";
    KeyRedo desktop(Control::of(Action::Redo), &[Char('y'), Delete, Pad(8)]), "key-redo", "Practice: put it there again";
    KeyHint desktop(Control::of(Action::Hint), &[Char('h'), F(1), Pad(9)]), "key-hint", "Practice: show where the bot would go";
    KeyMute desktop(Control::of(Action::Mute), &[Char('m'), F(8)]), "key-mute", "Sound off and on";

    Bot unset(Kind::Amount(&range(1, Level::HIGHEST as u64, ""))), "bot", "The level of the bot in versus, or in a demo";
    Rounds spec(Kind::Amount(&range(1, 9, "")), Value::number(2)), "rounds", "Versus: the rounds that win a match";
    P1Left desktop_half(Control::play(Button::Left), &[Char('a')]), "p1-left", "Versus, player 1: move left";
    P1Right desktop_half(Control::play(Button::Right), &[Char('d')]), "p1-right", "Versus, player 1: move right";
    P1Down desktop_half(Control::play(Button::Down), &[Char('s')]), "p1-down", "Versus, player 1: move down";
    P1Cw desktop_half(Control::play(Button::Cw), &[Char('w')]), "p1-cw", "Versus, player 1: turn";
    P1Ccw desktop_half(Control::play(Button::Ccw), &[Char('q')]), "p1-ccw", "Versus, player 1: turn back";
    P1Flip desktop_half(Control::play(Button::Flip), &[Char('e')]), "p1-flip", "Versus, player 1: half turn";
    P1Drop desktop_half(Control::play(Button::Drop), &[Space]), "p1-drop", "Versus, player 1: drop";
    P1Hold desktop_half(Control::play(Button::Hold), &[LeftShift]), "p1-hold", "Versus, player 1: hold";
    P2Left desktop_half(Control::play(Button::Left).on_the_right(), &[Left]), "p2-left", "Versus, player 2: move left";
    P2Right desktop_half(Control::play(Button::Right).on_the_right(), &[Right]), "p2-right", "Versus, player 2: move right";
    P2Down desktop_half(Control::play(Button::Down).on_the_right(), &[Down]), "p2-down", "Versus, player 2: move down";
    P2Cw desktop_half(Control::play(Button::Cw).on_the_right(), &[Up]), "p2-cw", "Versus, player 2: turn";
    P2Ccw desktop_half(Control::play(Button::Ccw).on_the_right(), &[Char('.'), RightCtrl]), "p2-ccw", "Versus, player 2: turn back";
    P2Flip desktop_half(Control::play(Button::Flip).on_the_right(), &[Char('/')]), "p2-flip", "Versus, player 2: half turn";
    P2Drop desktop_half(Control::play(Button::Drop).on_the_right(), &[Enter]), "p2-drop", "Versus, player 2: drop";
    P2Hold desktop_half(Control::play(Button::Hold).on_the_right(), &[RightShift]), "p2-hold", "Versus, player 2: hold";
    P2Das second_handling(Param::Das), "p2-das", "Versus, player 2: as das";
    P2Arr second_handling(Param::Arr), "p2-arr", "Versus, player 2: as arr";
    P2SoftDrop second_handling(Param::SoftDrop), "p2-soft-drop", "Versus, player 2: as soft-drop";
    P2DasCut second_handling(Param::DasCut), "p2-das-cut", "Versus, player 2: as das-cut";
    P2SoftDropCarry second_handling(Param::SoftDropCarry), "p2-soft-drop-carry", "Versus, player 2: as soft-drop-carry";
    P2SoftDropFirst second_handling(Param::SoftDropFirst), "p2-soft-drop-first", "Versus, player 2: as soft-drop-first";
    P2Irs second_handling(Param::Irs), "p2-irs", "Versus, player 2: as irs";
    P2Ihs second_handling(Param::Ihs), "p2-ihs", "Versus, player 2: as ihs";

    Kiosk switch(false), "kiosk", "Run unattended, on the whole screen";
    Modes spec(Kind::Modes, Value::Modes(Cow::Borrowed(KIOSK_MODES))), "modes", "Kiosk: the modes on offer";
    Idle spec(Kind::Amount(&range(5, 3600, "s")), Value::number(60)), "idle", "Kiosk: time left alone before the attract cycle";
    TimeLimit spec(Kind::Amount(&range(0, 86_400, "s")), Value::number(300)), "time-limit", "Kiosk: the longest game; 0 is no limit";
    Message spec(Kind::Line(38), NO_TEXT), "message", "Kiosk: your own line on the title";
    Initials switch(true), "initials", "Ask for initials after a high score";
    Rude spec(Kind::Initials, NO_TEXT), "rude", "Kiosk: more initials to refuse";
    QuitKey cabinet(Control::of(Action::Quit), &[]), "quit-key", "Kiosk: hold for three seconds to quit";
    StickLeft cabinet(Control::play(Button::Left).with_nav(Nav::Left), &[Left]), "stick-left", "Kiosk: move left";
    StickRight cabinet(Control::play(Button::Right).with_nav(Nav::Right), &[Right]), "stick-right", "Kiosk: move right";
    StickDown cabinet(Control::play(Button::Down).with_nav(Nav::Down), &[Down]), "stick-down", "Kiosk: move down";
    StickUp cabinet(Control::play(Button::Drop).with_nav(Nav::Up), &[Up]), "stick-up", "Kiosk: drop";
    Button1 cabinet(Control::play(Button::Cw).with_nav(Nav::Confirm), &[LeftCtrl, Enter, Pad(1)]), "button-1", "Kiosk: turn and confirm";
    Button2 cabinet(Control::play(Button::Ccw).with_nav(Nav::Back), &[LeftAlt, Pad(2)]), "button-2", "Kiosk: turn back";
    Button3 cabinet(Control::play(Button::Drop), &[Space, Pad(3)]), "button-3", "Kiosk: drop";
    Button4 cabinet(Control::play(Button::Hold), &[LeftShift, Pad(4)]), "button-4", "Kiosk: hold";
    Button5 cabinet(Control::play(Button::Flip), &[Char('z'), Pad(5)]), "button-5", "Kiosk: half turn";
    Button6 cabinet(Control::of(Action::Undo), &[Char('x'), Pad(6)]), "button-6", "Kiosk: undo, in practice";
    ButtonStart cabinet(Control::NONE.with_nav(Nav::Confirm), &[Char('1'), PadStart, Pad(10)]), "button-start", "Kiosk: start";
    Sticks unset(Kind::Amount(&range(1, 2, ""))), "sticks", "Kiosk: how many; unset, a second counts once it has been used";
    P2StickLeft cabinet(Control::play(Button::Left).with_nav(Nav::Left).on_the_right(), &[Char('d')]), "p2-stick-left", "Kiosk, player 2: move left";
    P2StickRight cabinet(Control::play(Button::Right).with_nav(Nav::Right).on_the_right(), &[Char('g')]), "p2-stick-right", "Kiosk, player 2: move right";
    P2StickDown cabinet(Control::play(Button::Down).with_nav(Nav::Down).on_the_right(), &[Char('f')]), "p2-stick-down", "Kiosk, player 2: move down";
    P2StickUp cabinet(Control::play(Button::Drop).with_nav(Nav::Up).on_the_right(), &[Char('r')]), "p2-stick-up", "Kiosk, player 2: drop";
    P2Button1 cabinet(Control::play(Button::Cw).with_nav(Nav::Confirm).on_the_right(), &[Char('a')]), "p2-button-1", "Kiosk, player 2: turn and confirm";
    P2Button2 cabinet(Control::play(Button::Ccw).with_nav(Nav::Back).on_the_right(), &[Char('s')]), "p2-button-2", "Kiosk, player 2: turn back";
    P2Button3 cabinet(Control::play(Button::Drop).on_the_right(), &[Char('q')]), "p2-button-3", "Kiosk, player 2: drop";
    P2Button4 cabinet(Control::play(Button::Hold).on_the_right(), &[Char('w')]), "p2-button-4", "Kiosk, player 2: hold";
    P2Button5 cabinet(Control::play(Button::Flip).on_the_right(), &[Char('i')]), "p2-button-5", "Kiosk, player 2: half turn";
    P2ButtonStart cabinet(Control::NONE.with_nav(Nav::Confirm).on_the_right(), &[Char('2')]), "p2-button-start", "Kiosk, player 2: start a match";
}

/// All but practice, which has no end.
const KIOSK_MODES: &[Mode] = &[
    Mode::Classic,
    Mode::Matrix,
    Mode::Table,
    Mode::Marathon,
    Mode::Sprint,
    Mode::Ultra,
    Mode::Retro,
    Mode::Dig,
    Mode::Versus,
];
const NO_TEXT: Value = text("");

/// Where each name starts once they are put end to end, and then where the last one ends.
const fn starts(names: [&str; Setting::ALL.len()]) -> [u16; Setting::ALL.len() + 1] {
    let mut starts = [0; _];
    let mut index = 0;
    while index < names.len() {
        starts[index + 1] = starts[index] + names[index].len() as u16;
        index += 1;
    }
    starts
}

const fn text(text: &'static str) -> Value {
    Value::Text(Cow::Borrowed(text))
}

const fn spec(kind: Kind, default: Value) -> Spec {
    let default = Some(default);
    Spec { kind, default }
}

const fn unset(kind: Kind) -> Spec {
    let default = None;
    Spec { kind, default }
}

const fn switch(default: bool) -> Spec {
    spec(Kind::Switch, Value::switch(default))
}

const fn desktop(control: Control, keys: &[Key]) -> Spec {
    spec(Kind::Keys(Panel::Desktop, control), Value::of_keys(keys))
}

const fn desktop_half(control: Control, keys: &[Key]) -> Spec {
    spec(Kind::Keys(Panel::Halves, control), Value::of_keys(keys))
}

const fn cabinet(control: Control, keys: &[Key]) -> Spec {
    spec(Kind::Keys(Panel::Cabinet, control), Value::of_keys(keys))
}

/// The game names and describes these itself, since a replay's header holds them too.
const fn of_game(param: Param) -> Spec {
    with_default_of(param, Kind::Game(param))
}

const fn second_handling(param: Param) -> Spec {
    with_default_of(param, Kind::SecondGame(param))
}

const fn with_default_of(param: Param, kind: Kind) -> Spec {
    match param.spec().default {
        Some(amount) => spec(kind, Value::Amount(amount)),
        None => unset(kind),
    }
}

impl Setting {
    /// The settings that a config file's `[mode]` section takes.
    pub const OF_MODE: &[Self] = Self::ALL.split_at(Self::Goal as usize + 1).0;

    pub fn spec(self) -> &'static Spec {
        &SPECS[self as usize]
    }

    pub fn name(self) -> &'static str {
        let index = self as usize;
        match self.spec().kind {
            Kind::Game(param) => param.spec().name,
            _ => &NAMES[NAME_STARTS[index].into()..NAME_STARTS[index + 1].into()],
        }
    }

    pub fn help(self) -> &'static str {
        match self.spec().kind {
            Kind::Game(param) => param.spec().help,
            _ => HELPS.split('\n').nth(self as usize).unwrap_or_default(),
        }
    }

    /// The part of a game's set-up that it gives, for either player.
    pub fn param(self) -> Option<Param> {
        match self.spec().kind {
            Kind::Game(param) | Kind::SecondGame(param) => Some(param),
            _ => None,
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|setting| is_spelling_of(name, setting.name()))
    }

    pub fn find(name: &str) -> Result<Self, Error> {
        Self::from_name(name).ok_or_else(|| {
            let typed = Quoted(name);
            match Self::nearest(name) {
                Some(nearest) => error!("unknown setting {typed}; did you mean {nearest}?"),
                None => error!(
                    "unknown setting {typed}; the settings are {}",
                    Spaced(Self::ALL)
                ),
            }
        })
    }

    fn nearest(typed: &str) -> Option<&'static str> {
        let names = || Self::ALL.iter().map(|setting| setting.name());
        // Most of the first player's settings have no prefix, and are one letter from the second's.
        let plain = typed.strip_prefix("p1-").and_then(Self::from_name);
        let is_longer_form = |name: &&str| {
            name.strip_suffix(typed)
                .is_some_and(|start| start.ends_with('-'))
        };
        plain
            .map(Self::name)
            .or_else(|| text::nearest(typed, &mut names()))
            .or_else(|| names().find(is_longer_form))
    }

    /// The key settings of a panel, each with what it works.
    pub fn controls(panel: Panel) -> impl Iterator<Item = (Self, Control)> {
        Self::ALL
            .iter()
            .filter_map(move |&setting| match setting.spec().kind {
                Kind::Keys(its_panel, control) if its_panel == panel => Some((setting, control)),
                _ => None,
            })
    }

    /// For a setting of one of two players at a desktop: their seat, and the setting that is the
    /// same for a player alone.
    pub fn of_player(self) -> Option<(usize, Self)> {
        match self.spec().kind {
            Kind::Keys(Panel::Halves, own) => {
                let mut alone = Self::controls(Panel::Desktop);
                let (twin, _) = alone.find(|(_, control)| control.action == own.action)?;
                Some((own.side.into(), twin))
            }
            Kind::SecondGame(param) => {
                let twin = Self::ALL
                    .iter()
                    .find(|other| other.param() == Some(param))?;
                Some((1, *twin))
            }
            _ => None,
        }
    }

    pub fn parse(self, text: &str) -> Result<Value, Error> {
        let kind = &self.spec().kind;
        if let Kind::Line(_) = kind {
            tidy(text).map_err(|fault| error!("{self} {fault}"))?;
        }
        kind.parse(text).ok_or_else(|| match kind.suggestion(text) {
            Some(nearest) => error!("{self} cannot be {}; did you mean {nearest}?", Quoted(text)),
            None => error!("{self} must be {kind}, not {}", Quoted(text)),
        })
    }
}

impl core::fmt::Display for Setting {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}
