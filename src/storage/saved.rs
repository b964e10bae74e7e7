//! A person's game as it is stored. A save is a replay that has not ended.

use super::date::Date;
use super::entry::{Entry, Initials, STATE_BITS, Table};
use crate::error::Error;
use crate::game::{Game, Status};
use crate::replay::Replay;
use crate::text;
use alloc::{boxed::Box, format, string::String};

/// Where a game's board and pieces came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A random seed. Only such a game ranks.
    Chance,
    /// The `seed` setting.
    ChosenSeed,
    /// A replay's position, which a restart goes back to.
    Position,
}

/// A save tells its origin in a comment, so that it stays a replay like any other.
const ORIGIN_LINES: [(Origin, &str); 2] = [
    (Origin::ChosenSeed, "# unranked: the seed was chosen"),
    (Origin::Position, "# unranked: it began from a position"),
];

#[derive(Clone, Debug)]
pub struct Saved {
    pub replay: Replay,
    /// What the replay plays to.
    pub game: Game,
    pub origin: Origin,
}

impl Saved {
    pub fn parse(text: &str) -> Result<Box<Self>, Error> {
        let replay = Replay::parse(text.as_bytes())?;
        let has_line = |wanted| text::lines(text).any(|(_, line)| line.trim() == wanted);
        let told = ORIGIN_LINES.iter().find(|(_, line)| has_line(*line));
        Ok(Box::new(Self {
            game: replay.play(),
            replay,
            origin: told.map_or(Origin::Chance, |&(origin, _)| origin),
        }))
    }

    pub fn replay_text(&self) -> String {
        self.replay.text(&self.game)
    }

    pub fn save_text(&self) -> String {
        let text = self.replay_text();
        let told = ORIGIN_LINES.iter().find(|(it, _)| *it == self.origin);
        match told {
            // On the second line, so that a save that was cut short still has it.
            Some((_, line)) => text.replacen('\n', &format!("\n{line}\n"), 1),
            None => text,
        }
    }

    pub fn is_position(&self) -> bool {
        self.origin == Origin::Position
    }

    /// Whether anything has happened in it.
    pub fn has_begun(&self) -> bool {
        self.game.stats().ticks > 0 || self.replay.has_input()
    }

    /// A match is never saved, since it needs both of its players. Undo leads out of a top-out.
    pub fn can_be_continued(&self) -> bool {
        let rules = self.game.rules();
        (self.game.is_playing() || rules.has_undo) && !rules.has_rival
    }

    /// Whether there is anything in it to come back to.
    pub fn is_worth_saving(&self) -> bool {
        self.replay.has_input() || self.game.stats().pieces > 0 || self.is_position()
    }

    /// A game that was started by mistake must not cost another its save.
    pub fn may_replace_a_save(&self) -> bool {
        self.game.stats().pieces > 0
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.is_position() == earlier.is_position() && self.replay.continues(&earlier.replay)
    }

    /// A number that every state of this game shares, once its first piece has locked.
    pub fn game_id(&self) -> Option<u32> {
        Some(text::hash(self.replay.opening()?.as_bytes()) as u32)
    }

    fn id(&self) -> u64 {
        if !self.replay.is_recording {
            // A ranked game's seed is random.
            return self.replay.setup.seed;
        }
        let state = text::hash(self.replay_text().as_bytes()) as u32;
        u64::from(self.game_id().unwrap_or(state)) << STATE_BITS | u64::from(state)
    }

    /// Whether it has a result for a top ten, as it stands.
    pub fn would_rank(&self) -> bool {
        let rules = self.game.rules();
        let has_result = if rules.is_race() {
            self.game.status() == Status::Won
        } else {
            self.game.stats().score > 0
        };
        self.origin == Origin::Chance && rules.is_ranked && has_result
    }

    /// Its line for a top ten, if it would rank.
    pub fn entry(&self, date: Date) -> Option<Entry> {
        let (table, stats) = (Table::of(&self.replay.setup), self.game.stats());
        self.would_rank().then(|| Entry {
            table,
            score: stats.score,
            lines: stats.lines,
            ticks: stats.ticks,
            date,
            initials: Initials::NONE,
            id: self.id(),
            later_columns: match table.is_race() {
                true => format!(" pieces={} faults={}", stats.pieces, stats.faults),
                false => String::new(),
            },
        })
    }
}
