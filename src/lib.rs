//! A falling-block game.
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

extern crate alloc;

mod error;
mod game;
mod key;
mod mode;
mod replay;
mod setting;
mod text;

pub use error::Error;
pub use game::{Button, Cell, Event, Game, Lock, Piece, Setup, Spin, Stats, Status};
pub use key::Key;
pub use mode::Mode;
pub use replay::Replay;
