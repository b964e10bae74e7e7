//! A direction held through the countdown repeats from the first tick.
//!
//! The replay format has no word for a press that is already charged, so each repeat is played,
//! and recorded, as a release and a fresh press.

use super::live::Live;
use crate::game::Button;
use crate::setting::Setting;

pub struct Precharge {
    direction: Button,
    arr_ticks: u32,
    waited_ticks: u32,
}

impl Precharge {
    /// `None` if the first repeat comes no later than the others anyway.
    pub fn new(direction: Button, live: &Live) -> Option<Self> {
        let setup = live.recorder.replay().setup();
        let arr_ticks = setup.ticks(Setting::Arr);
        (arr_ticks.max(1) < setup.ticks(Setting::Das)).then_some(Self {
            direction,
            arr_ticks,
            waited_ticks: 0,
        })
    }

    /// Whether the game's own auto-repeat takes over when `button` changes so.
    pub fn ends_with(&self, button: Button, pressed: bool) -> bool {
        if pressed {
            Some(button) == self.direction.opposite()
        } else {
            button == self.direction
        }
    }

    pub fn before_tick(&mut self, live: &mut Live) {
        self.waited_ticks += 1;
        if self.waited_ticks < self.arr_ticks {
            return;
        }
        self.waited_ticks = 0;
        loop {
            live.set(self.direction, false);
            live.set(self.direction, true);
            if self.arr_ticks > 0 || live.game().events().is_empty() {
                break;
            }
        }
    }
}
