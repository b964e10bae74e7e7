//! What every screen with no game on it has: a backdrop, a column to write in, and a line of hints.

use super::backdrop;
use super::buttons;
use super::frame::Frame;
use super::hints::{self, Hints};
use super::layout::{FONT_PIXELS_PER_CELL, PAGE, page_scale, rim};
use super::pen::{Ink, LINE_HEIGHT, Pen, VALUE, size_for_line};
use super::theme::Tone;
use crate::locale::{Line, Phrase};
use crate::raster::{GLYPH_HEIGHT, Rect};

// All in font pixels.
pub const COLUMN: i32 = 228;
const TALLEST: i32 = 440;
/// A page for fingers may be as high as this many of them.
const TALLEST_FINGERS: i32 = 17;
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
    /// The line of hints or buttons.
    pub foot: Rect,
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
        let finger = Pen::new(frame, (0, 0), scale).finger();
        let height = (bounds.height / scale).clamp(PAGE, TALLEST.max(TALLEST_FINGERS * finger));
        let is_wide = can_be_wide && bounds.width / scale >= 2 * PAGE;
        let origin = (bounds.width / 2, (bounds.height - height * scale) / 2);
        let mut pen = Pen::new(frame, origin, scale);
        let width = if is_wide { 2 * PAGE } else { PAGE };
        let clear = pen.in_px(Rect::new(-width / 2, 0, width, height));
        backdrop::draw_for_pen(&mut pen, &[clear]);
        // Where there is room, the buttons keep clear of the status line.
        let footer = if pen.frame.is_phone() {
            finger + LINE_HEIGHT
        } else {
            FOOTER.max(finger + 1)
        } + rim(bounds);
        let (body, foot) = Rect::new(-COLUMN / 2, 0, COLUMN, height).split_at(height - footer);
        Self {
            foot: foot.with_height(buttons::height(&pen)),
            pen,
            body,
            is_wide,
        }
    }

    /// A page with a heading and a list. Returns the room for the list too, which is above the note or,
    /// on a phone that is held sideways, beside all the rest.
    pub fn open_list(frame: &'a mut Frame<'b>, hue: Hue, heading: Line) -> (Self, Rect) {
        let can_be_wide = frame.is_phone();
        let mut page = Self::new(frame, hue, can_be_wide);
        let beside = page.is_wide.then(|| page.give_right_column());
        page.body = draw_heading(&mut page.pen, page.body, heading);
        let above_note = page.body.with_height(page.body.height - NOTE_HEIGHT);
        (page, beside.unwrap_or(above_note))
    }

    /// Returns the right column at its whole height, and moves the body and the footer to the left.
    pub fn give_right_column(&mut self) -> Rect {
        let (left, right) = self.columns();
        (self.body, self.foot.x) = (left, left.x);
        let right = right.with_height(self.foot.bottom());
        right.centred(right.width, right.height - 4)
    }

    /// The left and the right column of a wide page.
    pub fn columns(&self) -> (Rect, Rect) {
        (
            self.body.moved(-PAGE / 2, 0),
            self.body.moved(PAGE / 2 - 4, 0),
        )
    }

    /// The size of its backdrop's cells.
    pub fn cell_px(&self) -> i32 {
        FONT_PIXELS_PER_CELL * self.pen.scale
    }

    /// Returns the rest of the body.
    pub fn heading(&mut self, phrase: Phrase) -> Rect {
        let text = self.pen.words().line(phrase);
        draw_heading(&mut self.pen, self.body, text)
    }

    /// Two lines at the foot of `area`.
    pub fn note(&mut self, area: Rect, ink: Ink, text: &str) {
        let (_, foot) = area.split_at(area.height - NOTE_HEIGHT + 1);
        self.pen.paragraph(foot, ink.centred(), text);
    }

    pub fn footer(&mut self, hints: &Hints) {
        hints::draw_line(&mut self.pen, self.foot, hints);
    }
}

/// Returns the rest of `area`.
pub fn draw_heading(pen: &mut Pen<'_, '_>, area: Rect, text: Line) -> Rect {
    let text = text.upper();
    let size = size_for_line(&text, area.width, 2);
    let y = area.y + 20 - size * GLYPH_HEIGHT;
    pen.text(area.middle_x(), y, VALUE.centred().times(size), &text);
    pen.fill(Rect::new(area.x, area.y + 24, area.width, 1), Tone::Frame);
    area.split_at(HEADING).1
}
