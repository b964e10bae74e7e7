//! A game's position, to compare or hash.

use super::{Game, MAX_PREVIEWS, Status};
use crate::game::field::Field;
use crate::game::mode::Mode;
use crate::game::piece::{Piece, Placed};

/// What decides the moves of a [`Game`] and their attack, as a key for a set or a map. It is the
/// mode, the filled cells, the falling piece, hold, the previews, the combo, back to back and the
/// garbage that waits. The score, the time, the cells' colours and all that a player cannot see are left out.
///
/// ```
/// # use tetraframe::{Error, Replay};
/// let after = |input| -> Result<_, Error> {
///     let replay: Replay = format!("tetraframe replay 1\nmode sprint\npieces OO\nplay {input}").parse()?;
///     Ok(replay.play().position())
/// };
/// assert_eq!(after("drop left left drop")?, after("left left drop drop")?);
/// assert_ne!(after("drop")?, after("left drop")?);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    mode: Mode,
    status: Status,
    field: Field,
    falling: Option<Placed>,
    held: Option<Piece>,
    may_hold: bool,
    next: [Option<Piece>; MAX_PREVIEWS],
    streak: u32,
    is_chained: bool,
    incoming_rows: u32,
    ready_rows: u32,
}

impl Game {
    /// Its position now.
    pub fn position(&self) -> Position {
        Position {
            mode: self.mode,
            status: self.status(),
            field: self.field().clone(),
            falling: self.piece(),
            held: self.held(),
            may_hold: self.may_hold(),
            next: core::array::from_fn(|index| self.next().get(index).copied()),
            streak: if self.rules.has_chains() {
                self.stats.streak
            } else {
                0
            },
            is_chained: self.stats.last_clear_was_hard,
            incoming_rows: self.incoming(),
            ready_rows: self.incoming_ready(),
        }
    }
}
