//! What a key means.

use super::settings::Settings;
use crate::game::Button;
use crate::key::Key;
use crate::setting::Setting;

/// What a key does during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
    Restart,
    Quit,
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
}

/// `index` moved by `step` in a ring of `len`.
pub fn cycle(index: usize, step: i32, len: usize) -> usize {
    (index as i32 + step).rem_euclid(len.max(1) as i32) as usize
}

/// The item `step` places from `current` in a ring.
pub fn neighbour<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[cycle(index, step, items.len())]
}

pub struct Binding {
    pub setting: Setting,
    pub action: Option<Action>,
    nav: Option<Nav>,
}

const fn bind(setting: Setting, action: Action) -> Binding {
    Binding {
        setting,
        action: Some(action),
        nav: None,
    }
}

const fn both(setting: Setting, button: Button, nav: Nav) -> Binding {
    Binding {
        setting,
        action: Some(Action::Play(button)),
        nav: Some(nav),
    }
}

pub const DESKTOP: &[Binding] = &[
    bind(Setting::KeyLeft, Action::Play(Button::Left)),
    bind(Setting::KeyRight, Action::Play(Button::Right)),
    bind(Setting::KeyDown, Action::Play(Button::Down)),
    bind(Setting::KeyCw, Action::Play(Button::Cw)),
    bind(Setting::KeyCcw, Action::Play(Button::Ccw)),
    bind(Setting::KeyDrop, Action::Play(Button::Drop)),
    bind(Setting::KeyHold, Action::Play(Button::Hold)),
    bind(Setting::KeyPause, Action::Pause),
    bind(Setting::KeyRestart, Action::Restart),
];

pub const KIOSK: &[Binding] = &[
    both(Setting::StickLeft, Button::Left, Nav::Left),
    both(Setting::StickRight, Button::Right, Nav::Right),
    both(Setting::StickDown, Button::Down, Nav::Down),
    both(Setting::StickUp, Button::Drop, Nav::Up),
    both(Setting::Button1, Button::Cw, Nav::Confirm),
    both(Setting::Button2, Button::Ccw, Nav::Back),
    bind(Setting::Button3, Action::Play(Button::Drop)),
    bind(Setting::Button4, Action::Play(Button::Hold)),
    Binding {
        setting: Setting::ButtonStart,
        action: None,
        nav: Some(Nav::Confirm),
    },
    bind(Setting::QuitKey, Action::Quit),
];

/// A key that went down, and its meanings.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    pub action: Option<Action>,
    pub nav: Option<Nav>,
}

impl Press {
    pub fn new(key: Key, settings: &Settings) -> Self {
        let bindings = if settings.is_kiosk() { KIOSK } else { DESKTOP };
        let binding = bindings
            .iter()
            .find(|binding| settings.keys(binding.setting).contains(&key));
        let (action, nav) = binding.map_or((None, None), |binding| (binding.action, binding.nav));
        if settings.is_kiosk() {
            return Self { key, action, nav };
        }
        // These cannot be rebound, so no setting can lock a player out of the menus.
        let nav = match key {
            Key::Left => Some(Nav::Left),
            Key::Right => Some(Nav::Right),
            Key::Up => Some(Nav::Up),
            Key::Down => Some(Nav::Down),
            Key::Enter | Key::Pad(1) | Key::PadStart => Some(Nav::Confirm),
            Key::Escape | Key::Pad(2) => Some(Nav::Back),
            _ => None,
        };
        Self {
            key,
            action: if key == Key::Escape {
                Some(Action::Pause)
            } else {
                action
            },
            nav,
        }
    }

    pub fn button(&self) -> Option<Button> {
        match self.action {
            Some(Action::Play(button)) => Some(button),
            _ => None,
        }
    }
}
