//! How much each mode was played on each day. It holds nothing about people.
//!
//! A year has a file of its own, so that a game rewrites little however old the kiosk is.

use super::date::Date;
use super::format::{Format, Unread};
use super::summary::Summary;
use crate::game::{Mode, TICKS_PER_SECOND};
use crate::text::{self, append, number};
use alloc::{string::String, vec::Vec};

pub const FORMAT: Format = Format {
    name: "plays",
    version: 1,
    max_bytes: text::MAX_SCORES_BYTES,
};
/// Begins a comment that notes how much of a replaced game has been counted.
const REPLACED: &str = "# replaced ";
const MAX_REPLACED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub date: Date,
    pub mode: Mode,
    pub games: u64,
    pub seconds: u64,
}

impl Tally {
    /// Adds it to the tally of its day and mode, or to the end.
    fn add_to(self, tallies: &mut Vec<Self>) {
        if !tallies.iter_mut().any(|old| old.absorb(self)) {
            tallies.push(self);
        }
    }

    /// Adds `other` to this, if it is of the same day and mode.
    fn absorb(&mut self, other: Self) -> bool {
        let is_alike = (self.date, self.mode) == (other.date, other.mode);
        if is_alike {
            self.games = self.games.saturating_add(other.games);
            self.seconds = self.seconds.saturating_add(other.seconds);
        }
        is_alike
    }
}

/// Games that have yet to be counted.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub tally: Tally,
    /// The id of a lone game, which another copy of the program may have counted already.
    game_id: Option<u32>,
    /// Whether that game lost its save, and so may still be going on in another copy.
    is_replaced: bool,
}

impl Played {
    pub fn of(summary: &Summary, date: Date, game_id: Option<u32>, is_replaced: bool) -> Self {
        let per_second = u64::from(TICKS_PER_SECOND);
        let tally = Tally {
            date,
            mode: summary.mode,
            games: 1,
            seconds: (summary.ticks + per_second / 2) / per_second,
        };
        Self {
            tally,
            game_id,
            is_replaced,
        }
    }

    /// Games with no id wait as one tally for each day and mode.
    pub fn add_to(self, waiting: &mut Vec<Self>) {
        let mut nameless = waiting.iter_mut().filter(|old| old.game_id.is_none());
        if self.game_id.is_some() || !nameless.any(|old| old.tally.absorb(self.tally)) {
            waiting.push(self);
        }
    }
}

/// The id and the seconds in a line such as `# replaced 516af232 410`.
fn read_replaced(line: &str) -> Option<(u32, u64)> {
    let (id, seconds) = line.trim().strip_prefix(REPLACED)?.split_once(' ')?;
    Some((u32::from_str_radix(id, 16).ok()?, number(seconds)?))
}

/// The tallies of a line such as `2026-12-25 classic 3 410 sprint 12 905`.
fn read_day(line: &str) -> Option<Vec<Tally>> {
    let mut words = line.split_whitespace();
    let (date, mut tallies) = (Date::parse(words.next()?)?, Vec::new());
    while let Some(mode) = words.next() {
        tallies.push(Tally {
            date,
            mode: mode.parse().ok()?,
            games: number(words.next()?)?,
            seconds: number(words.next()?)?,
        });
    }
    Some(tallies)
}

pub fn read(file: &str) -> (Vec<Tally>, Unread<'_>) {
    let (days, unread) = FORMAT.records(file, read_day);
    (days.concat(), unread)
}

/// The file with more plays in it. A line that cannot be read is passed on.
pub fn merge(file: &str, more: &[Played]) -> String {
    let (mut tallies, unread) = read(file);
    let mut replaced: Vec<_> = file.lines().filter_map(read_replaced).collect();
    for played in more {
        let mut tally = played.tally;
        let known = replaced
            .iter()
            .position(|&(id, _)| Some(id) == played.game_id);
        let counted_seconds = known.map(|index| replaced.remove(index).1);
        if let Some(id) = played.game_id.filter(|_| played.is_replaced) {
            replaced.push((id, tally.seconds.max(counted_seconds.unwrap_or(0))));
        }
        if let Some(seconds) = counted_seconds {
            (tally.games, tally.seconds) = (0, tally.seconds.saturating_sub(seconds));
        }
        tally.add_to(&mut tallies);
    }
    let mut text = FORMAT.heading() + "# day, then mode games seconds for each mode";
    for (id, seconds) in &replaced[replaced.len().saturating_sub(MAX_REPLACED)..] {
        append!(text, "\n{REPLACED}{id:08x} {seconds}");
    }
    for &(_, line) in &unread {
        append!(text, "\n{line}");
    }
    let mut day = None;
    for tally in &tallies {
        if day.replace(tally.date) != Some(tally.date) {
            append!(text, "\n{}", tally.date);
        }
        append!(text, " {} {} {}", tally.mode, tally.games, tally.seconds);
    }
    text + "\n"
}
