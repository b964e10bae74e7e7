//! The games that can be continued: one for each mode. A game leaves its slot only to be ranked.

use super::names;
use super::queue::Queue;
use super::saved::Saved;
use super::task::Task;
use crate::game::Mode;
use alloc::{boxed::Box, string::String, vec::Vec};

pub struct Slot {
    pub name: String,
    /// What the slot should hold.
    pub saved: Option<Box<Saved>>,
    /// The hash of what it was last seen to hold, which is either `saved` or has been ranked.
    pub known: Option<u64>,
    /// The id of the entry for the game that it still holds. The slot is not written before that is.
    pub awaited_entry: Option<u64>,
}

impl Slot {
    pub fn task(&self) -> Task {
        Task::StoreSave {
            text: self.saved.as_deref().map(Saved::save_text),
            known: self.known,
        }
    }

    /// Whether it holds an earlier state of this game.
    pub fn holds(&self, game: &Saved) -> bool {
        self.saved.as_deref().is_some_and(|old| game.continues(old))
    }

    pub fn holds_another_of(&self, game: &Saved) -> bool {
        let is_same_mode = |old: &Saved| old.game.mode() == game.game.mode();
        self.saved.as_deref().is_some_and(is_same_mode) && !self.holds(game)
    }
}

/// The slots in the order of [`Mode::ALL`], then the shared one, each with a request to read it.
pub fn load_slots(queue: &mut Queue) -> Vec<Slot> {
    let mut slots = Vec::with_capacity(Mode::ALL.len() + 1);
    let mut add = |name: String| {
        queue.ask(&name, Task::LoadSave);
        slots.push(Slot {
            name,
            saved: None,
            known: None,
            awaited_entry: None,
        });
    };
    Mode::ALL.iter().for_each(|&mode| add(names::save(mode)));
    add(names::SHARED_SAVE.into());
    slots
}
