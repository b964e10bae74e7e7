//! Text and shapes, laid out in font pixels.

use super::frame::Frame;
use super::scene::{Paint, Tile};
use super::theme::Tone;
use crate::game::Placed;
use crate::locale::{Line, Phrase, Words};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect};
use core::fmt::Display;

pub const LINE_HEIGHT: i32 = GLYPH_HEIGHT + 2;
const HINT_GAP: i32 = 4;
const HINT_SPACING: i32 = 8;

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
    Line::of(text).as_str().chars().count() as i32 * ADVANCE
}

/// A frame measured in font pixels of `scale` px, from an origin.
pub struct Pen<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub origin: (i32, i32),
    pub scale: i32,
}

impl<'b> Pen<'_, 'b> {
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

    /// A box with a border, to stand over the board.
    pub fn panel(&mut self, rect: Rect, border: Tone) {
        self.fill(rect.inset(-1), Tone::Background);
        self.fill(rect, border);
        self.fill(rect.inset(1), Tone::Background);
    }

    pub fn text(&mut self, x: i32, y: i32, ink: Ink, text: &dyn Display) {
        let line = Line::of(text);
        let scale = self.scale * ink.size;
        // The last character's gap is no part of it, and tails hang a row lower.
        let width = (width_of(&line) - 1) * scale;
        let at = self.in_px(Rect::new(x, y, 0, 0));
        let left = match ink.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2,
            Align::Right => at.x - width,
        };
        let area = Rect::new(left, at.y, width, (GLYPH_HEIGHT + 1) * scale);
        let colour = self.frame.theme.colour(ink.tone);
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

    /// Fills `area` line by line, with each line aligned in it. What does not fit is cut.
    pub fn paragraph(&mut self, area: Rect, ink: Ink, text: &dyn Display) {
        let x = match ink.align {
            Align::Left => area.x,
            Align::Centre => area.x + area.width / 2,
            Align::Right => area.right(),
        };
        let room = (area.width / ADVANCE).max(1) as usize;
        let line = Line::of(text);
        let mut rest = line.as_str();
        for y in (area.y..=area.bottom() - GLYPH_HEIGHT).step_by(LINE_HEIGHT as usize) {
            let (first, after) = rest.split_at(line_end(rest, room));
            self.text(x, y, ink, &first);
            rest = after.trim_start_matches(' ');
        }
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
    pub fn piece(&mut self, corner: (i32, i32), side: i32, at: &Placed, tile: Tile) {
        let size = (at.shape.width.into(), at.shape.height.into());
        self.blocks(corner, side, size, &|x, y| {
            if at.shape.rows[y as usize] >> x & 1 == 1 {
                tile
            } else {
                Tile::EMPTY
            }
        });
    }

    fn hint_width(&self, (keys, verb): Hint<'_>) -> i32 {
        width_of(keys) + HINT_GAP + width_of(&self.words().get(verb))
    }

    pub fn hint(&mut self, x: i32, y: i32, (keys, verb): Hint<'_>) {
        self.text(x, y, VALUE, keys);
        self.say(x + width_of(keys) + HINT_GAP, y, LABEL, verb);
    }

    /// A row of hints, centred on `x`.
    pub fn hints(&mut self, x: i32, y: i32, hints: &[Hint<'_>]) {
        let total: i32 = hints
            .iter()
            .map(|&hint| self.hint_width(hint) + HINT_SPACING)
            .sum();
        let mut left = x - (total - HINT_SPACING) / 2;
        for &hint in hints {
            self.hint(left, y, hint);
            left += self.hint_width(hint) + HINT_SPACING;
        }
    }
}

/// Where the first line of `text` ends, with room for so many characters: at a space if it can.
fn line_end(text: &str, room: usize) -> usize {
    match text.char_indices().nth(room) {
        None => text.len(),
        Some((at, ' ')) => at,
        Some((at, _)) => text[..at].rfind(' ').unwrap_or(at),
    }
}
