//! A person's game as it is stored. A save is a replay that has not ended.

use super::date::Date;
use super::entry::{Entry, Initials, STATE_BITS, Table};
use super::names;
use crate::error::Error;
use crate::game::{Game, Status};
use crate::replay::Replay;
use crate::text;
use alloc::{boxed::Box, format, string::String};

/// A comment, so that a save stays a replay like any other.
const UNRANKED_LINE: &str = "# unranked: the seed was chosen";

#[derive(Clone, Debug)]
pub struct Saved {
    pub replay: Replay,
    /// What the replay plays to.
    pub game: Game,
    pub ranked: bool,
}

impl Saved {
    pub fn parse(text: &str) -> Result<Box<Self>, Error> {
        let replay = Replay::parse(text.as_bytes())?;
        Ok(Box::new(Self {
            game: replay.play(),
            replay,
            ranked: !text::lines(text).any(|(_, line)| line.trim() == UNRANKED_LINE),
        }))
    }

    pub fn replay_text(&self) -> String {
        self.replay.text(&self.game)
    }

    pub fn save_text(&self) -> String {
        let text = self.replay_text();
        // On the second line, so that a save that was cut short still has it.
        match text.split_once('\n') {
            Some((version, rest)) if !self.ranked => format!("{version}\n{UNRANKED_LINE}\n{rest}"),
            _ => text,
        }
    }

    /// Whether anything has happened in it.
    pub fn has_begun(&self) -> bool {
        self.game.stats().ticks > 0 || self.replay.has_input()
    }

    /// A match is never saved, since it needs both of its players.
    pub fn can_be_continued(&self) -> bool {
        self.game.is_playing() && !self.game.rules().has_rival
    }

    /// A game that was started by mistake must not cost another its save.
    pub fn may_replace_a_save(&self) -> bool {
        self.game.stats().pieces > 0
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.replay.continues(&earlier.replay)
    }

    fn id(&self) -> u64 {
        if !self.replay.is_recording {
            // A ranked game's seed is random.
            return self.replay.setup.seed;
        }
        let state = names::hash(self.replay_text().as_bytes());
        let game = self
            .replay
            .opening()
            .map_or(state, |opening| names::hash(opening.as_bytes()));
        game << STATE_BITS | state & ((1 << STATE_BITS) - 1)
    }

    /// Its line for a top ten, if it would rank as it stands.
    pub fn entry(&self, date: Date) -> Option<Entry> {
        let (table, stats) = (Table::of(&self.replay.setup), self.game.stats());
        let has_result = if table.is_race() {
            self.game.status() == Status::Won
        } else {
            stats.score > 0
        };
        (self.ranked && has_result && self.game.rules().is_ranked()).then(|| Entry {
            table,
            score: stats.score,
            lines: stats.lines,
            ticks: stats.ticks,
            date,
            initials: Initials::NONE,
            id: self.id(),
            later_columns: String::new(),
        })
    }
}
