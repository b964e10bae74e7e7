//! Games under way: who presses their buttons, and in what order things run.

mod matches;
mod pacer;
mod recent;
mod round;
mod seat;
mod series;

pub use matches::Match;
pub use pacer::{Lead, Pacer};
pub use recent::TimedLock;
pub use round::Round;
pub use seat::{Listener, Seat};
pub use series::{Rival, Series};
