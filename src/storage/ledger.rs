//! Top tens as storage last showed them, with the entries that it has yet to confirm.

use super::entry::Entry;
use super::scores::Scores;
use alloc::{string::String, vec::Vec};

/// A score that storage has not confirmed.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub entry: Entry,
    pub replay: Option<String>,
    /// Whether its initials stand in place of any that the game has already.
    pub sets_initials: bool,
}

impl Unsaved {
    pub fn add_to(&self, scores: &mut Scores) {
        scores.add_played(&self.entry);
        if self.sets_initials {
            scores.set_initials(&self.entry);
        }
    }
}

#[derive(Default)]
pub struct Ledger {
    /// The stored tables, with the unsaved entries added.
    pub scores: Scores,
    /// These go with every request until one works.
    pub unsaved: Vec<Unsaved>,
}

impl Ledger {
    /// Adds a game, or gives a known one its initials.
    pub fn add(&mut self, new: Unsaved) {
        new.add_to(&mut self.scores);
        match self
            .unsaved
            .iter_mut()
            .find(|old| old.entry.id == new.entry.id)
        {
            Some(old) if new.sets_initials => (old.entry, old.sets_initials) = (new.entry, true),
            Some(_) => {}
            None => self.unsaved.push(new),
        }
    }

    /// On a disk that never works, only entries that are in a top ten go on waiting.
    pub fn give_up_unplaced(&mut self) {
        self.unsaved
            .retain(|old| self.scores.place(&old.entry).is_some());
    }

    pub fn has_stored(&self, id: u64) -> bool {
        self.unsaved.iter().all(|unsaved| unsaved.entry.id != id)
    }

    pub fn confirm(&mut self, sent: &[Unsaved]) {
        self.unsaved
            .retain(|old| sent.iter().all(|sent| sent.entry != old.entry));
    }

    /// Takes what storage holds.
    pub fn follow(&mut self, scores: Scores) {
        self.scores = scores;
        for unsaved in &self.unsaved {
            unsaved.add_to(&mut self.scores);
        }
    }
}
