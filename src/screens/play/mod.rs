//! A person's game or match, from its countdown to its end.

mod end;
mod message;
mod pause;
mod picture;
mod practice;
mod start;

pub use start::open;

use super::challenge::Challenge;
use crate::clock::{Stopwatch, soonest};
use crate::config::Prize;
use crate::game::{Button, TICKS_PER_SECOND, seconds};
use crate::input::{Action, Held, Press};
use crate::locale::{Line, Phrase};
use crate::play::{Listener, Pacer, Round, Series};
use crate::replay::{Replay, Step};
use crate::storage::{Choice, Origin, Table};
use crate::ui::{
    AppEvent, Command, Events, Input, Menu, Role, Row, Screen, ScreenStatus, Services,
};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};
use practice::Practice;

const COUNT_TICKS: u32 = 30;
const COUNTS: u32 = 3;
/// The wait between the rounds of a match.
const INTERVAL_TICKS: u32 = 150;
/// Half of the ten seconds that are promised, to leave a slow disk the rest.
const AUTOSAVE_TICKS: u32 = seconds(5);
/// After this long, a game is not ended without asking.
const LONG_GAME_TICKS: u64 = seconds(20) as u64;
const SECOND_PRESS_TICKS: u32 = seconds(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// With the ticks that are left of it, which are outside game time.
    Countdown(u32),
    Running,
    /// With the ticks since a round ended.
    Interval(u32),
    Paused,
    /// The game has been recorded, and only waits to be closed.
    Ended,
}

struct Play {
    round: Round,
    origin: Origin,
    /// The top ten that it competes for; none in practice, or from a position.
    table: Option<Table>,
    /// Whether it is a new game whose first piece will replace a save.
    may_end_a_save: bool,
    stage: Stage,
    /// The time that it has been running, in all its rounds. Undo does not take this back.
    played: Stopwatch,
    /// How much of that time has been played since it was last saved.
    unsaved: Stopwatch,
    /// The time since the restart key was pressed, while a second press would count.
    since_restart_key: Option<Stopwatch>,
    /// The row of the pause menu that is waiting to be confirmed.
    asked: Option<Phrase>,
    series: Option<Box<Series>>,
    /// The recordings of the rounds that are over. A game alone is one round.
    rounds: Vec<Replay>,
    practice: Option<Box<Practice>>,
    challenge: Option<Box<Challenge>>,
}

impl Screen for Play {
    fn rows(&self, services: &Services) -> Vec<Row> {
        match self.stage {
            Stage::Paused => self.pause_rows(services),
            _ => Vec::new(),
        }
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Pressed(press) if self.stage == Stage::Paused => {
                return self.press_in_pause(press, menu, services);
            }
            Input::Pressed(press) => return self.press(press, services),
            Input::Chosen(row) => return self.choose_in_pause(row, menu, services),
            Input::Leaving(reason) => return self.leave(reason, services),
            Input::HeldChanged => self.follow_releases(services),
            Input::Interrupted => self.pause(services),
            Input::Updated => {
                services.storage.fetch_best_pace(self.table);
                self.follow_handling(services);
                self.look_for_saves(services);
            }
            Input::Save => services.storage.store_save(&self.saved(), false),
            _ => {}
        }
        Command::Pass
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        // A key may just have been taken for stuck.
        self.follow_releases(services);
        self.since_restart_key.take_if(|since| {
            since.tick();
            since.ticks() >= SECOND_PRESS_TICKS
        });
        match self.stage {
            Stage::Countdown(1) => self.take_off(&services.devices.held, &mut services.events),
            Stage::Countdown(ticks) => {
                self.stage = Stage::Countdown(ticks - 1);
                if (ticks - 1).is_multiple_of(COUNT_TICKS) {
                    services
                        .events
                        .push(AppEvent::Countdown((ticks - 1) / COUNT_TICKS));
                }
            }
            Stage::Running => return self.run_tick(services),
            Stage::Interval(ticks) if ticks + 1 == INTERVAL_TICKS => self.next_round(services),
            Stage::Interval(ticks) => self.stage = Stage::Interval(ticks + 1),
            Stage::Paused | Stage::Ended => {}
        }
        Command::Pass
    }

    fn ticks_to_change(&self, services: &Services) -> Option<u32> {
        let ticks_left = self.round.game().ticks_left(self.limit_ticks(services));
        let to_second =
            ticks_left.map(|left| (left as u32).saturating_sub(1) % TICKS_PER_SECOND + 1);
        let to_rest = self.practice.as_deref().and_then(Practice::ticks_to_rest);
        let to_disarm = self
            .since_restart_key
            .and_then(|since| since.until(SECOND_PRESS_TICKS));
        let to_next = match self.stage {
            Stage::Countdown(ticks) => Some((ticks - 1) % COUNT_TICKS + 1),
            Stage::Interval(ticks) => Some(INTERVAL_TICKS - ticks),
            Stage::Running if self.is_resting() => to_second,
            Stage::Running => soonest([
                to_rest,
                to_second,
                self.round.ticks_to_change(),
                self.pacer().is_some_and(Pacer::is_running).then_some(1),
                self.series.as_deref().and_then(Series::ticks_to_change),
                self.unsaved.until(AUTOSAVE_TICKS),
            ]),
            Stage::Paused | Stage::Ended => None,
        };
        soonest([to_next, to_disarm])
    }

    fn status(&self, services: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: if self.stage == Stage::Paused {
                Role::Menu
            } else {
                Role::Play
            },
            round: Some(&self.round),
            pacer: self.pacer().map(|pacer| &pacer.seat),
            is_running: self.stage == Stage::Running && !self.round.is_over(),
            limit_ticks: self.limit_ticks(services),
            is_for_two: self.is_between_friends(),
            shows_scores: false,
        }
    }

    fn message(&self, services: &Services) -> Option<Line> {
        self.status_line(services)
    }

    fn think(&mut self) {
        if self.stage == Stage::Running {
            self.round.think();
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        picture::draw(frame, menu, services, self);
    }
}

impl Play {
    fn is_between_friends(&self) -> bool {
        self.series
            .as_deref()
            .is_some_and(Series::is_between_friends)
    }

    /// A game from the command line begins before the saves have been read.
    fn look_for_saves(&mut self, services: &Services) {
        let is_new = self.round.game().stats().pieces() == 0;
        self.may_end_a_save = is_new && services.storage.is_threat(&self.saved());
    }

    /// There is none for a seed that a visitor has brought, and may have picked for its pieces.
    fn prize(&self, services: &Services) -> Option<Prize> {
        let table = self.table?;
        let is_brought = self.challenge.is_some() && table.seed != services.settings.chosen_seed();
        services.offers().prize(&table).filter(|_| !is_brought)
    }

    fn pacer(&self) -> Option<&Pacer> {
        self.challenge.as_ref()?.pacer.as_ref()
    }

    fn keep_pace(&mut self) {
        if let Some(pacer) = self.challenge.as_mut().and_then(|it| it.pacer.as_mut()) {
            pacer.follow(self.round.game());
        }
    }

    fn solution(&self) -> Option<&Replay> {
        Some(&self.challenge.as_ref().filter(|it| it.has_solution)?.replay)
    }

    /// Whether enough has been played for a slip that ended it to hurt. A puzzle is only thought about.
    fn is_long(&self) -> bool {
        let earlier_rounds = self
            .series
            .as_ref()
            .map_or(0, |series| series.totals[0].ticks());
        earlier_rounds + self.round.ticks() >= LONG_GAME_TICKS
            && !self.round.game().rules().is_puzzle()
    }

    /// Whether game time waits for the player, as it does in practice.
    fn is_resting(&self) -> bool {
        self.practice
            .as_ref()
            .is_some_and(|it| it.ticks_to_rest().is_none())
    }

    /// The round's tick at which a kiosk's time limit falls, if game time runs on from here.
    fn limit_ticks(&self, services: &Services) -> Option<u64> {
        let left = self.played.left_of(services.policy.time_limit_ticks?);
        Some(self.round.ticks() + u64::from(left))
    }

    fn resume(&mut self, events: &mut Events) {
        if self.series.is_some() && self.round.is_over() {
            self.stage = Stage::Interval(INTERVAL_TICKS - 1);
        } else if self.round.game().rules().countdown {
            self.stage = Stage::Countdown(COUNTS * COUNT_TICKS);
            events.push(AppEvent::Countdown(COUNTS));
        } else {
            self.stage = Stage::Running;
        }
    }

    /// A button is released when the last of its keys is.
    fn follow_releases(&mut self, services: &mut Services) {
        let held = &services.devices.held;
        let is_free = |seat, button| held.buttons(seat).all(|down| down != button);
        self.release(is_free, &mut services.events.listener());
    }

    fn release(&mut self, is_free: impl Fn(usize, Button) -> bool, listener: Listener<'_>) {
        for seat in 0..self.round.seats().len() {
            for &button in Button::ALL {
                if is_free(seat, button) {
                    self.round.input(seat, Step::Release(button), listener);
                }
            }
        }
    }

    fn press(&mut self, press: Press, services: &mut Services) -> Command {
        let rules = self.round.game().rules();
        let events = &mut services.events;
        if let Some(practice) = &mut self.practice {
            practice.wake();
        }
        if let Some(series) = self.series.as_mut().filter(|_| press.plays()) {
            series.note_press(press.seat, &mut self.round, &mut events.listener());
        }
        let Some(action) = press.action else {
            return Command::Done;
        };
        let is_running = self.stage == Stage::Running;
        if is_running && action.works_in(rules) && !self.is_between_friends() {
            services.storage.choose(Choice::Knows(action));
        }
        match action {
            Action::Mute | Action::Fullscreen | Action::Quit | Action::Staff => {
                return Command::Pass;
            }
            Action::Pause => self.pause(services),
            Action::Restart if action.works_in(rules) => {
                // A racer restarts all the time, and wants it at once.
                let is_guarded = self.is_long() && !rules.is_against_the_clock();
                if !is_guarded || self.since_restart_key.is_some() {
                    return self.restart(services);
                }
                self.since_restart_key = Some(Stopwatch::default());
            }
            Action::Restart => {}
            _ if !is_running => {}
            // A half turn that did nothing would still make the replay one of version 2.
            Action::Play(Button::Flip) if !action.works_in(rules) => {}
            Action::Play(button) => {
                self.round
                    .input(press.seat, Step::Press(button), &mut events.listener());
                return self.end_if_over(services).unwrap_or(Command::Done);
            }
            Action::Undo => return self.travel(-1, services),
            Action::Redo => return self.travel(1, services),
            Action::Hint if rules.is_puzzle() => return self.show_solution(services),
            Action::Hint => {
                if let Some(practice) = &mut self.practice {
                    practice.ask_hint(self.round.game());
                }
            }
        }
        Command::Done
    }

    fn show_solution(&mut self, services: &mut Services) -> Command {
        self.release(|_, _| true, &mut services.events.listener());
        services.events.stop_time();
        self.solution()
            .map_or(Command::Done, |it| Command::Watch(Box::new(it.clone())))
    }

    /// Practice takes changed handling at once.
    fn follow_handling(&mut self, services: &Services) {
        if self.practice.is_some() {
            self.round
                .set_handling(&services.settings.setup(self.round.game().mode()));
        }
    }

    /// Undoes a piece or redoes one, by a `step` of -1 or 1.
    fn travel(&mut self, step: i32, services: &Services) -> Command {
        let practice = self.practice.as_mut();
        if let Some(seat) = practice.and_then(|it| it.travel(self.round.first(), step)) {
            self.round = Round::solo(seat);
            // The press that locked the last piece is still down.
            self.release(|_, _| true, &mut |_, _| {});
            self.follow_handling(services);
            self.keep_pace();
        }
        Command::Repeat
    }

    /// Keys that were held through the countdown act now.
    fn take_off(&mut self, held: &Held, events: &mut Events) {
        self.stage = Stage::Running;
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

    fn run_tick(&mut self, services: &mut Services) -> Command {
        self.played.tick();
        if let Some(practice) = &mut self.practice {
            if services.devices.held.is_active() {
                practice.wake();
            }
            if !practice.tick() {
                return self.end_if_over(services).unwrap_or(Command::Pass);
            }
        }
        self.unsaved.tick();
        if self.unsaved.ticks() >= AUTOSAVE_TICKS || self.is_resting() {
            self.unsaved.restart();
            services.is_save_due = services.policy.remembers && self.series.is_none();
        }
        self.round.tick(&mut services.events.listener());
        self.keep_pace();
        match &mut self.series {
            Some(_) if self.round.is_over() => {
                self.count_round();
                self.stage = Stage::Interval(0);
                services.storage.store_replay(&self.saved());
            }
            Some(series) => series.tick(&mut self.round, &mut services.events.listener()),
            None => {}
        }
        self.end_if_over(services).unwrap_or(Command::Pass)
    }
}
