//! The picture of one character, and how much room it takes. Sizes are in font pixels: the dots of
//! the built-in glyphs, each of which is drawn `scale` pixels wide.

use super::accents::{self, Accent};
use super::canvas::Canvas;
use super::colour::Colour;
use super::rect::Rect;
use super::sheet;

/// The height of a capital. Accents reach one row higher, and tails one lower.
pub const GLYPH_HEIGHT: i32 = sheet::HEIGHT as i32;
/// The distance from one character to the next.
pub const ADVANCE: i32 = sheet::WIDTH as i32 + 1;
const WIDE_ADVANCE: i32 = 9;

/// The rows of a glyph in a font file, each half a font pixel high.
pub const FINE_ROWS: usize = 16;
const TAIL_ROW: usize = sheet::HEIGHT + 1;

/// Whether `c` is a square character of Chinese, Japanese or Korean.
pub fn is_wide(c: char) -> bool {
    c >= '\u{2e80}'
}

/// The width of a character, with the gap after it.
pub fn advance(c: char) -> i32 {
    if is_wide(c) { WIDE_ADVANCE } else { ADVANCE }
}

/// The look-alike whose glyph is drawn for `c`, or else `c` itself.
fn stand_in(c: char) -> char {
    match c {
        '\u{a0}' | '\u{2009}' | '\u{202f}' => ' ',
        '‘' | '’' | '´' => '\'',
        '“' | '”' => '"',
        '‚' => ',',
        '‹' => '<',
        '›' => '>',
        '‐' | '‑' | '−' => '-',
        '—' => '–',
        '•' => '·',
        'º' => '°',
        'Ð' => 'Đ',
        'ẞ' => 'ß',
        c => c,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The rows of dots, starting one font pixel above the capitals. Bit 0 is leftmost.
    pub rows: [u16; FINE_ROWS + 2],
    /// The dots across a font pixel: 1, or 2 for a glyph from a file.
    pub fineness: i32,
}

impl Glyph {
    pub fn built_in(c: char) -> Option<Self> {
        Self::from_sheet(stand_in(c)).or_else(|| {
            let (plain, accent) = accents::parts(c)?;
            let dotless = if plain == 'i' { 'ı' } else { plain };
            Some(Self::from_sheet(dotless)?.with(accent))
        })
    }

    fn from_sheet(c: char) -> Option<Self> {
        let mut rows = [0; _];
        let top = 1 + usize::from(sheet::has_tail(c));
        for (row, &bits) in rows[top..].iter_mut().zip(sheet::rows_of(c)?) {
            *row = bits.into();
        }
        Some(Self { rows, fineness: 1 })
    }

    pub fn fine(dots: &[u16; FINE_ROWS]) -> Self {
        let mut rows = [0; _];
        rows[2..].copy_from_slice(dots);
        Self { rows, fineness: 2 }
    }

    fn with(mut self, accent: &Accent) -> Self {
        let rows = &mut self.rows;
        let mut mark = &accent.rows[..];
        if accent.is_below {
            rows[TAIL_ROW] = mark[2].into();
            return self;
        }
        if rows[1] != 0 {
            // A tall letter makes room by losing a row that repeats. A flat mark then moves up a
            // row, to leave a gap over the letter.
            let spare = (1..sheet::HEIGHT).find(|&y| rows[y] == rows[y + 1]);
            rows.copy_within(1..spare.unwrap_or(2), 2);
            rows[1] = 0;
            if mark[0] == 0 {
                mark = &mark[1..];
            }
        }
        for (row, &bits) in rows.iter_mut().zip(mark) {
            *row |= u16::from(bits);
        }
        self
    }

    /// Draws the glyph, with the top left of a capital at (x, y).
    pub fn draw(&self, canvas: &mut Canvas<'_>, (x, y): (i32, i32), scale: i32, colour: Colour) {
        // Where a dot is not whole pixels it is rounded up, so that all strokes are equally thick.
        let dot_px = (scale + self.fineness - 1) / self.fineness;
        let edge = |dot: u32| dot as i32 * scale / self.fineness;
        for (&bits, row) in self.rows.iter().zip(0..) {
            let mut bits = u32::from(bits);
            while bits != 0 {
                let first = bits.trailing_zeros();
                let last = first + (bits >> first).trailing_ones() - 1;
                bits &= u32::MAX << (last + 1);
                let (left, right) = (edge(first), edge(last) + dot_px);
                let run = Rect::new(x + left, y - scale + edge(row), right - left, dot_px);
                canvas.fill(run, colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    #[test]
    fn every_character_has_a_glyph_of_its_own() {
        let mut seen = Vec::new();
        for c in ('\0'..'\u{2200}').filter(|&c| stand_in(c) == c) {
            if let Some(glyph) = Glyph::built_in(c) {
                assert!(!seen.contains(&glyph), "{c}");
                seen.push(glyph);
            }
        }
        assert!(seen.len() > 230);
    }
}
