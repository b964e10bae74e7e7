//! The net and a low stack, either side of a page.

use crate::game::Cell;
use crate::raster::Rect;
use crate::view::layout::PAGE;
use crate::view::sheet::Sheet;
use crate::view::theme::{BLACK, NET};

const CELL: i32 = 10;
const SHADE_ALPHA: u32 = 0xa0;
/// From the page's edge outwards, repeating.
const STACK: [&[u8]; 5] = [
    b".......I....",
    b"...T...I..L.",
    b"..TTT.ZI..L.",
    b".SSOOZZIJ.LL",
    b"SS.OOZ..JJJ.",
];

pub fn draw(sheet: &mut Sheet<'_, '_>) {
    let (bounds, scale) = (sheet.canvas.bounds(), sheet.scale);
    let (columns, spare_rows) = (
        sheet.origin.0 / (CELL * scale),
        sheet.origin.1 / (CELL * scale),
    );
    // A sliver would look like a fault.
    if columns < 2 {
        return;
    }
    let (top, floor) = (-(spare_rows + 1) * CELL, PAGE + spare_rows * CELL);
    for (edge, outwards) in [(-CELL, -1), (PAGE + CELL, 1)] {
        let strip = Rect::new(
            edge.min(edge + outwards * columns * CELL),
            top,
            columns * CELL,
            floor - top,
        );
        for step in 0..=columns {
            sheet.fill(
                Rect {
                    x: strip.x + step * CELL,
                    width: 1,
                    ..strip
                },
                NET,
            );
        }
        for y in (top..=floor).step_by(CELL as usize) {
            sheet.fill(
                Rect {
                    y,
                    height: 1,
                    ..strip
                },
                NET,
            );
        }
        for (row, up) in STACK.iter().rev().zip(1..) {
            for (&letter, column) in row.iter().cycle().zip(0..columns) {
                let x = edge + outwards * column * CELL + outwards.min(0) * CELL;
                sheet.block(
                    x,
                    floor - up * CELL,
                    CELL,
                    false,
                    Cell::from_letter(letter.into()).unwrap_or(Cell::Empty),
                );
            }
        }
    }
    let height = (STACK.len() as i32 + 1) * CELL * scale;
    sheet.canvas.tint(
        Rect {
            y: sheet.origin.1 + floor * scale - height,
            height: height + CELL * scale,
            ..bounds
        },
        BLACK,
        SHADE_ALPHA,
    );
}
