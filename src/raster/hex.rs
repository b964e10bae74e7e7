//! Reads GNU Unifont's `.hex` format: a line a glyph, `CODE:ROWS`, with 16 rows of 8 or 16 dots.

use super::font::Font;
use super::glyph::{FINE_ROWS, Glyph, is_wide};
use crate::error::{Error, error};
use crate::text::{self, Quoted, Warnings};
use alloc::{collections::BTreeSet, vec, vec::Vec};

const NARROW_DIGITS: usize = 2 * FINE_ROWS;
const WIDE_DIGITS: usize = 4 * FINE_ROWS;
const FORMAT: &str = "a glyph in Unifont's .hex format, which is CODE: and 32 or 64 hex digits";

impl Font {
    /// Adds the glyphs that `in_use` needs and no others. Returns the warnings.
    pub fn read(&mut self, bytes: &[u8], in_use: &str) -> Vec<Error> {
        if let Err(fault) = text::check_size(bytes, text::MAX_FILE_BYTES) {
            return vec![fault];
        }
        let Ok(file) = str::from_utf8(bytes) else {
            return vec![error!(
                "the file is not UTF-8 text; each line must be {FORMAT}"
            )];
        };
        let wanted: BTreeSet<char> = in_use.chars().collect();
        let mut warnings = Warnings::default();
        for (number, line) in text::statements(file) {
            let Some((code, digits)) = split(line) else {
                warnings.add(number, error!("expected {FORMAT}, not {}", Quoted(line)));
                if warnings.is_full() {
                    break;
                }
                continue;
            };
            if let Some(c) = char::from_u32(code)
                && wanted.contains(&c)
                && Glyph::built_in(c).is_none()
            {
                self.added.entry(c).or_insert(dots(c, digits));
            }
        }
        warnings.0
    }
}

fn split(line: &str) -> Option<(u32, &str)> {
    let (code, digits) = line.split_once(':')?;
    let digits = digits.trim();
    let is_glyph = matches!(digits.len(), NARROW_DIGITS | WIDE_DIGITS)
        && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    Some((text::hex(code.trim()).filter(|_| is_glyph)?, digits))
}

/// A glyph's rows with bit 0 leftmost, centred in the width that the character is given.
fn dots(c: char, digits: &str) -> [u16; FINE_ROWS] {
    let step = digits.len() / FINE_ROWS;
    core::array::from_fn(|y| {
        let row = text::hex(&digits[y * step..][..step]).unwrap_or(0) as u16;
        match (digits.len(), is_wide(c)) {
            (WIDE_DIGITS, true) => row.reverse_bits(),
            (WIDE_DIGITS, false) => halved(row.reverse_bits()) << 1,
            (_, true) => row.reverse_bits() >> 4,
            (_, false) => row.reverse_bits() >> 7,
        }
    })
}

/// Squeezes a row to half its width, by joining each pair of dots.
fn halved(row: u16) -> u16 {
    (0..8).fold(0, |half, x| half | u16::from(row >> (2 * x) & 3 != 0) << x)
}
