//! Text and shapes, laid out in font pixels.

use super::block;
use super::style::Style;
use super::theme::{self, ACCENT, DIM, WHITE};
use super::words::Line;
use crate::game::{Cell, Placed};
use crate::raster::{ADVANCE, Canvas, Colour, GLYPH_HEIGHT, Rect, draw_text};
use core::fmt::Display;

pub const LINE_HEIGHT: i32 = GLYPH_HEIGHT + 2;
const HINT_GAP: i32 = 4;
const HINT_SPACING: i32 = 8;

/// Keys, and what they do.
pub type Hint<'a> = (&'a dyn Display, &'a str);

#[derive(Clone, Copy)]
pub struct Ink {
    colour: Colour,
    /// How many halves of the text lie left of its x.
    halves_left: i32,
    size: i32,
}

pub const LABEL: Ink = Ink::of(DIM);
pub const VALUE: Ink = Ink::of(WHITE);
pub const CHOSEN: Ink = Ink::of(ACCENT);

impl Ink {
    pub const fn of(colour: Colour) -> Self {
        Self {
            colour,
            halves_left: 0,
            size: 1,
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            halves_left: 1,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            halves_left: 2,
            ..self
        }
    }

    pub const fn times(self, size: i32) -> Self {
        Self { size, ..self }
    }
}

pub fn width_of(text: &str) -> i32 {
    text.chars().count() as i32 * ADVANCE
}

/// A canvas measured in font pixels of `scale` px, from an origin.
pub struct Sheet<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub origin: (i32, i32),
    pub scale: i32,
}

impl Sheet<'_, '_> {
    fn in_px(&self, rect: Rect) -> Rect {
        let (scale, (x, y)) = (self.scale, self.origin);
        Rect::new(
            x + rect.x * scale,
            y + rect.y * scale,
            rect.width * scale,
            rect.height * scale,
        )
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.canvas.fill(self.in_px(rect), colour);
    }

    /// A black box with a border, to stand over the board.
    pub fn panel(&mut self, rect: Rect, border: Colour) {
        self.fill(rect.inset(-1), theme::BLACK);
        self.fill(rect, border);
        self.fill(rect.inset(1), theme::BLACK);
    }

    pub fn text(&mut self, x: i32, y: i32, ink: Ink, text: &dyn Display) {
        let line = Line::of(text);
        let (at, scale) = (self.in_px(Rect::new(x, y, 0, 0)), self.scale * ink.size);
        let left = at.x - (width_of(line.as_str()) - 1) * scale * ink.halves_left / 2;
        draw_text(self.canvas, (left, at.y), scale, ink.colour, line.as_str());
    }

    /// Breaks at spaces to stay within `width`.
    pub fn paragraph(&mut self, x: i32, mut y: i32, width: i32, ink: Ink, text: &dyn Display) {
        let line = Line::of(text);
        let mut rest = line.as_str();
        while !rest.is_empty() {
            let ends = rest
                .bytes()
                .enumerate()
                .filter(|&(_, byte)| byte == b' ')
                .map(|(at, _)| at)
                .chain([rest.len()]);
            let end = ends
                .reduce(|best, end| {
                    if width_of(&rest[..end]) <= width {
                        end
                    } else {
                        best
                    }
                })
                .unwrap_or(0);
            self.text(x, y, ink, &&rest[..end]);
            (rest, y) = (rest[end..].trim_start_matches(' '), y + LINE_HEIGHT);
        }
    }

    /// A block with its top left at (x, y), `side` across.
    pub fn block(&mut self, x: i32, y: i32, side: i32, patterns: bool, cell: Cell) {
        let square = self.in_px(Rect::new(x, y, side, side));
        block::draw(
            self.canvas,
            square,
            &Style {
                cell_px: square.width,
                ghost: false,
                patterns,
            },
            cell,
        );
    }

    /// A piece's cells, with the top left of the whole at (x, y).
    pub fn piece(
        &mut self,
        (x, y): (i32, i32),
        side: i32,
        patterns: bool,
        at: &Placed,
        cell: Cell,
    ) {
        for (column, row) in at.cells() {
            self.block(
                x + (column - at.left()) * side,
                y + (row - at.top()) * side,
                side,
                patterns,
                cell,
            );
        }
    }

    /// One row of a menu. The selected row gets a bar and a block.
    pub fn menu_row(&mut self, row: Rect, selected: bool, text: &dyn Display) {
        if selected {
            self.fill(
                Rect::new(row.x, row.y - 2, row.width, GLYPH_HEIGHT + 4),
                theme::HIGHLIGHT,
            );
            self.block(
                row.x + 2,
                row.y,
                GLYPH_HEIGHT,
                false,
                Cell::Locked(crate::game::Piece::O),
            );
        }
        self.text(
            row.x + 13,
            row.y,
            if selected { CHOSEN } else { VALUE },
            text,
        );
    }

    pub fn hint(&mut self, x: i32, y: i32, hint: Hint<'_>) {
        self.text(x, y, VALUE, hint.0);
        self.text(x + hint_width(hint) - 1, y, LABEL.right(), &hint.1);
    }

    /// A row of hints, centred on `x`.
    pub fn hints(&mut self, x: i32, y: i32, hints: &[Hint<'_>]) {
        let step = |&hint: &Hint<'_>| hint_width(hint) + HINT_SPACING;
        let mut left = x - (hints.iter().map(step).sum::<i32>() - HINT_SPACING) / 2;
        for hint in hints {
            self.hint(left, y, *hint);
            left += step(hint);
        }
    }
}

fn hint_width((keys, verb): Hint<'_>) -> i32 {
    width_of(Line::of(keys).as_str()) + HINT_GAP + width_of(verb)
}
