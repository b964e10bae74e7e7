//! What a game tells whoever drives it.

use super::field::RowSet;
use super::piece::{Piece, Placed};

/// Something that a press or a tick changed.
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
}

impl Lock {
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
}

/// A tick can at most move a piece, lock it, bring another, move that, lock it and end the game.
const MAX_EVENTS: usize = 8;

/// The events of one call, kept without allocating.
#[derive(Clone, Debug)]
pub struct Events {
    list: [Event; MAX_EVENTS],
    len: usize,
}

impl Events {
    pub const NONE: Self = Self {
        list: [Event::Moved; MAX_EVENTS],
        len: 0,
    };

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn push(&mut self, event: Event) {
        if !matches!(
            (self.as_slice().last(), event),
            (Some(Event::Moved), Event::Moved)
        ) {
            self.list[self.len] = event;
            self.len += 1;
        }
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.list[..self.len]
    }
}
