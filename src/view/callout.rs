//! Names a deed, a new level or a shorter way across the board.

use super::effects::{CONFETTI_TICKS, age, is_great};
use super::frame::Frame;
use super::layout::{Layout, OVERLAY_WIDTH};
use super::pen::{Ink, LINE_HEIGHT, Pen, size_for_words, width_of};
use super::theme::Tone;
use crate::game::{Lock, Move, Spin, Turn, shortest_way};
use crate::input::Key;
use crate::locale::{Cap, Line, Phrase};
use crate::play::{Moment, Seat};
use crate::raster::{Rect, wrap};

const CALLOUT_TICKS: i32 = 80;
const SMALL_CALLOUT_TICKS: i32 = 50;
/// A callout jumps up into its place, a font pixel a tick.
const JUMP_TICKS: i32 = 6;
/// How far above the middle of the board it stands, in font pixels.
const RISE: i32 = 56;

struct Writer<'a, 'b> {
    pen: Pen<'a, 'b>,
    width: i32,
    y: i32,
}

impl Writer<'_, '_> {
    /// Writes a line on a plate, as large as fits up to `size`. With no tone it is a rainbow.
    fn line(&mut self, text: Line, size: i32, tone: Option<Tone>) {
        let text = text.upper();
        let size = size_for_words(text.as_str(), self.width, size);
        for line in wrap(text.as_str(), self.width / size) {
            let width = (width_of(&line) + 1) * size;
            let plate = Rect::new(-width / 2, self.y, width, LINE_HEIGHT * size);
            self.pen.fill(plate, Tone::Background);
            let y = self.y + size;
            match tone {
                Some(tone) => self
                    .pen
                    .text(0, y, Ink::of(tone).centred().times(size), &line),
                None => self.pen.rainbow(0, y, size, &line),
            }
            self.y += LINE_HEIGHT * size;
        }
    }

    fn phrase(&mut self, phrase: Phrase, size: i32, tone: Option<Tone>) {
        self.line(self.pen.words().line(phrase), size, tone);
    }

    fn deed(&mut self, lock: &Lock, has_rival: bool) {
        let size = if is_great(lock) || lock.lines() == 3 {
            2
        } else {
            1
        };
        let own = Some(Tone::Piece(lock.piece()));
        if lock.back_to_back {
            self.phrase(Phrase::BackToBack, 1, Some(Tone::Accent));
        }
        if lock.spin == Some(Spin::Mini) {
            self.phrase(Phrase::Mini, 1, own);
        }
        if lock.spin.is_some() {
            self.phrase(Phrase::Spin, size, own);
        }
        match Phrase::of_clear(lock.lines()) {
            _ if lock.perfect => self.phrase(Phrase::PerfectClear, 2, None),
            Some(Phrase::Quad) => self.phrase(Phrase::Quad, 3, None),
            Some(Phrase::Single) if lock.spin.is_none() => {}
            Some(clear) => self.phrase(clear, size, Some(Tone::Accent)),
            None => {}
        }
        if lock.combo > 0 {
            let combo = self.pen.words().numbered(Phrase::ComboN, lock.combo);
            self.line(combo, if lock.combo > 2 { 2 } else { 1 }, Some(Tone::Good));
        }
        let gain = if has_rival { lock.attack } else { lock.points };
        if gain > 0 {
            self.line(Line::of(&format_args!("+{gain}")), 1, Some(Tone::Text));
        }
    }

    /// Lists the presses of the shortest way, one on each line and with repeats counted.
    fn shorter_way(&mut self, lock: &Lock, width: i32) {
        let words = self.pen.words();
        self.phrase(Phrase::ShorterWay, 1, Some(Tone::Danger));
        let mut way = shortest_way(&lock.at, width);
        let mut next = way.next();
        if next.is_none() {
            self.phrase(Phrase::JustDrop, 1, Some(Tone::Text));
        }
        while let Some(step) = next {
            let mut times: u32 = 0;
            while next == Some(step) {
                times += 1;
                next = way.next();
            }

            let arrow = |by: i32| Cap(if by < 0 { Key::Left } else { Key::Right });
            let name = match step {
                Move::Tap(by) => words.with(Phrase::TapKey, &[&arrow(by)]),
                Move::Slide(by) => words.with(Phrase::HoldKey, &[&arrow(by)]),
                Move::Turn(Turn::Cw) => words.line(Phrase::Turn),
                Move::Turn(Turn::Ccw) => words.line(Phrase::TurnBack),
                Move::Turn(Turn::Flip) => words.line(Phrase::Flip),
            };
            let text = match times {
                1 => name,
                _ => words.with(Phrase::TimesN, &[&name, &times]),
            };
            self.line(text, 1, Some(Tone::Text));
        }
    }
}

fn duration_ticks(lock: &Lock) -> i32 {
    if lock.perfect {
        CONFETTI_TICKS
    } else if is_great(lock) {
        CALLOUT_TICKS
    } else {
        SMALL_CALLOUT_TICKS
    }
}

/// Draws the callout, if there is one, and returns the ticks until it changes.
pub fn draw(
    frame: &mut Frame<'_>,
    layout: &Layout,
    seat: &Seat,
    moves: bool,
    teaches: bool,
) -> Option<u32> {
    let recent = seat.recent();
    let deed = recent
        .special
        .as_ref()
        .and_then(|Moment { tick, lock }| Some((lock, age(seat, *tick, duration_ticks(lock))?)));
    let level_age = recent
        .level_tick
        .and_then(|tick| age(seat, tick, CALLOUT_TICKS));
    // A fault stays up until the next lock, since nothing hurries the player.
    let fault = recent.lock.as_ref().map(|moment| &moment.lock);
    let fault = fault.filter(|lock| lock.faults > 0 && teaches && seat.game().rules().has_undo);
    let age = deed
        .map(|(_, age)| age)
        .or(level_age)
        .or(fault.map(|_| JUMP_TICKS))?;
    let jump = if moves { (JUMP_TICKS - age).max(0) } else { 0 };

    let pen = layout.overlay(frame);
    // One of two boards has its meter and its panel right beside it.
    let has_rival = seat.game().rules().has_rival;
    let least_width = if has_rival { 0 } else { OVERLAY_WIDTH };
    let mut writer = Writer {
        width: (layout.board.width / pen.scale).max(least_width) - 4,
        y: jump - RISE,
        pen,
    };
    let mut ticks_left = i32::MAX;
    if let Some((lock, age)) = deed {
        writer.deed(lock, has_rival);
        writer.y += LINE_HEIGHT / 2;
        ticks_left = duration_ticks(lock) - age;
    }
    if let Some(age) = level_age {
        let level = writer
            .pen
            .words()
            .numbered(Phrase::LevelN, seat.game().stats().level());
        writer.line(level, 2, Some(Tone::Accent));
        ticks_left = ticks_left.min(CALLOUT_TICKS - age);
    }
    if let Some(lock) = fault {
        writer.shorter_way(lock, seat.game().field().width);
    }
    Some(if jump > 0 { 1 } else { ticks_left as u32 })
}
