//! Every setting, described once. Flags, the config file, the settings screen and `--help` all read
//! this table.

use super::kind::Panel::{Cabinet, Desktop, Halves};
use super::kind::{Kind, Panel, THEMES, is_spelling_of};
use super::language::AUTO;
use super::value::{Offer, Value};
use crate::blocks::{MAX_CELL_PX, MIN_CELL_PX};
use crate::bot::Level;
use crate::error::{Error, error};
use crate::game::{Button, Limits, Mode, Param, range};
use crate::input::Key::{self, *};
use crate::input::{Action, Control, Nav};
use crate::prose::tidy;
use crate::table::table;
use crate::text::{self, Quoted};
use alloc::{borrow::Cow, format, string::String};

/// The game's own name.
pub const NAME: &str = "Tetraframe";

table! {
    /// A setting. Its row gives its name, its kind of value, its default and its help.
    enum Setting: Spec {
        Size = of_game(Param::Size);
        Interval = of_game(Param::Interval);
        Level = of_game(Param::Level);
        Goal = of_game(Param::Goal);
        Das = of_game(Param::Das);
        Arr = of_game(Param::Arr);
        SoftDrop = of_game(Param::SoftDrop);
        Seed = of_game(Param::Seed);
        DasCut = of_game(Param::DasCut);
        SoftDropCarry = of_game(Param::SoftDropCarry);
        SoftDropFirst = of_game(Param::SoftDropFirst);
        Irs = of_game(Param::Irs);
        Ihs = of_game(Param::Ihs);

        Ghost = row("ghost", SWITCH, ON, "Show where the piece will land");
        Effects = row("effects", SWITCH, ON, "Flashes, fragments and all other motion");
        Patterns = row("patterns", SWITCH, OFF, "Mark each piece with a pattern");
        Feedback = row("feedback", SWITCH, ON, "Show speed, keys a piece, finesse faults and splits in races and practice; if given, in marathon and a kiosk too");
        Cell = row("cell", Kind::Amount(range(MIN_CELL_PX as u64, MAX_CELL_PX as u64, "px")), None, "Cell size of a new window; 20, or more on a 4K screen");
        Fullscreen = row("fullscreen", SWITCH, OFF, "Fill the screen");
        Rotate = row("rotate", Kind::Angle, number(0), "Turn the picture clockwise");
        Touch = row("touch", SWITCH, OFF, "Lay out for fingers from the start; a kiosk learns this at the first touch");
        TouchButtons = row("touch-buttons", SWITCH, OFF, "Large buttons for the thumbs, beside the gestures");
        DropGuard = row("drop-guard", Kind::Amount(range(0, 500, "ms")), number(0), "Ignore a drop this soon after the last, for a switch that bounces");
        FirstMode = row("first-mode", Kind::Modes, None, "What the title opens on until a game is played: the first of these that is on offer");
        Quit = row("quit", SWITCH, ON, "Offer Quit in the menus");
        Recording = row("recording", SWITCH, ON, "Record each game, for saves, replays and the history");
        Sound = row("sound", SWITCH, ON, "Play sound effects and music");
        Music = row("music", SWITCH, ON, "Play the music as well as the effects");
        Volume = row("volume", Kind::Amount(range(0, 100, "%")), number(50), "How loud");
        MusicVolume = row("music-volume", Kind::Amount(range(0, 100, "%")), number(100), "How loud the music is, beside the sound effects");
        EffectsVolume = row("effects-volume", Kind::Amount(range(0, 100, "%")), number(100), "How loud the sound effects are, beside the music");

        Title = row("title", Kind::Line(24), text(NAME), "The name on the title and the window");
        Logo = row("logo", Kind::Path, text(""), "A picture in place of the name in blocks, as a binary PPM file");
        Theme = row("theme", Kind::Theme, text(THEMES[0]), "The colours");
        ColourBackground = row("colour-background", Kind::Colour, None, "The ground");
        ColourText = row("colour-text", Kind::Colour, None, "Text, and the borders of blocks");
        ColourAccent = row("colour-accent", Kind::Colour, None, "Whatever is chosen or stands out");
        ColourI = row("colour-i", Kind::Colour, None, "The I piece");
        ColourO = row("colour-o", Kind::Colour, None, "The O piece");
        ColourL = row("colour-l", Kind::Colour, None, "The L piece");
        ColourJ = row("colour-j", Kind::Colour, None, "The J piece");
        ColourS = row("colour-s", Kind::Colour, None, "The S piece");
        ColourZ = row("colour-z", Kind::Colour, None, "The Z piece");
        ColourT = row("colour-t", Kind::Colour, None, "The T piece");
        Language = row("language", Kind::Languages, text(AUTO), "The language, or several to choose from");
        Phrases = row("phrases", Kind::Path, text(""), "Files that add a language or change phrases, with commas between");
        Font = row("font", Kind::Path, text(""), "Glyphs for other scripts, in Unifont's .hex format");

        KeyLeft = row("key-left", Kind::Keys(Desktop, Control::play(Button::Left)), keys(&[Left]), "Move left");
        KeyRight = row("key-right", Kind::Keys(Desktop, Control::play(Button::Right)), keys(&[Right]), "Move right");
        KeyDown = row("key-down", Kind::Keys(Desktop, Control::play(Button::Down)), keys(&[Down]), "Move down");
        KeyCw = row("key-cw", Kind::Keys(Desktop, Control::play(Button::Cw)), keys(&[Up, Char('x'), Pad(1)]), "Turn");
        KeyCcw = row("key-ccw", Kind::Keys(Desktop, Control::play(Button::Ccw)), keys(&[Char('z'), LeftCtrl, Pad(2)]), "Turn back");
        KeyFlip = row("key-flip", Kind::Keys(Desktop, Control::play(Button::Flip)), keys(&[Char('a'), Tab, Pad(6)]), "Half turn");
        KeyDrop = row("key-drop", Kind::Keys(Desktop, Control::play(Button::Drop)), keys(&[Space, Pad(3)]), "Drop");
        KeyHold = row("key-hold", Kind::Keys(Desktop, Control::play(Button::Hold)), keys(&[Char('c'), LeftShift, Pad(4)]), "Hold");
        KeyPause = row("key-pause", Kind::Keys(Desktop, Control::of(Action::Pause)), keys(&[Char('p'), PadStart]), "Pause");
        KeyRestart = row("key-restart", Kind::Keys(Desktop, Control::of(Action::Restart)), keys(&[Char('r'), F(5)]), "Start the game again");
        KeyUndo = row("key-undo", Kind::Keys(Desktop, Control::of(Action::Undo)), keys(&[Char('u'), Backspace, Pad(7)]), "Practice: take a piece back");
        KeyRedo = row("key-redo", Kind::Keys(Desktop, Control::of(Action::Redo)), keys(&[Char('y'), Delete, Pad(8)]), "Practice: put it there again");
        KeyHint = row("key-hint", Kind::Keys(Desktop, Control::of(Action::Hint)), keys(&[Char('h'), F(1), Pad(9)]), "Practice: show where the bot would go");
        KeyMute = row("key-mute", Kind::Keys(Desktop, Control::of(Action::Mute)), keys(&[Char('m'), F(8)]), "Sound off and on");

        Bot = row("bot", Kind::Amount(range(1, Level::HIGHEST as u64, "")), None, "The level of the bot in versus, or in a demo");
        Pace = row("pace", Kind::Amount(range(Level::SLOWEST_PACE as u64, Level::FASTEST_PACE as u64, "%")), number(Level::USUAL_PACE as u64), "How fast that bot plays, beside its level's own speed");
        Rounds = row("rounds", Kind::Amount(range(1, 9, "")), number(2), "Versus: the rounds that win a match");
        P1Left = row("p1-left", Kind::Keys(Halves, Control::play(Button::Left)), keys(&[Char('a')]), "Versus, player 1: move left");
        P1Right = row("p1-right", Kind::Keys(Halves, Control::play(Button::Right)), keys(&[Char('d')]), "Versus, player 1: move right");
        P1Down = row("p1-down", Kind::Keys(Halves, Control::play(Button::Down)), keys(&[Char('s')]), "Versus, player 1: move down");
        P1Cw = row("p1-cw", Kind::Keys(Halves, Control::play(Button::Cw)), keys(&[Char('w')]), "Versus, player 1: turn");
        P1Ccw = row("p1-ccw", Kind::Keys(Halves, Control::play(Button::Ccw)), keys(&[Char('q')]), "Versus, player 1: turn back");
        P1Flip = row("p1-flip", Kind::Keys(Halves, Control::play(Button::Flip)), keys(&[Char('e')]), "Versus, player 1: half turn");
        P1Drop = row("p1-drop", Kind::Keys(Halves, Control::play(Button::Drop)), keys(&[Space]), "Versus, player 1: drop");
        P1Hold = row("p1-hold", Kind::Keys(Halves, Control::play(Button::Hold)), keys(&[LeftShift]), "Versus, player 1: hold");
        P2Left = row("p2-left", Kind::Keys(Halves, Control::play(Button::Left).on_the_right()), keys(&[Left]), "Versus, player 2: move left");
        P2Right = row("p2-right", Kind::Keys(Halves, Control::play(Button::Right).on_the_right()), keys(&[Right]), "Versus, player 2: move right");
        P2Down = row("p2-down", Kind::Keys(Halves, Control::play(Button::Down).on_the_right()), keys(&[Down]), "Versus, player 2: move down");
        P2Cw = row("p2-cw", Kind::Keys(Halves, Control::play(Button::Cw).on_the_right()), keys(&[Up]), "Versus, player 2: turn");
        P2Ccw = row("p2-ccw", Kind::Keys(Halves, Control::play(Button::Ccw).on_the_right()), keys(&[Char('.'), RightCtrl]), "Versus, player 2: turn back");
        P2Flip = row("p2-flip", Kind::Keys(Halves, Control::play(Button::Flip).on_the_right()), keys(&[Char('/')]), "Versus, player 2: half turn");
        P2Drop = row("p2-drop", Kind::Keys(Halves, Control::play(Button::Drop).on_the_right()), keys(&[Enter]), "Versus, player 2: drop");
        P2Hold = row("p2-hold", Kind::Keys(Halves, Control::play(Button::Hold).on_the_right()), keys(&[RightShift]), "Versus, player 2: hold");
        P2Das = of_second_game("p2-das", Param::Das, "Versus, player 2: as das");
        P2Arr = of_second_game("p2-arr", Param::Arr, "Versus, player 2: as arr");
        P2SoftDrop = of_second_game("p2-soft-drop", Param::SoftDrop, "Versus, player 2: as soft-drop");
        P2DasCut = of_second_game("p2-das-cut", Param::DasCut, "Versus, player 2: as das-cut");
        P2SoftDropCarry = of_second_game("p2-soft-drop-carry", Param::SoftDropCarry, "Versus, player 2: as soft-drop-carry");
        P2SoftDropFirst = of_second_game("p2-soft-drop-first", Param::SoftDropFirst, "Versus, player 2: as soft-drop-first");
        P2Irs = of_second_game("p2-irs", Param::Irs, "Versus, player 2: as irs");
        P2Ihs = of_second_game("p2-ihs", Param::Ihs, "Versus, player 2: as ihs");

        Kiosk = row("kiosk", SWITCH, OFF, "Run unattended, on the whole screen");
        Scoreboard = row("scoreboard", SWITCH, OFF, "Run unattended, and show only the top tens");
        Events = row("events", SWITCH, OFF, "Write a line of JSON for each game and fault, and twice a minute");
        Modes = row("modes", Kind::Modes, Some(KIOSK_MODES), "Kiosk: the modes on offer");
        Idle = row("idle", Kind::Amount(range(5, 3600, "s")), number(60), "Kiosk: time left alone before the attract cycle");
        TimeLimit = row("time-limit", Kind::Amount(range(0, 86_400, "s")), number(300), "Kiosk: the longest game; 0 is no limit");
        Message = row("message", Kind::Line(38), text(""), "Kiosk: your own line on the title");
        Prize = row("prize", Kind::Prize, None, "Kiosk: what wins a prize");
        PrizeMessage = row("prize-message", Kind::Line(76), text(""), "Kiosk: your own words to the winner");
        DayStarts = row("day-starts", Kind::Amount(range(0, 23, "h")), number(0), "Kiosk: the hour at which a new day's tables and daily seed begin");
        Initials = row("initials", SWITCH, ON, "Ask for initials after a high score");
        Rude = row("rude", Kind::Initials, text(""), "Kiosk: more initials to refuse");
        QuitKey = row("quit-key", Kind::Keys(Cabinet, Control::of(Action::Quit)), keys(&[]), "Kiosk: hold for three seconds to quit");
        StaffKey = row("staff-key", Kind::Keys(Cabinet, Control::of(Action::Staff)), keys(&[]), "Kiosk: hold for three seconds for the staff's screen");
        StickLeft = row("stick-left", Kind::Keys(Cabinet, Control::play(Button::Left).with_nav(Nav::Left)), keys(&[Left]), "Kiosk: move left");
        StickRight = row("stick-right", Kind::Keys(Cabinet, Control::play(Button::Right).with_nav(Nav::Right)), keys(&[Right]), "Kiosk: move right");
        StickDown = row("stick-down", Kind::Keys(Cabinet, Control::play(Button::Down).with_nav(Nav::Down)), keys(&[Down]), "Kiosk: move down");
        StickUp = row("stick-up", Kind::Keys(Cabinet, Control::play(Button::Drop).with_nav(Nav::Up)), keys(&[Up]), "Kiosk: drop");
        Button1 = row("button-1", Kind::Keys(Cabinet, Control::play(Button::Cw).with_nav(Nav::Confirm)), keys(&[LeftCtrl, Enter, Pad(1)]), "Kiosk: turn and confirm");
        Button2 = row("button-2", Kind::Keys(Cabinet, Control::play(Button::Ccw).with_nav(Nav::Back)), keys(&[LeftAlt, Pad(2)]), "Kiosk: turn back");
        Button3 = row("button-3", Kind::Keys(Cabinet, Control::play(Button::Drop)), keys(&[Space, Pad(3)]), "Kiosk: drop");
        Button4 = row("button-4", Kind::Keys(Cabinet, Control::play(Button::Hold)), keys(&[LeftShift, Pad(4)]), "Kiosk: hold");
        Button5 = row("button-5", Kind::Keys(Cabinet, Control::play(Button::Flip)), keys(&[Char('z'), Pad(5)]), "Kiosk: half turn");
        Button6 = row("button-6", Kind::Keys(Cabinet, Control::of(Action::Undo)), keys(&[Char('x'), Pad(6)]), "Kiosk: undo, in practice");
        ButtonStart = row("button-start", Kind::Keys(Cabinet, Control::NONE.with_nav(Nav::Confirm)), keys(&[Char('1'), PadStart, Pad(10)]), "Kiosk: start");
        Sticks = row("sticks", Kind::Amount(range(1, 2, "")), None, "Kiosk: how many; unset, a second counts once it has been used");
        P2StickLeft = row("p2-stick-left", Kind::Keys(Cabinet, Control::play(Button::Left).with_nav(Nav::Left).on_the_right()), keys(&[Char('d')]), "Kiosk, player 2: move left");
        P2StickRight = row("p2-stick-right", Kind::Keys(Cabinet, Control::play(Button::Right).with_nav(Nav::Right).on_the_right()), keys(&[Char('g')]), "Kiosk, player 2: move right");
        P2StickDown = row("p2-stick-down", Kind::Keys(Cabinet, Control::play(Button::Down).with_nav(Nav::Down).on_the_right()), keys(&[Char('f')]), "Kiosk, player 2: move down");
        P2StickUp = row("p2-stick-up", Kind::Keys(Cabinet, Control::play(Button::Drop).with_nav(Nav::Up).on_the_right()), keys(&[Char('r')]), "Kiosk, player 2: drop");
        P2Button1 = row("p2-button-1", Kind::Keys(Cabinet, Control::play(Button::Cw).with_nav(Nav::Confirm).on_the_right()), keys(&[Char('a')]), "Kiosk, player 2: turn and confirm");
        P2Button2 = row("p2-button-2", Kind::Keys(Cabinet, Control::play(Button::Ccw).with_nav(Nav::Back).on_the_right()), keys(&[Char('s')]), "Kiosk, player 2: turn back");
        P2Button3 = row("p2-button-3", Kind::Keys(Cabinet, Control::play(Button::Drop).on_the_right()), keys(&[Char('q')]), "Kiosk, player 2: drop");
        P2Button4 = row("p2-button-4", Kind::Keys(Cabinet, Control::play(Button::Hold).on_the_right()), keys(&[Char('w')]), "Kiosk, player 2: hold");
        P2Button5 = row("p2-button-5", Kind::Keys(Cabinet, Control::play(Button::Flip).on_the_right()), keys(&[Char('i')]), "Kiosk, player 2: half turn");
        P2ButtonStart = row("p2-button-start", Kind::Keys(Cabinet, Control::NONE.with_nav(Nav::Confirm).on_the_right()), keys(&[Char('2')]), "Kiosk, player 2: start a match");
    }
}

pub struct Spec {
    name: &'static str,
    pub kind: Kind,
    /// `None` leaves the value to the game: the mode's own size, level or goal, or a random seed.
    pub default: Option<Value>,
    help: &'static str,
}

const fn row(name: &'static str, kind: Kind, default: Option<Value>, help: &'static str) -> Spec {
    Spec {
        name,
        kind,
        default,
        help,
    }
}

/// The row of a setting that shapes a game. Replays hold these too, so `game/` describes them.
const fn of_game(param: Param) -> Spec {
    let spec = param.spec();
    row(spec.name, Kind::Game(param), default_of(param), spec.help)
}

/// The row of such a setting for the second player's game.
const fn of_second_game(name: &'static str, param: Param, help: &'static str) -> Spec {
    row(name, Kind::SecondGame(param), default_of(param), help)
}

const fn default_of(param: Param) -> Option<Value> {
    match param.spec().default {
        Some(amount) => Some(Value::Amount(amount)),
        None => None,
    }
}

const SWITCH: Kind = Kind::Amount(Limits::Switch);
const ON: Option<Value> = Some(Value::switch(true));
const OFF: Option<Value> = Some(Value::switch(false));

const fn number(number: u64) -> Option<Value> {
    Some(Value::number(number))
}

const fn text(text: &'static str) -> Option<Value> {
    Some(Value::Text(Cow::Borrowed(text)))
}

const fn keys(keys: &'static [Key]) -> Option<Value> {
    Some(Value::Keys(Cow::Borrowed(keys)))
}

/// Every mode but practice, which has no end.
const KIOSK_MODES: Value = Value::Modes(Cow::Borrowed(&[
    Offer::Mode(Mode::Classic),
    Offer::Mode(Mode::Matrix),
    Offer::Mode(Mode::Table),
    Offer::Mode(Mode::Marathon),
    Offer::Endless,
    Offer::Mode(Mode::Sprint),
    Offer::Mode(Mode::Ultra),
    Offer::Mode(Mode::Retro),
    Offer::Mode(Mode::Dig),
    Offer::Mode(Mode::Versus),
]));

impl Setting {
    /// The settings that a config file's `[mode]` section takes.
    pub const OF_MODE: &[Self] = &[
        Self::Size,
        Self::Interval,
        Self::Level,
        Self::Goal,
        Self::Prize,
    ];
    /// Those that a language's section takes.
    pub const OF_LANGUAGE: &[Self] = &[Self::Message, Self::PrizeMessage];

    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// What it does and what it takes. Key settings are many, so what they take is told apart, once.
    pub fn help(self) -> String {
        let Spec { help, kind, .. } = self.spec();
        match kind {
            Kind::Keys(..) => String::from(*help),
            kind => format!("{help}: {kind}"),
        }
    }

    /// The part of a game's set-up that this setting gives, for either player.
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
                None => error!("unknown setting {typed}; 'tetraframe settings' lists them"),
            }
        })
    }

    fn nearest(typed: &str) -> Option<&'static str> {
        let names = || Self::ALL.iter().map(|setting| setting.name());
        // Most of the first player's settings have no prefix, and are one letter from the second's.
        let plain = typed.strip_prefix("p1-").and_then(Self::from_name);
        let ending = format!("-{typed}");
        plain
            .map(Self::name)
            .or_else(|| text::nearest(typed, names()))
            .or_else(|| names().find(|name| name.ends_with(&ending)))
    }

    /// The key settings of a panel, each with the control that its keys work.
    pub fn controls(panel: Panel) -> impl Iterator<Item = (Self, Control)> {
        Self::ALL
            .iter()
            .filter_map(move |&setting| match setting.spec().kind {
                Kind::Keys(its_panel, control) if its_panel == panel => Some((setting, control)),
                _ => None,
            })
    }

    /// If this setting belongs to one of two players at a desktop: their seat, and the matching
    /// setting of a player alone. `p2-left` gives seat 1 and `key-left`.
    pub fn of_player(self) -> Option<(usize, Self)> {
        match self.spec().kind {
            Kind::Keys(Halves, own) => {
                let mut alone = Self::controls(Desktop);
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

    /// Warns if `value` is not all that was given.
    pub fn check_whole(self, value: &Value) -> Result<(), Error> {
        match (&self.spec().kind, value) {
            (Kind::Line(letters), Value::CutText(text)) => Err(error!(
                "{self} has room for {letters} letters, and is cut to '{text}'"
            )),
            _ => Ok(()),
        }
    }
}

impl core::fmt::Display for Setting {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}
