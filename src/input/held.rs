//! Which keys are down on which device, and for how long.

use super::bindings::{Action, Nav, Press};
use super::key::Key;
use super::lineup::{Device, Station};
use crate::clock::Stopwatch;
use crate::game::Button;
use alloc::vec::Vec;

const MENU_DELAY_TICKS: u32 = 20;
const MENU_REPEAT_TICKS: u32 = 5;
/// More than ten fingers can hold, so that play does not allocate.
const EXPECTED_KEYS: usize = 16;

struct HeldKey {
    press: Press,
    down: Stopwatch,
    /// Whether it is the key that repeats.
    repeats: bool,
}

/// Systems repeat presses and send releases with no press, so we keep our own set.
pub struct Held {
    /// Oldest first.
    keys: Vec<HeldKey>,
    /// A key held this long is taken to be stuck, and ignored until it comes up.
    stuck_ticks: Option<u32>,
}

impl Held {
    pub fn new(stuck_ticks: Option<u32>) -> Self {
        Self {
            keys: Vec::with_capacity(EXPECTED_KEYS),
            stuck_ticks,
        }
    }

    /// Takes a key that has gone down. Returns false if it was down already.
    pub fn press(&mut self, press: Press) -> bool {
        if self
            .keys
            .iter()
            .any(|held| held.is(press.device, press.key))
        {
            return false;
        }
        self.stop_repeating();
        self.keys.push(HeldKey {
            press,
            down: Stopwatch::default(),
            repeats: press.nav.is_some_and(Nav::is_arrow) || press.travels(),
        });
        true
    }

    /// Returns the press that it ends, if the key was down.
    pub fn release(&mut self, device: Device, key: Key) -> Option<Press> {
        let index = self.keys.iter().position(|held| held.is(device, key))?;
        Some(self.keys.remove(index).press)
    }

    pub fn release_device(&mut self, device: Device) {
        self.keys.retain(|held| held.press.device != device);
    }

    pub fn release_all(&mut self) {
        self.keys.clear();
    }

    pub fn stop_repeating(&mut self) {
        for held in &mut self.keys {
            held.repeats = false;
        }
    }

    /// Returns the key that repeats on this tick, if any does.
    pub fn tick(&mut self) -> Option<Press> {
        for held in &mut self.keys {
            held.down.tick();
        }
        let arrow = self.working().find(|held| held.repeats)?;
        let repeated_ticks = arrow.down.ticks().checked_sub(MENU_DELAY_TICKS)?;
        repeated_ticks
            .is_multiple_of(MENU_REPEAT_TICKS)
            .then_some(arrow.press)
    }

    fn working(&self) -> impl Iterator<Item = &HeldKey> {
        self.keys.iter().filter(|held| {
            self.stuck_ticks
                .is_none_or(|stuck| held.down.ticks() < stuck)
        })
    }

    /// Whether a key is down whose holding does something.
    pub fn is_active(&self) -> bool {
        self.working()
            .any(|held| held.press.nav.is_some_and(Nav::is_arrow) || held.press.action.is_some())
    }

    /// The buttons that keys hold for a seat, oldest first.
    pub fn buttons(&self, seat: usize) -> impl Iterator<Item = Button> {
        self.working()
            .filter_map(move |held| match held.press.action {
                Some(Action::Play(button)) if held.press.seat == seat => Some(button),
                _ => None,
            })
    }

    pub fn has_arrow(&self, nav: Nav) -> bool {
        self.working().any(|held| held.press.nav == Some(nav))
    }

    /// Whether the stick at this station is held to the left or the right.
    pub fn is_sideways(&self, station: Station) -> bool {
        let is_across = |press: Press| press.nav.and_then(Nav::across).is_some();
        self.working()
            .any(|held| held.press.station == station && is_across(held.press))
    }

    /// Whether its key has been down for just this long.
    pub fn has_held(&self, action: Action, ticks: u32) -> bool {
        self.working()
            .any(|held| held.press.action == Some(action) && held.down.ticks() == ticks)
    }
}

impl HeldKey {
    fn is(&self, device: Device, key: Key) -> bool {
        self.press.device == device && self.press.key == key
    }
}
