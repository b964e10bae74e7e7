//! After a game: a last look at the board, then the figures.

use super::initials::InitialsEntry;
use super::play::Play;
use crate::input::{Action, Key, Press};
use crate::play::Round;
use crate::replay::Pace;
use crate::storage::{Entry, Initials, Scores, Table};
use crate::ui::command::Command;
use crate::ui::event::{Reason, Summary};
use crate::ui::menu::Row;
use crate::ui::policy::Policy;
use alloc::{vec, vec::Vec};

const LAST_LOOK_TICKS: u32 = 50;
/// Keys are ignored this long, so that mashing does not skip the result.
const DEAF_TICKS: u32 = LAST_LOOK_TICKS + 25;

pub struct Results {
    pub round: Round,
    pub reason: Reason,
    pub pace: Pace,
    /// The top ten it competed for; none in practice, or if the seed was chosen.
    pub table: Option<Table>,
    /// Its line in that, if it made one.
    pub entry: Option<Entry>,
    pub typing: Option<InitialsEntry>,
    /// Whether the statistics show in place of the top ten.
    pub shows_statistics: bool,
    pub age_ticks: u32,
}

impl Results {
    pub fn new(
        play: Play,
        reason: Reason,
        entry: Option<Entry>,
        typing: Option<InitialsEntry>,
    ) -> Self {
        Self {
            pace: Pace::of(play.round.first().replay(), play.round.ticks()),
            round: play.round,
            reason,
            table: play.table,
            entry,
            typing,
            shows_statistics: play.table.is_none(),
            age_ticks: 0,
        }
    }

    pub fn summary(&self, scores: &Scores) -> Summary {
        let entry = self.entry.as_ref();
        Summary {
            place: entry.and_then(|entry| Some(scores.place(entry)? + 1)),
            initials: entry
                .map(|entry| entry.initials)
                .filter(|&initials| initials != Initials::NONE),
            ..Summary::of(&self.round, self.reason)
        }
    }

    pub fn rows(&self, policy: &Policy) -> Vec<Row> {
        let mut rows = vec![Row::of(Command::Again)];
        if policy.has_menus {
            rows.push(Row::of(Command::Watch));
        }
        rows.push(Row::of(Command::MainMenu));
        rows
    }

    pub fn shows_board(&self) -> bool {
        self.age_ticks < LAST_LOOK_TICKS
    }

    pub fn takes_keys(&self) -> bool {
        self.age_ticks >= DEAF_TICKS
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
        [LAST_LOOK_TICKS, DEAF_TICKS]
            .into_iter()
            .find(|&ticks| ticks > self.age_ticks)
            .map(|ticks| ticks - self.age_ticks)
    }
}
