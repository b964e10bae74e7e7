//! How much each mode was played on each day. It holds nothing about people.
//!
//! A year has a file of its own, so that a game rewrites little however old the kiosk is.

use super::date::Date;
use crate::game::{Mode, TICKS_PER_SECOND};
use crate::text::{self, append, number};
use alloc::{format, string::String, vec::Vec};

pub const FORMAT: &str = "plays";
pub const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub date: Date,
    pub mode: Mode,
    pub games: u64,
    pub seconds: u64,
}

impl Tally {
    pub fn of_game(date: Date, mode: Mode, ticks: u64) -> Self {
        let per_second = u64::from(TICKS_PER_SECOND);
        Self {
            date,
            mode,
            games: 1,
            seconds: (ticks + per_second / 2) / per_second,
        }
    }

    /// Adds it to that of its day and mode, or to the end.
    pub fn add_to(self, tallies: &mut Vec<Self>) {
        let mut all = tallies.iter_mut();
        match all.find(|old| (old.date, old.mode) == (self.date, self.mode)) {
            Some(old) => {
                old.games = old.games.saturating_add(self.games);
                old.seconds = old.seconds.saturating_add(self.seconds);
            }
            None => tallies.push(self),
        }
    }
}

/// Adds the tallies of a line such as `2026-12-25 classic 3 410 sprint 12 905`, as far as it can be
/// read. `None` if that is not to its end.
fn read_day(line: &str, tallies: &mut Vec<Tally>) -> Option<()> {
    let mut words = line.split_whitespace();
    let date = Date::parse(words.next()?)?;
    while let Some(mode) = words.next() {
        tallies.push(Tally {
            date,
            mode: mode.parse().ok()?,
            games: number(words.next()?)?,
            seconds: number(words.next()?)?,
        });
    }
    Some(())
}

/// What a file holds, and the lines that cannot be read with their numbers.
pub fn read(file: &str) -> (Vec<Tally>, Vec<(usize, &str)>) {
    let (mut tallies, mut unread) = (Vec::new(), Vec::new());
    for (number, line) in text::statements(file) {
        let count_before = tallies.len();
        if read_day(line, &mut tallies).is_none() && text::version(line, FORMAT).is_none() {
            tallies.truncate(count_before);
            unread.push((number, line));
        }
    }
    (tallies, unread)
}

/// The file with more plays in it. A line that cannot be read is passed on.
pub fn merge(file: &str, more: &[Tally]) -> String {
    let (mut tallies, unread) = read(file);
    more.iter().for_each(|tally| tally.add_to(&mut tallies));
    let mut text =
        format!("tetraframe {FORMAT} {VERSION}\n# day, then mode games seconds for each mode");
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
