//! One pass of the view: where its picture goes, what it may use, and how long the picture holds.

use super::scene::{Paint, Sink};
use super::theme::Theme;
use crate::blocks::{Blocks, Tile, Tiles};
use crate::clock::soonest;
use crate::game::Shape;
use crate::input::Target;
use crate::locale::Words;
use crate::raster::{Colour, Rect};

/// A fingertip is 44 px on a phone whose short side is 390.
const PHONE_FINGER: (i32, i32) = (44, 390);
/// On a larger screen a twelfth of the short side is enough: 7 mm at 7 inches.
const LARGE_SCREEN_FINGERS: i32 = 12;

/// What a screen draws on. All its measures are in pixels.
pub struct Frame<'a> {
    sink: &'a mut dyn Sink,
    pub bounds: Rect,
    /// A part of the picture may have colours of its own.
    pub theme: Theme,
    pub words: &'a Words,
    /// The ticks until a clock or an animation in the picture moves on.
    pub lifetime: Option<u32>,
    /// Whether a finger or the mouse is in use, so that buttons stand in place of the hints for keys.
    pub is_pointing: bool,
    /// The target under the finger or the mouse.
    pub pointed_at: Option<Target>,
    pub has_touch: bool,
    /// Where the buttons go, on a screen with a game that has room set apart for them.
    pub button_bar: Option<Rect>,
}

impl<'a> Frame<'a> {
    pub fn new(sink: &'a mut dyn Sink, bounds: Rect, theme: Theme, words: &'a Words) -> Self {
        Self {
            sink,
            bounds,
            theme,
            words,
            lifetime: None,
            is_pointing: false,
            pointed_at: None,
            has_touch: false,
            button_bar: None,
        }
    }

    /// Whether the screen is touched and has a phone's shape, so that it is likely to be as small as one.
    pub fn is_phone(&self) -> bool {
        let Rect { width, height, .. } = self.bounds;
        self.has_touch && (2 * height >= 3 * width || 10 * width >= 19 * height)
    }

    /// The least width and height of anything that is to be tapped: 0 unless the screen is touched.
    pub fn finger_px(&self) -> i32 {
        let short_side = self.bounds.width.min(self.bounds.height);
        match (self.has_touch, self.is_phone()) {
            (false, _) => 0,
            (true, false) => short_side / LARGE_SCREEN_FINGERS,
            (true, true) => (short_side * PHONE_FINGER.0 + PHONE_FINGER.1 - 1) / PHONE_FINGER.1,
        }
    }

    pub fn expires_in(&mut self, ticks: u32) {
        self.lifetime = soonest([self.lifetime, Some(ticks)]);
    }

    /// How many whole periods are in `age_ticks`. The picture holds until the next begins.
    pub fn beat(&mut self, age_ticks: u32, period_ticks: u32) -> u32 {
        self.expires_in(period_ticks - age_ticks % period_ticks);
        age_ticks / period_ticks
    }

    pub fn add(&mut self, area: Rect, paint: Paint, data: &[u32]) {
        if !area.is_empty() {
            self.sink.add(area, paint, data);
        }
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.sink.add_target(area, target);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.add(area, Paint::Fill(colour), &[]);
    }

    pub fn tint(&mut self, area: Rect, colour: Colour, alpha: u32) {
        if alpha > 0 {
            self.add(area, Paint::Tint(colour, alpha), &[]);
        }
    }

    /// A board that fills `area`.
    pub fn board(&mut self, area: Rect, cell_px: i32, tiles: &Tiles) {
        let blocks = self.theme.board().blocks(cell_px, tiles.columns);
        self.add(area, Paint::Board(blocks), tiles.as_slice());
    }

    /// The blocks of a board alone: no net, and nothing in an empty cell.
    pub fn blocks(&mut self, area: Rect, cell_px: i32, tiles: &Tiles) {
        let blocks = self.theme.board().blocks(cell_px, tiles.columns);
        self.add(area, Paint::Blocks(blocks), tiles.as_slice());
    }

    pub fn block(&mut self, square: Rect, colour: Colour) {
        let blocks = self.theme.board().blocks(square.width, 1);
        self.add(
            square,
            Paint::Blocks(blocks),
            &[Tile::block(colour, None).0],
        );
    }

    /// A piece whose top left cell, filled or not, is the square `first`.
    pub fn piece(&mut self, first: Rect, shape: Shape, tile: Tile) {
        let blocks = self.theme.board().blocks(first.width, shape.width.into());
        self.shaped((first.x, first.y), blocks, shape, tile);
    }

    /// A piece of `blocks`, which have as many columns as `shape`.
    pub fn shaped(&mut self, (x, y): (i32, i32), blocks: Blocks, shape: Shape, tile: Tile) {
        let (columns, rows) = (blocks.columns, i32::from(shape.height));
        let mut tiles = [Tile::EMPTY.0; 4 * 4];
        let tiles = &mut tiles[..(columns * rows) as usize];
        for (slot, at) in tiles.iter_mut().zip(0..) {
            let (x, y) = (at % columns, at / columns);
            if shape.has(x, y) {
                *slot = tile.0;
            }
        }
        let area = Rect::new(x, y, columns * blocks.cell_px, rows * blocks.cell_px);
        self.add(area, Paint::Blocks(blocks), tiles);
    }
}
