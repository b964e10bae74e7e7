//! The games that can be continued. A game leaves its slot only to be ranked and counted.

use super::history::End;
use super::saved::Saved;
use super::summary::{Reason, Summary};
use super::task::Task;
use super::{Storage, names};
use crate::game::Mode;
use alloc::{boxed::Box, string::String};

/// A name that holds one save.
#[derive(Default)]
pub struct Slot {
    pub name: String,
    /// The game that belongs under the name.
    pub saved: Option<Box<Saved>>,
    /// Whether the player has left that game, so that this is the only copy of it.
    is_left: bool,
    /// The hash of the bytes last seen under the name. They are `saved`, or a game that has been ranked.
    pub known: Option<u64>,
    /// The id of the entry of a game that is still under the name. The slot is not written until that
    /// entry is stored.
    pub awaited_entry: Option<u64>,
}

impl Slot {
    fn task(&self) -> Task {
        Task::StoreSave {
            text: self.saved.as_deref().map(Saved::save_text),
            known: self.known,
        }
    }

    /// Whether it holds an earlier state of this game.
    fn holds(&self, game: &Saved) -> bool {
        self.saved.as_deref().is_some_and(|old| game.continues(old))
    }

    /// The game in it that a new game of this mode takes the place of.
    fn rival_of(&self, mode: Mode) -> Option<&Saved> {
        let saved = self.saved.as_deref();
        saved.filter(|old| old.game.mode() == mode && self.name != names::POSITION_SAVE)
    }
}

impl Storage {
    pub(super) fn load_saves(&mut self) {
        let of_modes = Mode::ALL.iter().map(|&mode| names::save(mode));
        let others = [names::POSITION_SAVE, names::SHARED_SAVE].map(String::from);
        for name in of_modes.chain(others) {
            self.queue.ask(&name, Task::LoadSave);
            self.slots.push(Slot {
                name,
                ..Slot::default()
            });
        }
    }

    pub fn saves(&self) -> impl Iterator<Item = &Saved> {
        self.slots.iter().filter_map(|slot| slot.saved.as_deref())
    }

    /// The save that a new game of this mode would replace.
    pub fn replaced_by_new(&self, mode: Mode) -> Option<&Saved> {
        self.slots.iter().find_map(|slot| slot.rival_of(mode))
    }

    /// Whether this game's first piece will cost another game its save.
    pub fn is_threat(&self, game: &Saved) -> bool {
        let mode = game.game.mode();
        let has_save = |name: &str| {
            self.slot_named(name)
                .is_some_and(|it| self.slots[it].saved.is_some())
        };
        let is_in_the_way = match game.is_position() {
            true => has_save(&names::save(mode)) && has_save(names::POSITION_SAVE),
            false => self.replaced_by_new(mode).is_some(),
        };
        is_in_the_way && !self.slots.iter().any(|slot| slot.holds(game))
    }

    pub(super) fn slot_named(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.name == name)
    }

    /// The slot that this game can be saved in, if there is one.
    fn slot_for(&self, game: &Saved) -> Option<usize> {
        if !game.can_be_continued() {
            return None;
        }
        if let Some(own) = self.slots.iter().position(|slot| slot.holds(game)) {
            return Some(own);
        }
        let of_mode = self.slot_named(&names::save(game.game.mode()))?;
        match self.slots[of_mode].saved {
            None => game.is_worth_saving().then_some(of_mode),
            Some(_) if game.is_position() => {
                let beside = self.slot_named(names::POSITION_SAVE)?;
                (self.slots[beside].saved.is_none() || game.may_replace_a_save()).then_some(beside)
            }
            Some(_) => game.may_replace_a_save().then_some(of_mode),
        }
    }

    pub fn can_save(&self, game: &Saved) -> bool {
        self.slot_for(game).is_some()
    }

    /// Keeps a game to be continued, if it [can](Self::can_save).
    pub fn store_save(&mut self, game: &Saved, is_left: bool) {
        let Some(index) = self.slot_for(game) else {
            return;
        };
        if !self.slots[index].holds(game) {
            self.retire(index);
        }
        self.fill_slot(index, Box::new(game.clone()), is_left);
        self.retire_replaced_by(game);
        self.count_day(game);
    }

    pub(super) fn fill_slot(&mut self, index: usize, game: Box<Saved>, is_left: bool) {
        self.slots[index].saved = Some(game);
        self.slots[index].is_left = is_left;
        self.store_slot(index);
    }

    /// A new game ends the saves of its mode, once a piece has locked. A position leaves them alone.
    pub(super) fn retire_replaced_by(&mut self, game: &Saved) {
        if !game.may_replace_a_save() || game.is_position() {
            return;
        }
        for index in 0..self.slots.len() {
            let slot = &self.slots[index];
            if slot.rival_of(game.game.mode()).is_some() && !slot.holds(game) {
                self.retire(index);
            }
        }
    }

    /// Empties the slot of a game that has ended, once its entry is stored.
    pub(super) fn remove_save(&mut self, game: &Saved, summary: &Summary) {
        if let Some(index) = self.slots.iter().position(|slot| slot.holds(game)) {
            self.clear_slot(index, entry_id(summary));
        }
    }

    /// Ends the game in a slot, and empties the slot.
    fn retire(&mut self, index: usize) {
        if let Some(old) = self.slots[index].saved.take() {
            let entry_id = self.end_replaced(&old);
            self.clear_slot(index, entry_id);
        }
    }

    /// Ends a game that has lost its place. Returns the id of its entry, if it made a top ten.
    fn end_replaced(&mut self, game: &Saved) -> Option<u64> {
        let summary = Summary::of(&game.game, Reason::Ended);
        entry_id(&self.record(game, summary, None, End::Replaced))
    }

    fn clear_slot(&mut self, index: usize, entry_id: Option<u64>) {
        let slot = &mut self.slots[index];
        slot.saved = None;
        if slot.known.is_some() && slot.awaited_entry.is_none() {
            slot.awaited_entry = entry_id;
        }
        self.store_slot(index);
    }

    fn store_slot(&mut self, index: usize) {
        let slot = &self.slots[index];
        self.queue.ask(&slot.name, slot.task());
    }

    /// Takes a save that was read at the start. If its slot is in use already, storing finds it again.
    pub(super) fn take_loaded(&mut self, index: usize, found: Box<Saved>, hash: u64) {
        let slot = &mut self.slots[index];
        if slot.saved.is_none() && !self.queue.has(&slot.name) {
            slot.saved = Some(found);
            slot.known = Some(hash);
        }
    }

    /// Deals with a game that was found where a save was to be stored or removed. Most likely another
    /// copy of the program put it there.
    pub(super) fn resolve_clash(&mut self, index: usize, found: Box<Saved>, hash: u64) {
        let slot = &mut self.slots[index];
        let is_known = slot.known.replace(hash) == Some(hash);
        match &slot.saved {
            _ if is_known => {}
            Some(ours) if ours.continues(&found) => {}
            // Now that its mode's save is known to be in use, a position goes beside it.
            Some(ours) if ours.is_position() && slot.name != names::POSITION_SAVE => {
                let (ours, is_left) = (ours.clone(), slot.is_left);
                self.queue.forget(&slot.name);
                slot.saved = Some(found);
                return self.store_save(&ours, is_left);
            }
            Some(ours) if ours.may_replace_a_save() || ours.is_position() => {
                self.slots[index].awaited_entry = self.end_replaced(&found);
            }
            _ => {
                self.queue.forget(&slot.name);
                // A game that is still being played is dealt with when it is left.
                if let Some(ours) = slot.saved.replace(found).filter(|_| slot.is_left) {
                    self.end_replaced(&ours);
                }
                self.slots[index].is_left = false;
                return;
            }
        }
        let slot = &self.slots[index];
        self.queue.ask_again(&slot.name, slot.task());
    }
}

fn entry_id(summary: &Summary) -> Option<u64> {
    Some(summary.entry.as_ref()?.id)
}
