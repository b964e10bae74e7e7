//! The rewards. Each is a function of the ticks since its event, and grows with the deed.

use super::frame::Frame;
use super::layout::Layout;
use super::theme::Tone;
use crate::blocks::unit_px;
use crate::game::{Lock, seconds};
use crate::play::{Moment, Seat};
use crate::raster::Rect;

const FLASH_TICKS: i32 = 9;
const TRAIL_TICKS: i32 = 14;
const BLINK_TICKS: i32 = 12;
const BURST_TICKS: i32 = 48;
const SWEEP_TICKS: i32 = 60;
const JOLT_TICKS: i32 = 12;
pub const CONFETTI_TICKS: i32 = seconds(3) as i32;
const FLASH_ALPHA: i32 = 0xd0;
const TRAIL_ALPHA: i32 = 0xc0;
const SWEEP_ALPHA: i32 = 0xa0;
const TRAIL_ROWS: i32 = 8;
const SWEEP_ROWS: i32 = 7;
/// The fragments of all the rows of a great clear together.
const GREAT_FRAGMENTS: i32 = 40;
const CONFETTI: usize = 56;
/// Fragments move in steps of a cell divided by this.
const PARTS: i32 = 256;

/// The ticks since `tick`, if fewer than `duration_ticks`. A game's end ends its effects.
pub fn age(seat: &Seat, tick: u64, duration_ticks: i32) -> Option<i32> {
    let age = i32::try_from(seat.game().stats().ticks() - tick).ok()?;
    (age < duration_ticks && seat.game().is_playing()).then_some(age)
}

/// Whether a clear is a quad, a spin or a perfect one.
pub fn is_great(lock: &Lock) -> bool {
    lock.lines() == 4 || lock.perfect || (lock.spin.is_some() && lock.lines() > 0)
}

/// Draws the effects over the board. Returns whether any is under way.
pub fn draw(frame: &mut Frame<'_>, layout: &Layout, seat: &Seat) -> bool {
    let recent = seat.recent();
    let mut is_under_way = false;
    let mut age_of = |moment: &Moment, duration_ticks| {
        let age = age(seat, moment.tick, duration_ticks);
        is_under_way |= age.is_some();
        age
    };
    // After a clear or a lift the piece is no longer where it locked.
    if let Some(moment @ Moment { lock, .. }) = &recent.lock
        && lock.lines() + lock.lifted_rows == 0
    {
        if lock.dropped_rows > 0
            && let Some(age) = age_of(moment, TRAIL_TICKS)
        {
            trail(frame, layout, lock, age);
        }
        if let Some(age) = age_of(moment, FLASH_TICKS) {
            flash(frame, layout, lock, age);
        }
    }
    if let Some(moment) = &recent.flash
        && let Some(age) = age_of(moment, BLINK_TICKS)
    {
        blink(frame, layout, &moment.lock, age);
    }
    let perfect = recent.special.as_ref().filter(|moment| moment.lock.perfect);
    if let Some(age) = perfect.and_then(|moment| age_of(moment, SWEEP_TICKS)) {
        sweep(frame, layout, age);
    }
    if let Some(moment) = &recent.clear
        && fragments(&moment.lock) > 0
        && let Some(age) = age_of(moment, BURST_TICKS)
    {
        burst(frame, layout, moment, age);
    }
    if let Some(age) = perfect.and_then(|moment| age_of(moment, CONFETTI_TICKS)) {
        confetti(frame, layout.whole, layout.cell_px, age);
    }
    is_under_way
}

/// How brightly a clear lights the frame, in 255, and how many pixels it has knocked it down.
pub fn jolt(seat: &Seat, cell_px: i32) -> Option<(u32, i32)> {
    let moment = seat.recent().flash.as_ref()?;
    let left = JOLT_TICKS - age(seat, moment.tick, JOLT_TICKS)?;
    let depth_px = if is_great(&moment.lock) {
        5 * unit_px(cell_px)
    } else {
        0
    };
    Some((
        (255 * left / JOLT_TICKS) as u32,
        depth_px * left / JOLT_TICKS,
    ))
}

fn flash(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, age: i32) {
    let alpha = FLASH_ALPHA * (FLASH_TICKS - age) / FLASH_TICKS;
    for &(x, y) in &lock.cells() {
        if y >= 0 {
            frame.tint(layout.cell((x, y)), frame.theme.text, alpha);
        }
    }
}

fn trail(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, age: i32) {
    let cells = lock.cells();
    let colour = frame.theme.piece(lock.piece());
    for &(x, y) in &cells {
        if cells.contains(&(x, y - 1)) {
            continue;
        }
        for up in 0..lock.dropped_rows.min(TRAIL_ROWS).min(y) {
            let alpha =
                TRAIL_ALPHA * (TRAIL_TICKS - age) * (TRAIL_ROWS - up) / (TRAIL_TICKS * TRAIL_ROWS);
            let square = layout.cell((x, y - 1 - up));
            frame.tint(
                square.centred(layout.cell_px / 4, layout.cell_px),
                colour,
                alpha,
            );
        }
    }
}

fn row(layout: &Layout, y: i32) -> Rect {
    layout.cell((0, y)).with_width(layout.board.width)
}

/// A bar where each row was, which closes.
fn blink(frame: &mut Frame<'_>, layout: &Layout, lock: &Lock, age: i32) {
    let height = layout.cell_px * (BLINK_TICKS - age) / BLINK_TICKS;
    for y in lock.cleared.iter().filter(|&y| y >= 0) {
        frame.fill(
            row(layout, y).centred(layout.board.width, height),
            frame.theme.text,
        );
    }
}

/// A rainbow rises through the empty board.
fn sweep(frame: &mut Frame<'_>, layout: &Layout, age: i32) {
    let rows = layout.board.height / layout.cell_px;
    let top = rows - 1 - (rows + SWEEP_ROWS) * age / SWEEP_TICKS;
    for band in (0..SWEEP_ROWS).filter(|band| (0..rows).contains(&(top + band))) {
        let colour = frame.theme.colour(Tone::rainbow(band as usize));
        frame.tint(row(layout, top + band), colour, SWEEP_ALPHA);
    }
}

/// How many fragments each row bursts into.
fn fragments(lock: &Lock) -> i32 {
    match lock.lines() {
        lines if is_great(lock) => GREAT_FRAGMENTS / lines as i32,
        1 => 0,
        lines => 1 + lines as i32,
    }
}

/// The rows fly apart, and their fragments shrink as they fall.
fn burst(frame: &mut Frame<'_>, layout: &Layout, moment: &Moment, age: i32) {
    const GRAVITY: i32 = 3;
    let (lock, cell_px) = (&moment.lock, layout.cell_px);
    let force = if is_great(lock) { 90 } else { 45 };
    let side = cell_px * 3 / 4 * (2 * BURST_TICKS - age) / (2 * BURST_TICKS);
    let count = fragments(lock);
    let mut rng = fastrand::Rng::with_seed(moment.tick);
    for y in lock.cleared.iter() {
        let row = row(layout, y);
        for number in 0..count {
            let from_middle = row.width * (2 * number + 1 - count) / (2 * count);
            let across = force * from_middle / row.width + rng.i32(-8..9);
            let up = rng.i32(force / 2..force + force / 3 + 1);
            let colour = frame.theme.colour(Tone::rainbow(rng.u8(..).into()));
            let square = row.centred(side, side).moved(
                from_middle + across * age * cell_px / PARTS,
                (GRAVITY * age - up) * age * cell_px / PARTS,
            );
            frame.fill(square, colour);
        }
    }
}

/// Confetti falls through `area` from above, and is gone by [`CONFETTI_TICKS`].
pub fn confetti(frame: &mut Frame<'_>, area: Rect, cell_px: i32, age: i32) {
    const SWAY_TICKS: i32 = 40;
    let mut rng = fastrand::Rng::with_seed(0);
    for number in 0..CONFETTI {
        let start = rng.i32(0..CONFETTI_TICKS / 2);
        let duration = rng.i32(CONFETTI_TICKS / 3..CONFETTI_TICKS / 2);
        let x = area.x + area.width * rng.i32(0..PARTS) / PARTS;
        if (start..start + duration).contains(&age) {
            let sway =
                ((age + 7 * start) % SWAY_TICKS - SWAY_TICKS / 2).abs() * cell_px / SWAY_TICKS;
            let y = area.y + area.height * (age - start) / duration;
            let colour = frame.theme.colour(Tone::rainbow(number));
            frame.fill(Rect::new(x + sway, y, cell_px / 3, cell_px / 3), colour);
        }
    }
}
