//! One thing to paint.

use crate::blocks::{Blocks, paint_board, unit_px};
use crate::config::Settings;
use crate::raster::{Canvas, Colour, Rect};
use core::mem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Fill(Colour),
    /// A fill whose opacity is so many 255ths.
    Tint(Colour, u32),
    /// Lines on a ground, which cross at `corner` and a whole number of cells from it.
    Net {
        ground: Colour,
        line: Colour,
        cell_px: i32,
        corner: (i32, i32),
    },
    /// The item's data is its characters.
    Text {
        colour: Colour,
        scale: i32,
    },
    /// The item's data is its tiles, row after row.
    Blocks(Blocks),
    /// Blocks on the net, with the borders clipped at its edge.
    Board(Blocks),
    /// The picture that the `logo` setting names.
    Logo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Item<'a> {
    pub area: Rect,
    pub paint: Paint,
    pub data: &'a [u32],
}

impl Item<'_> {
    /// The item paints nothing outside this rectangle.
    pub fn bounds(&self) -> Rect {
        match self.paint {
            Paint::Blocks(blocks) => self.area.inset(-unit_px(blocks.cell_px)),
            // Accents stand above the capitals.
            Paint::Text { scale, .. } => self.area.union(self.area.moved(0, -scale)),
            _ => self.area,
        }
    }

    /// What a text says.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        self.data.iter().filter_map(|&code| char::from_u32(code))
    }

    /// Whether it hides all that is under its area.
    pub fn is_opaque(&self) -> bool {
        matches!(
            self.paint,
            Paint::Fill(_) | Paint::Net { .. } | Paint::Board(_)
        )
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, settings: &Settings) {
        match self.paint {
            Paint::Fill(colour) => canvas.fill(self.area, colour),
            Paint::Tint(colour, alpha) => canvas.tint(self.area, colour, alpha),
            Paint::Net {
                ground,
                line,
                cell_px,
                corner,
            } => {
                canvas.fill(self.area, ground);
                paint_net(canvas, self.area, line, cell_px, corner);
            }
            Paint::Text { colour, scale } => {
                settings.font.draw(
                    canvas,
                    (self.area.x, self.area.y),
                    scale,
                    colour,
                    self.chars(),
                );
            }
            Paint::Blocks(blocks) => blocks.paint(canvas, self.area, self.data),
            Paint::Board(blocks) => paint_board(canvas, self.area, &blocks, self.data),
            Paint::Logo => {
                if let Some(logo) = &settings.logo {
                    logo.paint(canvas, self.area, settings.palette().background);
                }
            }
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
    pub fn differences(&self, other: &Self, tell: &mut impl FnMut(Rect)) {
        let (Paint::Blocks(blocks) | Paint::Board(blocks)) = self.paint else {
            return;
        };
        let mut span: Option<Rect> = None;
        for (index, (new, old)) in self.data.iter().zip(other.data).enumerate() {
            if new != old {
                let changed = blocks
                    .square(self.area, index)
                    .inset(-unit_px(blocks.cell_px));
                match &mut span {
                    Some(span) if span.y == changed.y => *span = span.union(changed),
                    Some(span) => tell(mem::replace(span, changed)),
                    None => span = Some(changed),
                }
            }
        }
        if let Some(span) = span {
            tell(span);
        }
    }
}

fn paint_net(canvas: &mut Canvas<'_>, area: Rect, line: Colour, cell_px: i32, corner: (i32, i32)) {
    let unit = unit_px(cell_px);
    let first_line = |from: i32, through: i32| from + (through - from).rem_euclid(cell_px) - unit;
    let mut upright = Rect::new(first_line(area.x, corner.0), area.y, 2 * unit, area.height);
    while upright.x < area.right() {
        canvas.fill(upright.intersection(area), line);
        upright.x += cell_px;
    }
    let mut level = Rect::new(area.x, first_line(area.y, corner.1), area.width, 2 * unit);
    while level.y < area.bottom() {
        canvas.fill(level.intersection(area), line);
        level.y += cell_px;
    }
}
