//! The name, in blocks.

use super::pen::Pen;
use super::theme::Tone;
use crate::game::{Cell, Piece};
use crate::raster::Rect;

/// A smaller block would be nearly all border.
const SMALLEST_BORDERED_PX: i32 = 10;

const LOGO: [&[u8; 21]; 11] = [
    b".III.OOO.LLL.SS..ZZZ.",
    b"..I..O....L..S.S.Z.Z.",
    b"..I..OO...L..SS..ZZZ.",
    b"..I..O....L..S.S.Z.Z.",
    b"..I..OOO..L..S.S.Z.Z.",
    b".....................",
    b"TTT.JJ..III.O...O.LLL",
    b"T...J.J.I.I.OO.OO.L..",
    b"TT..JJ..III.O.O.O.LL.",
    b"T...J.J.I.I.O...O.L..",
    b"T...J.J.I.I.O...O.LLL",
];
pub const COLUMNS: i32 = LOGO[0].len() as i32;
pub const ROWS: i32 = LOGO.len() as i32;
/// Where there is no room for blocks.
pub const NAME: &str = "TETRAFRAME";

/// Centred on `x`, with blocks `side` across.
pub fn draw(pen: &mut Pen<'_, '_>, x: i32, top: i32, side: i32) {
    let whole = Rect::new(x - COLUMNS * side / 2, top, 0, 0);
    let piece = |x: i32, y: i32| Piece::from_letter(LOGO[y as usize][x as usize].into());
    if side * pen.scale >= SMALLEST_BORDERED_PX {
        let theme = pen.frame.theme;
        let tile = |x, y| theme.tile(piece(x, y).map_or(Cell::Empty, Cell::Locked), false);
        return pen.blocks((whole.x, top), side, (COLUMNS, ROWS), &tile);
    }
    for (x, y) in (0..COLUMNS * ROWS).map(|at| (at % COLUMNS, at / COLUMNS)) {
        if let Some(piece) = piece(x, y) {
            let square = whole.cell(side, (x, y)).centred(side - 1, side - 1);
            pen.fill(square, Tone::Piece(piece));
        }
    }
}
