//! Hold, next and the figures: beside the board, or above it on a tall screen.

use super::layout::{Layout, PAGE};
use super::sheet::{CHOSEN, Hint, Ink, LABEL, LINE_HEIGHT, Sheet, VALUE};
use super::stage::Stage;
use super::theme::DANGER;
use super::words::{Callout, Line, Time};
use crate::game::{Cell, Levels, Piece};
use crate::raster::{ADVANCE, Canvas};
use crate::setting::Setting;
use core::fmt::Display;

// All in font pixels.
const GAP: i32 = 6;
const PANEL_WIDTH: i32 = 12 * ADVANCE;
const FIGURE_STEP: i32 = 22;
const HOLD_HEIGHT: i32 = 38;
const QUEUE_STEP: i32 = 21;

/// A label, its value, and the characters kept for it.
type Figure = (&'static str, Line, i32);

fn figures(stage: &Stage<'_>) -> [Option<Figure>; 5] {
    let (game, stats) = (stage.game, stage.game.stats());
    let race = game.rules().is_race();
    let figure = |label, value: &dyn Display, chars| (label, Line::of(value), chars);

    [
        Some(figure("SCORE", &stats.score, 10)),
        stage.best.map(|best| {
            if race {
                figure("BEST", &Time::exact(best.ticks), 10)
            } else {
                figure("BEST", &best.score, 10)
            }
        }),
        (game.rules().levels != Levels::None).then(|| figure("LEVEL", &stats.level, 5)),
        Some(match game.lines_left().filter(|_| race) {
            Some(left) => figure("TO GO", &left, 5),
            None => figure("LINES", &stats.lines, 5),
        }),
        Some(figure("TIME", &stage.time(), 6)),
    ]
}

/// With `right`, x is the piece's right edge.
fn preview(
    sheet: &mut Sheet<'_, '_>,
    stage: &Stage<'_>,
    (x, y): (i32, i32),
    side: i32,
    right: bool,
    piece: Piece,
    spent: bool,
) {
    if stage.hidden {
        return;
    }
    let at = stage.game.rules().spawned(piece, 0);
    let x = if right {
        x - i32::from(at.shape.width) * side
    } else {
        x
    };
    sheet.piece(
        (x, y),
        side,
        stage.settings.is_on(Setting::Patterns),
        &at,
        if spent {
            Cell::Filler
        } else {
            Cell::Locked(piece)
        },
    );
}

pub fn draw(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>) {
    if layout.tall {
        draw_tall(canvas, layout, stage);
    } else {
        draw_wide(canvas, layout, stage);
    }
}

fn draw_wide(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>) {
    let game = stage.game;
    let mut left = layout.sheet(canvas, layout.board.x - GAP * layout.scale, layout.top);
    left.text(0, -13, CHOSEN.right(), &Line::of(&game.mode()).upper());
    let mut y = 0;
    if game.rules().hold {
        left.text(0, y, LABEL.right(), &"HOLD");
        if let Some(piece) = game.held() {
            preview(
                &mut left,
                stage,
                (0, 12),
                8,
                true,
                piece,
                game.is_hold_spent(),
            );
        }
        y += HOLD_HEIGHT;
    }
    for (label, value, _) in figures(stage).into_iter().flatten() {
        left.text(0, y, LABEL.right(), &label);
        left.text(0, y + LINE_HEIGHT, VALUE.right(), &value);
        y += FIGURE_STEP;
    }
    if let Some(lock) = stage.callout() {
        let room = (left.origin.0 / layout.scale).min(PANEL_WIDTH);
        left.paragraph(0, y + 2, room, CHOSEN.right(), &Callout(lock));
    }

    let mut right = layout.sheet(
        canvas,
        layout.board.right() + GAP * layout.scale,
        layout.top,
    );
    if stage.is_in_danger() {
        right.text(0, -13, Ink::of(DANGER), &"DANGER");
    }
    right.text(0, 0, LABEL, &"NEXT");
    let side = if game.next().len() == 1 { 10 } else { 8 };
    for (&piece, place) in game.next().iter().zip(0..) {
        preview(
            &mut right,
            stage,
            (0, 12 + place * QUEUE_STEP),
            side,
            false,
            piece,
            false,
        );
    }
}

fn draw_tall(canvas: &mut Canvas<'_>, layout: &Layout, stage: &Stage<'_>) {
    const MARGIN: i32 = 4;
    const SIDE: i32 = 6;
    const PIECES_Y: i32 = 26;
    let game = stage.game;
    let mut sheet = layout.sheet(
        canvas,
        layout.middle() - PAGE / 2 * layout.scale,
        layout.top,
    );
    let figures = figures(stage);
    let (count, chars) = figures
        .iter()
        .flatten()
        .fold((0, 0), |(count, chars), figure| {
            (count + 1, chars + figure.2)
        });
    let gap = (PAGE - 2 * MARGIN - chars * ADVANCE) / (count - 1);
    let mut x = MARGIN;
    for (label, value, chars) in figures.into_iter().flatten() {
        sheet.text(x, 3, LABEL, &label);
        sheet.text(x, 3 + LINE_HEIGHT, VALUE, &value);
        x += chars * ADVANCE + gap;
    }
    let mut x = MARGIN;
    if game.rules().hold {
        sheet.text(x, PIECES_Y, LABEL, &"HOLD");
        if let Some(piece) = game.held() {
            preview(
                &mut sheet,
                stage,
                (x + 28, PIECES_Y),
                SIDE,
                false,
                piece,
                game.is_hold_spent(),
            );
        }
        x += 64;
    }
    sheet.text(x, PIECES_Y, LABEL, &"NEXT");
    for (&piece, place) in game.next().iter().zip(1..) {
        preview(
            &mut sheet,
            stage,
            (x + place * 28, PIECES_Y),
            SIDE,
            false,
            piece,
            false,
        );
    }
}

/// The keys that work: down the right panel, or under the board, where a clear's name displaces them.
pub fn draw_keys(
    canvas: &mut Canvas<'_>,
    layout: &Layout,
    stage: &Stage<'_>,
    hints: &[Option<Hint<'_>>],
) {
    const HINTS_PER_LINE: usize = 3;
    let mut hints = hints.iter().flatten().copied();
    if !layout.tall {
        let mut sheet = layout.sheet(
            canvas,
            layout.board.right() + GAP * layout.scale,
            layout.bottom,
        );
        for (hint, up) in hints.rev().zip(1..) {
            sheet.hint(0, 2 - up * LINE_HEIGHT, hint);
        }
    } else if let Some(lock) = stage.callout() {
        layout
            .footer(canvas)
            .paragraph(0, 0, PAGE, CHOSEN.centred(), &Callout(lock));
    } else {
        for y in [0, LINE_HEIGHT] {
            let mut line: [Hint<'_>; HINTS_PER_LINE] = [(&"", ""); _];
            let count = line
                .iter_mut()
                .zip(hints.by_ref())
                .map(|(slot, hint)| *slot = hint)
                .count();
            layout.footer(canvas).hints(0, y, &line[..count]);
        }
    }
}
