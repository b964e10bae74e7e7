//! Buttons on the screen, for a finger or the mouse.

use super::frame::Frame;
use super::layout::page_scale;
use super::pen::{CHOSEN, Pen, VALUE, size_for_line, width_of};
use super::theme::Tone;
use crate::input::Target;
use crate::locale::{Line, Phrase, Words};
use crate::raster::{GLYPH_HEIGHT, Rect};

// In font pixels.
const HEIGHT: i32 = 20;
const NARROWEST: i32 = 30;
const PADDING: i32 = 6;

#[derive(Clone, Copy)]
pub enum Label {
    Icon(char),
    Word(Phrase),
}

fn text(words: &Words, label: Label) -> Line {
    match label {
        Label::Icon(icon) => Line::of(&icon),
        Label::Word(phrase) => words.line(phrase),
    }
}

pub fn height(pen: &Pen<'_, '_>) -> i32 {
    HEIGHT.max(pen.finger())
}

/// Draws a button that takes touches on all of `place`, though it shows a gap to its neighbours.
pub fn draw(pen: &mut Pen<'_, '_>, place: Rect, label: Label, target: Target) {
    let is_lit = pen.frame.pointed_at == Some(target);
    pen.target(place, target);
    pen.fill(
        place.inset(1),
        if is_lit { Tone::Accent } else { Tone::Frame },
    );
    pen.fill(place.inset(2), Tone::Highlight);
    let text = text(pen.words(), label).cut(place.width - 5);
    // Words that stand side by side are of one size, however short some are.
    let largest = match label {
        Label::Icon(_) => place.height / (GLYPH_HEIGHT + 5),
        Label::Word(_) => 1,
    };
    let size = size_for_line(&text, place.width - PADDING, largest);
    let middle = place.centred(0, GLYPH_HEIGHT * size);
    let ink = if is_lit { CHOSEN } else { VALUE };
    pen.text(middle.x, middle.y, ink.centred().times(size), &text);
}

/// Draws buttons in as many lines as `area` needs for them from its foot up. Returns the
/// height that they take.
pub fn draw_all(pen: &mut Pen<'_, '_>, area: Rect, all: &[(Label, Target)]) -> i32 {
    draw_lines(pen, area, all, area.width, |spare| spare / 2)
}

/// Draws buttons in one line, however long their words are. It ends at the right, so that the last,
/// which goes back, is in the same place on every page.
pub fn draw_line(pen: &mut Pen<'_, '_>, area: Rect, all: &[(Label, Target)]) {
    draw_lines(
        pen,
        area,
        all,
        area.width / all.len().max(1) as i32,
        |spare| spare,
    );
}

/// `indent` tells how much of the width that a line leaves over goes before it.
fn draw_lines(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    all: &[(Label, Target)],
    widest: i32,
    indent: fn(i32) -> i32,
) -> i32 {
    let (words, side) = (pen.words(), height(pen));
    let width_for = |label| {
        let wanted = width_of(&text(words, label)) + 2 * PADDING;
        wanted.max(NARROWEST).max(side).min(widest)
    };
    let mut rest = all;
    let mut height = 0;
    while !rest.is_empty() {
        height += side;
        let (mut count, mut line_width) = (0, 0);
        while let Some(&(label, _)) = rest.get(count)
            && line_width + width_for(label) <= area.width
        {
            line_width += width_for(label);
            count += 1;
        }
        let mut place = Rect::new(
            area.x + indent(area.width - line_width),
            area.bottom() - height,
            0,
            side,
        );
        let (line, after) = rest.split_at(count);
        for &(label, target) in line {
            place.width = width_for(label);
            draw(pen, place, label, target);
            place.x += place.width;
        }
        rest = after;
    }
    height
}

/// Draws buttons in a bar of their own: across it from the right, or else down it from the top.
pub fn draw_bar(frame: &mut Frame<'_>, bar: Rect, all: &[(Label, Target)]) {
    let scale = page_scale(frame.bounds);
    let pen = &mut Pen::new(frame, (bar.x, bar.y), scale);
    let (side, width) = (height(pen), bar.width / scale);
    if bar.width < bar.height {
        for (&(label, target), row) in all.iter().rev().zip(0..) {
            draw(pen, Rect::new(0, row * side, width, side), label, target);
        }
    } else {
        // A word takes twice the room of a sign, where there is that much.
        let shares = |label| if let Label::Word(_) = label { 2 } else { 1 };
        let total: i32 = all.iter().map(|&(label, _)| shares(label)).sum();
        let mut right = width;
        for &(label, target) in all.iter().rev() {
            let own = (width * shares(label) / total)
                .min(side * shares(label))
                .max(side);
            right -= own;
            draw(pen, Rect::new(right, 0, own, side), label, target);
        }
    }
}
