//! A game is its set-up plus its input.

mod branch;
mod coder;
mod header;
mod link;
mod pace;
mod playback;
mod read;
mod record;
mod write;

pub use pace::{Pace, SAMPLES};
pub use playback::Playback;
pub use record::{FORMAT, Replay, Step, VERSION};
