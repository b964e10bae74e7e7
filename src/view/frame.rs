//! One pass of the view: where its picture goes, what it may use, and how long the picture holds.

use super::scene::{Paint, Sink, Tile};
use super::theme::Theme;
use crate::locale::{Phrase, Words};
use crate::raster::{Colour, Rect};
use crate::ui::{Target, sooner};
use core::iter;

#[derive(Clone, Copy)]
pub enum Label {
    Icon(char),
    Word(Phrase),
}

pub type Buttons = [Option<(Label, Target)>; 5];

/// Everything here is in pixels.
pub struct Frame<'a> {
    sink: &'a mut dyn Sink,
    pub bounds: Rect,
    /// A part of the picture may have colours of its own.
    pub theme: Theme,
    pub words: &'a Words,
    /// The ticks until a clock or an animation in the picture moves on.
    pub lifetime: Option<u32>,
    /// What stands in place of the hints for keys, while a finger or the mouse is in use.
    pub buttons: Option<Buttons>,
    /// The target that it is on.
    pub pointed_at: Option<Target>,
    pub has_touch: bool,
}

impl<'a> Frame<'a> {
    pub fn new(sink: &'a mut dyn Sink, bounds: Rect, theme: Theme, words: &'a Words) -> Self {
        Self {
            sink,
            bounds,
            theme,
            words,
            lifetime: None,
            buttons: None,
            pointed_at: None,
            has_touch: false,
        }
    }

    pub fn expires_in(&mut self, ticks: u32) {
        self.lifetime = sooner(self.lifetime, Some(ticks));
    }

    /// How many whole periods are in `age_ticks`. The picture holds until the next begins.
    pub fn beat(&mut self, age_ticks: u32, period_ticks: u32) -> u32 {
        self.expires_in(period_ticks - age_ticks % period_ticks);
        age_ticks / period_ticks
    }

    pub fn add(&mut self, area: Rect, paint: Paint, data: &mut dyn Iterator<Item = u32>) {
        if !area.is_empty() {
            self.sink.add(area, paint, data);
        }
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.sink.add_target(area, target);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.add(area, Paint::Fill(colour), &mut iter::empty());
    }

    pub fn tint(&mut self, area: Rect, colour: Colour, alpha: i32) {
        if alpha > 0 {
            self.add(area, Paint::Tint(colour, alpha as u32), &mut iter::empty());
        }
    }

    /// A board that fills `area`.
    pub fn board(&mut self, area: Rect, cell_px: i32, tiles: &[u32]) {
        let blocks = self.theme.blocks(cell_px, area.width / cell_px);
        self.add(area, Paint::Board(blocks), &mut tiles.iter().copied());
    }

    /// A grid of blocks that fills `area`, each given by its column and row.
    pub fn blocks(&mut self, area: Rect, cell_px: i32, tile: &dyn Fn(i32, i32) -> Tile) {
        let (columns, rows) = (area.width / cell_px, area.height / cell_px);
        let mut tiles = (0..columns * rows).map(|at| tile(at % columns, at / columns).0);
        self.add(
            area,
            Paint::Blocks(self.theme.blocks(cell_px, columns)),
            &mut tiles,
        );
    }
}
