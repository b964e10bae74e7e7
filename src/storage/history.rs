//! A line for every finished game.
//!
//! A month has a file of its own, so that a game rewrites little and the start reads none of them.

use super::date::{Date, Moment};
use super::entry::{COLUMN_TITLES, Entry};
use super::format::{Format, Unread};
use super::saved::Saved;
use super::summary::{Reason, Summary};
use super::table::Table;
use crate::game::Rules;
use crate::play::{Rival, Series};
use crate::text::{self, append};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

pub const FORMAT: Format = Format {
    name: "history",
    version: 1,
    max_bytes: text::MAX_FILE_BYTES,
};

/// How a game ended, as its `end` column tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
    Stopped,
    /// It lost its save to another game, and so may still be going on in another copy.
    Replaced,
}

impl End {
    pub fn of(reason: Reason) -> Self {
        match reason {
            Reason::Won => Self::Won,
            Reason::ToppedOut => Self::Lost,
            Reason::TimeUp | Reason::LeftIdle | Reason::Ended => Self::Stopped,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Stopped => "stopped",
            Self::Replaced => "replaced",
        }
    }
}

/// When a game ended.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub date: Date,
    pub moment: Moment,
    /// Tells apart two games that are alike in all else.
    pub serial: u32,
}

/// A game's line. That of a match has the figures of all its rounds, and the rows sent for a score.
pub fn line(
    game: &Saved,
    summary: &Summary,
    series: Option<&Series>,
    end: End,
    stamp: Stamp,
) -> Entry {
    let table = game.table().unwrap_or(Table::of(&game.replay.setup));
    let mut entry = game.line(table, stamp.date);
    entry.id ^= u64::from(stamp.serial);
    let stats = series.map_or(&*summary.stats, |series| &series.totals[0]);
    let columns = &mut entry.later_columns;
    append!(
        *columns,
        " time={} end={} pieces={}",
        stamp.moment.time_of_day(),
        end.name(),
        stats.pieces
    );
    if game.is_position() {
        *columns += " from=position";
    }
    if let Some(series) = series {
        append!(
            *columns,
            " wins={} losses={}",
            series.wins[0],
            series.wins[1]
        );
        (entry.score, entry.lines, entry.ticks) = (stats.sent, stats.lines, stats.ticks);
        if let Rival::Bot(level) = series.rival {
            entry.table.bot = Some(level);
        }
    } else if game.game.rules().judges_finesse {
        append!(*columns, " faults={}", stats.faults);
    }
    entry
}

impl Entry {
    pub fn end(&self) -> End {
        let mut all = [End::Won, End::Lost, End::Replaced].into_iter();
        all.find(|end| self.column("end") == Some(end.name()))
            .unwrap_or(End::Stopped)
    }

    /// Such as `14:05:33`, or empty if the line has nothing like it.
    pub fn time_of_day(&self) -> &str {
        let is_clock = |time: &&str| time.bytes().all(|it| it.is_ascii_digit() || it == b':');
        self.column("time").filter(is_clock).unwrap_or("")
    }

    pub fn is_from_position(&self) -> bool {
        self.column("from") == Some("position")
    }

    /// The page of the history that it is on. One page has the games of every seed.
    pub fn page(&self) -> Table {
        self.table.with_seed(None)
    }

    /// Its [measure](Self::measure), if that counts. A game against the clock has none unless it was
    /// finished, and nor has one from a position.
    pub fn result(&self) -> Option<u64> {
        let rules = Rules::of(self.table.mode);
        let is_whole = match self.end() {
            End::Won => true,
            End::Lost => !rules.is_race(),
            End::Stopped | End::Replaced => !rules.is_against_the_clock() && self.lines > 0,
        };
        (is_whole && !self.is_from_position()).then_some(self.measure())
    }
}

pub fn read(file: &str) -> (Vec<Entry>, Unread<'_>) {
    FORMAT.records(file, Entry::parse)
}

/// Adds those of `more` that are not there yet, in the order of the clock. Says whether any was not.
pub fn add(games: &mut Vec<Entry>, more: impl Iterator<Item = Entry>) -> bool {
    let mut known: BTreeSet<_> = games.iter().map(|game| game.id).collect();
    let count_before = games.len();
    games.extend(more.filter(|game| known.insert(game.id)));
    let has_grown = games.len() > count_before;
    drop_outlived(games);
    games.sort_by(|a, b| (a.date, a.time_of_day()).cmp(&(b.date, b.time_of_day())));
    has_grown
}

/// Takes out the line of a replaced game that another copy of the program played further.
fn drop_outlived(games: &mut Vec<Entry>) {
    let reach = |game: &Entry| (game.ticks, game.end() != End::Replaced, game.id);
    let mut furthest = BTreeMap::new();
    for game in &*games {
        let known = furthest.entry(game.game_id()).or_default();
        *known = reach(game).max(*known);
    }
    games.retain(|game| game.end() != End::Replaced || furthest[&game.game_id()] == reach(game));
}

/// A file of these games. The lines that could not be read are passed on.
pub fn text(games: &[Entry], unread: &[(usize, &str)]) -> String {
    let mut text = FORMAT.heading() + COLUMN_TITLES;
    for (_, line) in unread {
        append!(text, "{line}\n");
    }
    for game in games {
        append!(text, "{game}\n");
    }
    text
}
