//! Which keys are down, and for how long.

use super::clock::seconds;
use super::controls::{Action, Nav, Press};
use crate::game::Button;
use crate::key::Key;
use alloc::vec::Vec;

const MENU_DELAY_TICKS: u32 = 20;
const MENU_REPEAT_TICKS: u32 = 5;
/// More than ten fingers can hold, so that play does not allocate.
const EXPECTED_KEYS: usize = 16;
const STUCK_TICKS: u32 = seconds(15);

struct Held {
    press: Press,
    ticks: u32,
    stuck: bool,
}

/// Systems repeat presses and send releases with no press, so we keep our own set.
pub struct Keyboard {
    /// Oldest first.
    held: Vec<Held>,
    /// The arrow that repeats in a menu.
    repeating: Option<Key>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            held: Vec::with_capacity(EXPECTED_KEYS),
            repeating: None,
        }
    }

    /// Says whether the key was up.
    pub fn press(&mut self, press: Press) -> bool {
        if self.held.iter().any(|held| held.press.key == press.key) {
            return false;
        }
        self.held.push(Held {
            press,
            ticks: 0,
            stuck: false,
        });
        let is_arrow = matches!(
            press.nav,
            Some(Nav::Left | Nav::Right | Nav::Up | Nav::Down)
        );
        self.repeating = is_arrow.then_some(press.key);
        true
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|held| held.press.key != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// Returns the arrow that repeats on this tick, if any does.
    pub fn tick(&mut self, can_stick: bool) -> Option<Press> {
        for held in &mut self.held {
            held.ticks = held.ticks.saturating_add(1);
            held.stuck = can_stick && held.ticks >= STUCK_TICKS;
        }
        let held = self
            .live()
            .find(|held| Some(held.press.key) == self.repeating)?;
        held.ticks
            .checked_sub(MENU_DELAY_TICKS)?
            .is_multiple_of(MENU_REPEAT_TICKS)
            .then_some(held.press)
    }

    fn live(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| !held.stuck)
    }

    /// The game buttons that keys hold, oldest first.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.live().filter_map(|held| held.press.button())
    }

    pub fn has_held(&self, action: Action, ticks: u32) -> bool {
        self.live()
            .any(|held| held.press.action == Some(action) && held.ticks >= ticks)
    }
}
