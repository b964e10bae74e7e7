//! Replays that the player has asked to keep. The progress file lists them.

use super::Storage;
use super::entry::Entry;
use super::history::End;
use super::saved::Saved;
use super::table::Table;
use crate::game::{Status, hundredths_in};
use crate::text::append;
use alloc::{format, string::String};

impl Entry {
    /// Such as `kept-2026-12-25-sprint-41.66s-b9b198d6.replay`. The list holds no name, so this one
    /// must never change.
    pub fn kept_name(&self) -> String {
        let hundredths = hundredths_in(self.ticks);
        let outcome = match self.figure("round") {
            Some(round) => format!("round-{round}"),
            None if self.is_bare_position() => "position".into(),
            None if !self.table.is_race() => format!("{}-points", self.score),
            None if self.end() == End::Won => {
                format!("{}.{:02}s", hundredths / 100, hundredths % 100)
            }
            None => format!("{}-lines", self.lines),
        };
        let (date, mode, state) = (self.date, self.table.mode, self.id as u32);
        format!("kept-{date}-{mode}-{outcome}-{state:08x}.replay")
    }

    /// Whether it is somewhere to start from, with no input.
    pub fn is_bare_position(&self) -> bool {
        self.column("input") == Some("none")
    }
}

impl Storage {
    /// The line that a game has in the list, or would have. `round` is its number in a match, from 1.
    pub fn kept_entry(&self, game: &Saved, round: Option<usize>) -> Entry {
        let mut entry = game.line(Table::of(&game.replay.setup), self.date);
        let end = match game.game.status() {
            Status::Won => End::Won,
            Status::Over => End::Lost,
            Status::Playing => End::Stopped,
        };
        append!(entry.later_columns, " end={}", end.name());
        if !game.replay.has_input() {
            entry.later_columns += " input=none";
        }
        if let Some(round) = round {
            append!(entry.later_columns, " round={round}");
        }
        self.find_kept(entry.id).cloned().unwrap_or(entry)
    }

    pub fn find_kept(&self, id: u64) -> Option<&Entry> {
        self.progress.kept.iter().find(|entry| entry.id == id)
    }

    pub fn keep(&mut self, entry: Entry, replay: String) {
        if self.find_kept(entry.id).is_none() {
            self.news.replays.insert(entry.kept_name(), Some(replay));
            self.news.progress.kept.push(entry);
            self.publish_news();
        }
    }

    pub fn stop_keeping(&mut self, id: u64) {
        if let Some(entry) = self.find_kept(id) {
            self.news.replays.insert(entry.kept_name(), None);
            self.news.progress.kept.retain(|entry| entry.id != id);
            self.publish_news();
        }
    }

    fn publish_news(&mut self) {
        self.news.add_to(&mut self.progress);
        self.sync_progress();
    }
}
