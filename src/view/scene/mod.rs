//! A picture as a list of what to paint and where. Two scenes that are equal look the same, and
//! where they differ is all that needs painting again.

mod damage;
mod item;
mod list;

pub use damage::Damage;
pub use item::Paint;
pub use list::{Comparison, Format, Scene, Sink};
