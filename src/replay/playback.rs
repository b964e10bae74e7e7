use super::{Replay, Step};
use crate::game::Game;

/// A place in a replay, and the game as it stands there.
pub struct Playback {
    pub game: Game,
    next_step: usize,
    /// How much of the next step has run, if it is a wait.
    ticks_run: u32,
}

impl Playback {
    pub fn new(replay: &Replay) -> Self {
        Self {
            game: Game::from_checked(&replay.setup),
            next_step: 0,
            ticks_run: 0,
        }
    }

    /// Runs on to `tick` and the buttons before the next, showing `watch` every call's result.
    pub fn run_to(&mut self, replay: &Replay, tick: u64, watch: &mut dyn FnMut(&Game)) {
        while let Some(&step) = replay.steps.get(self.next_step)
            && self.game.is_playing()
        {
            match step {
                Step::Press(button) => self.game.press(button),
                Step::Release(button) => self.game.release(button),
                Step::Ticks(_) if self.game.stats().ticks >= tick => return,
                Step::Ticks(ticks) => {
                    self.game.tick();
                    self.ticks_run = (self.ticks_run + 1) % ticks;
                }
            }
            self.next_step += usize::from(self.ticks_run == 0);
            watch(&self.game);
        }
    }
}
