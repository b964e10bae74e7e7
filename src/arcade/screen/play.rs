//! A person's game: the countdown, play and the pause screen.

use super::{Go, Outcome};
use crate::arcade::controls::{Action, Nav, Press, cycle};
use crate::arcade::keyboard::Keyboard;
use crate::arcade::live::Live;
use crate::arcade::precharge::Precharge;
use crate::arcade::{Shared, Table, seconds, time_limit_ticks};
use crate::game::{Button, Status};
use crate::replay::Recorder;

const COUNT_TICKS: u32 = 30;
const COUNTDOWN_TICKS: u32 = 3 * COUNT_TICKS;
/// Half the ten seconds promised, to leave a slow disk the rest.
const AUTOSAVE_TICKS: u32 = seconds(5);

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Restart,
    End,
    Quit,
}

pub const PAUSE_MENU: [(PauseChoice, &str); 4] = [
    (PauseChoice::Resume, "Resume"),
    (PauseChoice::Restart, "Restart"),
    (PauseChoice::End, "End game"),
    (PauseChoice::Quit, "Quit"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The ticks left. They are outside game time.
    Countdown(u32),
    Running,
    /// The selected row of [`PAUSE_MENU`].
    Paused(usize),
}

pub struct Play {
    pub live: Live,
    pub phase: Phase,
    /// The top ten it competes for; none if the seed was chosen.
    pub table: Option<Table>,
    precharge: Option<Precharge>,
    save_due: bool,
}

impl Play {
    pub fn new(recorder: Recorder, ranked: bool) -> Self {
        let table = ranked.then(|| Table::of(recorder.replay().setup()));
        let mut play = Self {
            live: Live::new(recorder),
            phase: Phase::Running,
            table,
            precharge: None,
            save_due: false,
        };
        play.resume();
        play
    }

    /// 3, 2 or 1.
    pub fn count(&self) -> Option<u32> {
        match self.phase {
            Phase::Countdown(ticks) => Some(ticks.div_ceil(COUNT_TICKS)),
            _ => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused(_))
    }

    fn resume(&mut self) {
        self.phase = if self.live.game().rules().is_modern() {
            Phase::Countdown(COUNTDOWN_TICKS)
        } else {
            Phase::Running
        };
    }

    pub fn pause(&mut self, shared: &mut Shared) {
        if self.is_paused() {
            return;
        }
        Button::ALL
            .iter()
            .for_each(|&button| self.set(button, false));
        shared.keyboard.stop_repeating();
        shared.shelf.store_recording(&self.live.recorder);
        (self.phase, self.save_due) = (Phase::Paused(0), true);
    }

    pub fn save_if_due(&mut self, shared: &mut Shared) {
        if core::mem::take(&mut self.save_due) && !shared.settings.is_kiosk() {
            shared
                .shelf
                .store_save(&self.live.recorder, self.table.is_some());
        }
    }

    fn set(&mut self, button: Button, pressed: bool) {
        self.precharge
            .take_if(|precharge| precharge.ends_with(button, pressed));
        self.live.set(button, pressed);
    }

    /// A button is released when the last of its keys is.
    pub fn follow_releases(&mut self, keyboard: &Keyboard) {
        for &button in Button::ALL {
            if self.live.game().is_pressed(button) && keyboard.buttons().all(|held| held != button)
            {
                self.set(button, false);
            }
        }
    }

    pub(super) fn key(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        let game = self.live.game();
        let restart = Go::Play(game.mode());
        match (self.phase, press.action, press.nav) {
            (Phase::Paused(row), _, Some(Nav::Confirm)) => match PAUSE_MENU[row].0 {
                PauseChoice::Resume => self.resume(),
                PauseChoice::Restart => return Some(restart),
                PauseChoice::End => return Some(Go::Results(Outcome::Ended)),
                PauseChoice::Quit => return Some(Go::Quit),
            },
            (Phase::Paused(row), _, Some(nav @ (Nav::Up | Nav::Down))) => {
                self.phase = Phase::Paused(cycle(row, nav.along()?, PAUSE_MENU.len()))
            }
            (Phase::Paused(_), Some(Action::Pause), _) | (Phase::Paused(_), _, Some(Nav::Back)) => {
                self.resume()
            }
            (_, Some(Action::Pause), _) => self.pause(shared),
            // Elsewhere a slip of the finger would throw away a long game.
            (_, Some(Action::Restart), _) if game.rules().is_against_the_clock() => {
                return Some(restart);
            }
            (Phase::Running, Some(Action::Play(button)), _) => self.set(button, true),
            _ => {}
        }
        self.ending(shared)
    }

    pub(super) fn tick(&mut self, shared: &Shared) -> Option<Go> {
        match self.phase {
            Phase::Countdown(1) => self.take_off(&shared.keyboard),
            Phase::Countdown(ticks) => self.phase = Phase::Countdown(ticks - 1),
            Phase::Paused(_) => {}
            Phase::Running => {
                if let Some(precharge) = &mut self.precharge {
                    precharge.before_tick(&mut self.live);
                }
                self.live.tick();
                self.save_due |= self
                    .live
                    .game()
                    .stats()
                    .ticks
                    .is_multiple_of(AUTOSAVE_TICKS.into());
            }
        }
        self.ending(shared)
    }

    fn take_off(&mut self, keyboard: &Keyboard) {
        self.phase = Phase::Running;
        for button in keyboard.buttons() {
            match button {
                Button::Left | Button::Right => self.precharge = Precharge::new(button, &self.live),
                Button::Down => {}
                _ => continue,
            }
            self.live.set(button, true);
        }
    }

    fn ending(&self, shared: &Shared) -> Option<Go> {
        let game = self.live.game();
        let out_of_time =
            time_limit_ticks(&shared.settings).is_some_and(|limit| game.stats().ticks >= limit);
        Some(Go::Results(match game.status() {
            Status::Won => Outcome::Won,
            Status::Over => Outcome::ToppedOut,
            Status::Playing if out_of_time || self.live.recorder.is_full() => Outcome::TimeUp,
            Status::Playing => return None,
        }))
    }
}
