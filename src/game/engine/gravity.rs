//! The three kinds of gravity, and the `down` button under each.

use super::Game;
use super::falling::Falling;
use crate::game::button::Button;
use crate::game::rules::{Gravity, Smooth, Stepped};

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

    fn step_ticks(&self, stepped: &Stepped) -> u32 {
        if self.has_stepped {
            self.row_ticks()
        } else {
            stepped.first_step_ticks
        }
    }

    pub(crate) fn is_grounded(&self) -> bool {
        self.piece()
            .is_some_and(|at| self.field().moved(at, 0, 1).is_none())
    }

    /// The ticks until a piece that is left alone falls or locks, if it ever does.
    pub(super) fn ticks_to_fall(&self, falling: &Falling) -> Option<u32> {
        let ticks = match self.rules.gravity {
            Gravity::Heartbeat => self.interval_ticks - self.ticks_since_heartbeat,
            Gravity::Stepped(stepped) => {
                self.step_ticks(stepped).saturating_sub(falling.fall_count)
            }
            Gravity::Smooth(smooth) if !smooth.is_automatic => return None,
            Gravity::Smooth(smooth) => {
                let stall = smooth.stall_ticks.saturating_sub(falling.stalled_ticks);
                let unpaid = self
                    .row_microticks(smooth)
                    .saturating_sub(falling.fall_count);
                if self.is_grounded() {
                    stall.min(smooth.lock_ticks.saturating_sub(falling.grounded_ticks))
                } else {
                    stall.min(unpaid.div_ceil(MICROTICKS_PER_TICK))
                }
            }
        };
        Some(ticks.max(1))
    }

    /// Skips up to `most` ticks in which nothing would happen, and returns how many it skipped.
    /// Only a heartbeat, or no gravity at all, makes waits long enough to be worth it.
    pub(crate) fn skip_quiet_ticks(&mut self, most: u32) -> u32 {
        let ticks = match self.rules.gravity {
            Gravity::Heartbeat => {
                let ticks = most.min(self.ticks_to_change().map_or(0, |ticks| ticks - 1));
                self.ticks_since_heartbeat += ticks;
                ticks
            }
            Gravity::Smooth(smooth) if !smooth.is_automatic && self.ticks_to_change().is_none() => {
                most
            }
            Gravity::Smooth(_) | Gravity::Stepped(_) => 0,
        };
        self.stats.ticks += u64::from(ticks);
        ticks
    }

    /// Whether a press of `down` takes the piece to the floor.
    pub(super) fn is_down_instant(&self) -> bool {
        self.rules.down_can_be_instant && self.soft_drop_ticks == 0
    }

    pub(super) fn press_down(&mut self) {
        let das_ticks = self.repeat.das_ticks;
        let instant = self.is_down_instant();
        let Some(falling) = self.falling_mut() else {
            return;
        };
        falling.down_wait = Some(das_ticks);
        while self.step(self.rules.down_points, self.rules.down_locks) && instant {}
    }

    /// With the `soft-drop-first` option, the piece falls to rest after each column of auto-repeat.
    pub(super) fn fall_first(&mut self) {
        if self.options.soft_drop_first
            && self.soft_drop_ticks == 0
            && self.is_pressed(Button::Down)
        {
            while self.step(self.rules.down_points, false) {}
        }
    }

    /// Moves the piece down a row for `points`, and says whether it fell. With `locks`, a piece
    /// that cannot fall is locked.
    fn step(&mut self, points: u32, locks: bool) -> bool {
        self.has_stepped = true;
        if let Some(falling) = self.falling_mut() {
            falling.fall_count = 0;
        }
        let fell = self.shift(0, 1);
        if fell {
            self.stats.award(points);
            if self.is_pressed(Button::Down)
                && let Some(falling) = self.falling_mut()
            {
                falling.presses = None;
            }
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

    /// One tick of [`Gravity::Heartbeat`].
    fn beat(&mut self, down: bool) {
        let repeat_ticks = self.soft_drop_ticks.max(1);
        if down
            && let Some(falling) = self.falling_mut()
            && let Some(wait) = &mut falling.down_wait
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

    /// One tick of [`Gravity::Stepped`].
    fn count_to_step(&mut self, stepped: &Stepped, down: bool) {
        let wait = self.step_ticks(stepped);
        let points = self.rules.down_points;
        let Some(falling) = self.falling_mut() else {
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

    /// One tick of [`Gravity::Smooth`].
    fn sink(&mut self, smooth: &Smooth, down: bool) {
        let (mut cost, mut points) = (self.row_microticks(smooth), 0);
        if down {
            cost = cost.min(self.soft_drop_ticks * MICROTICKS_PER_TICK);
            points = self.rules.down_points;
        }
        let grounded = self.is_grounded();
        let Some(falling) = self.falling_mut() else {
            return;
        };
        let mut count = if grounded {
            falling.grounded_ticks = falling.grounded_ticks.saturating_add(1);
            0
        } else if smooth.is_automatic || down {
            falling.fall_count + MICROTICKS_PER_TICK
        } else {
            falling.fall_count
        };
        while count >= cost && self.step(points, false) {
            count -= cost;
        }

        let Some(falling) = self.falling_mut() else {
            return;
        };
        falling.fall_count = count;
        let is_due = falling.grounded_ticks >= smooth.lock_ticks
            || falling.stalled_ticks >= smooth.stall_ticks;
        if is_due && smooth.is_automatic {
            self.drop_guard_tick = self.stats.ticks.saturating_add(smooth.drop_guard_ticks);
            self.land_and_lock(0);
        }
    }
}
