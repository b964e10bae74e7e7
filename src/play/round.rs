//! Seats that play on one clock: one alone, or the two of a match.

use super::seat::{Listener, Seat};
use crate::bot::Level;
use crate::game::{Game, Setup, Status};
use crate::replay::{Replay, Step};
use alloc::{string::String, vec, vec::Vec};

pub struct Round {
    /// There are one or two seats.
    seats: Vec<Seat>,
}

impl Round {
    pub fn solo(seat: Seat) -> Self {
        Self { seats: vec![seat] }
    }

    fn pair(first: Seat, mut second: Seat) -> Self {
        second.number = 1;
        Self {
            seats: vec![first, second],
        }
    }

    /// Two people, who are both dealt the first one's pieces.
    pub fn versus(first: Setup, second: Setup) -> Self {
        let second = second.seed(first.seed);
        Self::pair(Seat::for_person(first), Seat::for_person(second))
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

    /// A round that plays a replay back. Playback starts before the first input.
    pub fn of_recording(mut replay: Replay) -> Self {
        match replay.rival.take() {
            Some(rival) => Self::pair(Seat::for_recording(replay), Seat::for_recording(*rival)),
            None => Self::solo(Seat::for_recording(replay)),
        }
    }

    /// Gives a seat to the bot or, with no level, to a person.
    pub fn set_bot(&mut self, number: usize, level: Option<Level>, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number) {
            seat.hand_over(level, listener);
        }
    }

    /// Turns recording off, before the round begins. It then takes no more memory as it goes on.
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
    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn game(&self) -> &Game {
        self.first().game()
    }

    /// The recording so far, with each seat's side.
    pub fn replay(&self) -> Replay {
        let mut replay = self.first().replay().clone();
        replay.rival = self.seats.get(1).map(|seat| seat.replay().clone().into());
        replay
    }

    /// The recording so far, as a replay file.
    pub fn text(&self) -> String {
        self.replay().text(self.game())
    }

    /// The ticks that the round has run. A seat that topped out between ticks has run one fewer.
    pub fn ticks(&self) -> u64 {
        let ticks = self.seats.iter().map(|seat| seat.game().stats().ticks());
        ticks.max().unwrap_or(0)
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

    /// How many ticks, with no more input, until anything but the clock changes; `None` for never.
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
            seat.play(step, listener);
        }
    }

    /// Lets the bots think ahead of the next tick, so that the tick itself is quick.
    pub fn think(&mut self) {
        self.seats.iter_mut().for_each(Seat::think);
    }

    /// Runs one tick in four stages: buttons, time, garbage and the verdict. Every seat finishes a
    /// stage before the next begins, so that neither has an edge.
    pub fn tick(&mut self, listener: Listener<'_>) {
        for seat in &mut self.seats {
            seat.steer(listener);
        }
        for seat in &mut self.seats {
            seat.play(Step::Ticks(1), listener);
        }
        let [first, second] = &mut self.seats[..] else {
            return;
        };
        first.take_attacks(second, listener);
        second.take_attacks(first, listener);
        // A game that is over takes no more steps, so two top-outs are a draw.
        if second.game().status() == Status::Over {
            first.play(Step::Win, listener);
        }
        if first.game().status() == Status::Over {
            second.play(Step::Win, listener);
        }
    }

    /// Forgets the recent events, so that no effect is under way.
    pub fn forget_recent(&mut self) {
        self.seats.iter_mut().for_each(Seat::forget_recent);
    }

    /// Plays a round of recordings to `tick`, and on through the buttons that follow that tick.
    pub fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        for seat in &mut self.seats {
            seat.seek(tick, listener);
        }
    }
}
