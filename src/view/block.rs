//! Single blocks, for whatever stands outside the board's grid.

use super::style::Style;
use super::theme::{self, BLACK, WHITE};
use crate::game::{Cell, Piece};
use crate::raster::{Canvas, Rect};

/// 3x3 marks, one octal digit a row, in the order of [`Piece`].
const PATTERNS: [u16; 7] = [0o070, 0o757, 0o447, 0o020, 0o124, 0o421, 0o722];
const GHOST_ALPHA: u32 = 0x30;
const GHOST_OUTLINE_ALPHA: u32 = 0xb0;

/// The square of cell (x, y) in a grid whose top left is that of `origin`.
pub fn square(origin: Rect, style: &Style, (x, y): (i32, i32)) -> Rect {
    Rect::new(
        origin.x + x * style.cell_px,
        origin.y + y * style.cell_px,
        style.cell_px,
        style.cell_px,
    )
}

pub fn draw(canvas: &mut Canvas<'_>, square: Rect, style: &Style, cell: Cell) {
    if cell == Cell::Empty {
        return;
    }
    let unit = style.unit_px();
    canvas.fill(square.inset(-unit), WHITE);
    canvas.fill(square.inset(unit), BLACK);
    canvas.fill(square.inset(2 * unit), theme::cell(cell));
    mark(canvas, square, style, cell);
}

pub fn mark(canvas: &mut Canvas<'_>, square: Rect, style: &Style, cell: Cell) {
    let (true, Cell::Falling(piece) | Cell::Locked(piece)) = (style.patterns, cell) else {
        return;
    };
    let dot = ((style.cell_px - 4 * style.unit_px()) / 4).max(1);
    let corner = square.inset((style.cell_px - 3 * dot) / 2);
    for bit in (0..9).filter(|bit| PATTERNS[piece as usize] >> (8 - bit) & 1 == 1) {
        canvas.fill(
            Rect::new(corner.x + bit % 3 * dot, corner.y + bit / 3 * dot, dot, dot),
            BLACK,
        );
    }
}

pub fn ghost(canvas: &mut Canvas<'_>, square: Rect, style: &Style, piece: Piece) {
    let (unit, shade) = (style.unit_px(), |alpha| {
        crate::raster::blend(BLACK, theme::piece(piece), alpha)
    });
    canvas.fill(square.inset(2 * unit), shade(GHOST_OUTLINE_ALPHA));
    canvas.fill(square.inset(3 * unit), shade(GHOST_ALPHA));
}
