//! What a finger does between landing and lifting: a tap, steps of a drag, or a flick.

use super::bindings::Nav;

/// A flick is judged over the last tenth of a second.
const TRAIL_TICKS: usize = 6;

type Point = (i32, i32);

/// All in pixels of the picture.
pub struct Gesture {
    /// A cell, or a row of a menu.
    step_px: i32,
    at: Point,
    /// Where it would be if it had gone exactly the steps told so far.
    anchor: Point,
    /// Its column at the last step.
    last_x: i32,
    /// Where it was on each of the last ticks, oldest first.
    trail: [Point; TRAIL_TICKS],
    has_stepped: bool,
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
            has_stepped: false,
            has_gone_sideways: false,
        }
    }

    pub fn go_to(&mut self, at: Point) {
        self.at = at;
    }

    pub fn tick(&mut self) {
        self.trail.copy_within(1.., 0);
        self.trail[TRAIL_TICKS - 1] = self.at;
    }

    /// The next step that it has gone. A step one way forgets the drift the other way.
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

    /// Whether it is going steeply down, at a step and a half in a tenth of a second. One that has
    /// moved the piece sideways never is.
    pub fn is_flick(&self) -> bool {
        let (dx, dy) = (self.at.0 - self.trail[0].0, self.at.1 - self.trail[0].1);
        !self.has_gone_sideways && 2 * dy >= 3 * self.step_px && dy > 2 * dx.abs()
    }
}
