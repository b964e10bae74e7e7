//! A person's game as it is stored. A save is a replay that has not ended.

use super::date::Date;
use super::entry::{Entry, Initials, STATE_BITS};
use super::table::Table;
use crate::config::Seed;
use crate::error::Error;
use crate::game::{Game, Setup, Status};
use crate::replay::Replay;
use crate::text;
use alloc::{boxed::Box, format, string::String};

/// Where a game's board and pieces came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A random seed. Only such a game ranks in the usual tables.
    Chance,
    /// The `seed` setting, the date or a replay. The seed has a table of its own.
    ChosenSeed,
    /// `seed = daily`, whose days all share one table.
    DailySeed,
    /// A stack or pieces that no seed gives. It never ranks.
    Position,
}

impl Origin {
    /// The table that a game from here competes in.
    pub fn table(self, setup: &Setup) -> Option<Table> {
        let seed = match self {
            Self::ChosenSeed => Some(Seed::Number(setup.seed)),
            Self::DailySeed => Some(Seed::Daily),
            Self::Chance | Self::Position => None,
        };
        let is_ranked = setup.rules().is_ranked && self != Self::Position;
        is_ranked.then(|| Table::of(setup).with_seed(seed))
    }
}

/// A save tells its origin in a comment, so that it stays a replay like any other.
const ORIGIN_LINES: [(Origin, &str); 3] = [
    (Origin::DailySeed, "# unranked: the seed was the day's"),
    (Origin::ChosenSeed, "# unranked: the seed was chosen"),
    (Origin::Position, "# unranked: it began from a position"),
];
/// Begins the comment that holds a race's recording.
const PACER_LINE: &str = "# racing ";

#[derive(Clone, Debug)]
pub struct Saved {
    pub replay: Replay,
    /// What the replay plays to.
    pub game: Game,
    pub origin: Origin,
    /// The link of the recording that it races.
    pub pacer: Option<String>,
}

impl Saved {
    /// A replay that says nothing of where it came from.
    pub fn of(replay: Replay) -> Self {
        Self {
            game: replay.play(),
            replay,
            origin: Origin::Chance,
            pacer: None,
        }
    }

    pub fn parse(text: &str) -> Result<Box<Self>, Error> {
        let replay = Replay::parse(text.as_bytes())?;
        let has_line = |wanted| text::lines(text).any(|(_, line)| line.trim() == wanted);
        let told = ORIGIN_LINES.iter().find(|(_, line)| has_line(*line));
        let pacer = text::lines(text).find_map(|(_, line)| line.trim().strip_prefix(PACER_LINE));
        Ok(Box::new(Self {
            origin: told.map_or(Origin::Chance, |&(origin, _)| origin),
            pacer: pacer.map(String::from),
            ..Self::of(replay)
        }))
    }

    pub fn replay_text(&self) -> String {
        self.replay.text(&self.game)
    }

    pub fn save_text(&self) -> String {
        let mut text = self.replay_text();
        if let Some(link) = &self.pacer {
            text += &format!("{PACER_LINE}{link}\n");
        }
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

    /// The id of its [`Entry`].
    pub fn id(&self) -> u64 {
        if self.replay.is_recording {
            let state = text::hash(self.replay_text().as_bytes()) as u32;
            u64::from(self.game_id().unwrap_or(state)) << STATE_BITS | u64::from(state)
        } else if self.origin == Origin::Chance {
            self.replay.setup.seed
        } else {
            // With no input to tell them apart, games of one seed are known by how they ended.
            let stats = self.game.stats();
            let (ticks, score, presses) = (stats.ticks, stats.score, stats.presses);
            text::hash(format!("{ticks} {score} {presses}\n{}", self.game).as_bytes())
        }
    }

    /// Whether it has a result for a top ten, as it stands.
    pub fn would_rank(&self) -> bool {
        let rules = self.game.rules();
        let has_result = if rules.is_race() {
            self.game.status() == Status::Won
        } else {
            self.game.stats().score > 0
        };
        self.table().is_some() && has_result
    }

    pub fn table(&self) -> Option<Table> {
        self.origin.table(&self.replay.setup)
    }

    /// Its line for a top ten, if it would rank.
    pub fn entry(&self, date: Date) -> Option<Entry> {
        let table = self.table().filter(|_| self.would_rank())?;
        let (mut entry, stats) = (self.line(table, date), self.game.stats());
        if table.is_race() {
            entry.later_columns = format!(" pieces={} faults={}", stats.pieces, stats.faults);
        }
        Some(entry)
    }

    /// The columns that every list of games has.
    pub fn line(&self, table: Table, date: Date) -> Entry {
        let stats = self.game.stats();
        Entry {
            table,
            score: stats.score,
            lines: stats.lines,
            ticks: stats.ticks,
            date,
            initials: Initials::NONE,
            id: self.id(),
            later_columns: String::new(),
        }
    }
}
