//! The game playing itself. It never reaches the scores.

use crate::arcade::live::Live;
use crate::arcade::seconds;
use crate::bot::Bot;
use crate::game::Setup;
use crate::replay::Recorder;

const LAST_LOOK_TICKS: u32 = seconds(2);

pub struct Demo {
    pub live: Live,
    bot: Bot,
    ticks_since_end: u32,
}

impl Demo {
    pub fn new(setup: Setup) -> Self {
        let live = Live::new(Recorder::new(setup));
        Self {
            bot: Bot::new(live.game()),
            live,
            ticks_since_end: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        !self.live.game().is_playing() || self.live.recorder.is_full()
    }

    /// Says whether it is time for something else.
    pub fn tick(&mut self) -> bool {
        if self.has_ended() {
            self.ticks_since_end += 1;
            return self.ticks_since_end >= LAST_LOOK_TICKS;
        }
        while let Some(button) = self.bot.next_tap(self.live.game()) {
            self.live.set(button, true);
            self.live.set(button, false);
        }
        self.live.tick();
        false
    }
}
