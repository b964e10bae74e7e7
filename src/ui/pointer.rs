//! Fingers and the mouse: what is under them, and which are down.

use super::command::Command;
use crate::game::Button;
use crate::input::{Action, Control, Device, Gesture, Key, Nav, Press, Station};
use crate::raster::Rect;
use alloc::vec::Vec;

/// No host gives this number to a keyboard.
const SCREEN: Device = Device::MAX;
const MAX_CONTACTS: usize = 10;

/// What a part of the picture does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A row of the menu, of which `shown` are in view.
    Row {
        command: Command,
        shown: usize,
    },
    /// One end of a row's dial, which turns it by -1 or 1.
    Dial(Command, i32),
    Run(Command),
    /// A key on the screen. One of play is down as long as the finger is; any other acts as it lifts.
    Key(Key, Control),
    /// Gestures here steer the piece.
    Steer {
        cell_px: i32,
    },
    /// The replay's bar.
    Seek,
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
pub struct Spot {
    pub at: (i32, i32),
    pub target: Option<Target>,
    pub area: Rect,
}

/// A finger, or the mouse with its button down.
pub struct Contact {
    pub id: u32,
    /// Where it landed.
    pub spot: Spot,
    pub gesture: Gesture,
    /// How many pieces had locked then.
    pub pieces: Option<u32>,
    pub age_ticks: u32,
}

pub struct Pointers {
    /// Oldest first.
    contacts: Vec<Contact>,
    /// Whether the last thing used was one of these, so that no key is to be named.
    pub is_in_use: bool,
    /// Whether the screen is known to be touched, and must be laid out for fingers.
    pub has_touch: bool,
    /// What is lit, being under the mouse or a finger.
    pub over: Option<Target>,
    /// Until taps count again.
    pub deaf_ticks: u32,
}

impl Pointers {
    pub fn new(has_touch: bool) -> Self {
        Self {
            contacts: Vec::with_capacity(MAX_CONTACTS),
            is_in_use: has_touch,
            has_touch,
            over: None,
            deaf_ticks: 0,
        }
    }

    pub fn set_touch(&mut self, has_touch: bool) {
        self.has_touch = has_touch;
        self.is_in_use = has_touch;
    }

    /// With too many down, the oldest is the likeliest to be a crumb, and goes.
    pub fn add(&mut self, contact: Contact) -> Option<Contact> {
        let oldest = (self.contacts.len() == MAX_CONTACTS).then(|| self.contacts.remove(0));
        self.contacts.push(contact);
        oldest
    }

    pub fn take(&mut self, id: u32) -> Option<Contact> {
        let index = self.contacts.iter().position(|contact| contact.id == id)?;
        Some(self.contacts.remove(index))
    }

    pub fn get(&mut self, id: u32) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.id == id)
    }

    pub fn clear(&mut self) {
        self.contacts.clear();
        self.over = None;
    }

    pub fn tick(&mut self) {
        self.deaf_ticks = self.deaf_ticks.saturating_sub(1);
        for contact in &mut self.contacts {
            contact.age_ticks = contact.age_ticks.saturating_add(1);
            contact.gesture.tick();
        }
    }
}
