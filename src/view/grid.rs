//! The board's blocks, borders and net, fast: a row of cells has three distinct scanlines, so each
//! is composed once and copied.

use super::style::Style;
use super::theme::{BLACK, NET, NET_CROSSING, WHITE};
use crate::game::bits;
use crate::raster::{Canvas, Colour, Rect};
use crate::setting::MAX_HEIGHT;
use core::ops::Range;

/// Either side may be the long one once the board is turned.
const MAX_SIDE: usize = MAX_HEIGHT;

/// Cells as they will lie in the buffer. A block looks the same however it is turned, so a turned
/// board is the same picture of a turned grid.
pub struct Grid {
    size: (i32, i32),
    quarters: u8,
    filled: [u64; MAX_SIDE],
    colours: [[Colour; MAX_SIDE]; MAX_SIDE],
}

/// What a scanline crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scanline {
    /// The top or bottom border of these cells, on the net or at the board's edge.
    Border { filled: u64, on_net: bool },
    /// The inside of these cells, black.
    Inside { filled: u64 },
}

impl Grid {
    pub fn new(size: (i32, i32), canvas: &Canvas<'_>) -> Self {
        Self {
            size,
            quarters: canvas.quarters(),
            filled: [0; _],
            colours: [[BLACK; _]; _],
        }
    }

    pub fn put(&mut self, x: i32, y: i32, colour: Colour) {
        let cell = Rect::new(x, y, 1, 1).turned(self.quarters, self.size);
        self.filled[cell.y as usize] |= 1 << cell.x;
        self.colours[cell.y as usize][cell.x as usize] = colour;
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, board: Rect, style: &Style) {
        let area = canvas.in_buffer(board);
        let (columns, rows) = canvas.clip(area);
        let (cell, unit) = (style.cell_px, style.unit_px());
        let mut painter = Painter {
            canvas,
            area,
            columns,
            rows,
            cell,
            unit,
            last: [None; 2],
        };
        let mut above = 0;
        for (row, top) in (area.y..area.bottom()).step_by(cell as usize).enumerate() {
            let (filled, bottom) = (self.filled[row], top + cell);
            painter.band(
                top - unit..top + unit,
                Scanline::Border {
                    filled: filled | above,
                    on_net: row > 0,
                },
            );
            painter.band(top + unit..top + 2 * unit, Scanline::Inside { filled });
            painter.blocks(
                top + 2 * unit..bottom - 2 * unit,
                filled,
                &self.colours[row],
            );
            painter.band(
                bottom - 2 * unit..bottom - unit,
                Scanline::Inside { filled },
            );
            above = filled;
        }
        painter.band(
            area.bottom() - unit..area.bottom(),
            Scanline::Border {
                filled: above,
                on_net: false,
            },
        );
    }
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    /// The board in the buffer, and the part of it that is on the canvas.
    area: Rect,
    columns: Range<usize>,
    rows: Range<usize>,
    cell: i32,
    unit: i32,
    /// The last scanline of each kind, and a row that holds it.
    last: [Option<(Scanline, usize)>; 2],
}

/// The visible part of a scanline, addressed from the board's left edge.
struct Line<'a> {
    pixels: &'a mut [Colour],
    hidden_px: i32,
}

impl Line<'_> {
    #[inline]
    fn fill(&mut self, span: Range<i32>, colour: Colour) {
        let visible = |x: i32| ((x - self.hidden_px).max(0) as usize).min(self.pixels.len());
        let span = visible(span.start)..visible(span.end);
        self.pixels[span].fill(colour);
    }
}

impl Painter<'_, '_> {
    fn visible(&self, band: Range<i32>) -> Range<usize> {
        let clamp = |y: i32| (y.max(0) as usize).clamp(self.rows.start, self.rows.end);
        clamp(band.start)..clamp(band.end)
    }

    fn line(&mut self, y: usize) -> Line<'_> {
        Line {
            hidden_px: self.columns.start as i32 - self.area.x,
            pixels: self.canvas.line(y, &self.columns),
        }
    }

    fn band(&mut self, band: Range<i32>, scanline: Scanline) {
        let mut rows = self.visible(band);
        let kind = usize::from(matches!(scanline, Scanline::Inside { .. }));
        let source = match self.last[kind] {
            Some((known, source)) if known == scanline => source,
            _ => {
                let Some(first) = rows.next() else { return };
                self.compose(first, scanline);
                self.last[kind] = Some((scanline, first));
                first
            }
        };
        self.canvas.copy_line(source, rows, &self.columns);
    }

    fn compose(&mut self, y: usize, scanline: Scanline) {
        let (cell, unit, width) = (self.cell, self.unit, self.area.width);
        let mut line = self.line(y);
        let on_net = matches!(scanline, Scanline::Border { on_net: true, .. });
        let (ground, upright) = if on_net {
            (NET, NET_CROSSING)
        } else {
            (BLACK, NET)
        };
        line.fill(0..width, ground);
        for x in (1..width / cell).map(|column| column * cell) {
            line.fill(x - unit..x + unit, upright);
        }
        let (edges, reach) = match scanline {
            Scanline::Border { filled, .. } => (filled, cell),
            Scanline::Inside { filled } => (filled | filled << 1, 0),
        };
        for x in bits(edges).map(|column| column * cell) {
            line.fill(x - unit..x + reach + unit, WHITE);
        }
    }

    fn blocks(&mut self, band: Range<i32>, filled: u64, colours: &[Colour]) {
        let (cell, inset) = (self.cell, 2 * self.unit);
        let mut rows = self.visible(band);
        let Some(first) = rows.next() else { return };

        self.band(first as i32..first as i32 + 1, Scanline::Inside { filled });
        // Once coloured, this row cannot serve as a plain one.
        self.last[1].take_if(|(_, source)| *source == first);
        let mut line = self.line(first);
        for column in bits(filled) {
            line.fill(
                column * cell + inset..(column + 1) * cell - inset,
                colours[column as usize],
            );
        }
        self.canvas.copy_line(first, rows, &self.columns);
    }
}
