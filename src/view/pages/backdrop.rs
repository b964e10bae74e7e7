//! The net and a low stack, either side of a page on a wide screen.

use crate::game::Cell;
use crate::raster::Rect;
use crate::view::layout::PAGE;
use crate::view::sheet::Sheet;
use crate::view::theme::{BLACK, NET};
use crate::view::{Style, block};

/// In font pixels.
const CELL: i32 = 10;
/// Fewer would look like a fault.
const MIN_COLUMNS: i32 = 4;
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
    let style = Style {
        cell_px: CELL * sheet.scale,
        ..Style::default()
    };
    let (cell, unit, floor) = (style.cell_px, style.unit_px(), sheet.canvas.bounds().height);
    let columns = sheet.origin.0 / cell;
    if columns < MIN_COLUMNS {
        return;
    }
    for (edge, outwards) in [
        (sheet.origin.0 - cell, -1),
        (sheet.origin.0 + PAGE * sheet.scale + cell, 1),
    ] {
        let strip = Rect::new(
            edge + outwards.min(0) * columns * cell,
            0,
            columns * cell,
            floor,
        );
        for x in (0..=columns).map(|column| strip.x + column * cell) {
            sheet.canvas.fill(
                Rect {
                    x: x - unit,
                    width: 2 * unit,
                    ..strip
                },
                NET,
            );
        }
        for y in (0..=floor / cell).map(|up| floor - up * cell) {
            sheet.canvas.fill(
                Rect {
                    y: y - unit,
                    height: 2 * unit,
                    ..strip
                },
                NET,
            );
        }
        for (row, up) in STACK.iter().rev().zip(1..) {
            for (&letter, column) in row.iter().cycle().zip(0..columns) {
                let Some(filled @ Cell::Locked(_)) = Cell::from_letter(letter.into()) else {
                    continue;
                };
                let square = block::square(
                    Rect::new(edge, floor, 0, 0),
                    &style,
                    (outwards * column + outwards.min(0), -up),
                );
                block::draw(sheet.canvas, square, &style, filled);
                sheet.canvas.tint(square.inset(-unit), BLACK, SHADE_ALPHA);
            }
        }
    }
}
