//! Each effect is a function of the ticks since its event.

use super::style::Style;
use super::{block, theme};
use crate::arcade::{Moment, Recent};
use crate::game::{Game, Lock};
use crate::raster::{Canvas, Rect};

const FLASH_TICKS: i32 = 9;
const TRAIL_TICKS: i32 = 14;
const CLEAR_TICKS: i32 = 12;
const FLASH_ALPHA: i32 = 0xd0;
const TRAIL_ALPHA: i32 = 0x60;
const TRAIL_ROWS: i32 = 8;

type Effect = fn(&mut Canvas<'_>, Rect, &Style, &Lock, i32);

/// The effects under way, each with its lock and the ticks it has left.
fn running(game: &Game, recent: &Recent) -> impl Iterator<Item = (Effect, Lock, i32)> {
    // After a clear the piece is no longer where it locked.
    let settled = recent.lock.filter(|moment| moment.lock.lines() == 0);
    let dropped = settled.filter(|moment| moment.lock.dropped_rows > 0);
    let all: [(Effect, Option<Moment>, i32); 3] = [
        (trail, dropped, TRAIL_TICKS),
        (flash, settled, FLASH_TICKS),
        (clear, recent.clear, CLEAR_TICKS),
    ];
    all.into_iter()
        .filter(|_| game.rules().effects)
        .filter_map(|(effect, moment, ticks)| {
            Some((effect, moment?.lock, ticks - moment?.age(game, ticks)?))
        })
}

pub fn are_running(game: &Game, recent: &Recent) -> bool {
    running(game, recent).next().is_some()
}

pub fn draw(canvas: &mut Canvas<'_>, board: Rect, style: &Style, game: &Game, recent: &Recent) {
    running(game, recent)
        .for_each(|(effect, lock, left)| effect(canvas, board, style, &lock, left));
}

fn flash(canvas: &mut Canvas<'_>, board: Rect, style: &Style, lock: &Lock, ticks_left: i32) {
    for place in lock.cells().into_iter().filter(|&(_, y)| y >= 0) {
        canvas.tint(
            block::square(board, style, place),
            theme::WHITE,
            (FLASH_ALPHA * ticks_left / FLASH_TICKS) as u32,
        );
    }
}

fn trail(canvas: &mut Canvas<'_>, board: Rect, style: &Style, lock: &Lock, ticks_left: i32) {
    let cells = lock.cells();
    for (x, y) in cells
        .into_iter()
        .filter(|&(x, y)| !cells.contains(&(x, y - 1)))
    {
        for up in 0..lock.dropped_rows.min(TRAIL_ROWS).min(y) {
            let alpha = TRAIL_ALPHA * ticks_left * (TRAIL_ROWS - up) / (TRAIL_TICKS * TRAIL_ROWS);
            let square = block::square(board, style, (x, y - 1 - up));
            canvas.tint(
                square.inset(2 * style.unit_px()),
                theme::piece(lock.piece()),
                alpha as u32,
            );
        }
    }
}

/// A bar where each row was, which fades as it closes.
fn clear(canvas: &mut Canvas<'_>, board: Rect, style: &Style, lock: &Lock, ticks_left: i32) {
    let height = style.cell_px * ticks_left / CLEAR_TICKS;
    for y in lock.cleared.iter().filter(|&y| y >= 0) {
        let top = board.y + y * style.cell_px + (style.cell_px - height) / 2;
        let alpha = FLASH_ALPHA * (CLEAR_TICKS + ticks_left) / (2 * CLEAR_TICKS);
        canvas.tint(
            Rect::new(board.x, top, board.width, height),
            theme::WHITE,
            alpha as u32,
        );
    }
}
