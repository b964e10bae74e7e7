//! A person's game or match: the countdown, play and the pause screen.

use super::practice::Practice;
use super::series::Series;
use crate::game::{Button, Placed, TICKS_PER_SECOND, seconds};
use crate::input::{Action, Held, Nav, Press};
use crate::play::{Listener, Round};
use crate::replay::Step;
use crate::storage::{Saved, Table};
use crate::ui::clock::sooner;
use crate::ui::command::Command;
use crate::ui::event::{AppEvent, Events, Reason};
use crate::ui::menu::Row;
use crate::ui::policy::Policy;
use alloc::{boxed::Box, vec::Vec};

const COUNT_TICKS: u32 = 30;
const COUNTS: u32 = 3;
/// Between the rounds of a match.
const INTERVAL_TICKS: u32 = 150;
/// Half the ten seconds promised, to leave a slow disk the rest.
const AUTOSAVE_TICKS: u64 = seconds(5) as u64;
const PAUSE_MENU: [Command; 6] = [
    Command::Resume,
    Command::Restart,
    Command::End(Reason::Ended),
    Command::Settings,
    Command::MainMenu,
    Command::Quit,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The ticks left. They are outside game time.
    Countdown(u32),
    Running,
    /// The ticks since a round ended.
    Interval(u32),
    Paused,
}

pub struct Play {
    pub round: Round,
    /// The top ten it competes for; none in practice, or if the seed was chosen.
    pub table: Option<Table>,
    pub is_save_due: bool,
    pub series: Option<Box<Series>>,
    /// The tick of this round at which a kiosk ends the game.
    pub limit_ticks: Option<u64>,
    /// Whether the seed was not chosen.
    is_ranked: bool,
    phase: Phase,
    practice: Option<Box<Practice>>,
    /// Whether a top-out waits to be undone. It does where there is another way out.
    waits_when_over: bool,
}

impl Play {
    /// It starts out paused.
    pub fn new(round: Round, is_ranked: bool, policy: &Policy) -> Self {
        let seat = round.first();
        let has_undo = seat.game().rules().has_undo;
        let mut play = Self {
            table: (is_ranked && seat.game().rules().is_ranked())
                .then(|| Table::of(&seat.replay().setup)),
            is_ranked,
            practice: has_undo.then(|| Box::new(Practice::new(seat.game()))),
            waits_when_over: has_undo && policy.has_menus,
            round,
            series: None,
            limit_ticks: policy.time_limit_ticks,
            is_save_due: false,
            phase: Phase::Paused,
        };
        // A game that was saved in play may have had some down.
        play.release(&mut |_, _| true, &mut |_, _| {});
        play
    }

    pub fn saved(&self) -> Saved {
        Saved {
            replay: self.round.replay(),
            game: self.round.game().clone(),
            ranked: self.is_ranked,
        }
    }

    /// 3, 2 or 1.
    pub fn count(&self) -> Option<u32> {
        match self.phase {
            Phase::Countdown(ticks) => Some(ticks.div_ceil(COUNT_TICKS)),
            Phase::Running | Phase::Interval(_) | Phase::Paused => None,
        }
    }

    /// Since the round ended, if it has and the match goes on.
    pub fn interval_ticks(&self) -> Option<u32> {
        match self.phase {
            Phase::Interval(ticks) => Some(ticks),
            _ => None,
        }
    }

    /// A kiosk's time limit is for the whole match.
    pub fn next_round(&mut self, round: Round, events: &mut Events) {
        self.limit_ticks = self.limit_ticks.map(|limit| limit - self.round.ticks());
        self.round = round;
        self.resume(events);
    }

    pub fn is_paused(&self) -> bool {
        self.phase == Phase::Paused
    }

    pub fn is_between_friends(&self) -> bool {
        self.series
            .as_deref()
            .is_some_and(Series::is_between_friends)
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    /// Whether time is passing, which in practice it does only while the player plays.
    pub fn is_ticking(&self) -> bool {
        let is_awake = |practice: &Practice| practice.ticks_to_rest().is_some();
        self.is_running() && !self.round.is_over() && self.practice.as_deref().is_none_or(is_awake)
    }

    pub fn hint(&self) -> Option<Placed> {
        self.practice.as_ref()?.hint(self.round.game())
    }

    pub fn rows(&self, policy: &Policy) -> Vec<Row> {
        let mut rows = Vec::new();
        for &command in &PAUSE_MENU {
            if self.is_paused() && (command != Command::Quit || policy.offers_quit) {
                rows.push(Row::of(command));
            }
        }
        rows
    }

    pub fn resume(&mut self, events: &mut Events) {
        if self.series.is_some() && self.round.is_over() {
            self.phase = Phase::Interval(INTERVAL_TICKS - 1);
        } else if self.round.game().rules().countdown {
            self.phase = Phase::Countdown(COUNTS * COUNT_TICKS);
            events.push(AppEvent::Countdown(COUNTS));
        } else {
            self.phase = Phase::Running;
        }
    }

    pub fn pause(&mut self, events: &mut Events) {
        self.release(&mut |_, _| true, &mut events.listener());
        self.phase = Phase::Paused;
        self.is_save_due = true;
    }

    /// A button is released when the last of its keys is.
    pub fn follow_releases(&mut self, held: &Held, events: &mut Events) {
        let mut is_free = |seat, button| held.buttons(seat).all(|down| down != button);
        self.release(&mut is_free, &mut events.listener());
    }

    fn release(&mut self, is_free: &mut dyn FnMut(usize, Button) -> bool, listener: Listener<'_>) {
        for seat in 0..self.round.seats().len() {
            for &button in Button::ALL {
                if is_free(seat, button) {
                    self.round.input(seat, Step::Release(button), listener);
                }
            }
        }
    }

    /// Returns what the key asks for, if it is no key for the pause menu.
    pub fn key(&mut self, press: Press, events: &mut Events) -> Option<Command> {
        let is_for_menu = matches!(
            press.nav,
            Some(Nav::Confirm | Nav::Up | Nav::Down | Nav::Back)
        );
        if let Some(practice) = &mut self.practice {
            practice.wake();
        }
        if let Some(series) = self.series.as_mut().filter(|_| press.plays()) {
            series.note_press(press.seat, &mut self.round, &mut events.listener());
        }
        match (self.phase, press.action?) {
            (Phase::Paused, _) if is_for_menu => None,
            (Phase::Paused, Action::Pause) => Some(Command::Resume),
            (_, Action::Pause) => Some(Command::Pause),
            (_, Action::Restart) if Action::Restart.works_in(self.round.game().rules()) => {
                Some(Command::Restart)
            }
            (Phase::Running, Action::Play(Button::Flip))
                if self.round.game().rules().flips.is_none() =>
            {
                None
            }
            (Phase::Running, Action::Play(button)) => {
                self.round
                    .input(press.seat, Step::Press(button), &mut events.listener());
                self.ending().map(Command::End)
            }
            (Phase::Running, Action::Undo) => self.travel(-1),
            (Phase::Running, Action::Redo) => self.travel(1),
            (Phase::Running, Action::Hint) => {
                self.practice.as_mut()?.ask_hint(self.round.game());
                None
            }
            _ => None,
        }
    }

    fn travel(&mut self, step: i32) -> Option<Command> {
        let seat = self.practice.as_mut()?.travel(self.round.first(), step)?;
        self.round = Round::solo(seat);
        // The press that locked the last piece is still down.
        self.release(&mut |_, _| true, &mut |_, _| {});
        None
    }

    pub fn tick(&mut self, held: &Held, events: &mut Events) -> Option<Command> {
        match self.phase {
            Phase::Countdown(1) => self.take_off(held, events),
            Phase::Countdown(ticks) => {
                self.phase = Phase::Countdown(ticks - 1);
                if (ticks - 1).is_multiple_of(COUNT_TICKS) {
                    events.push(AppEvent::Countdown((ticks - 1) / COUNT_TICKS));
                }
            }
            Phase::Running => {
                self.run_tick(held, events);
                let ending = self.ending().map(Command::End);
                return ending.or(self.interval_ticks().map(|_| Command::EndRound));
            }
            Phase::Interval(ticks) if ticks + 1 == INTERVAL_TICKS => {
                return Some(Command::NextRound);
            }
            Phase::Interval(ticks) => self.phase = Phase::Interval(ticks + 1),
            Phase::Paused => {}
        }
        None
    }

    fn run_tick(&mut self, held: &Held, events: &mut Events) {
        if let Some(practice) = &mut self.practice {
            if held.is_active() {
                practice.wake();
            }
            if !practice.tick() {
                return;
            }
            self.is_save_due |= practice.ticks_to_rest().is_none();
        }
        self.round.tick(&mut events.listener());
        let is_over = self.round.is_over();
        match &mut self.series {
            Some(series) if is_over => {
                series.count(&self.round);
                self.phase = Phase::Interval(0);
            }
            Some(series) => series.tick(&mut self.round, &mut events.listener()),
            None => {
                self.is_save_due |= self.round.ticks().is_multiple_of(AUTOSAVE_TICKS) && !is_over
            }
        }
    }

    /// Keys that were held through the countdown act now.
    fn take_off(&mut self, held: &Held, events: &mut Events) {
        self.phase = Phase::Running;
        for seat in 0..self.round.seats().len() {
            // The hold comes first, so that the rest act on the piece that is played.
            let hold = held.buttons(seat).filter(|&button| button == Button::Hold);
            for button in hold.chain(held.buttons(seat)) {
                let step = match button {
                    Button::Left | Button::Right => Step::Charged(button),
                    Button::Down | Button::Cw | Button::Ccw | Button::Flip | Button::Hold => {
                        Step::Press(button)
                    }
                    // Nobody means to drop a piece that they have not yet seen move.
                    Button::Drop => continue,
                };
                self.round.input(seat, step, &mut events.listener());
            }
        }
    }

    fn ending(&self) -> Option<Reason> {
        let is_out_of_time = self
            .limit_ticks
            .is_some_and(|limit| self.round.ticks() >= limit);
        let reason = match &self.series {
            Some(series) => series.verdict(),
            None => Reason::of(&self.round)
                .filter(|&reason| reason != Reason::ToppedOut || !self.waits_when_over),
        };
        reason.or(is_out_of_time.then_some(Reason::TimeUp))
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        let now = self.round.ticks();
        match self.phase {
            Phase::Countdown(ticks) => Some((ticks - 1) % COUNT_TICKS + 1),
            Phase::Interval(ticks) => Some(INTERVAL_TICKS - ticks),
            Phase::Running if !self.is_ticking() => self.practice.as_ref()?.ticks_to_rest(),
            Phase::Running => {
                let to_rest = self.practice.as_deref().and_then(Practice::ticks_to_rest);
                let to_stand_in = self.series.as_deref().and_then(Series::ticks_to_change);
                let to_save = (AUTOSAVE_TICKS - now % AUTOSAVE_TICKS) as u32;
                let ticks_left = self.round.game().ticks_left(self.limit_ticks);
                let to_second = ticks_left.map(|left| (left as u32 - 1) % TICKS_PER_SECOND + 1);
                let waits = [to_rest, to_stand_in, Some(to_save), to_second];
                waits.into_iter().fold(self.round.ticks_to_change(), sooner)
            }
            Phase::Paused => None,
        }
    }
}
