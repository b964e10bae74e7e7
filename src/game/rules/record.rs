//! What a rule set says.

use crate::game::dealer::Deal;
use crate::game::field::Field;
use crate::game::form::{Forms, forms_of};
use crate::game::piece::{Piece, Placed, Shape, Turn};
use crate::game::points::{Clear, Scoring};

/// For each piece, its four states in clockwise order.
#[derive(Debug)]
pub struct Shapes {
    states: [[Shape; 4]; 7],
    /// The same, for the search.
    pub forms: Forms,
}

impl Shapes {
    pub const fn new(states: [[Shape; 4]; 7]) -> Self {
        let forms = forms_of(&states);
        Self { states, forms }
    }
}

/// Offsets to try, y up, for the clockwise turn out of each state.
pub type Kicks = [[(i8, i8); 5]; 4];
/// Offsets to try, y up, for the half turn out of each state.
pub type Flips = [&'static [(i8, i8)]; 4];

#[derive(Debug)]
pub struct Rules {
    pub default_size: (usize, usize),
    pub shapes: &'static Shapes,
    pub(super) spawn: Spawn,
    /// One table for the I, and one for the other pieces; `None` where a turn never kicks.
    pub(super) kicks: Option<&'static [Kicks; 2]>,
    /// The two tables for the half turn; `None` where there is no half turn.
    pub flips: Option<&'static [Flips; 2]>,
    pub above: Above,
    /// Whether a new piece falls a row at once.
    pub falls_on_entry: bool,
    /// Whether a person gets a countdown, at the start and after a pause.
    pub countdown: bool,
    pub deal: Deal,
    pub previews: usize,
    pub hold: bool,
    pub ghost: bool,
    /// Whether anything but blocks and net may be drawn on the board.
    pub effects: bool,
    /// Whether the pieces change colour with the level, and are counted on screen.
    pub retro_look: bool,
    /// Points for each row that `drop` falls; `None` where there is no `drop`.
    pub drop_points: Option<u32>,
    /// Points for each row that `down` falls.
    pub down_points: u32,
    /// Whether `down` locks a piece that cannot fall.
    pub down_locks: bool,
    /// Whether, with a `soft-drop` of 0, the press itself goes to the floor.
    pub down_can_be_instant: bool,
    pub gravity: Gravity,
    /// The mode's own auto-repeat; `None` follows the player's `das` and `arr`.
    pub charge: Option<Charge>,
    pub entry_delay: Option<EntryDelay>,
    pub scoring: Scoring,
    pub levels: Levels,
    pub finish: Finish,
    /// Whether garbage rises, and only that counts towards the goal.
    pub digs: bool,
    /// Whether attacks are sent to another player and received from them.
    pub has_rival: bool,
    /// Whether the handling options apply, such as `das-cut` and `irs`.
    pub has_options: bool,
    /// Whether presses beyond the fewest that place a piece count as faults.
    pub judges_finesse: bool,
    /// Whether people play it to improve, and so want to see their speed and faults.
    pub is_for_training: bool,
    /// Whether a piece may be taken back.
    pub has_undo: bool,
    /// Whether its games have a top ten.
    pub is_ranked: bool,
    /// Whether a position from one of its replays can be played on in practice.
    pub can_be_taken_over: bool,
    /// The first version of the replay and score formats that knows the mode.
    pub format_version: u64,
}

/// Where a new piece appears.
#[derive(Clone, Copy, Debug)]
pub enum Spawn {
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
    /// No cell can go there.
    Ceiling,
    /// Locking one there ends the game.
    AnyEnds,
    /// Pieces enter there, and locking all four there ends the game.
    AllEnd,
    /// A cell that locks there vanishes.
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

#[derive(Clone, Copy, Debug)]
pub struct Smooth {
    /// Whether a piece falls and locks by itself. If not, only `down` and `drop` move it down.
    pub is_automatic: bool,
    /// The time that a row takes, from level 1. Higher levels use the last figure.
    pub row_microticks: [u32; 20],
    /// A piece locks after this long on the ground.
    pub lock_ticks: u32,
    /// How often a move or a turn can start that time again.
    pub restarts: u32,
    /// A piece that gets no lower for this long locks, wherever it is.
    pub stall_ticks: u32,
    /// After a piece locks by itself, `drop` is ignored for this long.
    pub drop_guard_ticks: u64,
}

#[derive(Debug)]
pub struct Stepped {
    /// The time that a row takes, from level 0. Higher levels use the last figure.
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
pub struct EntryDelay {
    pub(super) floor_ticks: u32,
    pub(super) band_ticks: u32,
    pub(super) max_ticks: u32,
    pub(super) clear_ticks: u32,
}

impl EntryDelay {
    /// The wait is `floor_ticks` after a lock in the bottom two rows, and `band_ticks` longer for
    /// each four rows above them.
    pub fn ticks(self, rows_below: u32, cleared: bool) -> u32 {
        let wait = self.floor_ticks + self.band_ticks * rows_below.saturating_sub(1).div_ceil(4);
        wait.min(self.max_ticks) + if cleared { self.clear_ticks } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levels {
    None,
    /// The start level holds until the lines catch up with it.
    ByLines,
    /// The first new level comes sooner from a high start.
    FromStart,
    /// A new level each time that this many ticks have run.
    ByTime(u32),
}

impl Levels {
    /// The level after `lines`.
    pub fn reached(self, start: u32, lines: u32) -> u32 {
        const LINES_PER_LEVEL: u32 = 10;
        match self {
            Self::None | Self::ByTime(_) => start,
            Self::ByLines => start.max(1 + lines / LINES_PER_LEVEL),
            Self::FromStart => {
                let first = (10 * start + 10).min((10 * start).saturating_sub(50).max(100));
                match lines.checked_sub(first) {
                    Some(past) => start + 1 + past / LINES_PER_LEVEL,
                    None => start,
                }
            }
        }
    }

    /// The lowest and highest start level.
    pub fn starts(self) -> Option<(u32, u32)> {
        match self {
            Self::None | Self::ByTime(_) => None,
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
    /// Won as for `Lines`, but ranked by time.
    Race(u32),
    /// Won after this many ticks.
    Time(u64),
    /// Won when the set-up's feats are done, and over when its pieces run out.
    Feats,
}

impl Finish {
    pub fn default_goal(self) -> Option<u32> {
        match self {
            Self::Lines(goal) | Self::Race(goal) => Some(goal),
            Self::Never | Self::Time(_) | Self::Feats => None,
        }
    }
}

impl Rules {
    /// Whether the mode knows spins, back to back, combos and perfect clears.
    pub fn has_chains(&self) -> bool {
        matches!(self.scoring, Scoring::Chained(_))
    }

    /// The rows of attack that a clear is worth.
    pub fn attack(&self, clear: Clear) -> u32 {
        match self.scoring {
            Scoring::Chained(table) => table.attack.rows(clear),
            Scoring::Lines | Scoring::Levelled(_) => 0,
        }
    }

    /// Whether a piece may still move for a while after it lands.
    pub fn has_lock_delay(&self) -> bool {
        matches!(self.gravity, Gravity::Smooth(_))
    }

    pub fn is_race(&self) -> bool {
        matches!(self.finish, Finish::Race(_))
    }

    pub fn is_puzzle(&self) -> bool {
        self.finish == Finish::Feats
    }

    /// Whether the game is a race or has a fixed length.
    pub fn is_against_the_clock(&self) -> bool {
        matches!(self.finish, Finish::Race(_) | Finish::Time(_))
    }

    pub const fn shape(&self, piece: Piece, turns: u8) -> Shape {
        self.shapes.states[piece as usize][turns as usize]
    }

    pub fn spawned(&self, piece: Piece, width: i32) -> Placed {
        let at = Placed {
            piece,
            turns: 0,
            shape: self.shape(piece, 0),
            x: 0,
            y: 0,
        };
        let (x, y) = match self.spawn {
            Spawn::Corner => (0, 0),
            Spawn::LeftOfMiddle if piece == Piece::I && width % 2 == 0 => (width / 2 - 2, 0),
            Spawn::LeftOfMiddle => (width / 2 - 1, 0),
            Spawn::Middle => (width / 2, 0),
            Spawn::Above => (
                (width - i32::from(at.shape.width)) / 2 - at.left(),
                -1 - at.bottom(),
            ),
        };
        at.moved(x, y)
    }

    /// The offsets that a turn out of a state tries, y up, and the sign to give them.
    pub const fn kicks(&self, piece: Piece, turns: u8, turn: Turn) -> (&'static [(i8, i8)], i32) {
        let table = if matches!(piece, Piece::I) { 0 } else { 1 };
        match (turn, self.kicks, self.flips) {
            (Turn::Flip, _, Some(flips)) => (flips[table][turns as usize], 1),
            (Turn::Flip, _, None) => (&[], 1),
            (_, None, _) => (&[(0, 0)], 1),
            (Turn::Cw, Some(kicks), _) => (&kicks[table][turns as usize], 1),
            // Turning back tries the offsets of the clockwise turn that it undoes, negated.
            (Turn::Ccw, Some(kicks), _) => (&kicks[table][turn.after(turns) as usize], -1),
        }
    }

    /// The piece after a turn, and the number of the kick that made it fit.
    pub fn turned(&self, field: &Field, from: Placed, turn: Turn) -> Option<(Placed, usize)> {
        let turns = turn.after(from.turns);
        let to = Placed {
            turns,
            shape: self.shape(from.piece, turns),
            ..from
        };
        let (kicks, sign) = self.kicks(from.piece, from.turns, turn);
        kicks.iter().enumerate().find_map(|(number, &(x, y))| {
            let kicked = field.moved(to, sign * i32::from(x), -sign * i32::from(y))?;
            Some((kicked, number))
        })
    }
}
