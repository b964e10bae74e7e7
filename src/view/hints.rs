//! What can be done on a screen: hints that name keys, and buttons for a finger or the mouse.

use super::buttons::{self, Label};
use super::frame::Frame;
use super::layout::{Layout, PAGE};
use super::pen::{LABEL, LINE_HEIGHT, Pen, VALUE, width_of};
use crate::input::{Nav, Target};
use crate::locale::{Line, Phrase, Words};
use crate::raster::{ADVANCE, Rect, text_width};

/// Enough for every key and gesture of play, and an invitation to a second player.
const MOST_HINTS: usize = 16;
const MOST_BUTTONS: usize = 5;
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
    /// The distance from its left edge to its verb.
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

/// The lists are on the stack, so that drawing allocates nothing.
pub struct Hints {
    list: [Hint; MOST_HINTS],
    count: usize,
    buttons: [(Label, Target); MOST_BUTTONS],
    button_count: usize,
}

impl Hints {
    pub fn new() -> Self {
        const UNUSED: Hint = Hint {
            keys: Line::EMPTY,
            verb: Phrase::HintOk,
        };
        Self {
            list: [UNUSED; _],
            count: 0,
            buttons: [(Label::Icon(' '), Target::Inert); _],
            button_count: 0,
        }
    }

    pub fn add(&mut self, keys: &str, verb: Phrase) {
        self.list[self.count] = Hint {
            keys: Line::of(&keys),
            verb,
        };
        self.count += 1;
    }

    pub fn add_button(&mut self, label: Label, target: Target) {
        self.buttons[self.button_count] = (label, target);
        self.button_count += 1;
    }

    /// A button with a sign on it, that acts as a key of the menus.
    pub fn add_icon(&mut self, icon: char, nav: Nav) {
        self.add_button(Label::Icon(icon), Target::nav(nav));
    }

    fn buttons(&self, frame: &Frame<'_>) -> &[(Label, Target)] {
        &self.buttons[..if frame.is_pointing {
            self.button_count
        } else {
            0
        }]
    }

    pub fn as_slice(&self) -> &[Hint] {
        &self.list[..self.count]
    }
}

/// Draws hints in a row that is centred on `x`. If that is wider than the screen or a page, the longest verbs are cut.
pub fn draw_row(pen: &mut Pen<'_, '_>, x: i32, y: i32, hints: &[Hint]) {
    let (words, room) = (pen.words(), pen.room(x, VALUE.centred()).min(PAGE));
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

/// Draws the buttons for a pointer in `area`, or else the hints for keys at the top of it.
pub fn draw_line(pen: &mut Pen<'_, '_>, area: Rect, hints: &Hints) {
    if pen.frame.is_pointing {
        buttons::draw_line(pen, area, hints.buttons(pen.frame));
    } else {
        draw_row(pen, area.middle_x(), area.y + 3, hints.as_slice());
    }
}

/// At the foot of a playfield: the buttons for a pointer, and as many hints as fit beside them.
pub fn draw_foot(frame: &mut Frame<'_>, layout: &Layout, hints: &Hints) {
    let mut all = hints.buttons(frame);
    if let Some(bar) = frame.button_bar {
        buttons::draw_bar(frame, bar, core::mem::take(&mut all));
    }
    if layout.is_tall {
        draw_under_board(&mut layout.footer(frame), all, hints.as_slice());
    } else {
        let foot = layout.right.bottom() - layout.cell_px;
        let pen = &mut layout.fine_pen(frame, layout.right.x, foot);
        draw_in_panel(pen, layout.right.width / pen.scale, all, hints.as_slice());
    }
}

/// Stacks the buttons and hints from the pen's origin up.
fn draw_in_panel(pen: &mut Pen<'_, '_>, width: i32, all: &[(Label, Target)], hints: &[Hint]) {
    let taken = buttons::draw_all(pen, Rect::new(0, 0, width, 0), all);
    let (words, room) = (pen.words(), pen.room(0, VALUE));
    // Where one is too long for its line, each takes two.
    let is_narrow = hints.iter().any(|hint| hint.width(words) > room);
    let step = if is_narrow { 2 } else { 1 } * LINE_HEIGHT;
    // Hints that do not fit come up as the first are used.
    let count = hints
        .len()
        .min(((FOOT_HEIGHT - taken).max(0) / step) as usize);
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

/// Draws the hints in two rows, or in one under the buttons.
fn draw_under_board(pen: &mut Pen<'_, '_>, all: &[(Label, Target)], mut hints: &[Hint]) {
    let room = Rect::new(-FOOTER_WIDTH / 2, -3, FOOTER_WIDTH, buttons::height(pen));
    let rows = if buttons::draw_all(pen, room, all) == 0 {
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
