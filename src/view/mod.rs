//! State in, a scene out, and the painting of a scene.

mod arena;
mod attract;
mod backdrop;
mod buttons;
mod callout;
mod controls;
mod display;
mod effects;
mod feedback;
mod figures;
mod frame;
mod garbage;
mod hints;
mod layout;
mod logo;
mod menu;
mod pages;
mod pen;
mod play;
mod players;
mod playfield;
mod previews;
mod scene;
mod screen;
mod stats;
mod still;
mod theme;
mod thumbs;

pub use display::View;
pub use layout::{cell_px, size_for};
pub use still::{draw_round, draw_screen, draw_themed_board};
