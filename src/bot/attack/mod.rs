//! Plays to beat another player, at one of five levels.

mod beam;
mod layer;
mod level;
mod moves;
mod outlook;
mod stack;
#[cfg(test)]
mod tests;
mod weights;

pub use level::Level;
pub use weights::{FEATURES, FIERCE, Weights};

use crate::game::{Button, Game, Placed};
use beam::Beam;
use layer::Choice;
use level::Skill;
use stack::Stack;

/// Makes the bot's stream differ from the pieces', which may have the same seed.
const STREAM: u64 = 0x7768_696d;

#[derive(Clone, Copy)]
enum Task {
    Search,
    Steer(Choice),
    /// One tap too many.
    Slip(Button),
    Drop,
}

pub struct Attacker {
    beam: Beam,
    task: Task,
    misdrop_percent: u8,
}

impl Attacker {
    pub fn new(game: &Game, skill: &'static Skill, seed: u64) -> Self {
        Self {
            beam: Beam::new(game, skill, fastrand::Rng::with_seed(seed ^ STREAM)),
            task: Task::Drop,
            misdrop_percent: skill.misdrop_percent,
        }
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.beam.judge.weights = weights;
    }

    /// Starts to look for the piece's place.
    pub fn take_piece(&mut self, game: &Game, at: Placed) {
        self.beam.start(game, at);
        self.task = Task::Search;
    }

    pub fn think(&mut self, game: &Game) {
        if matches!(self.task, Task::Search) && self.beam.search(game.next()) {
            self.task = self.beam.best().map_or(Task::Drop, Task::Steer);
        }
    }

    /// The next button on the way, which is `Drop` at its end. There is none while it searches.
    pub fn steer(&mut self, game: &Game, at: Placed) -> Option<Button> {
        match self.task {
            Task::Search => None,
            Task::Steer(choice) if choice.piece != at.piece => Some(Button::Hold),
            Task::Steer(choice) => self.steer_to(choice, game, at),
            Task::Slip(button) => {
                self.task = Task::Drop;
                Some(button)
            }
            Task::Drop => Some(Button::Drop),
        }
    }

    /// The route is found afresh for each tap, since gravity moves the piece too.
    fn steer_to(&mut self, choice: Choice, game: &Game, at: Placed) -> Option<Button> {
        let moves = &mut self.beam.moves;
        moves.explore(&Stack::of(game.field()), at.piece, moves.spot_of(at));
        let Some(placement) = moves.find(choice.spot, choice.spin) else {
            self.take_piece(game, at);
            return None;
        };
        let (button, is_last) = moves.first_button(placement);
        if is_last && button != Button::Drop {
            let roll = self.beam.rng.u32(..100);
            self.task = if roll < self.misdrop_percent.into() {
                Task::Slip([Button::Left, Button::Right][roll as usize % 2])
            } else {
                Task::Drop
            };
        }
        Some(button)
    }
}
