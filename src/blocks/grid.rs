//! The board's blocks, borders and net, fast: a row of cells has three distinct scanlines, so each
//! is composed once and copied.

use super::block::{Blocks, Tile, unit_px};
use crate::game::{MAX_HEIGHT, bits};
use crate::raster::{Canvas, Colour, Rect, blend};
use core::ops::Range;

const NET_ALPHA: u32 = 0x16;

/// What a scanline crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scanline {
    /// The top or bottom border of these cells, on the net or at the board's edge.
    Border { filled: u64, on_net: bool },
    /// The inside of these cells, with no colour.
    Inside { filled: u64 },
}

pub fn paint_board(canvas: &mut Canvas<'_>, board: Rect, blocks: &Blocks, tiles: &[u32]) {
    paint_grid(canvas, board, blocks, tiles);
    for (index, &tile) in tiles.iter().enumerate() {
        if Tile(tile).has_detail() {
            blocks.paint_detail(canvas, blocks.square(board, index), Tile(tile));
        }
    }
}

/// A block looks the same however it is turned, so a turned board is the same picture of its tiles
/// read in another order. Returns the first tile's index, and the steps across and down the buffer.
fn reading_order(quarters: u8, columns: i32, count: i32) -> (i32, i32, i32) {
    match quarters {
        0 => (0, 1, columns),
        1 => (count - columns, -columns, 1),
        2 => (count - 1, -1, -columns),
        _ => (columns - 1, columns, -1),
    }
}

fn paint_grid(canvas: &mut Canvas<'_>, board: Rect, blocks: &Blocks, tiles: &[u32]) {
    let (mut first, across, down) =
        reading_order(canvas.quarters(), blocks.columns, tiles.len() as i32);
    let area = canvas.in_buffer(board);
    let (columns, rows) = canvas.clip(area);
    let (cell, unit) = (blocks.cell_px, unit_px(blocks.cell_px));
    let net = blend(blocks.ground, blocks.border, NET_ALPHA);
    let mut painter = Painter {
        canvas,
        area,
        columns,
        rows,
        cell,
        unit,
        shades: [blocks.ground, net, blend(net, blocks.border, NET_ALPHA)],
        border: blocks.border,
        last_border: None,
        last_inside: None,
    };
    // Either side may be the long one once the board is turned.
    let mut colours = [0; MAX_HEIGHT];
    let mut above = 0;
    for top in (area.y..area.bottom()).step_by(cell as usize) {
        let mut filled = 0;
        for (colour, column) in colours.iter_mut().zip(0..area.width / cell) {
            let tile = Tile(tiles[(first + column * across) as usize]);
            filled |= u64::from(tile.is_block()) << column;
            *colour = tile.colour();
        }
        let border = Scanline::Border {
            filled: filled | above,
            on_net: top > area.y,
        };
        let inside = Scanline::Inside { filled };
        let bottom = top + cell;
        painter.band(top - unit..top + unit, border);
        painter.band(top + unit..top + 2 * unit, inside);
        painter.blocks(top + 2 * unit..bottom - 2 * unit, filled, &colours);
        painter.band(bottom - 2 * unit..bottom - unit, inside);
        above = filled;
        first += down;
    }
    let floor = Scanline::Border {
        filled: above,
        on_net: false,
    };
    painter.band(area.bottom() - unit..area.bottom(), floor);
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    /// The board in the buffer, and the part of it that is on the canvas.
    area: Rect,
    columns: Range<usize>,
    rows: Range<usize>,
    cell: i32,
    unit: i32,
    /// The ground under no line of the net, one, and two.
    shades: [Colour; 3],
    border: Colour,
    /// The last scanline of each kind, and a row that holds it.
    last_border: Option<(Scanline, usize)>,
    last_inside: Option<(Scanline, usize)>,
}

/// The visible part of a scanline, addressed from the board's left edge.
struct PixelRow<'a> {
    pixels: &'a mut [Colour],
    hidden_px: i32,
}

impl PixelRow<'_> {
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

    fn line(&mut self, y: usize) -> PixelRow<'_> {
        PixelRow {
            hidden_px: self.columns.start as i32 - self.area.x,
            pixels: self.canvas.line(y, &self.columns),
        }
    }

    fn last_like(&mut self, scanline: Scanline) -> &mut Option<(Scanline, usize)> {
        match scanline {
            Scanline::Border { .. } => &mut self.last_border,
            Scanline::Inside { .. } => &mut self.last_inside,
        }
    }

    fn band(&mut self, band: Range<i32>, scanline: Scanline) {
        let mut rows = self.visible(band);
        let source = match *self.last_like(scanline) {
            Some((known, source)) if known == scanline => source,
            _ => {
                let Some(first) = rows.next() else { return };
                self.compose(first, scanline);
                *self.last_like(scanline) = Some((scanline, first));
                first
            }
        };
        self.canvas.copy_line(source, rows, &self.columns);
    }

    fn compose(&mut self, y: usize, scanline: Scanline) {
        let (cell, unit, width) = (self.cell, self.unit, self.area.width);
        let ([bare, net, crossing], border) = (self.shades, self.border);
        let mut line = self.line(y);
        let on_net = matches!(scanline, Scanline::Border { on_net: true, .. });
        let (ground, upright) = if on_net { (net, crossing) } else { (bare, net) };
        line.fill(0..width, ground);
        for x in (1..width / cell).map(|column| column * cell) {
            line.fill(x - unit..x + unit, upright);
        }
        let (edges, reach) = match scanline {
            Scanline::Border { filled, .. } => (filled, cell),
            Scanline::Inside { filled } => (filled | filled << 1, 0),
        };
        for x in bits(edges).map(|column| column * cell) {
            line.fill(x - unit..x + reach + unit, border);
        }
    }

    fn blocks(&mut self, band: Range<i32>, filled: u64, colours: &[Colour]) {
        let (cell, inset) = (self.cell, 2 * self.unit);
        let mut rows = self.visible(band);
        let Some(first) = rows.next() else { return };

        self.band(first as i32..first as i32 + 1, Scanline::Inside { filled });
        // Once coloured, this row cannot serve as a plain one.
        self.last_inside.take_if(|(_, source)| *source == first);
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
