//! Sideways auto-repeat.

use super::Game;
use crate::game::button::Button;
use crate::game::setup::Setup;
use crate::game::time::ticks_in;

#[derive(Clone, Debug)]
pub struct Repeat {
    pub das_ticks: u32,
    pub arr_ticks: u32,
    /// The held direction that was pressed last.
    direction: Option<Button>,
    /// The piece moves when this runs out.
    wait_ticks: u32,
}

impl Repeat {
    pub fn new(setup: &Setup) -> Self {
        let (das_ticks, arr_ticks) = match setup.rules().charge {
            Some(charge) => (charge.full_ticks, charge.repeat_ticks),
            None => (ticks_in(setup.das_ms), ticks_in(setup.arr_ms)),
        };
        Self {
            das_ticks,
            arr_ticks,
            direction: None,
            wait_ticks: das_ticks,
        }
    }

    /// Makes a held direction wait as if it had just been pressed.
    pub fn discharge(&mut self) {
        self.wait_ticks = self.das_ticks;
    }

    /// Makes a held direction wait at least this long.
    pub fn cut(&mut self, ms: u32) {
        self.wait_ticks = self.wait_ticks.max(ticks_in(ms));
    }
}

impl Game {
    pub(super) fn press_direction(&mut self, direction: Button) {
        self.count_press();
        self.repeat.direction = Some(direction);
        if self.piece().is_some() {
            self.slide(direction, self.repeat.das_ticks);
        }
    }

    pub(super) fn press_charged_direction(&mut self, direction: Button) {
        self.press_direction(direction);
        if self.rules.charge.is_none() {
            self.repeat.wait_ticks = self.repeat.arr_ticks;
        }
    }

    pub(super) fn release_direction(&mut self, button: Button) {
        if self.repeat.direction == Some(button) {
            self.repeat.direction = button.opposite().filter(|&other| self.is_pressed(other));
            if self.rules.charge.is_none() {
                self.repeat.discharge();
            }
        }
    }

    pub(super) fn auto_repeat(&mut self) {
        let Some(direction) = self.repeat.direction else {
            return;
        };
        self.repeat.wait_ticks = self.repeat.wait_ticks.saturating_sub(1);
        while self.repeat.wait_ticks == 0 && self.slide(direction, self.repeat.arr_ticks) {
            self.fall_first();
        }
    }

    /// Moves one column and sets the wait for the next. Says whether the piece moved.
    fn slide(&mut self, direction: Button, wait_ticks: u32) -> bool {
        let moved = self.shift(if direction == Button::Left { -1 } else { 1 }, 0);
        let stays_charged = !moved && self.rules.charge.is_some();
        self.repeat.wait_ticks = if stays_charged { 0 } else { wait_ticks };
        moved
    }
}
