//! Seats that play on one clock: one alone, or the two of a match.

use super::seat::Seat;
use crate::bot::Level;
use crate::game::{Event, Game, Setup, Status};
use crate::replay::{Replay, Step};
use alloc::{string::String, vec, vec::Vec};

/// Hears each event with the number of its seat.
pub type Listener<'a> = &'a mut dyn FnMut(usize, Event);

pub struct Round {
    /// One or two.
    seats: Vec<Seat>,
}

impl Round {
    pub fn solo(seat: Seat) -> Self {
        Self { seats: vec![seat] }
    }

    /// Two people, who are both dealt the first one's pieces.
    pub fn versus(first: Setup, second: Setup) -> Self {
        let second = second.seed(first.seed);
        Self {
            seats: vec![Seat::for_person(first), Seat::for_person(second)],
        }
    }

    /// The bot in every seat. With no level, it plays a game alone only to survive.
    pub fn of_bots(setup: Setup, level: Option<Level>) -> Self {
        let mut round = match (setup.rules().has_rival, level) {
            (true, _) => Self::versus(setup.clone(), setup),
            (false, Some(_)) => Self::solo(Seat::for_person(setup)),
            (false, None) => return Self::solo(Seat::for_bot(setup)),
        };
        let level = level.unwrap_or(Level::new(Level::HIGHEST));
        for number in 0..round.seats.len() {
            round.set_bot(number, Some(level), &mut |_, _| {});
        }
        round
    }

    /// It stands before the first button.
    pub fn of_recording(mut replay: Replay) -> Self {
        let rival = replay.rival.take();
        let mut round = Self::solo(Seat::for_recording(replay));
        if let Some(rival) = rival {
            round.seats.push(Seat::for_recording(*rival));
        }
        round
    }

    /// Gives a seat to the bot or, with no level, to a person.
    pub fn set_bot(&mut self, number: usize, level: Option<Level>, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number) {
            let seed = seat.replay().setup.seed.wrapping_add(number as u64);
            seat.hand_over(level, seed, &mut |event| listener(number, event));
        }
    }

    /// For a round that has not begun: it takes no memory as it goes on, and leaves no replay.
    pub fn unrecorded(mut self) -> Self {
        self.seats.iter_mut().for_each(Seat::stop_recording);
        self
    }

    /// A copy to look at, which nobody plays.
    pub fn still(&self) -> Self {
        let seats = self.seats.iter().map(Seat::still).collect();
        Self { seats }
    }

    pub fn is_recorded(&self) -> bool {
        self.first().replay().is_recording
    }

    pub fn seat_mut(&mut self, number: usize) -> &mut Seat {
        &mut self.seats[number]
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The seat whose game is scored, saved and shown to a host.
    #[inline(never)] // It has dozens of callers.
    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn game(&self) -> &Game {
        self.first().game()
    }

    /// Every side so far.
    pub fn replay(&self) -> Replay {
        let mut replay = self.first().replay().clone();
        replay.rival = self.seats.get(1).map(|seat| seat.replay().clone().into());
        replay
    }

    /// The same as a file.
    pub fn text(&self) -> String {
        self.replay().text(self.game())
    }

    /// A seat that topped out between ticks has run one fewer.
    pub fn ticks(&self) -> u64 {
        let ticks = self.seats.iter().map(|seat| seat.game().stats().ticks());
        ticks.fold(0, u64::max)
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().any(Seat::is_full)
    }

    pub fn is_over(&self) -> bool {
        self.is_full() || self.seats.iter().all(|seat| !seat.game().is_playing())
    }

    pub fn winner(&self) -> Option<usize> {
        let has_won = |seat: &Seat| seat.game().status() == Status::Won;
        self.seats.iter().position(has_won)
    }

    /// With no more keys, nothing but the clock changes before this many ticks have run.
    pub fn ticks_to_change(&self) -> Option<u32> {
        let has_news = |seat: &Seat| seat.has_sent() || !seat.game().is_playing();
        if !self.is_over() && self.seats.iter().any(has_news) {
            return Some(1);
        }
        self.seats.iter().filter_map(Seat::ticks_to_change).min()
    }

    /// A person's press or release. A seat that the bot has takes none.
    pub fn input(&mut self, number: usize, step: Step, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number).filter(|seat| !seat.is_bot()) {
            seat.play(step, &mut |event| listener(number, event));
        }
    }

    /// Does the bot's work for the next tick, which would otherwise do it.
    pub fn think(&mut self) {
        self.seats.iter_mut().for_each(Seat::think);
    }

    /// All the buttons, all the ticks, all the garbage and then the verdict, so that no seat has an
    /// edge.
    pub fn tick(&mut self, listener: Listener<'_>) {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.steer(&mut |event| listener(number, event));
        }
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.play(Step::Ticks(1), &mut |event| listener(number, event));
        }
        let [first, second] = &mut self.seats[..] else {
            return;
        };
        first.take_attacks(second, &mut |event| listener(0, event));
        second.take_attacks(first, &mut |event| listener(1, event));
        // A game that is over takes no more steps, so two top-outs are a draw.
        if second.game().status() == Status::Over {
            first.play(Step::Win, &mut |event| listener(0, event));
        }
        if first.game().status() == Status::Over {
            second.play(Step::Win, &mut |event| listener(1, event));
        }
    }

    /// So that no effect is under way.
    pub fn forget_recent(&mut self) {
        self.seats.iter_mut().for_each(Seat::forget_recent);
    }

    /// Takes a round of recordings to `tick` and the buttons before the next.
    pub fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.seek(tick, &mut |event| listener(number, event));
        }
    }
}
