//! After a game: a last look at the board, then the figures.

use super::{Go, InitialsEntry, Play};
use crate::arcade::controls::{Action, Nav, Press, cycle};
use crate::arcade::{Entry, Shared};
use crate::setting::Setting;
use alloc::boxed::Box;

const LAST_LOOK_TICKS: u32 = 50;
/// Keys are ignored this long, so that mashing does not skip the result.
const DEAF_TICKS: u32 = LAST_LOOK_TICKS + 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    ToppedOut,
    TimeUp,
    Ended,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Again,
    Title,
    Watch,
}

pub struct Results {
    pub play: Play,
    pub outcome: Outcome,
    /// Its line in the top ten, if it made one.
    pub entry: Option<Entry>,
    pub initials: Option<InitialsEntry>,
    pub menu: &'static [(Choice, &'static str)],
    pub row: usize,
    age_ticks: u32,
}

impl Results {
    /// Stores the game at once, before initials are asked for.
    pub fn new(play: Play, outcome: Outcome, shared: &mut Shared) -> Self {
        let (recorder, kiosk) = (&play.live.recorder, shared.settings.is_kiosk());
        let entry = shared.shelf.store_game(recorder, play.table.is_some());
        let menu: &[_] = if kiosk {
            &[(Choice::Again, "Play again"), (Choice::Title, "Menu")]
        } else {
            shared.shelf.forget_save(recorder);
            &[
                (Choice::Again, "Play again"),
                (Choice::Watch, "Watch replay"),
                (Choice::Title, "Menu"),
            ]
        };
        let asks = entry.is_some() && shared.settings.is_on(Setting::Initials);
        let initials = asks.then(|| InitialsEntry::new(shared.last_initials.filter(|_| !kiosk)));
        Self {
            play,
            outcome,
            entry,
            initials,
            menu,
            row: 0,
            age_ticks: 0,
        }
    }

    pub fn shows_board(&self) -> bool {
        self.age_ticks < LAST_LOOK_TICKS
    }

    pub fn takes_keys(&self) -> bool {
        self.age_ticks >= DEAF_TICKS
    }

    pub(super) fn tick(&mut self) {
        self.age_ticks = self.age_ticks.saturating_add(1);
    }

    pub(super) fn key(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        let game = self.play.live.game();
        let again = Go::Play(game.mode());
        let restarts = press.action == Some(Action::Restart) && self.initials.is_none();
        // Nobody mashes the restart key, and a racer wants it at once.
        if restarts && (self.takes_keys() || game.rules().is_against_the_clock()) {
            return Some(again);
        }
        if !self.takes_keys() {
            shared.keyboard.stop_repeating();
            return None;
        }
        if let (Some(typing), Some(entry)) = (&mut self.initials, &mut self.entry) {
            if let Some(initials) = typing.key(press, &shared.settings)? {
                (entry.initials, shared.last_initials) = (initials, Some(initials));
                shared.shelf.store_entry(entry.clone(), None);
            }
            self.initials = None;
            return None;
        }
        match (press.nav?, self.menu[self.row].0) {
            (Nav::Confirm, Choice::Again) => Some(again),
            (Nav::Confirm, Choice::Watch) => Some(Go::Watch(Box::new(
                self.play.live.recorder.replay().clone(),
            ))),
            (Nav::Confirm, Choice::Title) | (Nav::Back, _) => Some(Go::Title),
            (nav, _) => {
                self.row = cycle(self.row, nav.along()?, self.menu.len());
                None
            }
        }
    }
}
