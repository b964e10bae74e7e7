use super::{Replay, Step};
use crate::game::{Button, Game, Setup};
use alloc::{string::String, vec::Vec};

/// This many steps and their pieces always fit in a file that the reader takes.
const MAX_STEPS: usize = 2_000_000;

/// A game that remembers its input.
pub struct Recorder {
    replay: Replay,
    game: Game,
}

impl Recorder {
    /// `setup` has passed its check.
    pub fn new(setup: Setup) -> Self {
        Self::resume(Replay {
            setup,
            steps: Vec::new(),
        })
    }

    pub fn resume(replay: Replay) -> Self {
        Self {
            game: replay.play(),
            replay,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game should end here, or its recording could not be read back.
    pub fn is_full(&self) -> bool {
        self.replay.steps.len() >= MAX_STEPS
    }

    pub fn set(&mut self, button: Button, pressed: bool) {
        if self.game.is_playing() && self.game.is_pressed(button) != pressed {
            self.replay.steps.push(if pressed {
                Step::Press(button)
            } else {
                Step::Release(button)
            });
        }
        if pressed {
            self.game.press(button);
        } else {
            self.game.release(button);
        }
    }

    pub fn tick(&mut self) {
        match self.replay.steps.last_mut() {
            _ if !self.game.is_playing() => {}
            Some(Step::Ticks(ticks)) if *ticks < u32::MAX => *ticks += 1,
            _ => self.replay.steps.push(Step::Ticks(1)),
        }
        self.game.tick();
    }

    /// The game so far, as a replay file.
    pub fn text(&self) -> String {
        super::write::text(&self.replay, self.game.pieces_dealt())
    }
}
