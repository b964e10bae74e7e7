//! Seats that play on one clock. A game alone is a match of one seat.

use super::seat::Seat;
use crate::game::{Event, Game};
use crate::replay::Step;
use alloc::{vec, vec::Vec};

/// Hears each event with the number of its seat.
pub type Listener<'a> = &'a mut dyn FnMut(usize, Event);

pub struct Match {
    /// Never none.
    seats: Vec<Seat>,
}

impl Match {
    pub fn solo(seat: Seat) -> Self {
        Self { seats: vec![seat] }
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

    pub fn ticks(&self) -> u64 {
        self.game().stats().ticks()
    }

    pub fn is_over(&self) -> bool {
        self.seats
            .iter()
            .any(|seat| !seat.game().is_playing() || seat.is_full())
    }

    /// With no more keys, nothing but the clock changes before this many ticks have run.
    pub fn ticks_to_change(&self) -> Option<u32> {
        self.seats.iter().filter_map(Seat::ticks_to_change).min()
    }

    /// A person's press or release.
    pub fn input(&mut self, number: usize, step: Step, listener: Listener<'_>) {
        if let Some(seat) = self.seats.get_mut(number) {
            seat.play(step, &mut |event| listener(number, event));
        }
    }

    /// Every seat's buttons, then every seat's tick, so that none has an edge.
    pub fn tick(&mut self, listener: Listener<'_>) {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.steer(&mut |event| listener(number, event));
        }
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.tick(&mut |event| listener(number, event));
        }
    }

    /// Takes a match of recordings to `tick` and the buttons before the next.
    pub fn seek(&mut self, tick: u64, listener: Listener<'_>) {
        for (number, seat) in self.seats.iter_mut().enumerate() {
            seat.seek(tick, &mut |event| listener(number, event));
        }
    }
}
