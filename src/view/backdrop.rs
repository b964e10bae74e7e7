//! What lies behind every screen: the net in the theme's hue, with dim pieces wherever there is room.

use super::frame::Frame;
use super::scene::{Blocks, Paint, Tile};
use crate::game::{Mode, Piece, Rules};
use crate::raster::{Rect, blend};
use core::iter;

const GROUND_ALPHA: u32 = 0x16;
/// On top of the ground's.
const NET_ALPHA: u32 = 0x0c;
const BLOCK_ALPHA: u32 = 0x58;
const BORDER_ALPHA: u32 = 0x60;
/// Each piece has a plot of this many cells a side.
const PLOT: i32 = 5;
/// More would only cost time, on a screen with very small cells.
const MAX_PIECES: usize = 40;

pub struct Backdrop<'a> {
    pub cell_px: i32,
    /// Where two lines of the net cross.
    pub corner: (i32, i32),
    /// No piece is put in these.
    pub clear: &'a [Rect],
}

impl Backdrop<'_> {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let theme = frame.theme;
        let shade = |alpha| blend(theme.background, theme.hue, alpha);
        let ground_alpha = if theme.is_tinged { GROUND_ALPHA } else { 0 };
        let ground = shade(ground_alpha);
        let net = Paint::Net {
            ground,
            line: shade(ground_alpha + NET_ALPHA),
            cell_px: self.cell_px,
            corner: self.corner,
        };
        frame.add(frame.bounds, net, &mut iter::empty());

        let bounds = frame.bounds;
        for (piece, turns, area) in self.pieces(bounds).take(MAX_PIECES) {
            let shape = Rules::of(Mode::Marathon).shape(piece, turns);
            let columns = i32::from(shape.width);
            let blocks = Blocks {
                cell_px: self.cell_px,
                columns,
                ground,
                border: shade(BORDER_ALPHA),
            };
            let colour = blend(blocks.ground, theme.piece(piece), BLOCK_ALPHA);
            let tile = |at: i32| match shape.has(at % columns, at / columns) {
                true => Tile::block(colour, None).0,
                false => Tile::EMPTY.0,
            };
            let mut tiles = (0..columns * i32::from(shape.height)).map(tile);
            frame.add(area, Paint::Blocks(blocks), &mut tiles);
        }
    }

    /// Each plot's number says which piece it has, turned how, and where in it.
    fn pieces(&self, bounds: Rect) -> impl Iterator<Item = (Piece, u8, Rect)> {
        let plot_px = PLOT * self.cell_px;
        let origin = Rect::new(self.corner.0, self.corner.1, 0, 0);
        let plots = move |from: i32, length: i32| {
            (-from).div_euclid(plot_px)..=(length - from).div_euclid(plot_px)
        };
        let rows = plots(origin.y, bounds.height);
        let all = rows
            .flat_map(move |row| plots(origin.x, bounds.width).map(move |column| (column, row)));
        all.filter_map(move |(column, row)| {
            let mut rng = fastrand::Rng::with_seed((column as u64) << 32 ^ u64::from(row as u32));
            let (piece, turns) = (Piece::ALL[rng.u32(..7) as usize], rng.u8(..4));
            let shape = Rules::of(Mode::Marathon).shape(piece, turns);
            let [width, height] = [shape.width, shape.height].map(i32::from);
            let place = (
                column * PLOT + rng.i32(0..PLOT - width),
                row * PLOT + rng.i32(0..PLOT - height),
            );
            let area = Rect {
                width: width * self.cell_px,
                height: height * self.cell_px,
                ..origin.cell(self.cell_px, place)
            };
            let is_in_the_way = |clear: &Rect| clear.overlaps(area.inset(-self.cell_px / 2));
            let is_on_screen = area.overlaps(bounds) && area.x >= 0 && area.right() <= bounds.width;
            (is_on_screen && !self.clear.iter().any(is_in_the_way)).then_some((piece, turns, area))
        })
    }
}
