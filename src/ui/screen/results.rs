//! After a game: a last look at the board, then the figures.

use super::initials::InitialsEntry;
use super::play::Play;
use super::series::Series;
use crate::input::{Action, Key, Press};
use crate::locale::Phrase;
use crate::play::Round;
use crate::replay::Pace;
use crate::storage::{Entry, Initials, Scores, Table};
use crate::ui::command::Command;
use crate::ui::event::{Reason, Summary};
use crate::ui::menu::Row;
use crate::ui::policy::Policy;
use alloc::{boxed::Box, vec, vec::Vec};

const LAST_LOOK_TICKS: u32 = 50;
/// The winner of a match is still playing hard when it ends, and has two boards to look at.
const MATCH_LAST_LOOK_TICKS: u32 = 110;
/// Keys are ignored for this much longer, so that mashing does not skip the result.
const DEAF_TICKS: u32 = 25;
/// After a match they are ignored until they have rested for this long, since one of two players
/// may not have seen that it is over.
const REST_TICKS: u32 = 45;

pub struct Results {
    pub round: Round,
    pub series: Option<Box<Series>>,
    pub reason: Reason,
    /// None without a recording.
    pub pace: Option<Pace>,
    /// The top ten it competed for; none in practice, or if the seed was chosen.
    pub table: Option<Table>,
    /// Its line in that or in today's, if it made one.
    pub entry: Option<Entry>,
    pub typing: Option<InitialsEntry>,
    /// Whether the statistics show in place of the top ten.
    pub shows_statistics: bool,
    pub age_ticks: u32,
    /// The age at which a key was last ignored.
    ignored_tick: u32,
}

impl Results {
    pub fn new(
        mut play: Play,
        reason: Reason,
        entry: Option<Entry>,
        typing: Option<InitialsEntry>,
    ) -> Self {
        if let Some(series) = play.series.as_mut().filter(|_| !play.round.is_over()) {
            series.count(&play.round);
        }
        let pace = || Pace::of(play.round.first().replay(), play.round.ticks());
        Self {
            pace: play.round.is_recorded().then(pace),
            round: play.round,
            series: play.series,
            reason,
            table: play.table,
            entry,
            typing,
            shows_statistics: play.table.is_none(),
            age_ticks: 0,
            ignored_tick: 0,
        }
    }

    pub fn summary(&self, scores: &Scores) -> Summary {
        let entry = self.entry.as_ref();
        Summary {
            place: entry.and_then(|entry| Some(scores.place(entry)? + 1)),
            initials: entry
                .map(|entry| entry.initials)
                .filter(|&initials| initials != Initials::NONE),
            wins: self.series.as_ref().map(|series| series.wins),
            ..Summary::of(&self.round, self.reason)
        }
    }

    pub fn rows(&self, policy: &Policy) -> Vec<Row> {
        let mut rows = vec![Row::of(match self.series {
            Some(_) => Command::Rematch,
            None => Command::Again,
        })];
        if policy.has_menus && self.round.is_recorded() {
            rows.push(Row::of(Command::Watch));
        }
        rows.push(Row::of(Command::MainMenu));
        rows
    }

    /// Its entry, with the initials as far as they have been given.
    pub fn shown_entry(&self) -> Option<Entry> {
        let mut entry = self.entry.clone()?;
        if let Some(typing) = &self.typing {
            entry.initials = typing.initials;
        }
        Some(entry)
    }

    /// Of all its rounds.
    pub fn ticks(&self) -> u64 {
        match &self.series {
            Some(series) => series.totals[0].ticks(),
            None => self.round.ticks(),
        }
    }

    /// Whether a person has won.
    pub fn is_a_win(&self) -> bool {
        match self.series.as_deref() {
            Some(series) if series.is_between_friends() => series.verdict().is_some(),
            _ => self.reason == Reason::Won,
        }
    }

    /// What left or right would show.
    pub fn other_page(&self) -> Phrase {
        if self.shows_statistics {
            Phrase::TopTen
        } else {
            Phrase::Statistics
        }
    }

    fn last_look_ticks(&self) -> u32 {
        match self.series {
            Some(_) => MATCH_LAST_LOOK_TICKS,
            None => LAST_LOOK_TICKS,
        }
    }

    pub fn shows_board(&self) -> bool {
        self.age_ticks < self.last_look_ticks()
    }

    pub fn takes_keys(&self) -> bool {
        self.age_ticks >= self.deaf_ticks()
    }

    fn deaf_ticks(&self) -> u32 {
        (self.last_look_ticks() + DEAF_TICKS).max(self.ignored_tick.saturating_add(REST_TICKS))
    }

    pub fn ignore_key(&mut self) {
        if self.series.is_some() {
            self.ignored_tick = self.age_ticks;
        }
    }

    /// Nobody mashes the restart key, and a racer wants it at once.
    pub fn retries(&self, press: Press) -> bool {
        let is_due = self.takes_keys() || self.round.game().rules().is_against_the_clock();
        let is_letter =
            self.typing.is_some() && self.takes_keys() && matches!(press.key, Key::Char(_));
        press.action == Some(Action::Restart) && is_due && !is_letter
    }

    pub fn tick(&mut self) {
        self.age_ticks = self.age_ticks.saturating_add(1);
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        [self.last_look_ticks(), self.deaf_ticks()]
            .into_iter()
            .find(|&ticks| ticks > self.age_ticks)
            .map(|ticks| ticks - self.age_ticks)
    }
}
