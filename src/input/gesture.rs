//! What a finger does between landing and lifting: a tap, steps of a drag, a flick or a swipe up.

use super::bindings::Nav;

/// A flick is judged over the last tenth of a second.
const TRAIL_TICKS: usize = 6;
/// Once its trail has been still for this long, a finger has rested.
const REST_TICKS: u32 = 6;

/// A flick or a swipe covers at least this many steps.
const FAR_STEPS: i32 = 2;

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
        // A thumb hooks as it ends a flick, and that must not move the piece.
        let is_sideways = (x - self.last_x).abs() >= dy.abs() && !self.is_flick();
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

    /// Whether the finger is going down at two steps in a tenth of a second, and has gone mostly down
    /// since it last rested.
    pub fn is_flick(&self) -> bool {
        self.at.1 - self.trail[0].1 >= FAR_STEPS * self.step_px && self.has_gone(1)
    }

    pub fn is_swipe_up(&self) -> bool {
        self.origin.1 - self.at.1 >= FAR_STEPS * self.step_px && self.has_gone(-1)
    }

    /// Whether the finger has gone up (-1) or down (1) since it last rested, within 35° of the vertical.
    fn has_gone(&self, direction: i32) -> bool {
        let (dx, dy) = (self.at.0 - self.origin.0, self.at.1 - self.origin.1);
        !self.has_gone_sideways && 7 * direction * dy >= 10 * dx.abs()
    }
}
