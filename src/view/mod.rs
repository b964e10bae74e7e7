//! State in, a scene out, and the painting of a scene.

mod attract;
mod board;
mod display;
mod effects;
mod frame;
mod layout;
mod menu;
mod pages;
mod panels;
mod pen;
mod play;
mod playfield;
mod scene;
mod screen;
mod still;
mod style;
mod theme;

pub use board::draw_board;
pub use display::View;
pub use layout::{cell_px, size_for};
pub use still::Still;
pub use style::Style;
