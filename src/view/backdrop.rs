//! What lies behind every screen: the net in the theme's hue, with dim pieces wherever there is room.

use super::frame::Frame;
use super::layout::FONT_PIXELS_PER_CELL;
use super::pen::Pen;
use super::scene::Paint;
use crate::blocks::{Blocks, Tile};
use crate::game::{Mode, Piece, Rules, Shape};
use crate::raster::{Rect, blend};
use core::ops::Range;

const GROUND_ALPHA: u32 = 0x16;
/// This is added to the ground's alpha.
const NET_ALPHA: u32 = 0x0c;
const BLOCK_ALPHA: u32 = 0x58;
const BORDER_ALPHA: u32 = 0x60;
/// Each piece has a plot of this many cells a side.
const PLOT: i32 = 5;
/// More pieces would only cost time, on a screen with very small cells.
const MAX_PIECES: usize = 40;

/// Against burn-in, everything on an unattended screen moves this many font pixels on the page of this
/// number.
pub fn orbit(page: usize) -> (i32, i32) {
    const ORBIT: [(i32, i32); 5] = [(0, 0), (3, 2), (-2, 3), (2, -3), (-3, -2)];
    ORBIT[page % ORBIT.len()]
}

/// The backdrop of a screen with no board, whose net goes by the pen. `clear` is in pixels.
pub fn draw_for_pen(pen: &mut Pen<'_, '_>, clear: &[Rect]) {
    let backdrop = Backdrop {
        cell_px: FONT_PIXELS_PER_CELL * pen.scale,
        corner: pen.origin,
        clear,
    };
    backdrop.draw(pen.frame);
}

pub struct Backdrop<'a> {
    pub cell_px: i32,
    /// Where two lines of the net cross.
    pub corner: (i32, i32),
    /// Areas that are kept free of pieces.
    pub clear: &'a [Rect],
}

impl Backdrop<'_> {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let (background, hue) = (frame.theme.background, frame.theme.hue);
        let shade = |alpha| blend(background, hue, alpha);
        let ground_alpha = if frame.theme.is_tinged {
            GROUND_ALPHA
        } else {
            0
        };
        let ground = shade(ground_alpha);
        let net = Paint::Net {
            ground,
            line: shade(ground_alpha + NET_ALPHA),
            cell_px: self.cell_px,
            corner: self.corner,
        };
        frame.add(frame.bounds, net, &[]);

        let bounds = frame.bounds;
        let mut count = 0;
        for row in self.plots(self.corner.1, bounds.height) {
            for column in self.plots(self.corner.0, bounds.width) {
                let (piece, shape, area) = self.piece_in(column, row);
                if count < MAX_PIECES && self.has_room_for(area, bounds) {
                    let blocks = Blocks {
                        cell_px: self.cell_px,
                        columns: shape.width.into(),
                        ground,
                        border: shade(BORDER_ALPHA),
                    };
                    let colour = blend(ground, frame.theme.piece(piece), BLOCK_ALPHA);
                    frame.shaped((area.x, area.y), blocks, shape, Tile::block(colour, None));
                    count += 1;
                }
            }
            if count == MAX_PIECES {
                return;
            }
        }
    }

    /// The numbers of the plots along a side of the screen, where plot 0 starts at `from`.
    fn plots(&self, from: i32, length: i32) -> Range<i32> {
        let plot_at = |px: i32| (px - from).div_euclid(PLOT * self.cell_px);
        plot_at(0)..plot_at(length) + 1
    }

    /// A plot's numbers say which piece it has, turned how, and where in it.
    fn piece_in(&self, column: i32, row: i32) -> (Piece, Shape, Rect) {
        let mut rng = fastrand::Rng::with_seed((column as u64) << 32 ^ u64::from(row as u32));
        let piece = Piece::ALL[rng.i32(0..7) as usize];
        let shape = Rules::of(Mode::Marathon).shape(piece, rng.i32(0..4) as u8);
        let (width, height) = (i32::from(shape.width), i32::from(shape.height));
        let left = column * PLOT + rng.i32(0..PLOT - width);
        let top = row * PLOT + rng.i32(0..PLOT - height);
        let cell_px = self.cell_px;
        let area = Rect::new(
            left * cell_px,
            top * cell_px,
            width * cell_px,
            height * cell_px,
        );
        (piece, shape, area.moved(self.corner.0, self.corner.1))
    }

    fn has_room_for(&self, area: Rect, bounds: Rect) -> bool {
        let is_in_the_way = |clear: &Rect| clear.overlaps(area.inset(-self.cell_px / 2));
        let is_on_screen = area.overlaps(bounds) && area.x >= 0 && area.right() <= bounds.width;
        is_on_screen && !self.clear.iter().any(is_in_the_way)
    }
}
