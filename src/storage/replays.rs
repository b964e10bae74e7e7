//! Stores the replay of the last game, and fetches any that is stored.

use super::saved::Saved;
use super::table::Table;
use super::task::Task;
use super::{Storage, names};
use crate::replay::{Pace, Replay};
use alloc::{boxed::Box, string::String};

impl Storage {
    pub fn best_pace(&self) -> Option<&Pace> {
        self.best_pace.as_deref()
    }

    /// Makes the best game of a table the one whose pace is known.
    pub fn fetch_best_pace(&mut self, table: Option<Table>) {
        let table = table.filter(|_| self.keeps.replays);
        let best = table.and_then(|table| self.all_time.scores.top(&table).first());
        if self.best_id == best.map(|best| best.id) {
            return;
        }
        self.best_id = best.map(|best| best.id);
        self.best_pace = None;
        let Some(best) = best else { return };
        match self.unsaved_replay(&best.replay_name()) {
            Some(text) => self.best_pace = Pace::read(text.as_bytes()).map(Box::new),
            None => self.queue.ask(&best.replay_name(), Task::LoadPace(best.id)),
        }
    }

    /// Gives a replay at once if it has yet to be stored. Any other comes from [`finish`](Self::finish).
    pub fn fetch_replay(&mut self, name: &str) -> Option<Replay> {
        let Some(text) = self.unsaved_replay(name) else {
            self.queue.ask(name, Task::LoadReplay);
            return None;
        };
        Replay::parse(text.as_bytes()).ok()
    }

    fn unsaved_replay(&self, name: &str) -> Option<&String> {
        let mut ranked = self.all_time.edits.added.iter();
        let ranked = ranked.find(|unsaved| unsaved.entry.replay_name() == name);
        let replay = ranked.map(|it| &it.replay).or(self.news.replays.get(name));
        replay
            .and_then(Option::as_ref)
            .or(self.queue.replay_for(name))
    }

    pub fn store_recording(&mut self, game: &Saved) {
        let has_input = game.replay.has_input();
        if self.records && (has_input || !self.queue.has(names::RECORDING)) {
            let text = game.replay_text();
            self.queue
                .ask(names::RECORDING, Task::Record { text, has_input });
        }
    }

    /// Keeps the replay of a game, or of a round of a match, that is over.
    pub fn store_replay(&mut self, game: &Saved) {
        self.store_recording(game);
        if game.has_begun() && self.keeps.replays {
            let task = Task::StoreReplay(game.replay_text());
            self.queue.ask(names::LAST, task);
        }
    }
}
