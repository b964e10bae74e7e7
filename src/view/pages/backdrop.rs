//! The net and a low stack, either side of a page on a wide screen.

use crate::game::Cell;
use crate::raster::Rect;
use crate::view::layout::PAGE;
use crate::view::pen::Pen;

/// In font pixels.
const CELL: i32 = 10;
/// Fewer would look like a fault.
const MIN_COLUMNS: i32 = 4;
const SHADE_ALPHA: i32 = 0xa0;
/// From the page's edge outwards, repeating.
const STACK: [&[u8; 12]; 5] = [
    b".......I....",
    b"...T...I..L.",
    b"..TTT.ZI..L.",
    b".SSOOZZIJ.LL",
    b"SS.OOZ..JJJ.",
];

pub fn draw(pen: &mut Pen<'_, '_>) {
    let cell_px = CELL * pen.scale;
    let columns = pen.origin.0 / cell_px;
    if columns < MIN_COLUMNS {
        return;
    }
    let (theme, height) = (pen.frame.theme, STACK.len() as i32 * cell_px);
    let left = Rect::new(
        pen.origin.0 - (columns + 1) * cell_px,
        pen.frame.bounds.height - height,
        columns * cell_px,
        height,
    );
    let right = left.moved((columns + 2) * cell_px + PAGE * pen.scale, 0);
    for (area, first, outwards) in [(left, columns - 1, -1), (right, 0, 1)] {
        pen.frame.blocks(area, cell_px, &|x, y| {
            let row = STACK[y as usize];
            let letter = row[(first + outwards * x) as usize % row.len()];
            theme.tile(
                Cell::from_letter(letter.into()).unwrap_or(Cell::Empty),
                false,
            )
        });
        pen.frame
            .tint(area.inset(-cell_px / 2), theme.background, SHADE_ALPHA);
    }
}
