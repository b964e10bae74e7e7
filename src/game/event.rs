//! What a game tells whoever drives it.

use super::field::RowSet;
use super::piece::{Piece, Placed};

/// Something that a press or a tick changed.
///
/// An [`App`](crate::App) and a [`Match`](crate::Match) tell more than a [`Game`](crate::Game): they
/// give `Shifted` and `Fell` in place of `Moved`, and add `Level`, `Danger`, `Won` and `ToppedOut`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new piece is falling.
    Appeared,
    /// The piece moved sideways or down, by one cell or more.
    Moved,
    /// The piece turned.
    Turned,
    /// The piece went into hold.
    Held,
    /// The piece joined the stack, and any full rows went.
    Locked(Lock),
    /// The game is over or won.
    Ended,
    /// The piece moved sideways, by one column or more.
    Shifted,
    /// The piece moved down, by one row or more.
    Fell,
    /// This level was reached.
    Level(u32),
    /// The stack rose into the top quarter of the board, or sank out of it.
    Danger(bool),
    /// The game that has just ended was won.
    Won,
    /// The game that has just ended was lost.
    ToppedOut,
    /// This many rows of garbage have arrived, and wait to rise.
    Received(u32),
}

/// How a T was turned into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spin {
    /// A mini T-spin.
    Mini,
    /// A full T-spin.
    Full,
}

/// Where a piece locked and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub(crate) at: Placed,
    pub(crate) dropped_rows: i32,
    pub(crate) cleared: RowSet,
    pub(crate) spin: Option<Spin>,
    pub(crate) perfect: bool,
    pub(crate) back_to_back: bool,
    pub(crate) combo: u32,
    pub(crate) points: u32,
    pub(crate) attack: u32,
    pub(crate) sent: u32,
    pub(crate) faults: u32,
    /// The rows of garbage that rose straight after the lock.
    pub(crate) lifted_rows: u32,
}

impl Lock {
    /// A lock that has earned nothing yet.
    pub(crate) fn new(at: Placed, cleared: RowSet) -> Self {
        Self {
            at,
            dropped_rows: 0,
            cleared,
            spin: None,
            perfect: false,
            back_to_back: false,
            combo: 0,
            points: 0,
            attack: 0,
            sent: 0,
            faults: 0,
            lifted_rows: 0,
        }
    }

    /// The piece that locked.
    pub fn piece(&self) -> Piece {
        self.at.piece
    }

    /// Its cells as (x, y), before any rows went.
    pub fn cells(&self) -> [(i32, i32); 4] {
        self.at.cells()
    }

    /// How many rows it cleared.
    pub fn lines(&self) -> u32 {
        self.cleared.len()
    }

    /// The T-spin it made, in the modes that know them.
    pub fn spin(&self) -> Option<Spin> {
        self.spin
    }

    /// What it scored, without the points for falling.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Whether it was a quad or a spin that cleared rows, straight after another.
    pub fn is_back_to_back(&self) -> bool {
        self.back_to_back
    }

    /// Whether it left the board empty, in the modes that reward that.
    pub fn is_perfect_clear(&self) -> bool {
        self.perfect
    }

    /// How many clearing locks in a row came before this one, in the modes that reward that.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    /// The rows of attack that it was worth.
    pub fn attack(&self) -> u32 {
        self.attack
    }

    /// In `versus`, what was left of the attack for the other player, after it cancelled waiting rows.
    pub fn sent(&self) -> u32 {
        self.sent
    }

    /// How many more presses its piece took than it needed.
    pub fn faults(&self) -> u32 {
        self.faults
    }
}

/// Room for the busiest tick. That moves a piece, locks it and brings a second. Then it either holds
/// the second, brings a third and turns it, or moves the second, locks it and ends the game.
const MAX_EVENTS: usize = 8;

/// The ways that an [`Event::Moved`] went.
#[derive(Clone, Copy, Debug, Default)]
struct Motion {
    sideways: bool,
    down: bool,
}

/// The events of one call, kept without allocating.
#[derive(Clone, Debug)]
pub struct EventList {
    list: [Event; MAX_EVENTS],
    motions: [Motion; MAX_EVENTS],
    len: usize,
}

impl EventList {
    pub fn new() -> Self {
        Self {
            list: [Event::Moved; _],
            motions: [Motion::default(); _],
            len: 0,
        }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn push(&mut self, event: Event) {
        self.list[self.len] = event;
        self.motions[self.len] = Motion::default();
        self.len += 1;
    }

    /// Moves that follow each other are one event.
    pub fn push_move(&mut self, sideways: bool) {
        if self.as_slice().last() != Some(&Event::Moved) {
            self.push(Event::Moved);
        }
        let motion = &mut self.motions[self.len - 1];
        if sideways {
            motion.sideways = true;
        } else {
            motion.down = true;
        }
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list[..self.len]
    }

    /// Tells each event, with `Shifted` and `Fell` for `Moved`.
    pub fn tell(&self, mut listener: impl FnMut(Event)) {
        for (&event, motion) in self.as_slice().iter().zip(&self.motions) {
            if motion.sideways {
                listener(Event::Shifted);
            }
            if motion.down {
                listener(Event::Fell);
            }
            if event != Event::Moved {
                listener(event);
            }
        }
    }
}
