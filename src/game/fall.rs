//! The three kinds of gravity, and the `down` button under each.

use super::rules::{Gravity, Smooth, Stepped};
use super::{Button, Game};

const MICROTICKS_PER_TICK: u32 = 1_000_000;

fn at_level<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

impl Game {
    /// Whole ticks that a row takes with no button held.
    pub(crate) fn row_ticks(&self) -> u32 {
        match self.rules.gravity {
            Gravity::Heartbeat => self.interval_ticks,
            Gravity::Smooth(smooth) => self.row_microticks(smooth) / MICROTICKS_PER_TICK,
            Gravity::Stepped(stepped) => at_level(&stepped.row_ticks, self.stats.level).into(),
        }
    }

    fn row_microticks(&self, smooth: &Smooth) -> u32 {
        at_level(&smooth.row_microticks, self.stats.level - 1)
    }

    pub(super) fn press_down(&mut self) {
        let (das_ticks, instant) = (
            self.repeat.das_ticks,
            self.rules.is_modern() && self.soft_drop_ticks == 0,
        );
        let Some(falling) = self.falling() else {
            return;
        };
        falling.down_wait = Some(das_ticks);
        while self.step(self.rules.down_points, self.rules.down_locks) && instant {}
    }

    /// Moves down a row for `points`, or else locks if `locks`. Says whether the piece fell.
    fn step(&mut self, points: u32, locks: bool) -> bool {
        self.has_stepped = true;
        if let Some(falling) = self.falling() {
            falling.fall_count = 0;
        }
        let fell = self.shift(0, 1);
        if fell {
            self.stats.award(points);
        } else if locks {
            self.land_and_lock(0);
        }
        fell
    }

    pub(super) fn apply_gravity(&mut self) {
        let down = self.is_pressed(Button::Down);
        match self.rules.gravity {
            Gravity::Heartbeat => self.beat(down),
            Gravity::Smooth(smooth) => self.sink(smooth, down),
            Gravity::Stepped(stepped) => self.count_to_step(stepped, down),
        }
    }

    fn beat(&mut self, down: bool) {
        let repeat_ticks = self.soft_drop_ticks.max(1);
        if down
            && let Some(wait) = self
                .falling()
                .and_then(|falling| falling.down_wait.as_mut())
        {
            *wait -= 1;
            if *wait == 0 {
                *wait = repeat_ticks;
                self.step(self.rules.down_points, self.rules.down_locks);
            }
        }
        self.ticks_since_heartbeat += 1;
        if self.ticks_since_heartbeat == self.interval_ticks {
            self.ticks_since_heartbeat = 0;
            self.step(0, true);
        }
    }

    fn count_to_step(&mut self, stepped: &Stepped, down: bool) {
        let wait = if self.has_stepped {
            self.row_ticks()
        } else {
            stepped.first_step_ticks
        };
        let points = self.rules.down_points;
        let Some(falling) = self.falling() else {
            return;
        };
        let pushed = down && falling.down_wait.is_some();
        let (wait, points) = if pushed {
            (wait.min(stepped.down_ticks), points)
        } else {
            (wait, 0)
        };
        falling.fall_count += 1;
        if falling.fall_count >= wait {
            self.step(points, true);
        }
    }

    fn sink(&mut self, smooth: &Smooth, down: bool) {
        let (mut cost, mut points) = (self.row_microticks(smooth), 0);
        if down {
            cost = cost.min(self.soft_drop_ticks * MICROTICKS_PER_TICK);
            points = self.rules.down_points;
        }
        let grounded = self
            .piece()
            .is_some_and(|at| self.field().moved(at, 0, 1).is_none());
        let Some(falling) = self.falling() else {
            return;
        };
        falling.grounded_ticks += u32::from(grounded);
        let mut count = if grounded {
            0
        } else {
            falling.fall_count + MICROTICKS_PER_TICK
        };
        while count >= cost && self.step(points, false) {
            count -= cost;
        }

        let Some(falling) = self.falling() else {
            return;
        };
        falling.fall_count = count;
        if falling.grounded_ticks >= smooth.lock_ticks
            || falling.stalled_ticks >= smooth.stall_ticks
        {
            self.drop_guard_tick = self.stats.ticks.saturating_add(smooth.drop_guard_ticks);
            self.land_and_lock(0);
        }
    }
}
