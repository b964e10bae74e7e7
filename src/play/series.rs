//! A match of several rounds: who plays, the rounds won, and a stand-in for a player who has gone.

use super::round::Round;
use super::seat::Listener;
use crate::bot::Level;
use crate::clock::Stopwatch;
use crate::game::Stats;

/// A bot of this level keeps a friend busy without beating them at once.
const STAND_IN: Level = Level::new(2);

/// Who has the second seat.
#[derive(Clone, Copy)]
pub enum Rival {
    Friend,
    Bot(Level),
}

#[derive(Clone)]
pub struct Series {
    pub rival: Rival,
    pub rounds_to_win: u32,
    /// The rounds won, the figures and the time since the last press, for each seat.
    pub wins: [u32; 2],
    pub totals: [Stats; 2],
    idle: [Stopwatch; 2],
    /// After this long with no press, the bot plays for a friend.
    absence_ticks: Option<u32>,
}

impl Series {
    pub fn new(rival: Rival, rounds_to_win: u32, absence_ticks: Option<u32>) -> Self {
        Self {
            rival,
            rounds_to_win,
            wins: [0; 2],
            totals: Default::default(),
            idle: Default::default(),
            absence_ticks: absence_ticks.filter(|_| matches!(rival, Rival::Friend)),
        }
    }

    pub fn is_between_friends(&self) -> bool {
        matches!(self.rival, Rival::Friend)
    }

    /// Counts a round that is over, or was broken off.
    pub fn count(&mut self, round: &Round) {
        if let Some(seat) = round.winner() {
            self.wins[seat] += 1;
        }
        for (total, seat) in self.totals.iter_mut().zip(round.seats()) {
            total.add_round(seat.game().stats());
        }
    }

    /// The seat that has won more rounds.
    pub fn leader(&self) -> Option<usize> {
        Self::leader_of(self.wins)
    }

    pub fn leader_of([first, second]: [u32; 2]) -> Option<usize> {
        (first != second).then_some(usize::from(second > first))
    }

    /// The seat that has won the match, once it is decided.
    pub fn winner(&self) -> Option<usize> {
        self.wins
            .iter()
            .position(|&wins| wins >= self.rounds_to_win)
    }

    /// A press takes the seat back from a stand-in.
    pub fn note_press(&mut self, seat: usize, round: &mut Round, listener: Listener<'_>) {
        self.idle[seat].restart();
        if round.seat_mut(seat).is_bot() {
            round.set_bot(seat, None, listener);
        }
    }

    /// Gives the bot the seat of a player who has gone. When both have gone, nobody needs a rival
    /// and the kiosk's own idle time ends the match.
    pub fn tick(&mut self, round: &mut Round, listener: Listener<'_>) {
        self.idle.iter_mut().for_each(Stopwatch::tick);
        let has_gone = self.ticks_to_absence().map(|ticks| ticks == Some(0));
        for seat in 0..2 {
            if has_gone[seat] && !has_gone[1 - seat] && !round.seat_mut(seat).is_bot() {
                round.set_bot(seat, Some(STAND_IN), listener);
            }
        }
    }

    fn ticks_to_absence(&self) -> [Option<u32>; 2] {
        self.idle
            .map(|idle| Some(idle.left_of(self.absence_ticks?)))
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        let [first, second] = self.ticks_to_absence();
        Some(first?.min(second?)).filter(|&ticks| ticks > 0)
    }
}
