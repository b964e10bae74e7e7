//! Games under way: who presses their buttons, and in what order things run.

mod matches;
mod recent;
mod seat;

pub use matches::{Listener, Match};
pub use recent::Moment;
pub use seat::Seat;
