//! Keys and what they do, in a row or at the foot of a playfield.

use super::buttons;
use super::frame::Frame;
use super::layout::Layout;
use super::pen::{LABEL, LINE_HEIGHT, Pen, VALUE, width_of};
use crate::locale::{Line, Phrase, Words};
use crate::raster::{ADVANCE, Rect, text_width, times_in};

/// Every control of play, and an invitation to a second player.
const MOST_HINTS: usize = 12;
// In font pixels.
/// Between keys and their verb.
const GAP: i32 = 4;
/// Between two hints.
const SPACING: i32 = 8;
pub const FOOTER_WIDTH: i32 = 236;
/// The room under the next pieces.
const FOOT_HEIGHT: i32 = 70;

pub struct Hint {
    pub keys: Line,
    pub verb: Phrase,
}

impl Hint {
    /// From its left to its verb.
    fn indent(&self) -> i32 {
        width_of(&self.keys) + GAP
    }

    fn width(&self, words: &Words) -> i32 {
        self.indent() + text_width(words.get(self.verb))
    }

    fn verb_in(&self, words: &Words, width: i32) -> Line {
        words.line(self.verb).cut(width)
    }
}

pub struct Hints<'a> {
    words: &'a Words,
    list: [Hint; MOST_HINTS],
    count: usize,
}

impl<'a> Hints<'a> {
    pub fn new(words: &'a Words) -> Self {
        const UNUSED: Hint = Hint {
            keys: Line::EMPTY,
            verb: Phrase::HintOk,
        };
        Self {
            words,
            list: [UNUSED; _],
            count: 0,
        }
    }

    pub fn add(&mut self, keys: &str, verb: Phrase) {
        self.list[self.count] = Hint {
            keys: Line::of(&keys),
            verb,
        };
        self.count += 1;
    }

    /// For a key whose cap is a word.
    pub fn add_key(&mut self, cap: Phrase, verb: Phrase) {
        self.add(self.words.get(cap), verb);
    }

    pub fn as_slice(&self) -> &[Hint] {
        &self.list[..self.count]
    }
}

/// Centred on `x`. If the screen is too narrow, the longest verbs are cut.
pub fn draw_row(pen: &mut Pen<'_, '_>, x: i32, y: i32, hints: &[Hint]) {
    let (words, room) = (pen.words(), pen.room(x, VALUE.centred()));
    let total = |verb_width| {
        let step =
            |hint: &Hint| hint.indent() + width_of(&hint.verb_in(words, verb_width)) + SPACING;
        hints.iter().map(step).sum::<i32>() - SPACING
    };
    let mut verb_width = room;
    while verb_width > ADVANCE && total(verb_width) > room {
        verb_width -= ADVANCE;
    }
    let mut left = x - total(verb_width) / 2;
    for hint in hints {
        let verb = hint.verb_in(words, verb_width);
        pen.text(left, y, VALUE, &hint.keys);
        left += hint.indent();
        pen.text(left, y, LABEL, &verb);
        left += width_of(&verb) + SPACING;
    }
}

/// These name keys, so for a finger or the mouse there are only the buttons.
pub fn draw_for_keys(frame: &mut Frame<'_>, layout: &Layout, hints: &Hints<'_>) {
    let has_keys = frame.buttons.is_none();
    draw_foot(frame, layout, if has_keys { hints.as_slice() } else { &[] });
}

/// The frame's buttons, and as many hints as fit beside them.
pub fn draw_foot(frame: &mut Frame<'_>, layout: &Layout, hints: &[Hint]) {
    if layout.is_tall {
        draw_under_board(&mut layout.footer(frame), hints);
    } else {
        let foot = layout.right.bottom() - layout.cell_px;
        let pen = &mut layout.fine_pen(frame, layout.right.x, foot);
        draw_in_panel(pen, times_in(layout.right.width, pen.scale), hints);
    }
}

/// From the pen's origin up.
fn draw_in_panel(pen: &mut Pen<'_, '_>, width: i32, hints: &[Hint]) {
    let taken = buttons::draw_all(pen, Rect::new(0, 0, width, 0));
    let (words, room) = (pen.words(), pen.room(0, VALUE));
    // Where one is too long for its line, each takes two.
    let is_narrow = hints.iter().any(|hint| hint.width(words) > room);
    let step = if is_narrow { 2 } else { 1 } * LINE_HEIGHT;
    // The rest come up as the first are used.
    let count = hints.len().min(((FOOT_HEIGHT - taken) / step) as usize);
    let foot = if taken > 0 { 1 - taken } else { 2 };
    let mut y = foot - count as i32 * step;
    for hint in &hints[..count] {
        pen.text(0, y, VALUE, &hint.keys);
        if is_narrow {
            pen.say(ADVANCE, y + LINE_HEIGHT, LABEL, hint.verb);
        } else {
            pen.say(hint.indent(), y, LABEL, hint.verb);
        }
        y += step;
    }
}

/// In two rows, or in one under the buttons.
fn draw_under_board(pen: &mut Pen<'_, '_>, mut hints: &[Hint]) {
    let room = Rect::new(-FOOTER_WIDTH / 2, -3, FOOTER_WIDTH, buttons::HEIGHT);
    let rows = if buttons::draw_all(pen, room) == 0 {
        0..2
    } else {
        2..3
    };
    for row in rows {
        let mut width = -SPACING;
        let fitting = hints.iter().take_while(|hint| {
            width += hint.width(pen.words()) + SPACING;
            width <= FOOTER_WIDTH
        });
        let (shown, rest) = hints.split_at(fitting.count());
        draw_row(pen, 0, row * LINE_HEIGHT, shown);
        hints = rest;
    }
}
