//! The built-in glyphs, and those that a file adds to them.

use super::canvas::Canvas;
use super::colour::Colour;
use super::glyph::{FINE_ROWS, Glyph, advance};
use alloc::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Font {
    pub(super) added: BTreeMap<char, [u16; FINE_ROWS]>,
}

impl Font {
    fn find(&self, c: char) -> Option<Glyph> {
        Glyph::built_in(c).or_else(|| self.added.get(&c).map(Glyph::fine))
    }

    /// The glyph of `c`, or a `?` if it has none.
    pub fn glyph(&self, c: char) -> Option<Glyph> {
        self.find(c).or_else(|| Glyph::built_in('?'))
    }

    /// The first character of `text` that has no glyph.
    pub fn lacks(&self, text: &str) -> Option<char> {
        text.chars().find(|&c| self.find(c).is_none())
    }

    /// Draws one line, with the top left of its capitals at (x, y).
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        (mut x, y): (i32, i32),
        scale: i32,
        colour: Colour,
        text: impl Iterator<Item = char>,
    ) {
        for c in text {
            if let Some(glyph) = self.glyph(c) {
                glyph.draw(canvas, (x, y), scale, colour);
            }
            x += advance(c) * scale;
        }
    }
}
