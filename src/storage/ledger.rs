//! Top tens as storage last showed them, with the entries that it has yet to confirm.

use super::entry::Entry;
use super::scores::Scores;
use alloc::{string::String, vec::Vec};

/// A score that storage has not confirmed.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub entry: Entry,
    pub replay: Option<String>,
}

#[derive(Default)]
pub struct Ledger {
    /// With the unsaved entries added.
    pub scores: Scores,
    /// They go with every request until one works.
    pub unsaved: Vec<Unsaved>,
}

impl Ledger {
    /// Adds a game, or gives a known one its initials.
    pub fn add(&mut self, entry: Entry, replay: Option<String>) {
        self.scores.add_played(&entry);
        match self.unsaved.iter_mut().find(|old| old.entry.id == entry.id) {
            Some(old) => old.entry = entry,
            None => self.unsaved.push(Unsaved { entry, replay }),
        }
    }

    /// On a disk that never works, only the top tens wait for it.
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
            self.scores.add_played(&unsaved.entry);
        }
    }
}
