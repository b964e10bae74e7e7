//! What a finger does between landing and lifting: a tap, steps of a drag, or a flick.

use super::bindings::Nav;

/// A flick is judged over the last tenth of a second.
const TRAIL_TICKS: usize = 6;
/// Once its trail has been still for this long, a finger has rested.
const REST_TICKS: u32 = 6;

type Point = (i32, i32);

/// The path of one finger, in pixels of the picture.
pub struct Gesture {
    /// A cell, or a row of a menu.
    step_px: i32,
    at: Point,
    /// Where the finger would be if it had gone exactly the steps told so far.
    anchor: Point,
    /// The finger's x at the last step.
    last_x: i32,
    /// Where the finger was on each of the last ticks, oldest first.
    trail: [Point; TRAIL_TICKS],
    still_ticks: u32,
    has_stepped: bool,
    /// Where the finger landed or last rested, and whether it has stepped sideways since.
    origin: Point,
    has_gone_sideways: bool,
}

impl Gesture {
    pub fn new(at: Point, step_px: i32) -> Self {
        Self {
            step_px: step_px.max(1),
            at,
            anchor: at,
            last_x: at.0,
            trail: [at; _],
            still_ticks: 0,
            has_stepped: false,
            origin: at,
            has_gone_sideways: false,
        }
    }

    pub fn go_to(&mut self, at: Point) {
        self.at = at;
    }

    pub fn tick(&mut self) {
        let is_near =
            |&(x, y): &Point| (x - self.at.0).abs().max((y - self.at.1).abs()) <= self.step_px / 8;
        let is_still = self.trail.iter().all(is_near);
        self.still_ticks = if is_still {
            self.still_ticks.saturating_add(1)
        } else {
            0
        };
        if self.still_ticks >= REST_TICKS {
            self.origin = self.at;
            self.has_gone_sideways = false;
        }
        self.trail.copy_within(1.., 0);
        self.trail[TRAIL_TICKS - 1] = self.at;
    }

    /// The next step that the finger has gone. A step one way forgets the drift the other way.
    pub fn next_step(&mut self) -> Option<Nav> {
        let (x, y) = self.at;
        let (dx, dy) = (x - self.anchor.0, y - self.anchor.1);
        let is_sideways = (x - self.last_x).abs() >= dy.abs();
        // Past the middle of the next column, so that a finger at rest on the line does not waver.
        let step = if is_sideways && 3 * dx.abs() >= 2 * self.step_px {
            self.anchor = (self.anchor.0 + dx.signum() * self.step_px, y);
            self.has_gone_sideways = true;
            if dx < 0 { Nav::Left } else { Nav::Right }
        } else if !is_sideways && dy.abs() >= self.step_px {
            self.anchor = (x, self.anchor.1 + dy.signum() * self.step_px);
            if dy < 0 { Nav::Up } else { Nav::Down }
        } else {
            return None;
        };
        self.last_x = x;
        self.has_stepped = true;
        Some(step)
    }

    pub fn is_tap(&self) -> bool {
        !self.has_stepped
    }

    /// Whether it is going down at two steps in a tenth of a second, and has gone straight down since
    /// it last rested.
    pub fn is_flick(&self) -> bool {
        let (dx, dy) = (self.at.0 - self.origin.0, self.at.1 - self.origin.1);
        let is_fast = self.at.1 - self.trail[0].1 >= 2 * self.step_px;
        is_fast && !self.has_gone_sideways && dy >= 4 * dx.abs()
    }
}
