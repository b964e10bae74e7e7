//! What a player has done, beside the scores: lessons, daily games, totals and kept games.
//!
//! Adding one `Progress` to another twice is the same as once, so two copies of the game, a retry and
//! a backup all merge alike.

use super::date::{Date, Month};
use super::entry::Entry;
use super::format::{Format, Unread};
use super::history::End;
use super::table::Table;
use crate::text::{self, append, number};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

pub const FORMAT: Format = Format {
    name: "progress",
    version: 1,
    max_bytes: text::MAX_FILE_BYTES,
};

/// The sums of some games of the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub ticks: u64,
    pub lines: u64,
    /// The best [result](Entry::result).
    pub best: Option<u64>,
}

impl Totals {
    pub fn of(game: &Entry) -> Self {
        Self {
            games: 1,
            wins: (game.end() == End::Won).into(),
            losses: (game.end() == End::Lost).into(),
            ticks: game.ticks,
            lines: game.lines.into(),
            best: game.result(),
        }
    }

    pub fn plus(self, more: Self, page: &Table) -> Self {
        Self {
            games: self.games.saturating_add(more.games),
            wins: self.wins.saturating_add(more.wins),
            losses: self.losses.saturating_add(more.losses),
            ticks: self.ticks.saturating_add(more.ticks),
            lines: self.lines.saturating_add(more.lines),
            best: more
                .best
                .filter(|&it| page.is_better(it, self.best))
                .or(self.best),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The ids of lessons.
    pub solved: BTreeSet<String>,
    /// The days whose daily game was played.
    pub dailies: BTreeSet<Date>,
    /// These outlast a month's own file, and spare reading it.
    pub months: BTreeMap<(Table, Month), Totals>,
    /// Oldest first.
    pub kept: Vec<Entry>,
}

impl Progress {
    pub fn read(file: &str) -> (Self, Unread<'_>) {
        let mut progress = Self::default();
        let (_, unread) = FORMAT.records(file, |line| progress.read_line(line));
        (progress, unread)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match text::first_word(line) {
            ("solved", id) => _ = self.solved.insert(id.into()),
            ("daily", date) => _ = self.dailies.insert(Date::parse(date)?),
            ("kept", entry) => self.kept.push(Entry::parse(entry)?),
            ("month", rest) => {
                let words: Vec<_> = rest.split_whitespace().collect();
                let [month, page, games, wins, losses, ticks, lines, best] = words[..] else {
                    return None;
                };
                let totals = Totals {
                    games: number(games)?,
                    wins: number(wins)?,
                    losses: number(losses)?,
                    ticks: number(ticks)?,
                    lines: number(lines)?,
                    best: if best == "-" {
                        None
                    } else {
                        Some(number(best)?)
                    },
                };
                self.months
                    .insert((Table::parse(page)?, Month::parse(month)?), totals);
            }
            _ => return None,
        }
        Some(())
    }

    /// The file. The lines that could not be read are passed on.
    pub fn text(&self, unread: &[(usize, &str)]) -> String {
        let mut text = FORMAT.heading();
        for id in &self.solved {
            append!(text, "solved {id}\n");
        }
        for entry in &self.kept {
            append!(text, "kept {entry}\n");
        }
        for ((page, month), totals) in &self.months {
            let Totals {
                games,
                wins,
                losses,
                ticks,
                lines,
                best,
            } = totals;
            append!(
                text,
                "month {month} {page} {games} {wins} {losses} {ticks} {lines} "
            );
            match best {
                Some(best) => append!(text, "{best}\n"),
                None => text += "-\n",
            }
        }
        for date in &self.dailies {
            append!(text, "daily {date}\n");
        }
        for (_, line) in unread {
            append!(text, "{line}\n");
        }
        text
    }

    /// Of two totals for one month, that of more games stands. Says whether anything was new.
    pub fn add(&mut self, more: &Self) -> bool {
        let mut is_new = false;
        for id in &more.solved {
            is_new |= self.solved.insert(id.clone());
        }
        for &date in &more.dailies {
            is_new |= self.dailies.insert(date);
        }
        for (&key, &totals) in &more.months {
            if self
                .months
                .get(&key)
                .is_none_or(|old| old.games <= totals.games)
            {
                is_new |= self.months.insert(key, totals) != Some(totals);
            }
        }
        let mut known: BTreeSet<_> = self.kept.iter().map(|entry| entry.id).collect();
        for entry in more.kept.iter().filter(|entry| known.insert(entry.id)) {
            self.kept.push(entry.clone());
            is_new = true;
        }
        is_new
    }

    /// The pages of the history that have a game, in order.
    pub fn pages(&self) -> Vec<Table> {
        let mut pages: Vec<_> = self.months.keys().map(|&(page, _)| page).collect();
        pages.dedup();
        pages
    }

    /// Oldest first.
    pub fn months_of(&self, page: Table) -> impl DoubleEndedIterator<Item = (Month, Totals)> {
        let of_page = self.months.iter().filter(move |((its, _), _)| *its == page);
        of_page.map(|(&(_, month), &totals)| (month, totals))
    }

    pub fn totals(&self, page: Table) -> Totals {
        let months = self.months_of(page);
        months.fold(Totals::default(), |sum, (_, more)| sum.plus(more, &page))
    }

    /// The days in a row whose daily game was played. A run is not broken until `today` is over.
    pub fn run_of_days(&self, today: Date) -> u32 {
        let days = self
            .dailies
            .range(..=today)
            .rev()
            .map(|date| date.days_since_1970());
        let is_today_open = !self.dailies.contains(&today);
        let newest = today.days_since_1970().saturating_sub(is_today_open.into());
        days.zip((0..=newest).rev())
            .take_while(|(played, due)| played == due)
            .count() as u32
    }
}

/// What has yet to be stored. It goes with every request until one works.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    pub progress: Progress,
    /// The replay of each newly kept game by its name, or `None` for one to remove.
    pub replays: BTreeMap<String, Option<String>>,
}

impl News {
    /// Says whether that changed anything.
    pub fn add_to(&self, progress: &mut Progress) -> bool {
        let count_before = progress.kept.len();
        if !self.replays.is_empty() {
            progress
                .kept
                .retain(|entry| self.replays.get(&entry.kept_name()) != Some(&None));
        }
        let has_shrunk = progress.kept.len() < count_before;
        progress.add(&self.progress) || has_shrunk
    }
}
