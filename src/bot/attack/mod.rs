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
use moves::Moves;
use outlook::Judge;

/// Makes the bot's stream differ from the pieces', which may have the same seed.
const STREAM: u64 = 0x7768_696d;
/// Placements rated in a tick, on a board of the usual width.
const TICK_NODES: usize = 3_500;
/// On a wider board a piece has more placements, and each is more work.
const USUAL_WIDTH: usize = 10;

#[derive(Clone, Copy)]
enum Task {
    Search,
    Steer(Choice),
    /// One tap too many.
    Slip(Button),
    Drop,
}

pub struct Attacker {
    skill: &'static Skill,
    beam: Beam,
    task: Task,
    rng: fastrand::Rng,
}

impl Attacker {
    pub fn new(game: &Game, skill: &'static Skill, seed: u64) -> Self {
        let rules = game.rules();
        // Where there is no attack to make, or the race is to the floor, it only keeps tidy.
        let weights = if rules.has_chains() && !rules.digs {
            skill.weights
        } else {
            &weights::TIDY
        };
        // The modes without spins give no time on the ground for a tuck either.
        let tucks = skill.tucks && rules.has_chains();
        let width = game.size().0.max(USUAL_WIDTH);
        let breadth = (usize::from(skill.breadth) * USUAL_WIDTH.pow(2)).div_ceil(width.pow(2));
        let judge = Judge::new(*weights, game.field().height, tucks);
        Self {
            skill,
            beam: Beam::new(game, breadth, Moves::new(game, tucks), judge),
            task: Task::Drop,
            rng: fastrand::Rng::with_seed(seed ^ STREAM),
        }
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.beam.judge.weights = weights;
    }

    /// Starts to look for the piece's place.
    pub fn take_piece(&mut self, game: &Game, at: Placed) {
        let skill = self.skill;
        self.beam.moves.sinks =
            game.rules().has_chains() && game.row_ticks() < skill.pace.hurried_ticks.into();
        let mut whim = || self.rng.u32(..u32::from(skill.whim)) as i32;
        self.beam
            .start(game, at, skill.depth.into(), skill.holds, &mut whim);
        self.task = Task::Search;
    }

    pub fn think(&mut self, game: &Game) {
        let nodes = TICK_NODES * USUAL_WIDTH / game.size().0.max(USUAL_WIDTH);
        if matches!(self.task, Task::Search) && self.beam.search(nodes as u32) {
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
        let stack = &stack::columns_of(game.field())[..game.size().0];
        moves.explore(stack, at.piece, moves.spot_of(at));
        let Some(placement) = moves.find(choice.spot, choice.spin) else {
            self.take_piece(game, at);
            return None;
        };
        let (button, is_last) = moves.first_button(placement);
        if is_last && button != Button::Drop {
            self.task = Task::Drop;
            if self.rng.u32(..100) < self.skill.misdrop_percent.into() {
                self.task = Task::Slip([Button::Left, Button::Right][self.rng.u32(..2) as usize]);
            }
        }
        Some(button)
    }
}
