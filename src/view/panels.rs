//! Hold, next and the figures: beside the board, or above it on a tall screen.

use super::frame::Frame;
use super::layout::{Layout, PAGE};
use super::pen::{ALARM, CHOSEN, Hint, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::game::{Cell, Game, Levels, Lock, Piece};
use crate::locale::{Line, Phrase, Time};
use crate::raster::{ADVANCE, Rect};
use crate::storage::Entry;
use core::fmt::Display;

// All in font pixels.
const GAP: i32 = 6;
const PANEL_WIDTH: i32 = 12 * ADVANCE;
const FIGURE_STEP: i32 = 22;
const HOLD_HEIGHT: i32 = 38;
const QUEUE_STEP: i32 = 21;

/// A label, its value, and the characters kept for it.
type Figure = (Phrase, Line, i32);

pub struct Panels<'a> {
    pub game: &'a Game,
    pub best: Option<&'a Entry>,
    pub time: Time,
    pub callout: Option<Lock>,
    pub patterns: bool,
    pub hidden: bool,
    pub in_danger: bool,
}

impl Panels<'_> {
    pub fn draw(&self, frame: &mut Frame<'_>, layout: &Layout) {
        if layout.tall {
            self.draw_tall(frame, layout);
        } else {
            self.draw_wide(frame, layout);
        }
    }

    fn figures(&self) -> [Option<Figure>; 5] {
        let (game, stats) = (self.game, self.game.stats());
        let race = game.rules().is_race();
        let figure = |label, value: &dyn Display, chars| (label, Line::of(value), chars);
        [
            Some(figure(Phrase::Score, &stats.score, 10)),
            self.best.map(|best| {
                if race {
                    figure(Phrase::Best, &Time::exact(best.ticks), 10)
                } else {
                    figure(Phrase::Best, &best.score, 10)
                }
            }),
            (game.rules().levels != Levels::None).then(|| figure(Phrase::Level, &stats.level, 5)),
            Some(match game.lines_left().filter(|_| race) {
                Some(left) => figure(Phrase::ToGo, &left, 5),
                None => figure(Phrase::Lines, &stats.lines, 5),
            }),
            Some(figure(Phrase::Time, &self.time, 6)),
        ]
    }

    fn preview(
        &self,
        pen: &mut Pen<'_, '_>,
        corner: (i32, i32),
        side: i32,
        piece: Piece,
        cell: Cell,
    ) {
        if !self.hidden {
            let tile = pen.frame.theme.tile(cell, self.patterns);
            pen.piece(corner, side, &self.game.rules().spawned(piece, 0), tile);
        }
    }

    fn held_cell(&self, piece: Piece) -> Cell {
        if self.game.is_hold_spent() {
            Cell::Filler
        } else {
            Cell::Locked(piece)
        }
    }

    fn draw_wide(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let game = self.game;
        let mut left = layout.pen(frame, layout.board.x - GAP * layout.scale, layout.top);
        left.shout(0, -13, CHOSEN.right(), Phrase::of_mode(game.mode()));
        let mut y = 0;
        if game.rules().hold {
            left.shout(0, y, LABEL.right(), Phrase::Hold);
            if let Some(piece) = game.held() {
                let width = 8 * i32::from(game.rules().spawned(piece, 0).shape.width);
                self.preview(&mut left, (-width, 12), 8, piece, self.held_cell(piece));
            }
            y += HOLD_HEIGHT;
        }
        for (label, value, _) in self.figures().into_iter().flatten() {
            left.shout(0, y, LABEL.right(), label);
            left.text(0, y + LINE_HEIGHT, VALUE.right(), &value);
            y += FIGURE_STEP;
        }
        if let Some(lock) = self.callout {
            let room = (left.origin.0 / layout.scale).min(PANEL_WIDTH);
            let area = Rect::new(-room, y + 2, room, PAGE);
            left.paragraph(area, CHOSEN.right(), &left.words().callout(&lock));
        }

        let mut right = layout.pen(frame, layout.board.right() + GAP * layout.scale, layout.top);
        if self.in_danger {
            right.shout(0, -13, ALARM, Phrase::Danger);
        }
        right.shout(0, 0, LABEL, Phrase::Next);
        let side = if game.next().len() == 1 { 10 } else { 8 };
        for (&piece, place) in game.next().iter().zip(0..) {
            self.preview(
                &mut right,
                (0, 12 + place * QUEUE_STEP),
                side,
                piece,
                Cell::Locked(piece),
            );
        }
    }

    fn draw_tall(&self, frame: &mut Frame<'_>, layout: &Layout) {
        const MARGIN: i32 = 4;
        const SIDE: i32 = 6;
        const PIECES_Y: i32 = 26;
        let game = self.game;
        let mut pen = layout.pen(frame, layout.middle() - PAGE / 2 * layout.scale, layout.top);
        let figures = self.figures();
        let count = figures.iter().flatten().count() as i32;
        let chars: i32 = figures.iter().flatten().map(|figure| figure.2).sum();
        let gap = (PAGE - 2 * MARGIN - chars * ADVANCE) / (count - 1);
        let mut x = MARGIN;
        for (label, value, chars) in figures.into_iter().flatten() {
            pen.shout(x, 3, LABEL, label);
            pen.text(x, 3 + LINE_HEIGHT, VALUE, &value);
            x += chars * ADVANCE + gap;
        }
        let mut x = MARGIN;
        if game.rules().hold {
            pen.shout(x, PIECES_Y, LABEL, Phrase::Hold);
            if let Some(piece) = game.held() {
                self.preview(
                    &mut pen,
                    (x + 28, PIECES_Y),
                    SIDE,
                    piece,
                    self.held_cell(piece),
                );
            }
            x += 64;
        }
        pen.shout(x, PIECES_Y, LABEL, Phrase::Next);
        for (&piece, place) in game.next().iter().zip(1..) {
            self.preview(
                &mut pen,
                (x + place * 28, PIECES_Y),
                SIDE,
                piece,
                Cell::Locked(piece),
            );
        }
    }
}

/// The keys that work: down the right panel, or under the board, where a clear's name displaces them.
pub fn draw_keys(
    frame: &mut Frame<'_>,
    layout: &Layout,
    callout: Option<Lock>,
    hints: &[Option<Hint<'_>>],
) {
    const HINTS_PER_LINE: usize = 3;
    let mut hints = hints.iter().flatten().copied();
    if !layout.tall {
        let mut pen = layout.pen(
            frame,
            layout.board.right() + GAP * layout.scale,
            layout.bottom,
        );
        for (hint, up) in hints.rev().zip(1..) {
            pen.hint(0, 2 - up * LINE_HEIGHT, hint);
        }
    } else if let Some(lock) = callout {
        let text = frame.words.callout(&lock);
        let area = Rect::new(-PAGE / 2, 0, PAGE, 2 * LINE_HEIGHT);
        layout
            .footer(frame)
            .paragraph(area, CHOSEN.centred(), &text);
    } else {
        for y in [0, LINE_HEIGHT] {
            let mut line: [Hint<'_>; HINTS_PER_LINE] = [(&"", Phrase::HintOk); _];
            let mut count = 0;
            for (slot, hint) in line.iter_mut().zip(hints.by_ref()) {
                *slot = hint;
                count += 1;
            }
            layout.footer(frame).hints(0, y, &line[..count]);
        }
    }
}
