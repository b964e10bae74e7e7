//! What every page has.

use super::backdrop;
use crate::config::Panel;
use crate::locale::{Line, Phrase, Words};
use crate::raster::Rect;
use crate::ui::Policy;
use crate::view::frame::Frame;
use crate::view::layout::{self, PAGE};
use crate::view::pen::{Hint, Ink, LINE_HEIGHT, Pen};
use crate::view::theme::Tone;

pub const MIDDLE: i32 = PAGE / 2;
pub const MARGIN: i32 = 6;
pub const TEXT_WIDTH: i32 = PAGE - 2 * MARGIN;
pub const FOOTER_Y: i32 = PAGE - 13;

pub fn open<'a, 'b>(frame: &'a mut Frame<'b>) -> Pen<'a, 'b> {
    let mut pen = layout::page(frame, frame.bounds);
    backdrop::draw(&mut pen);
    pen
}

/// Room for two lines of text.
pub fn note_at(y: i32) -> Rect {
    Rect::new(MARGIN, y, TEXT_WIDTH, 2 * LINE_HEIGHT)
}

pub fn heading(pen: &mut Pen<'_, '_>, phrase: Phrase, tone: Tone) {
    pen.shout(MIDDLE, 7, Ink::of(tone).centred().times(2), phrase);
    pen.fill(Rect::new(MARGIN, 26, TEXT_WIDTH, 1), Tone::Frame);
}

pub fn footer(pen: &mut Pen<'_, '_>, hints: &[Hint<'_>]) {
    pen.hints(MIDDLE, FOOTER_Y, hints);
}

pub fn confirm_key(words: &Words, policy: &Policy) -> Line {
    match policy.panel {
        Panel::Cabinet => words.with(Phrase::ButtonN, &[&1]),
        Panel::Desktop => Line::of(&"Enter"),
    }
}
