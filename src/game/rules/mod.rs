//! A rule set is a constant record. The engine reads it and never asks which mode it is.

mod modern;
mod original;
mod retro;
mod states;

use super::dealer::Deal;
use super::field::Field;
use super::piece::{Piece, Placed, Shape};
use super::score::ChainTable;
use crate::mode::Mode;

/// For each piece, its four states in clockwise order.
type Shapes = [[Shape; 4]; 7];
/// Offsets to try, y up, for the clockwise turn out of each state.
type Kicks = [[(i8, i8); 5]; 4];

#[derive(Debug)]
pub struct Rules {
    pub default_size: (usize, usize),
    shapes: &'static Shapes,
    spawn: Spawn,
    /// For the I, and for the rest.
    kicks: Option<&'static [Kicks; 2]>,
    pub above: Above,
    pub deal: Deal,
    pub previews: usize,
    pub hold: bool,
    pub ghost: bool,
    /// Whether anything but blocks and net may be drawn on the board.
    pub effects: bool,
    /// Points for each row that `drop` falls; `None` where there is no `drop`.
    pub drop_points: Option<u32>,
    pub down_points: u32,
    pub down_locks: bool,
    pub gravity: Gravity,
    /// `None` follows the player's `das` and `arr`.
    pub charge: Option<Charge>,
    pub entry: Option<Entry>,
    pub scoring: Scoring,
    pub levels: Levels,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug)]
enum Spawn {
    Corner,
    /// The origin just left of the middle; an I straddles the middle of an even board.
    LeftOfMiddle,
    Middle,
    /// Centred just above the board.
    Above,
}

/// What becomes of cells above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Above {
    Ceiling,
    /// Locking one there ends the game.
    AnyEnds,
    /// Pieces enter there, and locking all four there ends the game.
    AllEnd,
    Lost,
}

#[derive(Clone, Copy, Debug)]
pub enum Gravity {
    /// A step every `interval`, whatever else happens.
    Heartbeat,
    /// Fractions of a row a tick, then a lock timer.
    Smooth(&'static Smooth),
    /// A step after a wait that depends on the level.
    Stepped(&'static Stepped),
}

#[derive(Debug)]
pub struct Smooth {
    /// From level 1; later levels take the last.
    pub row_microticks: [u32; 20],
    pub lock_ticks: u32,
    pub restarts: u32,
    pub stall_ticks: u32,
    pub drop_guard_ticks: u64,
}

#[derive(Debug)]
pub struct Stepped {
    /// From level 0; later levels take the last.
    pub row_ticks: [u8; 30],
    pub first_step_ticks: u32,
    pub down_ticks: u32,
}

/// Auto-repeat that stays full against an obstacle and survives a release.
#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub full_ticks: u32,
    pub repeat_ticks: u32,
}

/// The wait for the next piece.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    floor_ticks: u32,
    band_ticks: u32,
    max_ticks: u32,
    clear_ticks: u32,
}

impl Entry {
    /// The bottom two rows are the floor; each four above them are a band.
    pub fn ticks(self, rows_below: u32, cleared: bool) -> u32 {
        let wait = self.floor_ticks + self.band_ticks * rows_below.saturating_sub(1).div_ceil(4);
        wait.min(self.max_ticks) + if cleared { self.clear_ticks } else { 0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Scoring {
    /// A point a row.
    Lines,
    /// By rows cleared, times one more than the level reached.
    Levelled(&'static [u32; 5]),
    /// Spins, back to back, combos and perfect clears.
    Chained(&'static ChainTable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    None,
    /// The start level holds until the lines catch up with it.
    ByLines,
    /// The first new level comes sooner from a high start.
    FromStart,
}

impl Levels {
    /// The lowest and highest start level.
    pub fn starts(self) -> Option<(u32, u32)> {
        match self {
            Self::None => None,
            Self::ByLines => Some((1, 20)),
            Self::FromStart => Some((0, 19)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Never,
    /// Won at `goal` lines, this many by default.
    Lines(u32),
    /// The same, ranked by time.
    Race(u32),
    /// Won after this many ticks.
    Time(u64),
}

impl Rules {
    pub fn of(mode: Mode) -> &'static Self {
        match mode {
            Mode::Classic => &original::CLASSIC,
            Mode::Matrix => &original::MATRIX,
            Mode::Table => &original::TABLE,
            Mode::Marathon => &modern::MARATHON,
            Mode::Sprint => &modern::SPRINT,
            Mode::Ultra => &modern::ULTRA,
            Mode::Retro => &retro::RETRO,
        }
    }

    pub fn is_original(&self) -> bool {
        matches!(self.gravity, Gravity::Heartbeat)
    }

    pub fn is_modern(&self) -> bool {
        matches!(self.gravity, Gravity::Smooth(_))
    }

    pub fn is_race(&self) -> bool {
        matches!(self.finish, Finish::Race(_))
    }

    /// Whether tenths of a second count.
    pub fn is_against_the_clock(&self) -> bool {
        matches!(self.finish, Finish::Race(_) | Finish::Time(_))
    }

    pub fn spawned(&self, piece: Piece, width: i32) -> Placed {
        let at = Placed {
            piece,
            turns: 0,
            shape: self.shapes[piece as usize][0],
            x: 0,
            y: 0,
        };
        match self.spawn {
            Spawn::Corner => at,
            Spawn::LeftOfMiddle => at.moved(
                width / 2 - 1 - i32::from(piece == Piece::I && width % 2 == 0),
                0,
            ),
            Spawn::Middle => at.moved(width / 2, 0),
            Spawn::Above => at.moved(
                (width - i32::from(at.shape.width)) / 2 - at.left(),
                -1 - at.bottom(),
            ),
        }
    }

    /// The piece after a turn, and the number of the kick that made it fit.
    pub fn turned(&self, field: &Field, from: Placed, clockwise: bool) -> Option<(Placed, usize)> {
        let turns = (from.turns + if clockwise { 1 } else { 3 }) % 4;
        let to = Placed {
            turns,
            shape: self.shapes[from.piece as usize][usize::from(turns)],
            ..from
        };
        // Turning back tries the offsets of the clockwise turn that it undoes, negated.
        let (state, sign) = if clockwise {
            (from.turns, 1)
        } else {
            (turns, -1)
        };
        let kicks = self.kicks.map_or(&[(0, 0)][..], |kicks| {
            &kicks[usize::from(from.piece != Piece::I)][usize::from(state)]
        });
        kicks.iter().enumerate().find_map(|(number, &(x, y))| {
            Some((
                field.moved(to, sign * i32::from(x), -sign * i32::from(y))?,
                number,
            ))
        })
    }
}
