//! Every setting, described once. Flags, the config file, the settings screen and `--help` all read
//! this table.

use super::prose::tidy;
use super::value::{AUTO, Kind, Panel, THEMES, Value, is_spelling_of};
use crate::bot::Level;
use crate::error::{Error, error};
use crate::game::{Button, Limits, Mode, Param, range};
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
    pub name: &'static str,
    pub kind: Kind,
    /// `None` leaves it to the game: the mode's own size, level or goal, or a random seed.
    pub default: Option<Value>,
    pub help: &'static str,
    /// The part of a game's set-up that it gives.
    pub param: Option<Param>,
    /// Whether that is the second player's game.
    pub is_second: bool,
}

macro_rules! settings {
    ($($id:ident $spec:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting { $($id),* }

        impl Setting {
            pub const ALL: &[Self] = &[$(Self::$id),*];
        }

        static SPECS: [Spec; Setting::ALL.len()] = [$($spec),*];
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

    Ghost switch("ghost", true, "Show where the piece will land");
    Effects switch("effects", true, "Flashes, fragments and all other motion");
    Patterns switch("patterns", false, "Mark each piece with a pattern");
    Feedback switch("feedback", true, "Show speed, keys a piece, finesse faults and splits in play");
    Cell unset("cell", Kind::Amount(range(MIN_CELL_PX as u64, MAX_CELL_PX as u64, "px")), "Cell size of a new window; 20, or more on a 4K screen");
    Fullscreen switch("fullscreen", false, "Fill the screen");
    Rotate spec("rotate", Kind::Angle, Value::number(0), "Turn the picture clockwise");
    Touch switch("touch", false, "Lay out for fingers from the start; a kiosk learns this at the first touch");
    TouchButtons switch("touch-buttons", false, "Large buttons for the thumbs, beside the gestures");
    Quit switch("quit", true, "Offer Quit in the menus");
    Recording switch("recording", true, "Record each game, for saves and replays");
    Sound switch("sound", true, "Play sound effects and music");
    Music switch("music", true, "Play the music as well as the effects");
    Volume spec("volume", Kind::Amount(range(0, 100, "%")), Value::number(50), "How loud");

    Title spec("title", Kind::Line(24), text(NAME), "The name on the title and the window");
    Theme spec("theme", Kind::Theme, text(THEMES[0]), "The colours");
    ColourBackground colour("colour-background", "The ground");
    ColourText colour("colour-text", "Text, and the borders of blocks");
    ColourAccent colour("colour-accent", "Whatever is chosen or stands out");
    ColourI colour("colour-i", "The I piece");
    ColourO colour("colour-o", "The O piece");
    ColourL colour("colour-l", "The L piece");
    ColourJ colour("colour-j", "The J piece");
    ColourS colour("colour-s", "The S piece");
    ColourZ colour("colour-z", "The Z piece");
    ColourT colour("colour-t", "The T piece");
    Language spec("language", Kind::Languages, text(AUTO), "The language, or several to choose from");
    Phrases spec("phrases", Kind::Path, NO_TEXT, "Files that add a language or change phrases, with commas between");
    Font spec("font", Kind::Path, NO_TEXT, "Glyphs for other scripts, in Unifont's .hex format");

    KeyLeft desktop("key-left", Control::play(Button::Left), &[Left], "Move left");
    KeyRight desktop("key-right", Control::play(Button::Right), &[Right], "Move right");
    KeyDown desktop("key-down", Control::play(Button::Down), &[Down], "Move down");
    KeyCw desktop("key-cw", Control::play(Button::Cw), &[Up, Char('x'), Pad(1)], "Turn");
    KeyCcw desktop("key-ccw", Control::play(Button::Ccw), &[Char('z'), LeftCtrl, Pad(2)], "Turn back");
    KeyFlip desktop("key-flip", Control::play(Button::Flip), &[Char('a'), Tab, Pad(6)], "Half turn");
    KeyDrop desktop("key-drop", Control::play(Button::Drop), &[Space, Pad(3)], "Drop");
    KeyHold desktop("key-hold", Control::play(Button::Hold), &[Char('c'), LeftShift, Pad(4)], "Hold");
    KeyPause desktop("key-pause", Control::of(Action::Pause), &[Char('p'), PadStart], "Pause");
    KeyRestart desktop("key-restart", Control::of(Action::Restart), &[Char('r'), F(5)], "Retry a race");
    KeyUndo desktop("key-undo", Control::of(Action::Undo), &[Char('u'), Backspace, Pad(7)], "Practice: take a piece back");
    KeyRedo desktop("key-redo", Control::of(Action::Redo), &[Char('y'), Delete, Pad(8)], "Practice: put it there again");
    KeyHint desktop("key-hint", Control::of(Action::Hint), &[Char('h'), F(1), Pad(9)], "Practice: show where the bot would go");
    KeyMute desktop("key-mute", Control::of(Action::Mute), &[Char('m'), F(8)], "Sound off and on");

    Bot unset("bot", Kind::Amount(range(1, Level::HIGHEST as u64, "")), "The level of the bot in versus, or in a demo");
    Rounds spec("rounds", Kind::Amount(range(1, 9, "")), Value::number(2), "Versus: the rounds that win a match");
    P1Left desktop_half("p1-left", Control::play(Button::Left), &[Char('a')], "Versus, player 1: move left");
    P1Right desktop_half("p1-right", Control::play(Button::Right), &[Char('d')], "Versus, player 1: move right");
    P1Down desktop_half("p1-down", Control::play(Button::Down), &[Char('s')], "Versus, player 1: move down");
    P1Cw desktop_half("p1-cw", Control::play(Button::Cw), &[Char('w')], "Versus, player 1: turn");
    P1Ccw desktop_half("p1-ccw", Control::play(Button::Ccw), &[Char('q')], "Versus, player 1: turn back");
    P1Flip desktop_half("p1-flip", Control::play(Button::Flip), &[Char('e')], "Versus, player 1: half turn");
    P1Drop desktop_half("p1-drop", Control::play(Button::Drop), &[Space], "Versus, player 1: drop");
    P1Hold desktop_half("p1-hold", Control::play(Button::Hold), &[LeftShift], "Versus, player 1: hold");
    P2Left desktop_half("p2-left", Control::play(Button::Left).on_the_right(), &[Left], "Versus, player 2: move left");
    P2Right desktop_half("p2-right", Control::play(Button::Right).on_the_right(), &[Right], "Versus, player 2: move right");
    P2Down desktop_half("p2-down", Control::play(Button::Down).on_the_right(), &[Down], "Versus, player 2: move down");
    P2Cw desktop_half("p2-cw", Control::play(Button::Cw).on_the_right(), &[Up], "Versus, player 2: turn");
    P2Ccw desktop_half("p2-ccw", Control::play(Button::Ccw).on_the_right(), &[Char('.'), RightCtrl], "Versus, player 2: turn back");
    P2Flip desktop_half("p2-flip", Control::play(Button::Flip).on_the_right(), &[Char('/')], "Versus, player 2: half turn");
    P2Drop desktop_half("p2-drop", Control::play(Button::Drop).on_the_right(), &[Enter], "Versus, player 2: drop");
    P2Hold desktop_half("p2-hold", Control::play(Button::Hold).on_the_right(), &[RightShift], "Versus, player 2: hold");
    P2Das second_handling("p2-das", Param::Das, "Versus, player 2: as das");
    P2Arr second_handling("p2-arr", Param::Arr, "Versus, player 2: as arr");
    P2SoftDrop second_handling("p2-soft-drop", Param::SoftDrop, "Versus, player 2: as soft-drop");
    P2DasCut second_handling("p2-das-cut", Param::DasCut, "Versus, player 2: as das-cut");
    P2SoftDropCarry second_handling("p2-soft-drop-carry", Param::SoftDropCarry, "Versus, player 2: as soft-drop-carry");
    P2SoftDropFirst second_handling("p2-soft-drop-first", Param::SoftDropFirst, "Versus, player 2: as soft-drop-first");
    P2Irs second_handling("p2-irs", Param::Irs, "Versus, player 2: as irs");
    P2Ihs second_handling("p2-ihs", Param::Ihs, "Versus, player 2: as ihs");

    Kiosk switch("kiosk", false, "Run unattended, on the whole screen");
    Modes spec("modes", Kind::Modes, Value::Modes(Cow::Borrowed(KIOSK_MODES)), "Kiosk: the modes on offer");
    Idle spec("idle", Kind::Amount(range(5, 3600, "s")), Value::number(60), "Kiosk: time left alone before the attract cycle");
    TimeLimit spec("time-limit", Kind::Amount(range(0, 86_400, "s")), Value::number(300), "Kiosk: the longest game; 0 is no limit");
    Message spec("message", Kind::Line(38), NO_TEXT, "Kiosk: your own line on the title");
    Initials switch("initials", true, "Ask for initials after a high score");
    Rude spec("rude", Kind::Initials, NO_TEXT, "Kiosk: more initials to refuse");
    QuitKey cabinet("quit-key", Control::of(Action::Quit), &[], "Kiosk: hold for three seconds to quit");
    StickLeft cabinet("stick-left", Control::play(Button::Left).with_nav(Nav::Left), &[Left], "Kiosk: move left");
    StickRight cabinet("stick-right", Control::play(Button::Right).with_nav(Nav::Right), &[Right], "Kiosk: move right");
    StickDown cabinet("stick-down", Control::play(Button::Down).with_nav(Nav::Down), &[Down], "Kiosk: move down");
    StickUp cabinet("stick-up", Control::play(Button::Drop).with_nav(Nav::Up), &[Up], "Kiosk: drop");
    Button1 cabinet("button-1", Control::play(Button::Cw).with_nav(Nav::Confirm), &[LeftCtrl, Enter, Pad(1)], "Kiosk: turn and confirm");
    Button2 cabinet("button-2", Control::play(Button::Ccw).with_nav(Nav::Back), &[LeftAlt, Pad(2)], "Kiosk: turn back");
    Button3 cabinet("button-3", Control::play(Button::Drop), &[Space, Pad(3)], "Kiosk: drop");
    Button4 cabinet("button-4", Control::play(Button::Hold), &[LeftShift, Pad(4)], "Kiosk: hold");
    Button5 cabinet("button-5", Control::play(Button::Flip), &[Char('z'), Pad(5)], "Kiosk: half turn");
    Button6 cabinet("button-6", Control::of(Action::Undo), &[Char('x'), Pad(6)], "Kiosk: undo, in practice");
    ButtonStart cabinet("button-start", Control::NONE.with_nav(Nav::Confirm), &[Char('1'), PadStart, Pad(10)], "Kiosk: start");
    Sticks unset("sticks", Kind::Amount(range(1, 2, "")), "Kiosk: how many; unset, a second counts once it has been used");
    P2StickLeft cabinet("p2-stick-left", Control::play(Button::Left).with_nav(Nav::Left).on_the_right(), &[Char('d')], "Kiosk, player 2: move left");
    P2StickRight cabinet("p2-stick-right", Control::play(Button::Right).with_nav(Nav::Right).on_the_right(), &[Char('g')], "Kiosk, player 2: move right");
    P2StickDown cabinet("p2-stick-down", Control::play(Button::Down).with_nav(Nav::Down).on_the_right(), &[Char('f')], "Kiosk, player 2: move down");
    P2StickUp cabinet("p2-stick-up", Control::play(Button::Drop).with_nav(Nav::Up).on_the_right(), &[Char('r')], "Kiosk, player 2: drop");
    P2Button1 cabinet("p2-button-1", Control::play(Button::Cw).with_nav(Nav::Confirm).on_the_right(), &[Char('a')], "Kiosk, player 2: turn and confirm");
    P2Button2 cabinet("p2-button-2", Control::play(Button::Ccw).with_nav(Nav::Back).on_the_right(), &[Char('s')], "Kiosk, player 2: turn back");
    P2Button3 cabinet("p2-button-3", Control::play(Button::Drop).on_the_right(), &[Char('q')], "Kiosk, player 2: drop");
    P2Button4 cabinet("p2-button-4", Control::play(Button::Hold).on_the_right(), &[Char('w')], "Kiosk, player 2: hold");
    P2Button5 cabinet("p2-button-5", Control::play(Button::Flip).on_the_right(), &[Char('i')], "Kiosk, player 2: half turn");
    P2ButtonStart cabinet("p2-button-start", Control::NONE.with_nav(Nav::Confirm).on_the_right(), &[Char('2')], "Kiosk, player 2: start a match");
}

type Text = &'static str;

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

const fn text(text: Text) -> Value {
    Value::Text(Cow::Borrowed(text))
}

const fn row(name: Text, kind: Kind, default: Option<Value>, help: Text) -> Spec {
    Spec {
        name,
        kind,
        default,
        help,
        param: None,
        is_second: false,
    }
}

const fn spec(name: Text, kind: Kind, default: Value, help: Text) -> Spec {
    row(name, kind, Some(default), help)
}

const fn unset(name: Text, kind: Kind, help: Text) -> Spec {
    row(name, kind, None, help)
}

const fn colour(name: Text, help: Text) -> Spec {
    unset(name, Kind::Colour, help)
}

const fn switch(name: Text, default: bool, help: Text) -> Spec {
    spec(
        name,
        Kind::Amount(Limits::Switch),
        Value::switch(default),
        help,
    )
}

const fn desktop(name: Text, control: Control, keys: &'static [Key], help: Text) -> Spec {
    let kind = Kind::Keys(Panel::Desktop, control);
    spec(name, kind, Value::Keys(Cow::Borrowed(keys)), help)
}

const fn desktop_half(name: Text, control: Control, keys: &'static [Key], help: Text) -> Spec {
    let kind = Kind::Keys(Panel::Halves, control);
    spec(name, kind, Value::Keys(Cow::Borrowed(keys)), help)
}

const fn cabinet(name: Text, control: Control, keys: &'static [Key], help: Text) -> Spec {
    let kind = Kind::Keys(Panel::Cabinet, control);
    spec(name, kind, Value::Keys(Cow::Borrowed(keys)), help)
}

/// The game describes these itself, since a replay's header holds them too.
const fn of_game(param: Param) -> Spec {
    of_param(param.spec().name, param, param.spec().help, false)
}

const fn second_handling(name: Text, param: Param, help: Text) -> Spec {
    of_param(name, param, help, true)
}

const fn of_param(name: Text, param: Param, help: Text, is_second: bool) -> Spec {
    let spec = param.spec();
    Spec {
        name,
        kind: Kind::Amount(spec.limits),
        default: match spec.default {
            Some(amount) => Some(Value::Amount(amount)),
            None => None,
        },
        help,
        param: Some(param),
        is_second,
    }
}

impl Setting {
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
            .find(|setting| is_spelling_of(name, setting.name()))
    }

    pub fn find(name: &str) -> Result<Self, Error> {
        Self::from_name(name).ok_or_else(|| {
            let typed = Quoted(name);
            match text::nearest(name, &mut Self::ALL.iter().map(|setting| setting.name())) {
                Some(nearest) => error!("unknown setting {typed}; did you mean {nearest}?"),
                None => error!(
                    "unknown setting {typed}; the settings are {}",
                    Spaced(Self::ALL)
                ),
            }
        })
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
        let spec = self.spec();
        if let Kind::Keys(Panel::Halves, own) = spec.kind {
            let mut alone = Self::controls(Panel::Desktop);
            let (twin, _) = alone.find(|(_, control)| control.action == own.action)?;
            return Some((own.side, twin));
        }
        let mut all = Self::ALL.iter().filter(|_| spec.is_second);
        Some((1, *all.find(|other| other.spec().param == spec.param)?))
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
