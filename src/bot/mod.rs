//! Plays a game through the same buttons as a person.

mod attack;
mod front;
mod hands;
mod player;
mod rating;
mod survivor;

pub use attack::{Adviser, FEATURES, FIERCE, Level, Weights};
pub use front::Bot;
pub use player::{Aim, Player};
