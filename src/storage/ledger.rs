//! Top tens as storage last showed them, with the changes that it has yet to confirm.

use super::entry::{Entry, Initials};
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

/// Which entries are to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Id(u64),
    Initials(Initials),
}

impl Removal {
    fn covers(self, entry: &Entry) -> bool {
        self == Self::Id(entry.id) || self == Self::Initials(entry.initials)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edits {
    pub added: Vec<Unsaved>,
    pub removed: Vec<Removal>,
}

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }

    pub fn add_to(&self, scores: &mut Scores) {
        self.added.iter().for_each(|new| new.add_to(scores));
    }

    /// Returns how many entries went.
    pub fn remove_from(&self, scores: &mut Scores) -> usize {
        scores.remove(|entry| self.removed.iter().any(|it| it.covers(entry)))
    }
}

#[derive(Default)]
pub struct Ledger {
    /// The stored tables, with the edits made.
    pub scores: Scores,
    /// These go with every request until one works.
    pub edits: Edits,
}

impl Ledger {
    /// Adds a game, or gives a known one its initials.
    pub fn add(&mut self, new: Unsaved) {
        new.add_to(&mut self.scores);
        match self
            .edits
            .added
            .iter_mut()
            .find(|old| old.entry.id == new.entry.id)
        {
            Some(old) if new.sets_initials => (old.entry, old.sets_initials) = (new.entry, true),
            Some(_) => {}
            None => self.edits.added.push(new),
        }
    }

    /// On a disk that never works, only entries that are in a top ten go on waiting.
    pub fn give_up_unplaced(&mut self) {
        self.edits
            .added
            .retain(|old| self.scores.place(&old.entry).is_some());
    }

    pub fn has_stored(&self, id: u64) -> bool {
        self.edits
            .added
            .iter()
            .all(|unsaved| unsaved.entry.id != id)
    }

    pub fn remove(&mut self, id: u64) {
        self.edits.removed.push(Removal::Id(id));
        self.edits.remove_from(&mut self.scores);
    }

    pub fn confirm(&mut self, sent: &Edits) {
        let Edits { added, removed } = &mut self.edits;
        added.retain(|old| sent.added.iter().all(|sent| sent.entry != old.entry));
        removed.retain(|old| !sent.removed.contains(old));
    }

    /// Takes what storage holds, but for the `hidden` initials.
    pub fn follow(&mut self, scores: Scores, hidden: &[Initials]) {
        self.scores = scores;
        self.edits.add_to(&mut self.scores);
        self.edits.remove_from(&mut self.scores);
        self.scores.hide_initials(hidden);
    }
}
