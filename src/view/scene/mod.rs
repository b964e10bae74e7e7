//! A picture as a list of what to paint and where. Two scenes that are equal look the same, and
//! where they differ is all that needs painting again.

mod block;
mod damage;
mod grid;
mod item;
mod list;
mod tiles;

pub use block::{Blocks, Tile, unit_px};
pub use damage::Damage;
pub use grid::paint_board;
pub use item::Paint;
pub use list::{Comparison, Format, Scene, Sink};
pub use tiles::Tiles;
