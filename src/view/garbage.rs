//! Garbage on its way: an attack that crosses over, and the meter where it waits.

use super::effects::age;
use super::frame::Frame;
use super::layout::Layout;
use super::pen::{ALARM, CHOSEN};
use crate::blocks::unit_px;
use crate::game::Game;
use crate::play::Seat;
use crate::raster::Rect;

const FLIGHT_TICKS: i32 = 26;
/// Each row of an attack follows the one before by this much.
const TRAIL_TICKS: i32 = 3;
const MOST_BLOCKS: i32 = 6;
const ARC_CELLS: i32 = 12;
/// In font pixels.
pub const METER_WIDTH: i32 = 5;

/// The meter's area, along the left of the board's frame.
fn track(layout: &Layout) -> Rect {
    let width = METER_WIDTH * layout.scale;
    let gap = 5 * unit_px(layout.cell_px);
    layout.board.with_width(width).moved(-width - gap, 0)
}

/// A bar for each row that waits, from the floor up. One that is ready is wider, and red.
pub fn draw_meter(frame: &mut Frame<'_>, layout: &Layout, game: &Game) {
    let track = track(layout);
    frame.fill(track, frame.theme.highlight);
    let shown_rows = game.field().height.min(game.incoming() as i32);
    for row in 0..shown_rows {
        let top = track.bottom() - (row + 1) * layout.cell_px;
        let height = layout.cell_px - unit_px(layout.cell_px);
        let bar = Rect::new(track.x, top, track.width, height);
        if row < game.incoming_ready() as i32 {
            frame.fill(bar, frame.theme.danger);
        } else {
            frame.fill(
                bar.centred(track.width - 2 * layout.scale, height),
                frame.theme.accent,
            );
        }
    }
    if shown_rows > 0 {
        let ink = if game.incoming_ready() > 0 {
            ALARM
        } else {
            CHOSEN
        };
        let mut pen = layout.pen(frame, track.x, track.y);
        pen.text(0, -12, ink, &game.incoming());
    }
}

/// Blocks fly from the rows that were cleared to the other meter. Returns whether any is in the air.
pub fn draw_attack(frame: &mut Frame<'_>, seat: &Seat, from: &Layout, to: &Layout) -> bool {
    let Some(moment) = &seat.recent().attack else {
        return false;
    };
    let blocks = MOST_BLOCKS.min(moment.lock.sent as i32);
    let Some(age) = age(seat, moment.tick, FLIGHT_TICKS + (blocks - 1) * TRAIL_TICKS) else {
        return false;
    };
    let start = from.cell((seat.game().field().width / 2, moment.lock.at.top()));
    let end = track(to).split_at(to.board.height - to.cell_px).1;

    for block in 0..blocks {
        let ticks = age - block * TRAIL_TICKS;
        if (0..FLIGHT_TICKS).contains(&ticks) {
            let along = |distance: i32| distance * ticks / FLIGHT_TICKS;
            let lift = 4 * along(ARC_CELLS * from.cell_px) * (FLIGHT_TICKS - ticks) / FLIGHT_TICKS;
            let square = start.moved(along(end.x - start.x), along(end.y - start.y) - lift);
            frame.block(square, frame.theme.danger);
        }
    }
    true
}
