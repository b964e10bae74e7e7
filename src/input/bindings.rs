//! What a key means.

use super::key::Key;
use super::lineup::{Device, Station};
use crate::game::{Button, Rules};
use alloc::vec::Vec;

/// A command that a screen has beside its rows: a key to name, another key, and a pad's button.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub keys: [Key; 2],
    pub button: Key,
}

impl Shortcut {
    /// Races the game that is shown or selected.
    pub const RACE: Self = Self {
        keys: [Key::Char('g'), Key::F(2)],
        button: Key::Pad(4),
    };

    /// A screen's first such command, which has the same button everywhere.
    pub const fn first(keys: [Key; 2]) -> Self {
        let button = Key::Pad(3);
        Self { keys, button }
    }
}

/// What a key does outside the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
    Fullscreen,
    Mute,
    Quit,
    Staff,
}

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Pause,
            Self::Restart,
            Self::Undo,
            Self::Redo,
            Self::Hint,
            Self::Fullscreen,
            Self::Mute,
            Self::Quit,
            Self::Staff,
        ];
        Button::ALL.iter().copied().map(Self::Play).chain(others)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Play(button) => button.name(),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Hint => "hint",
            Self::Fullscreen => "fullscreen",
            Self::Mute => "mute",
            Self::Quit => "quit",
            Self::Staff => "staff",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|action| action.name() == name)
    }

    pub fn works_in(self, rules: &Rules) -> bool {
        match self {
            Self::Play(Button::Hold) => rules.hold,
            Self::Play(Button::Drop) => rules.drop_points.is_some(),
            Self::Play(Button::Flip) => rules.flips.is_some(),
            Self::Undo | Self::Redo | Self::Hint => rules.has_undo,
            Self::Restart => !rules.has_rival,
            _ => true,
        }
    }
}

/// What a key does in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Left,
    Right,
    Up,
    Down,
    Confirm,
    Back,
}

impl Nav {
    /// -1 for left, 1 for right.
    pub fn across(self) -> Option<i32> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    /// -1 for up, 1 for down.
    pub fn along(self) -> Option<i32> {
        match self {
            Self::Up => Some(-1),
            Self::Down => Some(1),
            _ => None,
        }
    }

    pub fn is_arrow(self) -> bool {
        !matches!(self, Self::Confirm | Self::Back)
    }
}

/// What a key is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// The half of the keyboard or the cabinet that it is on.
    pub side: u8,
    pub action: Option<Action>,
    pub nav: Option<Nav>,
}

impl Control {
    pub const NONE: Self = Self {
        side: 0,
        action: None,
        nav: None,
    };

    pub const fn of(action: Action) -> Self {
        Self {
            action: Some(action),
            ..Self::NONE
        }
    }

    pub const fn play(button: Button) -> Self {
        Self::of(Action::Play(button))
    }

    pub const fn on_the_right(self) -> Self {
        Self { side: 1, ..self }
    }

    pub const fn with_nav(self, nav: Nav) -> Self {
        Self {
            nav: Some(nav),
            ..self
        }
    }
}

/// A key that went down, and its meanings.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub device: Device,
    pub key: Key,
    pub station: Station,
    /// 0, unless two people are playing.
    pub seat: usize,
    pub action: Option<Action>,
    pub nav: Option<Nav>,
}

impl Press {
    pub fn plays(&self) -> bool {
        matches!(self.action, Some(Action::Play(_)))
    }

    pub fn is(&self, shortcut: Shortcut) -> bool {
        self.key == shortcut.button || shortcut.keys.contains(&self.key)
    }

    /// Whether it acts again and again while it is held, in play as well as in menus.
    pub fn travels(&self) -> bool {
        matches!(self.action, Some(Action::Undo | Action::Redo))
    }
}

/// A key may stand in several rows: the first action and the first menu meaning count.
pub struct Bindings(pub Vec<(Key, Control)>);

impl Bindings {
    pub fn press(&self, device: Device, key: Key, is_pad: bool) -> Press {
        let controls = || self.0.iter().filter(|row| row.0 == key).map(|row| row.1);
        let acting = controls().find(|control| control.action.is_some());
        let Control { side, action, .. } = acting.or(controls().next()).unwrap_or(Control::NONE);
        Press {
            device,
            key,
            station: if is_pad {
                Station::Pad(device)
            } else {
                Station::Keys(side.into())
            },
            seat: 0,
            action,
            nav: controls().find_map(|control| control.nav),
        }
    }
}
