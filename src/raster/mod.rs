//! Rectangles and text in a borrowed buffer. It knows nothing of the game.

mod canvas;
mod colour;
mod font;
mod rect;

pub use canvas::Canvas;
pub use colour::{Colour, blend};
pub use font::{ADVANCE, GLYPH_HEIGHT, draw_text};
pub use rect::Rect;
