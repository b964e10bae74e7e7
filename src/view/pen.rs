//! Text and shapes, laid out in font pixels.

use super::frame::Frame;
use super::scene::Paint;
use super::theme::Tone;
use crate::blocks::Tile;
use crate::game::Shape;
use crate::input::Target;
use crate::locale::{LINE_BYTES, Line, Phrase, Words};
use crate::raster::{
    ELLIPSIS, GLYPH_HEIGHT, Rect, advance, line_count, text_width, widest_word, wrap,
};
use core::fmt::Display;

pub const LINE_HEIGHT: i32 = GLYPH_HEIGHT + 2;

#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// From the left of something this wide to the point that it is aligned by.
    fn offset(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width / 2,
            Self::Right => width,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ink {
    tone: Tone,
    align: Align,
    size: u8,
}

pub const LABEL: Ink = Ink::of(Tone::Dim);
pub const VALUE: Ink = Ink::of(Tone::Text);
pub const CHOSEN: Ink = Ink::of(Tone::Accent);
pub const ALARM: Ink = Ink::of(Tone::Danger);

impl Ink {
    pub const fn of(tone: Tone) -> Self {
        Self {
            tone,
            align: Align::Left,
            size: 1,
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub const fn times(self, size: i32) -> Self {
        Self {
            size: size as u8,
            ..self
        }
    }
}

pub fn width_of(text: &dyn Display) -> i32 {
    text_width(Line::of(text).as_str())
}

/// A frame measured in font pixels of `scale` px, from an origin.
pub struct Pen<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub origin: (i32, i32),
    pub scale: i32,
}

impl<'a, 'b> Pen<'a, 'b> {
    pub fn new(frame: &'a mut Frame<'b>, origin: (i32, i32), scale: i32) -> Self {
        Self {
            frame,
            origin,
            scale,
        }
    }

    /// A pen whose origin is at (x, y) of this one.
    pub fn at(&mut self, x: i32, y: i32) -> Pen<'_, 'b> {
        let (left, top) = self.origin;
        Pen::new(
            self.frame,
            (left + x * self.scale, top + y * self.scale),
            self.scale,
        )
    }

    pub fn words(&self) -> &'b Words {
        self.frame.words
    }

    /// The least width and height of anything that is to be tapped: 0 unless the screen is touched.
    pub fn finger(&self) -> i32 {
        (self.frame.finger_px() + self.scale - 1) / self.scale
    }

    pub fn in_px(&self, rect: Rect) -> Rect {
        let (x, y) = self.origin;
        Rect::new(
            x + rect.x * self.scale,
            y + rect.y * self.scale,
            rect.width * self.scale,
            rect.height * self.scale,
        )
    }

    pub fn target(&mut self, rect: Rect, target: Target) {
        self.frame.target(self.in_px(rect), target);
    }

    pub fn fill(&mut self, rect: Rect, tone: Tone) {
        self.frame
            .fill(self.in_px(rect), self.frame.theme.colour(tone));
    }

    /// The bar behind a line of text that is chosen.
    pub fn bar(&mut self, line: Rect) {
        self.fill(line.centred(line.width, GLYPH_HEIGHT + 4), Tone::Highlight);
    }

    /// A box with a border.
    pub fn panel(&mut self, rect: Rect, border: Tone) {
        self.fill(rect, border);
        self.fill(rect.inset(1), Tone::Background);
    }

    /// The left side and the foot of a chart.
    pub fn axes(&mut self, plot: Rect) {
        self.fill(plot.with_width(1), Tone::Frame);
        self.fill(plot.split_at(plot.height - 1).1, Tone::Frame);
    }

    /// The width that the screen has for something written at `x`, in font pixels of the ink's size.
    pub fn room(&self, x: i32, ink: Ink) -> i32 {
        let before = self.origin.0 + x * self.scale;
        let after = self.frame.bounds.width - before;
        let room_px = match ink.align {
            Align::Left => after,
            Align::Centre => 2 * before.min(after),
            Align::Right => before,
        };
        room_px / (self.scale * i32::from(ink.size))
    }

    /// Writes one line. What would run off the screen is cut.
    pub fn text(&mut self, x: i32, y: i32, ink: Ink, text: &dyn Display) {
        let scale = self.scale * i32::from(ink.size);
        let line = Line::of(text).cut(self.room(x, ink));
        let text = line.as_str();
        let mut area = self.in_px(Rect::new(x, y, 0, 0));
        // The last character's gap is no part of it, and tails hang a row lower.
        area.width = (text_width(text) - 1) * scale;
        area.height = (GLYPH_HEIGHT + 1) * scale;
        area.x -= ink.align.offset(area.width);

        let (mut codes, mut count) = ([0; LINE_BYTES], 0);
        for (code, c) in codes.iter_mut().zip(text.chars()) {
            *code = c.into();
            count += 1;
        }
        let colour = self.frame.theme.ink(ink.tone);
        self.frame
            .add(area, Paint::Text { colour, scale }, &codes[..count]);
    }

    pub fn say(&mut self, x: i32, y: i32, ink: Ink, phrase: Phrase) {
        self.text(x, y, ink, &self.words().get(phrase));
    }

    /// Writes a phrase in capitals.
    pub fn shout(&mut self, x: i32, y: i32, ink: Ink, phrase: Phrase) {
        self.text(x, y, ink, &self.words().loud(phrase));
    }

    /// Each letter in the next colour of the rainbow, centred on `x`.
    pub fn rainbow(&mut self, x: i32, y: i32, size: i32, text: &dyn Display) {
        let line = Line::of(text);
        let mut left = x - (width_of(&line) - 1) * size / 2;
        for (number, letter) in line.as_str().chars().enumerate() {
            let ink = Ink::of(Tone::rainbow(number)).times(size);
            self.text(left, y, ink, &letter);
            left += advance(letter) * size;
        }
    }

    /// Fills `area` line by line, with each line aligned in it. What does not fit is cut.
    pub fn paragraph(&mut self, area: Rect, ink: Ink, text: &str) {
        let size = i32::from(ink.size);
        let (x, width) = (area.x + ink.align.offset(area.width), area.width / size);
        let room = lines_in(area.height, size);
        let mut lines = wrap(text, width);
        for number in 0..room {
            let Some(line) = lines.next() else { break };
            let mut line = Line::of(&line);
            if number + 1 == room && lines.has_more() {
                line.push(&ELLIPSIS);
            }
            self.text(
                x,
                area.y + number * LINE_HEIGHT * size,
                ink,
                &line.cut(width),
            );
        }
    }

    /// A paragraph that is smaller than the ink asks if a word would be broken or the end cut.
    pub fn fitted(&mut self, area: Rect, ink: Ink, text: &str) {
        let fits = |size| line_count(text, area.width / size) <= lines_in(area.height, size);
        let mut size = size_for_words(text, area.width, ink.size.into());
        while size > 1 && !fits(size) {
            size -= 1;
        }
        self.paragraph(area, ink.times(size), text);
    }

    /// A piece of blocks that are `side` across, with the top left of the whole at (x, y).
    pub fn piece(&mut self, (x, y): (i32, i32), side: i32, shape: Shape, tile: Tile) {
        self.frame
            .piece(self.in_px(Rect::new(x, y, side, side)), shape, tile);
    }
}

fn lines_in(height: i32, size: i32) -> i32 {
    (height / size + LINE_HEIGHT - GLYPH_HEIGHT) / LINE_HEIGHT
}

/// The largest size from 1 to `most` at which `text` is one line no wider than `width`.
pub fn size_for_line(text: &Line, width: i32, most: i32) -> i32 {
    (width / width_of(text).max(1)).min(most).max(1)
}

/// The largest size from 1 to `most` at which no word of `text` is wider than `width`.
pub fn size_for_words(text: &str, width: i32, most: i32) -> i32 {
    (width / widest_word(text).max(1)).min(most).max(1)
}
