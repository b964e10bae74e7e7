//! One board: no clock, no I/O, no drawing, no floats, and no allocation once it runs.
//!
//! A [`Setup`] names a [`Mode`], whose [`Rules`] are a constant record. A [`Game`] plays by those
//! rules: it takes [`Button`]s and ticks, and answers with [`Event`]s. Start reading at `engine/`.

mod board;
mod button;
mod dealer;
mod engine;
mod event;
mod feat;
mod field;
mod finesse;
mod form;
mod garbage;
mod incoming;
mod mode;
mod param;
mod piece;
mod points;
mod rules;
mod search;
mod setup;
mod stack;
mod stats;
mod time;

pub use board::Cell;
pub use button::Button;
pub use engine::{Game, MOST_ROWS_A_LOCK, Placement, Position, Status};
pub use event::{Event, Lock, Spin};
pub use feat::{Feat, MOST_WANTED};
pub use field::{Field, bits};
pub use finesse::{Move, shortest_way};
pub use incoming::MAX_INCOMING_ROWS;
pub use mode::Mode;
pub use param::{Amount, Handling, Limits, MAX_HEIGHT, MAX_WIDTH, Param, range};
pub use piece::{Piece, Placed, Shape, Turn};
pub use points::{Clear, is_hard};
pub use rules::{Above, Finish, Levels, Rules};
pub use search::{Descent, Place, Pose, Search};
pub use setup::{Setup, tidy_row};
pub use stack::{ColumnBits, Stack, below, height};
pub use stats::Stats;
pub use time::{TICKS_PER_SECOND, hundredths_in, ms_in, seconds, ticks_in};
