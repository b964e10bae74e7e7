//! Text and shapes, laid out in font pixels.

use super::frame::Frame;
use super::scene::{Paint, Tile};
use super::theme::Tone;
use crate::game::Shape;
use crate::locale::{Line, Phrase, Words};
use crate::raster::{ADVANCE, ELLIPSIS, GLYPH_HEIGHT, Rect, advance, text_width};
use core::fmt::Display;

pub use crate::raster::wrap;

pub const LINE_HEIGHT: i32 = GLYPH_HEIGHT + 2;
pub const HINT_GAP: i32 = 4;
pub const HINT_SPACING: i32 = 8;

/// Keys, and what they do.
pub type Hint<'a> = (&'a dyn Display, Phrase);

#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Ink {
    tone: Tone,
    align: Align,
    size: i32,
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
        Self { size, ..self }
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

impl<'b> Pen<'_, 'b> {
    /// A pen whose origin is at (x, y) of this one, and whose font pixel is `times` as large.
    pub fn at(&mut self, x: i32, y: i32, times: i32) -> Pen<'_, 'b> {
        let corner = self.in_px(Rect::new(x, y, 0, 0));
        Pen {
            frame: self.frame,
            origin: (corner.x, corner.y),
            scale: self.scale * times,
        }
    }

    pub fn words(&self) -> &'b Words {
        self.frame.words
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

    pub fn fill(&mut self, rect: Rect, tone: Tone) {
        self.frame
            .fill(self.in_px(rect), self.frame.theme.colour(tone));
    }

    /// A box with a border.
    pub fn panel(&mut self, rect: Rect, border: Tone) {
        self.fill(rect, border);
        self.fill(rect.inset(1), Tone::Background);
    }

    /// The width that the screen has for something aligned at `x`.
    fn room_px(&self, x: i32, align: Align) -> i32 {
        let after = self.frame.bounds.width - x;
        match align {
            Align::Left => after,
            Align::Centre => 2 * x.min(after),
            Align::Right => x,
        }
    }

    /// What would run off the screen is cut.
    pub fn text(&mut self, x: i32, y: i32, ink: Ink, text: &dyn Display) {
        let scale = self.scale * ink.size;
        let at = self.in_px(Rect::new(x, y, 0, 0));
        let line = Line::of(text).cut(self.room_px(at.x, ink.align) / scale);
        // The last character's gap is no part of it, and tails hang a row lower.
        let width = (text_width(line.as_str()) - 1) * scale;
        let left = match ink.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2,
            Align::Right => at.x - width,
        };
        let area = Rect::new(left, at.y, width, (GLYPH_HEIGHT + 1) * scale);
        let colour = self.frame.theme.ink(ink.tone);
        let mut codes = line.as_str().chars().map(u32::from);
        self.frame
            .add(area, Paint::Text { colour, scale }, &mut codes);
    }

    pub fn say(&mut self, x: i32, y: i32, ink: Ink, phrase: Phrase) {
        self.text(x, y, ink, &self.words().get(phrase));
    }

    /// In capitals.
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

    /// Fills `area` line by line, with each line aligned in it. What does not fit is cut. Returns
    /// the height used.
    pub fn paragraph(&mut self, area: Rect, ink: Ink, text: &dyn Display) -> i32 {
        let x = match ink.align {
            Align::Left => area.x,
            Align::Centre => area.x + area.width / 2,
            Align::Right => area.right(),
        };
        let (text, width) = (Line::of(text), area.width / ink.size);
        let room = lines_in(area.height / ink.size);
        let mut lines = wrap(text.as_str(), width).peekable();
        let mut count = 0;
        while let Some(line) = lines.next().filter(|_| count < room) {
            let mut line = Line::of(&line);
            if count + 1 == room && lines.peek().is_some() {
                line.push(&ELLIPSIS);
            }
            self.text(
                x,
                area.y + count * LINE_HEIGHT * ink.size,
                ink,
                &line.cut(width),
            );
            count += 1;
        }
        count * LINE_HEIGHT * ink.size
    }

    /// The same, smaller than the ink asks if a word would be broken or the end cut.
    pub fn fitted(&mut self, area: Rect, ink: Ink, text: &dyn Display) -> i32 {
        let text = Line::of(text);
        let most = fitting_size(text.as_str(), area.width, ink.size);
        let fits = |size: &i32| {
            wrap(text.as_str(), area.width / size).count() as i32 <= lines_in(area.height / size)
        };
        let size = (1..=most).rfind(fits).unwrap_or(1);
        self.paragraph(area, ink.times(size), &text)
    }

    /// A grid of blocks, each `side` across, with its top left at (x, y).
    pub fn blocks(
        &mut self,
        (x, y): (i32, i32),
        side: i32,
        (columns, rows): (i32, i32),
        tile: &dyn Fn(i32, i32) -> Tile,
    ) {
        let area = self.in_px(Rect::new(x, y, columns * side, rows * side));
        self.frame.blocks(area, side * self.scale, tile);
    }

    /// A piece, with the top left of the whole at `corner`.
    pub fn piece(&mut self, corner: (i32, i32), side: i32, shape: Shape, tile: Tile) {
        let size = (shape.width.into(), shape.height.into());
        self.blocks(corner, side, size, &|x, y| {
            if shape.has(x, y) { tile } else { Tile::EMPTY }
        });
    }

    pub fn hint_width(&self, (keys, verb): Hint<'_>) -> i32 {
        width_of(keys) + HINT_GAP + width_of(&self.words().get(verb))
    }

    /// A row of hints, centred on `x`. If the screen is too narrow, the longest verbs are cut.
    pub fn hints<'h>(&mut self, x: i32, y: i32, hints: impl IntoIterator<Item = Hint<'h>> + Clone) {
        let words = self.words();
        let room = self.room_px(self.origin.0 + x * self.scale, Align::Centre) / self.scale;
        let verb_in = |verb, most| Line::of(&words.get(verb)).cut(most);
        let total = |most| {
            let step = |(keys, verb): Hint<'_>| {
                width_of(keys) + HINT_GAP + width_of(&verb_in(verb, most)) + HINT_SPACING
            };
            hints.clone().into_iter().map(step).sum::<i32>() - HINT_SPACING
        };
        let mut most = room;
        while most > ADVANCE && total(most) > room {
            most -= ADVANCE;
        }
        let mut left = x - total(most) / 2;
        for (keys, verb) in hints {
            let verb = verb_in(verb, most);
            self.text(left, y, VALUE, keys);
            left += width_of(keys) + HINT_GAP;
            self.text(left, y, LABEL, &verb);
            left += width_of(&verb) + HINT_SPACING;
        }
    }
}

fn lines_in(height: i32) -> i32 {
    (height + LINE_HEIGHT - GLYPH_HEIGHT) / LINE_HEIGHT
}

/// The largest size up to `most` at which no word of `text` is wider than `width`.
pub fn fitting_size(text: &str, width: i32, most: i32) -> i32 {
    let widest = text.split(' ').map(|word| width_of(&word) - 1).max();
    (width / widest.unwrap_or(1).max(1)).clamp(1, most)
}
