//! Each effect is a function of the ticks since its event.

use super::frame::Frame;
use super::layout::Layout;
use super::scene::unit_px;
use crate::game::Lock;
use crate::play::{Moment, Seat};
use crate::raster::Rect;

const FLASH_TICKS: i32 = 9;
const TRAIL_TICKS: i32 = 14;
const CLEAR_TICKS: i32 = 12;
const FLASH_ALPHA: i32 = 0xd0;
const TRAIL_ALPHA: i32 = 0x60;
const TRAIL_ROWS: i32 = 8;

type Effect = fn(&mut Frame<'_>, &Layout, &Lock, i32);

/// The ticks that are left of something that lasts `duration_ticks` from `moment`.
pub fn ticks_left(seat: &Seat, moment: Moment, duration_ticks: i32) -> Option<i32> {
    let age = i32::try_from(seat.game().stats().ticks() - moment.tick).ok()?;
    (age < duration_ticks && seat.game().is_playing()).then_some(duration_ticks - age)
}

/// Says whether any is under way.
pub fn draw(frame: &mut Frame<'_>, layout: &Layout, seat: &Seat) -> bool {
    let recent = seat.recent();
    // After a clear the piece is no longer where it locked.
    let settled = recent.lock.filter(|moment| moment.lock.lines() == 0);
    let dropped = settled.filter(|moment| moment.lock.dropped_rows > 0);
    let effects: [(Effect, Option<Moment>, i32); 3] = [
        (trail, dropped, TRAIL_TICKS),
        (flash, settled, FLASH_TICKS),
        (clear, recent.clear, CLEAR_TICKS),
    ];
    let mut is_under_way = false;
    for (effect, moment, ticks) in effects {
        if let Some(moment) = moment
            && let Some(left) = ticks_left(seat, moment, ticks)
        {
            effect(frame, layout, &moment.lock, left);
            is_under_way = true;
        }
    }
    is_under_way
}

fn flash(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, ticks_left: i32) {
    for place in lock.cells().into_iter().filter(|&(_, y)| y >= 0) {
        let square = layout.board.cell(layout.cell_px, place);
        frame.tint(
            square,
            frame.theme.text,
            FLASH_ALPHA * ticks_left / FLASH_TICKS,
        );
    }
}

fn trail(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, ticks_left: i32) {
    let cells = lock.cells();
    let colour = frame.theme.piece(lock.piece());
    for (x, y) in cells
        .into_iter()
        .filter(|&(x, y)| !cells.contains(&(x, y - 1)))
    {
        for up in 0..lock.dropped_rows.min(TRAIL_ROWS).min(y) {
            let alpha = TRAIL_ALPHA * ticks_left * (TRAIL_ROWS - up) / (TRAIL_TICKS * TRAIL_ROWS);
            let square = layout.board.cell(layout.cell_px, (x, y - 1 - up));
            frame.tint(square.inset(2 * unit_px(layout.cell_px)), colour, alpha);
        }
    }
}

/// A bar where each row was, which fades as it closes.
fn clear(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, ticks_left: i32) {
    let (board, cell_px) = (layout.board, layout.cell_px);
    let height = cell_px * ticks_left / CLEAR_TICKS;
    let alpha = FLASH_ALPHA * (CLEAR_TICKS + ticks_left) / (2 * CLEAR_TICKS);
    for y in lock.cleared.iter().filter(|&y| y >= 0) {
        let top = board.y + y * cell_px + (cell_px - height) / 2;
        frame.tint(
            Rect::new(board.x, top, board.width, height),
            frame.theme.text,
            alpha,
        );
    }
}
