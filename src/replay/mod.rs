//! A game is its set-up plus its input.

mod playback;
mod read;
mod record;
mod write;

pub use playback::Playback;
pub use record::{FORMAT, Replay, Step, VERSION};
