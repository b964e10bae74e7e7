//! Keeps the top tens of all time and of today up to date, in memory and in storage.

use super::entry::Entry;
use super::ledger::{Ledger, Unsaved};
use super::scores::Scores;
use super::task::Task;
use super::{Storage, names};

impl Storage {
    pub fn scores(&self) -> &Scores {
        &self.all_time.scores
    }

    pub fn today(&self) -> Option<&Scores> {
        Some(&self.today.as_ref()?.scores)
    }

    /// An entry's place of all time and of today, from 1.
    pub fn places(&self, entry: &Entry) -> (Option<usize>, Option<usize>) {
        let place = |scores: &Scores| Some(scores.place(entry)? + 1);
        (place(self.scores()), self.today().and_then(place))
    }

    pub fn sync_scores(&mut self) {
        let task = Task::Scores(self.all_time.edits.clone());
        self.queue.ask(names::SCORES, task);
        self.sync_today();
    }

    pub(super) fn sync_today(&mut self) {
        if let Some(today) = &self.today {
            let task = Task::Today(self.date, today.edits.clone());
            self.queue.ask(names::TODAY, task);
        }
    }

    /// Stores the initials that an entry now has.
    pub fn store_initials(&mut self, entry: &Entry) {
        self.store_entry(Unsaved {
            entry: entry.clone(),
            replay: None,
            sets_initials: true,
        });
    }

    pub(super) fn store_entry(&mut self, new: Unsaved) {
        // A game from before midnight gets no place today.
        if let Some(today) = self.today.as_mut().filter(|_| new.entry.date == self.date) {
            today.add(Unsaved {
                entry: new.entry.clone(),
                replay: None,
                ..new
            });
            today.give_up_unplaced();
        }
        // The newest waits even with no place, since the tables may have been reset.
        self.all_time.give_up_unplaced();
        self.all_time.add(new);
        self.sync_scores();
    }

    pub fn has_stored(&self, entry: &Entry) -> bool {
        let has_stored = |ledger: &Ledger| ledger.has_stored(entry.id);
        has_stored(&self.all_time) && self.today.as_ref().is_none_or(has_stored)
    }
}
