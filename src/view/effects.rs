//! The rewards. Each is a function of the ticks since its event, and grows with the deed.

use super::frame::Frame;
use super::layout::{FRAME_UNITS, Layout};
use super::theme::Tone;
use crate::blocks::unit_px;
use crate::config::{Setting, Settings};
use crate::game::{Lock, seconds};
use crate::play::{Seat, TimedLock};
use crate::raster::Rect;

const TRAIL_TICKS: i32 = 14;
const THUD_TICKS: i32 = 6;
const BEAM_TICKS: i32 = 16;
const BURST_TICKS: i32 = 48;
const SWEEP_TICKS: i32 = 60;
const JOLT_TICKS: i32 = 12;
pub const CONFETTI_TICKS: i32 = seconds(3) as i32;
const TRAIL_ALPHA: u32 = 0xc0;
const BEAM_ALPHA: u32 = 0xb0;
const SWEEP_ALPHA: u32 = 0xa0;
const TRAIL_ROWS: i32 = 8;
const SWEEP_ROWS: i32 = 7;
/// The fragments of all the rows of a great clear together.
const GREAT_FRAGMENTS: i32 = 40;
const CONFETTI: usize = 56;
/// Fragments move in steps of a cell divided by this.
const PARTS: i32 = 256;

/// The layer behind the stacks. Effects paint only through this, so none can hide a block or fill a hole.
pub struct Behind<'a, 'b> {
    frame: &'a mut Frame<'b>,
    stacks: &'a [Rect],
}

impl<'a, 'b> Behind<'a, 'b> {
    pub fn new(frame: &'a mut Frame<'b>, stacks: &'a [Rect]) -> Self {
        Self { frame, stacks }
    }

    pub fn fill(&mut self, area: Rect, tone: Tone) {
        let colour = self.frame.theme.colour(tone);
        unhidden(area, self.stacks, &mut |part| self.frame.fill(part, colour));
    }

    pub fn tint(&mut self, area: Rect, tone: Tone, alpha: u32) {
        let colour = self.frame.theme.colour(tone);
        unhidden(area, self.stacks, &mut |part| {
            self.frame.tint(part, colour, alpha);
        });
    }
}

/// Tells each part of `area` that none of `stacks` hides.
fn unhidden(area: Rect, stacks: &[Rect], tell: &mut impl FnMut(Rect)) {
    let Some(index) = stacks.iter().position(|stack| stack.overlaps(area)) else {
        return tell(area);
    };
    let hidden = area.intersection(stacks[index]);
    let (above, rest) = area.split_at(hidden.y - area.y);
    let (beside, below) = rest.split_at(hidden.height);
    let left = beside.with_width(hidden.x - area.x);
    let right = hidden.moved(hidden.width, 0);
    let right = right.with_width(area.right() - right.x);
    for part in [above, left, right, below] {
        unhidden(part, &stacks[index + 1..], tell);
    }
}

/// What a lock does to the board's frame.
pub struct Jolt {
    /// What the frame is lit with, and how brightly, in 255.
    pub light: (Tone, u32),
    /// How far its floor is knocked down.
    pub depth_px: i32,
}

/// `full` at the start of an effect, and less with each tick.
fn fading(full: u32, age: i32, duration_ticks: i32) -> u32 {
    full * (duration_ticks - age) as u32 / duration_ticks as u32
}

/// The ticks since `tick`, if fewer than `duration_ticks`. A game's end ends its effects.
pub fn age(seat: &Seat, tick: u64, duration_ticks: i32) -> Option<i32> {
    let age = i32::try_from(seat.game().stats().ticks() - tick).ok()?;
    (age < duration_ticks && seat.game().is_playing()).then_some(age)
}

/// Whether a clear is a quad, a spin or a perfect one.
pub fn is_great(lock: &Lock) -> bool {
    lock.lines() == 4 || lock.perfect || (lock.spin.is_some() && lock.lines() > 0)
}

/// Draws a seat's effects. Returns whether any is under way.
pub fn draw(behind: &mut Behind<'_, '_>, layout: &Layout, seat: &Seat) -> bool {
    let recent = seat.recent();
    let mut is_under_way = false;
    let mut age_of = |moment: &TimedLock, duration_ticks| {
        let age = age(seat, moment.tick, duration_ticks);
        is_under_way |= age.is_some();
        age
    };
    // After a clear or a lift the piece is no longer where it locked.
    if let Some(moment @ TimedLock { lock, .. }) = &recent.lock
        && lock.lines() + lock.lifted_rows == 0
        && lock.dropped_rows > 0
        && let Some(age) = age_of(moment, TRAIL_TICKS)
    {
        trail(behind, layout, lock, age);
    }
    if let Some(moment) = &recent.flash
        && let Some(age) = age_of(moment, BEAM_TICKS)
    {
        beams(behind, layout, &moment.lock, age);
    }
    let perfect = recent.special.as_ref().filter(|moment| moment.lock.perfect);
    if let Some(age) = perfect.and_then(|moment| age_of(moment, SWEEP_TICKS)) {
        sweep(behind, layout, age);
    }
    if let Some(moment) = &recent.clear
        && fragments(&moment.lock) > 0
        && let Some(age) = age_of(moment, BURST_TICKS)
    {
        burst(behind, layout, moment, age);
    }
    if let Some(age) = perfect.and_then(|moment| age_of(moment, CONFETTI_TICKS)) {
        shower(behind, layout.whole, layout.cell_px, age);
    }
    is_under_way
}

/// A clear lights the frame, and garbage that rises reddens it. They and a drop knock its floor down.
pub fn jolt(seat: &Seat, cell_px: i32) -> Option<Jolt> {
    let recent = seat.recent();
    let jolt = |moment: &TimedLock, duration_ticks, (tone, alpha), depth: u32| {
        let age = age(seat, moment.tick, duration_ticks)?;
        let depth_px = depth * unit_px(cell_px) as u32;
        Some(Jolt {
            light: (tone, fading(alpha, age, duration_ticks)),
            depth_px: fading(depth_px, age, duration_ticks) as i32,
        })
    };
    let flash = recent.flash.as_ref().and_then(|moment| match moment.lock {
        lock if is_great(&lock) => jolt(moment, JOLT_TICKS, (Tone::Text, 255), 5),
        lock if lock.lines() > 0 => jolt(moment, JOLT_TICKS, (Tone::Text, 255), 0),
        _ if seat.game().rules().has_rival => jolt(moment, JOLT_TICKS, (Tone::Danger, 255), 8),
        _ => None,
    });
    let drop = recent.lock.as_ref().filter(|it| it.lock.dropped_rows > 0);
    flash.or_else(|| jolt(drop?, THUD_TICKS, (Tone::Text, 0), 2))
}

fn trail(behind: &mut Behind<'_, '_>, layout: &Layout, lock: &Lock, age: i32) {
    let cells = lock.cells();
    for &(x, y) in &cells {
        if cells.contains(&(x, y - 1)) {
            continue;
        }
        for up in 0..lock.dropped_rows.min(TRAIL_ROWS).min(y) {
            let square = layout.cell((x, y - 1 - up));
            behind.tint(
                square.centred(layout.cell_px / 4, layout.cell_px),
                Tone::Piece(lock.piece()),
                fading(fading(TRAIL_ALPHA, age, TRAIL_TICKS), up, TRAIL_ROWS),
            );
        }
    }
}

fn row(layout: &Layout, y: i32) -> Rect {
    layout.cell((0, y)).with_width(layout.board.width)
}

/// Each row that went shoots out of both walls as a beam, which thins as it grows.
fn beams(behind: &mut Behind<'_, '_>, layout: &Layout, lock: &Lock, age: i32) {
    let cells = if is_great(lock) { 8 } else { 1 + lock.lines() };
    let reach = cells * layout.cell_px as u32;
    // It starts fast, and slows.
    let to_go = fading(fading(reach, age + 1, BEAM_TICKS), age + 1, BEAM_TICKS);
    let length = (reach - to_go) as i32;
    let height = fading(layout.cell_px as u32, age, BEAM_TICKS) as i32;
    let walls_width = layout.board.width + 2 * FRAME_UNITS * unit_px(layout.cell_px);
    for y in lock.cleared.iter() {
        let beam = row(layout, y).centred(walls_width, height);
        for x in [-length, beam.width] {
            let tone = Tone::Piece(lock.piece());
            behind.tint(beam.moved(x, 0).with_width(length), tone, BEAM_ALPHA);
        }
    }
}

/// A rainbow rises through the empty board.
fn sweep(behind: &mut Behind<'_, '_>, layout: &Layout, age: i32) {
    let rows = layout.board.height / layout.cell_px;
    let top = rows - 1 - (rows + SWEEP_ROWS) * age / SWEEP_TICKS;
    for band in (0..SWEEP_ROWS).filter(|band| (0..rows).contains(&(top + band))) {
        let tone = Tone::rainbow(band as usize);
        behind.tint(row(layout, top + band), tone, SWEEP_ALPHA);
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

/// The rows fly apart, up and out of the walls. Their fragments are too small to pass for blocks.
fn burst(behind: &mut Behind<'_, '_>, layout: &Layout, moment: &TimedLock, age: i32) {
    const GRAVITY: i32 = 3;
    let (lock, cell_px) = (&moment.lock, layout.cell_px);
    let force = if is_great(lock) { 130 } else { 90 };
    let side = fading(cell_px as u32 * 5 / 8, age, BURST_TICKS * 3 / 2) as i32;
    let count = fragments(lock);
    let mut rng = fastrand::Rng::with_seed(moment.tick);
    for y in lock.cleared.iter() {
        let row = row(layout, y);
        for number in 0..count {
            let from_middle = row.width * (2 * number + 1 - count) / (2 * count);
            let across = force * from_middle / row.width + from_middle.signum() * rng.i32(8..40);
            let up = rng.i32(force / 2..force + force / 3 + 1);
            let square = row.centred(side, side).moved(
                from_middle + across * age * cell_px / PARTS,
                (GRAVITY * age - up) * age * cell_px / PARTS,
            );
            behind.fill(square, Tone::rainbow(rng.u8(..).into()));
        }
    }
}

/// Confetti falls through the whole picture, and is gone by [`CONFETTI_TICKS`].
pub fn confetti(frame: &mut Frame<'_>, settings: &Settings, cell_px: i32, age_ticks: u32) {
    if age_ticks < CONFETTI_TICKS as u32 && settings.is_on(Setting::Effects) {
        frame.expires_in(1);
        let area = frame.bounds;
        shower(
            &mut Behind::new(frame, &[]),
            area,
            cell_px,
            age_ticks as i32,
        );
    }
}

fn shower(behind: &mut Behind<'_, '_>, area: Rect, cell_px: i32, age: i32) {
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
            let fleck = Rect::new(x + sway, y, cell_px / 3, cell_px / 3);
            behind.fill(fleck, Tone::rainbow(number));
        }
    }
}
