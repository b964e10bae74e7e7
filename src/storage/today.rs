//! A kiosk's top tens of the day, which a visitor can get into however high the others have grown.
//! Their file is like the scores file, and they keep no replays.

use super::date::Date;
use super::entry::Entry;
use super::scores::Scores;
use super::task::Task;
use alloc::vec::Vec;

pub struct Today {
    date: Date,
    /// What storage last showed, with the unsaved entries added.
    pub scores: Scores,
    unsaved: Vec<Entry>,
}

impl Today {
    pub fn new(date: Date) -> Self {
        Self {
            date,
            scores: Scores::default(),
            unsaved: Vec::new(),
        }
    }

    pub fn task(&self) -> Task {
        Task::Today(self.date, self.unsaved.clone())
    }

    /// One from before midnight gets no place.
    pub fn add(&mut self, entry: &Entry) {
        if entry.date == self.date {
            self.scores.add_played(entry.clone());
        }
        let has_place = |entry: &Entry| self.scores.place(entry).is_some();
        self.unsaved
            .retain(|old| old.id != entry.id && has_place(old));
        self.unsaved.extend(has_place(entry).then(|| entry.clone()));
    }

    pub fn has_stored(&self, entry: &Entry) -> bool {
        self.unsaved.iter().all(|unsaved| unsaved.id != entry.id)
    }

    pub fn confirm(&mut self, sent: &[Entry]) {
        self.unsaved.retain(|entry| !sent.contains(entry));
    }

    /// Takes what storage holds of a day.
    pub fn follow(&mut self, date: Date, scores: Scores) {
        if date == self.date {
            self.scores = scores;
            for entry in &self.unsaved {
                self.scores.add_played(entry.clone());
            }
        }
    }
}
