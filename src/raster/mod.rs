//! Rectangles, text and pictures in a borrowed buffer. It knows nothing of the game.

mod accents;
mod canvas;
mod colour;
mod difference;
mod font;
mod glyph;
mod hex;
mod measure;
mod picture;
mod ppm;
mod rect;
mod scaling;
mod sheet;

pub use accents::composed;
pub use canvas::Canvas;
pub use colour::{Colour, blend, contrast};
pub use font::Font;
pub use glyph::{ADVANCE, GLYPH_HEIGHT, Glyph, advance};
pub use measure::{ELLIPSIS, line_count, shortened, text_width, widest_word, wrap};
pub use picture::{BoardArea, Picture};
pub use ppm::{ppm_body, ppm_header};
pub use rect::Rect;
