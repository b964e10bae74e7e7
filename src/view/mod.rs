//! What screens draw with: a scene, pens and layouts, and the parts that several screens share.

pub mod arena;
pub mod backdrop;
pub mod buttons;
pub mod callout;
pub mod display;
pub mod effects;
mod feedback;
mod figures;
mod frame;
mod garbage;
pub mod hints;
pub mod layout;
pub mod logo;
mod match_layout;
pub mod page;
pub mod pen;
pub mod players;
mod playfield;
mod previews;
mod scene;
pub mod stats;
mod still;
pub mod surround;
mod theme;
pub mod top_ten;

pub use frame::Frame;
pub use layout::{cell_px, size_for};
pub use playfield::LAST_SECONDS;
pub use still::{draw_round, draw_screen, draw_themed_board};
pub use theme::Tone;
