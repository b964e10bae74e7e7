//! What every screen with no game on it has: a backdrop, a column to write in, and a line of hints.

use super::backdrop::Backdrop;
use super::buttons;
use super::frame::Frame;
use super::hints::{self, Hints};
use super::layout::{FONT_PIXELS_PER_CELL, PAGE, page_scale};
use super::pen::{Ink, LINE_HEIGHT, Pen, VALUE};
use super::theme::Tone;
use crate::locale::Phrase;
use crate::raster::Rect;

// All in font pixels.
pub const COLUMN: i32 = 228;
const TALLEST: i32 = 440;
/// The hints, and the status line under them.
const FOOTER: i32 = 21;
const HEADING: i32 = 30;
pub const NOTE_HEIGHT: i32 = 2 * LINE_HEIGHT + 3;

/// The tinge of a page's backdrop and frames, in the order of the theme's ring of hues.
#[derive(Clone, Copy)]
pub enum Hue {
    Blue,
    Cyan,
    Green,
    Orange,
    Violet,
}

pub struct Page<'a, 'b> {
    /// Its origin is the middle of the page's top edge.
    pub pen: Pen<'a, 'b>,
    /// The column above the footer.
    pub body: Rect,
    /// Whether it has two columns side by side.
    pub is_wide: bool,
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn open(frame: &'a mut Frame<'b>, hue: Hue) -> Self {
        Self::new(frame, hue, false)
    }

    /// The page has two columns if the screen has room.
    pub fn open_wide(frame: &'a mut Frame<'b>, hue: Hue) -> Self {
        Self::new(frame, hue, true)
    }

    fn new(frame: &'a mut Frame<'b>, hue: Hue, can_be_wide: bool) -> Self {
        frame.theme.set_hue(hue as usize);
        let bounds = frame.bounds;
        let scale = page_scale(bounds);
        let height = (bounds.height / scale).clamp(PAGE, TALLEST);
        let is_wide = can_be_wide && bounds.width / scale >= 2 * PAGE;
        let origin = (bounds.width / 2, (bounds.height - height * scale) / 2);
        let pen = Pen::new(frame, origin, scale);
        let width = if is_wide { 2 * PAGE } else { PAGE };
        let backdrop = Backdrop {
            cell_px: FONT_PIXELS_PER_CELL * scale,
            corner: origin,
            clear: &[pen.in_px(Rect::new(-width / 2, 0, width, height))],
        };
        backdrop.draw(pen.frame);
        Self {
            pen,
            body: Rect::new(-COLUMN / 2, 0, COLUMN, height - FOOTER),
            is_wide,
        }
    }

    /// The left and the right column of a wide page.
    pub fn columns(&self) -> (Rect, Rect) {
        (
            self.body.moved(-PAGE / 2, 0),
            self.body.moved(PAGE / 2 - 4, 0),
        )
    }

    /// Returns the rest of the body.
    pub fn heading(&mut self, phrase: Phrase) -> Rect {
        heading(&mut self.pen, self.body, phrase)
    }

    /// Two lines at the foot of `area`.
    pub fn note(&mut self, area: Rect, ink: Ink, text: &str) {
        let (_, foot) = area.split_at(area.height - NOTE_HEIGHT + 1);
        self.pen.paragraph(foot, ink.centred(), text);
    }

    pub fn footer(&mut self, hints: &Hints<'_>) {
        let (_, below) = self.body.split_at(self.body.height);
        hints::draw_line(&mut self.pen, below.with_height(buttons::HEIGHT), hints);
    }
}

/// Returns the rest of `area`.
pub fn heading(pen: &mut Pen<'_, '_>, area: Rect, phrase: Phrase) -> Rect {
    pen.shout(
        area.middle_x(),
        area.y + 6,
        VALUE.centred().times(2),
        phrase,
    );
    pen.fill(Rect::new(area.x, area.y + 24, area.width, 1), Tone::Frame);
    area.split_at(HEADING).1
}
