//! Garbage on its way: an attack that crosses over, and the meter where it waits.

use super::effects::{Behind, age};
use super::frame::Frame;
use super::layout::Layout;
use super::pen::{ALARM, CHOSEN};
use super::theme::Tone;
use crate::blocks::unit_px;
use crate::game::Game;
use crate::play::Seat;
use crate::raster::Rect;

const FLIGHT_TICKS: i32 = 22;
/// Each row of an attack follows the one before by this much.
const TRAIL_TICKS: i32 = 2;
const IMPACT_TICKS: i32 = 20;
/// An attack of more rows looks and feels like one of so many.
const MOST_ROWS: u32 = 6;
const ARC_CELLS: i32 = 9;
/// The squares that trail behind a shot, a tick apart.
const TAIL: i32 = 3;
const SPARKS_A_ROW: i32 = 4;
/// In font pixels.
pub const METER_WIDTH: i32 = 5;

/// The meter's area, along the left of the board's frame.
fn track(layout: &Layout) -> Rect {
    let width = METER_WIDTH * layout.scale;
    let gap = 5 * unit_px(layout.cell_px);
    layout.board.with_width(width).moved(-width - gap, 0)
}

fn shown_rows(game: &Game) -> i32 {
    game.field().height.min(game.incoming() as i32)
}

/// A bar for each row that waits, from the floor up. One that is ready is wider, and red.
pub fn draw_meter(frame: &mut Frame<'_>, layout: &Layout, game: &Game) {
    let track = track(layout);
    frame.fill(track, frame.theme.highlight);
    for row in 0..shown_rows(game) {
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
    if shown_rows(game) > 0 {
        let ink = if game.incoming_ready() > 0 {
            ALARM
        } else {
            CHOSEN
        };
        let mut pen = layout.pen(frame, track.x, track.y);
        pen.text(0, -12, ink, &game.incoming());
    }
}

/// The top of the rows that wait in a meter.
fn bullseye(layout: &Layout, game: &Game) -> (i32, i32) {
    let (rows, track) = (shown_rows(game), track(layout));
    (track.middle_x(), track.bottom() - rows * layout.cell_px)
}

fn square((x, y): (i32, i32), side: i32) -> Rect {
    Rect::new(x, y, 0, 0).centred(side, side)
}

/// A shot for each row flies from the sender's stack to the other meter. Returns whether any is in the air.
pub fn draw_attack(
    behind: &mut Behind<'_, '_>,
    (sender, from): (&Seat, &Layout),
    (receiver, to): (&Seat, &Layout),
) -> bool {
    let Some(moment) = &sender.recent().attack else {
        return false;
    };
    let shots = MOST_ROWS.min(moment.lock.sent) as i32;
    let Some(age) = age(sender, moment.tick, FLIGHT_TICKS + shots * TRAIL_TICKS) else {
        return false;
    };
    let start = (from.middle(), from.cell((0, moment.lock.at.top())).y);
    let end = bullseye(to, receiver.game());
    let cell_px = from.cell_px.midpoint(to.cell_px);
    for shot in (0..shots).rev() {
        let place = |ticks: i32| {
            let along = |distance: i32| distance * ticks / FLIGHT_TICKS;
            // Each shot takes a higher arc, so that they can be counted.
            let arc_px = (ARC_CELLS + shot) * cell_px;
            let lift = 4 * along(arc_px) * (FLIGHT_TICKS - ticks) / FLIGHT_TICKS;
            let (x, y) = (along(end.0 - start.0), along(end.1 - start.1) - lift);
            (start.0 + x, start.1 + y)
        };
        let ticks = age - shot * TRAIL_TICKS;
        if (0..FLIGHT_TICKS).contains(&ticks) {
            for back in (0..=TAIL.min(ticks)).rev() {
                let side = cell_px * (TAIL + 1 - back) / (TAIL + 2);
                behind.fill(square(place(ticks - back), side), Tone::Danger);
            }
            behind.fill(square(place(ticks), cell_px * 2 / 5), Tone::Accent);
        }
    }
    true
}

/// The ticks since the last attack was sent to a seat, until its impact is over, and its rows.
fn hit(seat: &Seat) -> Option<(i32, i32)> {
    let (tick, rows) = seat.recent().hit?;
    let age = age(seat, tick, FLIGHT_TICKS + IMPACT_TICKS)?;
    Some((age, rows.min(MOST_ROWS) as i32))
}

/// Sparks fly from the meter as an attack lands. Returns whether one is landing, or about to.
pub fn draw_impact(behind: &mut Behind<'_, '_>, layout: &Layout, seat: &Seat) -> bool {
    let Some((age, rows)) = hit(seat) else {
        return false;
    };
    let (age, (x, y)) = (age - FLIGHT_TICKS, bullseye(layout, seat.game()));
    if age >= 0 {
        let reach = (4 + rows) * layout.cell_px;
        let side = layout.cell_px * 2 / 3 * (IMPACT_TICKS - age) / IMPACT_TICKS;
        let mut rng = fastrand::Rng::with_seed(0);
        for spark in 0..SPARKS_A_ROW * (1 + rows) {
            let mut away = || rng.i32(-reach..=reach) * (age + 2) / IMPACT_TICKS;
            let tone = [Tone::Danger, Tone::Accent][spark as usize % 2];
            behind.fill(square((x + away(), y + away()), side), tone);
        }
    }
    true
}

/// How many pixels an attack that has landed shakes a seat's panels down, or up if negative.
pub fn shake_px(seat: &Seat, cell_px: i32) -> i32 {
    const SWING: [i32; 6] = [2, 1, -1, -2, -1, 1];
    match hit(seat) {
        Some((age @ FLIGHT_TICKS.., rows)) => {
            let age = age - FLIGHT_TICKS;
            let reach_px = (2 + rows) * unit_px(cell_px) * (IMPACT_TICKS - age) / IMPACT_TICKS;
            SWING[age as usize % SWING.len()] * reach_px / 2
        }
        _ => 0,
    }
}
