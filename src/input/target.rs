//! What a finger or the mouse can be on.

use super::bindings::{Action, Control, Nav, Press};
use super::key::Key;
use super::lineup::{Device, Station};
use crate::game::Button;
use crate::raster::Rect;

/// The device that the keys on the screen belong to. No host gives this number to a keyboard.
const SCREEN: Device = Device::MAX;

/// What a part of the picture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Nothing. It covers the targets that were drawn before it.
    Inert,
    /// A row of the menu, of which `shown` rows are in view.
    Row { row: usize, shown: usize },
    /// One end of a row's dial, which turns it by -1 or 1.
    Dial { row: usize, shown: usize, step: i32 },
    /// A key on the screen. A key of play is down as long as the finger is; any other acts as it lifts.
    Key(Key, Control),
    /// Gestures here steer the piece. A tap to the left of `turn_back_x` turns it the other way.
    Steer { cell_px: i32, turn_back_x: i32 },
    /// A bar to drag along.
    Slider,
    /// Something else, by a number that the screen gave it.
    Own(usize),
}

impl Target {
    pub const fn key(key: Key) -> Self {
        Self::Key(key, Control::NONE)
    }

    pub const fn nav(nav: Nav) -> Self {
        Self::Key(Key::Other, Control::NONE.with_nav(nav))
    }

    /// Each action has a key of its own, so that two can be held.
    pub fn action(action: Action) -> Self {
        let number = Action::all().position(|other| other == action);
        Self::Key(Key::F(number.unwrap_or(0) as u8), Control::of(action))
    }

    pub fn button(button: Button) -> Self {
        Self::action(Action::Play(button))
    }

    /// Whether it means something only to the screen that drew it.
    pub fn is_numbered(self) -> bool {
        matches!(self, Self::Row { .. } | Self::Dial { .. } | Self::Own(_))
    }

    pub fn press(self) -> Option<Press> {
        let Self::Key(key, Control { action, nav, .. }) = self else {
            return None;
        };
        Some(Press {
            device: SCREEN,
            key,
            station: Station::Pointer,
            seat: 0,
            action,
            nav,
        })
    }

    /// Its press, if that lasts as long as the touch.
    pub fn held_press(self) -> Option<Press> {
        self.press()
            .filter(|press| press.plays() || press.travels())
    }
}

/// A pixel of the picture, and the target there with its area.
#[derive(Clone, Copy)]
pub struct Hit {
    pub at: (i32, i32),
    pub target: Option<Target>,
    pub area: Rect,
}
