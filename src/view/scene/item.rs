//! One thing to paint.

use super::block::{Blocks, unit_px};
use super::grid::paint_board;
use crate::raster::{Canvas, Colour, Font, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Fill(Colour),
    /// At an opacity in 255.
    Tint(Colour, u32),
    /// Lines on a ground, which cross at `corner` and a whole number of cells from it.
    Net {
        ground: Colour,
        line: Colour,
        cell_px: i32,
        corner: (i32, i32),
    },
    /// Its data is its characters.
    Text {
        colour: Colour,
        scale: i32,
    },
    /// Its data is its tiles, row after row.
    Blocks(Blocks),
    /// The same on the net, with the borders clipped at its edge.
    Board(Blocks),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Item<'a> {
    pub area: Rect,
    pub paint: Paint,
    pub data: &'a [u32],
}

impl Item<'_> {
    /// It paints nothing outside this.
    pub fn bounds(&self) -> Rect {
        match self.paint {
            Paint::Blocks(blocks) => self.area.inset(-unit_px(blocks.cell_px)),
            // Accents stand above the capitals.
            Paint::Text { scale, .. } => self.area.union(self.area.moved(0, -scale)),
            _ => self.area,
        }
    }

    /// Whether it hides all that is under its area.
    pub fn is_opaque(&self) -> bool {
        matches!(
            self.paint,
            Paint::Fill(_) | Paint::Net { .. } | Paint::Board(_)
        )
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, font: &Font) {
        match self.paint {
            Paint::Fill(colour) => canvas.fill(self.area, colour),
            Paint::Tint(colour, alpha) => canvas.tint(self.area, colour, alpha),
            Paint::Net {
                ground,
                line,
                cell_px,
                corner,
            } => {
                let (area, unit) = (self.area, unit_px(cell_px));
                let lines = |from: i32, to: i32, through: i32| {
                    let first = from + (through - from).rem_euclid(cell_px) - unit;
                    (first..to).step_by(cell_px as usize)
                };
                canvas.fill(area, ground);
                for x in lines(area.x, area.right(), corner.0) {
                    canvas.fill(
                        Rect {
                            x,
                            width: 2 * unit,
                            ..area
                        }
                        .intersection(area),
                        line,
                    );
                }
                for y in lines(area.y, area.bottom(), corner.1) {
                    canvas.fill(
                        Rect {
                            y,
                            height: 2 * unit,
                            ..area
                        }
                        .intersection(area),
                        line,
                    );
                }
            }
            Paint::Text { colour, scale } => {
                let text = self.data.iter().filter_map(|&code| char::from_u32(code));
                font.draw(canvas, (self.area.x, self.area.y), scale, colour, text);
            }
            Paint::Blocks(blocks) => blocks.paint(canvas, self.area, self.data),
            Paint::Board(blocks) => paint_board(canvas, self.area, &blocks, self.data),
        }
    }

    /// Whether `other` is this item, perhaps with other tiles.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_tiles = matches!(self.paint, Paint::Blocks(_) | Paint::Board(_));
        self.area == other.area
            && self.paint == other.paint
            && (has_tiles || self.data == other.data)
    }

    /// Tells where it differs from an item that it is like: a span of tiles in each row.
    pub fn differences(&self, other: &Self, tell: &mut dyn FnMut(Rect)) {
        let (Paint::Blocks(blocks) | Paint::Board(blocks)) = self.paint else {
            return;
        };
        let columns = blocks.columns as usize;
        for start in (0..self.data.len()).step_by(columns) {
            let mut changed =
                (start..start + columns).filter(|&at| self.data[at] != other.data[at]);
            if let Some(first) = changed.next() {
                let last = changed.next_back().unwrap_or(first);
                let span = blocks
                    .square(self.area, first)
                    .union(blocks.square(self.area, last));
                tell(span.inset(-unit_px(blocks.cell_px)));
            }
        }
    }
}
