//! What a kiosk's staff read and change.

use super::choices::{Choice, Choices};
use super::plays::Tally;
use super::task::Task;
use super::{Storage, names};
use alloc::vec::Vec;

#[derive(Default)]
pub struct Staff {
    /// The config file is often read-only, so their volume is stored with the data.
    volume: Option<Choice>,
    /// This year's, once they have been asked for.
    pub plays: Vec<Tally>,
}

impl Storage {
    /// Takes an entry out of today's tables and those of all time.
    pub fn remove_entry(&mut self, id: u64) {
        self.all_time.remove(id);
        self.today.iter_mut().for_each(|today| today.remove(id));
        self.sync_scores();
    }

    pub fn clear_today(&mut self) {
        if let Some(today) = &mut self.today {
            let ids: Vec<_> = today.scores.entries().map(|entry| entry.id).collect();
            ids.into_iter().for_each(|id| today.remove(id));
        }
        self.sync_scores();
    }

    pub fn plays(&self) -> &[Tally] {
        &self.staff.plays
    }

    /// A request that adds plays must not be replaced, so while one is out nothing is asked.
    pub fn fetch_plays(&mut self) {
        if !self.are_plays_out {
            self.queue
                .ask(&names::plays(self.date.year), Task::Plays(Vec::new()));
        }
    }

    /// The volume that staff have chosen. It lapses once the operator changes the `usual` one.
    pub fn staff_volume(&self, usual: u32) -> Option<u32> {
        match self.staff.volume? {
            Choice::Volume(percent, in_place_of) if in_place_of == usual => Some(percent),
            _ => None,
        }
    }

    pub fn set_staff_volume(&mut self, percent: u32, usual: u32) {
        self.staff.volume = Some(Choice::Volume(percent, usual));
        self.sync_staff_volume();
    }

    pub(super) fn sync_staff_volume(&mut self) {
        let mut fresh = Choices::default();
        self.staff.volume.into_iter().for_each(|it| fresh.set(it));
        self.queue.ask(names::STAFF, Task::Choices(fresh));
    }

    pub(super) fn follow_staff_volume(&mut self, stored: &Choices) {
        let volume = stored.iter().find(|it| matches!(it, Choice::Volume(..)));
        self.staff.volume = self.staff.volume.or(volume);
    }
}
