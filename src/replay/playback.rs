//! Plays a replay back.

use super::record::{Replay, Step};
use crate::game::Game;

/// A place in a replay.
#[derive(Clone, Default)]
pub struct Playback {
    next_step: usize,
    /// How much of the next step has run, if it is a wait.
    ticks_run: u32,
}

impl Playback {
    /// How many steps have run in full.
    pub fn steps_run(&self) -> usize {
        self.next_step
    }

    /// Runs the next button or tick on `game`, and says whether there was one to run. It stops
    /// after tick number `tick` and the buttons that follow that tick.
    pub fn step(&mut self, replay: &Replay, game: &mut Game, tick: u64) -> bool {
        let Some(&step) = replay.steps.get(self.next_step) else {
            return false;
        };
        if !game.is_playing() {
            return false;
        }
        if let Step::Ticks(ticks) = step {
            let wanted = tick.saturating_sub(game.stats().ticks());
            let left = wanted.min((ticks - self.ticks_run).into()) as u32;
            if left == 0 {
                return false;
            }
            self.ticks_run = (self.ticks_run + game.skip_quiet_ticks(left - 1) + 1) % ticks;
        }
        step.apply(game);
        if self.ticks_run == 0 {
            self.next_step += 1;
        }
        true
    }
}

impl Replay {
    /// The game after all the input.
    pub fn play(&self) -> Game {
        self.play_to(u64::MAX)
    }

    /// The ticks that the longer of the replay's sides lasts, or `tick` if that is less.
    pub(crate) fn ticks_to(&self, tick: u64) -> u64 {
        let rival_ticks = self.rival().map_or(0, |rival| rival.ticks_to(tick));
        self.play_to(tick).stats().ticks().max(rival_ticks)
    }

    /// The game after `tick` ticks and the buttons before the next.
    pub fn play_to(&self, tick: u64) -> Game {
        let mut game = Game::from_checked(&self.setup);
        let mut playback = Playback::default();
        while playback.step(self, &mut game, tick) {}
        game
    }
}
