//! Words over the rows that the stack leaves empty: a deed, a new level, a tip or the countdown.

use super::effects::{CONFETTI_TICKS, age, is_great};
use super::frame::Frame;
use super::layout::{Layout, OVERLAY_WIDTH, ROWS_ABOVE};
use super::pen::{Ink, LINE_HEIGHT, Pen, size_for_words, width_of};
use super::theme::Tone;
use crate::game::{Game, Lock, Move, Spin, Turn, shortest_way};
use crate::input::Key;
use crate::locale::{Cap, Line, Phrase};
use crate::play::{Seat, TimedLock};
use crate::raster::{Rect, wrap};

const CALLOUT_TICKS: i32 = 80;
const SMALL_CALLOUT_TICKS: i32 = 50;
/// A callout jumps up into its place, a font pixel a tick.
const JUMP_TICKS: i32 = 6;
/// How far above the middle of the board it stands, in font pixels, unless the stack pushes it up.
const RISE: i32 = 56;
const LARGEST_SIZE: i32 = 5;
/// The countdown must not be missed, however high the stack.
const LEAST_COUNT_SIZE: i32 = 3;
/// It leaves so many rows over the stack to the ghost, for as long as it can.
const GHOST_ROWS: i32 = 2;
const NAME_LINES: usize = 2;
const NOTE_LINES: usize = 7;

/// What practice or a puzzle has to say.
#[derive(Clone, Copy)]
pub enum Tip<'a> {
    /// This lock took more presses than it needed.
    ShorterWay(&'a Lock),
    /// The hint is for the piece that hold would give.
    Hold,
    Advice(Advice<'a>),
}

/// A puzzle's name and its note.
#[derive(Clone, Copy)]
pub struct Advice<'a> {
    pub name: &'a str,
    pub note: &'a str,
}

#[derive(Clone, Copy, Default)]
struct Message<'a> {
    count: Option<u32>,
    deed: Option<&'a Lock>,
    is_new_level: bool,
    tip: Option<Tip<'a>>,
}

struct Writer<'a, 'b> {
    pen: Pen<'a, 'b>,
    game: &'a Game,
    width: i32,
    largest_size: i32,
    y: i32,
    /// A line that would reach below this is counted, but not drawn.
    floor: i32,
}

impl Writer<'_, '_> {
    /// Writes a message from `top` down to `floor` at most, and returns the height of all of it.
    fn write(&mut self, message: Message<'_>, top: i32, floor: i32) -> i32 {
        (self.y, self.floor) = (top, floor);
        if let Some(count) = message.count {
            self.line(Line::of(&count), LARGEST_SIZE, Some(Tone::Accent));
        }
        if let Some(lock) = message.deed {
            self.deed(lock);
        }
        if message.is_new_level {
            let level = self.game.stats().level();
            let text = self.pen.words().numbered(Phrase::LevelN, level);
            self.line(text, 2, Some(Tone::Accent));
        }
        match message.tip {
            Some(Tip::ShorterWay(lock)) => self.shorter_way(lock),
            Some(Tip::Hold) => {
                self.phrase(Phrase::Hint, 1, Some(Tone::Text));
                self.phrase(Phrase::Hold, 2, Some(Tone::Accent));
            }
            Some(Tip::Advice(Advice { name, note })) => {
                self.lines(name, NAME_LINES, 1, Some(Tone::Accent));
                self.lines(note, NOTE_LINES, 1, Some(Tone::Text));
            }
            None => {}
        }
        self.y - top
    }

    fn height_of(&mut self, message: Message<'_>) -> i32 {
        self.write(message, 0, 0)
    }

    /// Writes a line on a plate, as large as fits up to `size`. With no tone it is a rainbow.
    fn line(&mut self, text: Line, size: i32, tone: Option<Tone>) {
        let text = text.upper();
        let size = size_for_words(text.as_str(), self.width, size.min(self.largest_size));
        self.lines(text.as_str(), usize::MAX, size, tone);
    }

    fn lines(&mut self, text: &str, most: usize, size: i32, tone: Option<Tone>) {
        for line in wrap(text, self.width / size).take(most) {
            let top = self.y;
            self.y += LINE_HEIGHT * size;
            if self.y > self.floor {
                continue;
            }
            let width = (width_of(&line) + 1) * size;
            let plate = Rect::new(-width / 2, top, width, LINE_HEIGHT * size);
            self.pen.fill(plate, Tone::Background);
            let y = top + size;
            match tone {
                Some(tone) => self
                    .pen
                    .text(0, y, Ink::of(tone).centred().times(size), &line),
                None => self.pen.rainbow(0, y, size, &line),
            }
        }
    }

    fn phrase(&mut self, phrase: Phrase, size: i32, tone: Option<Tone>) {
        self.line(self.pen.words().line(phrase), size, tone);
    }

    fn deed(&mut self, lock: &Lock) {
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
        let gain = if self.game.rules().has_rival {
            lock.attack
        } else {
            lock.points
        };
        if gain > 0 {
            self.line(Line::of(&format_args!("+{gain}")), 1, Some(Tone::Text));
        }
    }

    /// Lists the presses of the shortest way, one on each line and with repeats counted.
    fn shorter_way(&mut self, lock: &Lock) {
        let words = self.pen.words();
        self.phrase(Phrase::ShorterWay, 1, Some(Tone::Danger));
        let mut way = shortest_way(&lock.at, self.game.field().width);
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
    tip: Option<Tip<'_>>,
) -> Option<u32> {
    let recent = seat.recent();
    let deed = recent
        .special
        .as_ref()
        .and_then(|TimedLock { tick, lock }| Some((lock, age(seat, *tick, duration_ticks(lock))?)));
    let level_age = recent
        .level_tick
        .and_then(|tick| age(seat, tick, CALLOUT_TICKS));
    let age = deed
        .map(|(_, age)| age)
        .or(level_age)
        .or(tip.map(|_| JUMP_TICKS))?;
    let jump = if moves { (JUMP_TICKS - age).max(0) } else { 0 };
    let message = Message {
        deed: deed.map(|(lock, _)| lock),
        is_new_level: level_age.is_some(),
        // Advice can wait until a deed has been seen.
        tip: tip.filter(|tip| deed.is_none() || !matches!(tip, Tip::Advice(_))),
        count: None,
    };
    place(frame, layout, seat.game(), message, jump);

    let ticks_left = [
        (jump > 0).then_some(1),
        deed.map(|(lock, age)| duration_ticks(lock) - age),
        level_age.map(|age| CALLOUT_TICKS - age),
    ];
    Some(ticks_left.into_iter().flatten().min().unwrap_or(i32::MAX) as u32)
}

pub fn draw_count(frame: &mut Frame<'_>, layout: &Layout, game: &Game, count: u32) {
    let message = Message {
        count: Some(count),
        ..Message::default()
    };
    place(frame, layout, game, message, 0);
}

/// A rising stack pushes a message up, then shrinks it, and at last pushes it into the rows above the board.
fn place(frame: &mut Frame<'_>, layout: &Layout, game: &Game, mut message: Message<'_>, jump: i32) {
    let pen = layout.overlay(frame);
    let from_middle = |y_px: i32| (y_px - pen.origin.1).div_euclid(pen.scale);
    let floor = from_middle(layout.stack(game.field()).y) - 1;
    let over_ghost = floor - GHOST_ROWS * layout.cell_px / pen.scale;
    let under_new_piece = from_middle(layout.cell((0, 1)).y) + 2;
    let ceiling = from_middle(layout.cell((0, -ROWS_ABOVE)).y) + 1;
    // One of two boards has its meter and its panel right beside it.
    let least_width = if game.rules().has_rival {
        0
    } else {
        OVERLAY_WIDTH
    };
    let mut writer = Writer {
        width: (layout.board.width / pen.scale).max(least_width) - 4,
        largest_size: LARGEST_SIZE,
        y: 0,
        floor,
        game,
        pen,
    };
    let mut height = writer.height_of(message);
    let least_size = message.count.map_or(1, |_| LEAST_COUNT_SIZE);
    while height > over_ghost - under_new_piece && writer.largest_size > least_size {
        writer.largest_size -= 1;
        height = writer.height_of(message);
    }
    // Half a tip would be a wrong one.
    if height > floor - ceiling && message.tip.take().is_some() {
        height = writer.height_of(message);
    }
    let top = (over_ghost - height).min(-RISE).max(under_new_piece) + jump;
    writer.write(message, top.min(floor - height).max(ceiling), floor);
}
