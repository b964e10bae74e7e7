//! Which fingers are down, and whether fingers or the mouse are in use at all.

use super::gesture::Gesture;
use super::target::{Hit, Target};
use crate::clock::Stopwatch;
use crate::raster::Rect;
use alloc::vec::Vec;

const MAX_CONTACTS: usize = 10;
/// The second half of a double tap lands within this time.
const DOUBLE_TAP_TICKS: u32 = 24;

/// A finger, or the mouse with its button down.
pub struct Contact {
    pub id: u32,
    pub landing: Hit,
    pub gesture: Gesture,
    /// How many pieces had locked when it landed.
    pub pieces: Option<u32>,
    pub age: Stopwatch,
}

pub struct Pointers {
    /// Oldest first.
    contacts: Vec<Contact>,
    /// Whether a finger or the mouse was used last, so that no key is to be named.
    pub is_in_use: bool,
    /// Whether the screen is known to be touched, and must be laid out for fingers.
    pub has_touch: bool,
    /// What is lit, being under the mouse or a finger.
    pub over: Option<Target>,
    /// Where a tap has just changed the screen, and the ticks until taps count there again.
    deaf: Option<(Rect, u32)>,
}

impl Pointers {
    pub fn new(has_touch: bool) -> Self {
        Self {
            contacts: Vec::with_capacity(MAX_CONTACTS),
            is_in_use: has_touch,
            has_touch,
            over: None,
            deaf: None,
        }
    }

    pub fn set_touch(&mut self, has_touch: bool) {
        self.has_touch = has_touch;
        self.is_in_use = has_touch;
    }

    /// With too many down, the oldest is given up and returned, since it may be dirt on the glass.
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

    /// A finger that landed on one screen must not choose anything on the next.
    pub fn forget_numbered_targets(&mut self) {
        self.over.take_if(|target| target.held_press().is_none());
        for contact in &mut self.contacts {
            contact
                .landing
                .target
                .take_if(|target| target.is_numbered());
        }
    }

    pub fn is_steering(&self) -> bool {
        let steers =
            |contact: &Contact| matches!(contact.landing.target, Some(Target::Steer { .. }));
        self.contacts.iter().any(steers)
    }

    /// Makes `area` ignore the rest of a double tap.
    pub fn deafen(&mut self, area: Rect) {
        self.deaf = Some((area, DOUBLE_TAP_TICKS));
    }

    pub fn is_deaf_at(&self, (x, y): (i32, i32)) -> bool {
        self.deaf
            .is_some_and(|(area, _)| area.overlaps(Rect::new(x, y, 1, 1)))
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        Some(self.deaf?.1 + 1)
    }

    pub fn tick(&mut self) {
        self.deaf = self
            .deaf
            .and_then(|(area, ticks)| Some((area, ticks.checked_sub(1)?)));
        for contact in &mut self.contacts {
            contact.age.tick();
            contact.gesture.tick();
        }
    }
}
