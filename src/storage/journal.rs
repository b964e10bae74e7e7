//! Keeps the history and the progress up to date, in memory and in storage.

use super::date::Month;
use super::entry::Entry;
use super::progress::{Progress, Totals};
use super::saved::Saved;
use super::table::Table;
use super::task::Task;
use super::{Storage, history, names};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// On a disk that never works, the oldest lines are given up.
const MAX_UNSAVED_GAMES: usize = 32;
/// A page is read a month at a time, from the newest, until it has this many games.
const GAMES_A_PAGE: u64 = 200;

/// The part of the history that is in memory.
#[derive(Default)]
pub struct Journal {
    /// Lines that storage has not confirmed: those of this run's games, and those of a backup.
    played: Vec<Entry>,
    restored: Vec<Entry>,
    /// The page that a screen has asked for, and its games so far, oldest first.
    page: Option<Table>,
    games: Vec<Entry>,
}

impl Journal {
    fn unsaved(&self) -> impl Iterator<Item = &Entry> {
        self.restored.iter().chain(&self.played)
    }

    pub fn confirm(&mut self, sent: &[Entry]) {
        let ids: BTreeSet<_> = sent.iter().map(|game| game.id).collect();
        self.played.retain(|game| !ids.contains(&game.id));
        self.restored.retain(|game| !ids.contains(&game.id));
    }
}

impl Storage {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn sync_progress(&mut self) {
        if self.keeps.choices {
            self.queue
                .ask(names::PROGRESS, Task::Progress(self.news.clone().into()));
        }
    }

    pub(super) fn add_progress(&mut self, more: &Progress) {
        if self.keeps.choices && self.progress.add(more) {
            self.news.progress.add(more);
            self.sync_progress();
        }
    }

    pub fn tick_off(&mut self, lesson_id: &str) {
        let solved = [lesson_id.into()].into();
        self.add_progress(&Progress {
            solved,
            ..Progress::default()
        });
    }

    /// A daily game counts once a piece has locked: on its own day or, if it runs past midnight, the next.
    pub(super) fn count_day(&mut self, game: &Saved) {
        let today = self.date.days_since_1970();
        if let Some(date) = game.table().and_then(|table| table.daily_date())
            && matches!(today.checked_sub(date.days_since_1970()), Some(0 | 1))
            && game.game.stats().pieces > 0
        {
            let dailies = [date].into();
            self.add_progress(&Progress {
                dailies,
                ..Progress::default()
            });
        }
    }

    /// The totals count it at once, and are put right when the month's file has been read.
    pub(super) fn add_to_history(&mut self, game: Entry) {
        let key @ (page, month) = (game.page(), game.date.month());
        let before = self.progress.months.get(&key).copied().unwrap_or_default();
        let months = [(key, before.plus(Totals::of(&game), &page))].into();
        if self.journal.played.len() == MAX_UNSAVED_GAMES {
            self.journal.played.remove(0);
        }
        self.journal.played.push(game);
        self.sync_history(month);
        self.add_progress(&Progress {
            months,
            ..Progress::default()
        });
    }

    pub(super) fn restore_history(&mut self, games: Vec<Entry>) {
        let months: BTreeSet<_> = games.iter().map(|game| game.date.month()).collect();
        self.journal.restored.extend(games);
        for month in months {
            self.sync_history(month);
        }
    }

    fn sync_history(&mut self, month: Month) {
        let unsaved = self.journal.unsaved().filter(|it| it.date.month() == month);
        let task = Task::History(unsaved.cloned().collect());
        self.queue.ask(&names::history(month), task);
    }

    /// Takes the games that a month's file holds.
    pub(super) fn follow_history(&mut self, games: Vec<Entry>) {
        let mut counted = Progress::default();
        for game in &games {
            let totals = counted
                .months
                .entry((game.page(), game.date.month()))
                .or_default();
            *totals = totals.plus(Totals::of(game), &game.page());
        }
        self.add_progress(&counted);
        let Journal {
            page, games: shown, ..
        } = &mut self.journal;
        history::add(
            shown,
            games.into_iter().filter(|it| Some(it.page()) == *page),
        );
    }

    /// Has the newest games of a page read into [`history`](Self::history). `None` lets them go.
    pub fn fetch_history(&mut self, page: Option<Table>) {
        let unsaved = self.journal.unsaved().filter(|it| Some(it.page()) == page);
        let mut games = Vec::new();
        history::add(&mut games, unsaved.cloned());
        (self.journal.page, self.journal.games) = (page, games);
        let Some(page) = page else { return };
        let months: Vec<_> = self.progress.months_of(page).rev().collect();
        let mut count = 0;
        for (month, totals) in months {
            self.sync_history(month);
            count = totals.games.saturating_add(count);
            if count >= GAMES_A_PAGE {
                break;
            }
        }
    }

    pub fn history(&self) -> &[Entry] {
        &self.journal.games
    }
}
