//! Plays to beat another player, at one of five levels.

mod beam;
mod frontier;
mod level;
mod outlook;
#[cfg(test)]
mod tests;
mod weights;

pub use level::Level;
pub use weights::{FEATURES, FIERCE, Weights};

use crate::game::{Button, Game, Placed, Stack};
use beam::Beam;
use frontier::FirstMove;
use level::ADVICE;

/// Mixed into the seed, so that the bot and the dealer draw different random numbers.
const STREAM: u64 = 0x7768_696d;

#[derive(Clone, Copy)]
enum Intent {
    Search,
    Steer(FirstMove),
    /// A deliberate mistake: one sideways tap too many before the drop.
    Slip(Button),
    Drop,
}

/// The attacking bot's search, for a person who asks where it would play.
pub struct Adviser(Beam);

impl Adviser {
    pub fn new(game: &Game) -> Self {
        Self(Beam::new(game, &ADVICE, fastrand::Rng::with_seed(STREAM)))
    }

    /// The next piece to lock, in its place. If that is not the falling piece, it comes from hold.
    pub fn advise(&mut self, game: &Game) -> Option<Placed> {
        let Self(beam) = self;
        beam.start(game, game.piece()?);
        while !beam.advance(game.next()) {}
        let FirstMove { piece, pose, .. } = beam.best()?;
        Some(beam.search.placed(piece, pose))
    }
}

#[derive(Clone)]
pub struct Attacker {
    beam: Beam,
    intent: Intent,
    misdrop_percent: u8,
}

impl Attacker {
    pub fn new(game: &Game, level: Level, seed: u64) -> Self {
        let skill = level.skill();
        let mut beam = Beam::new(game, skill, fastrand::Rng::with_seed(seed ^ STREAM));
        // Quicker hands would only wait for the search.
        beam.tick_nodes =
            beam.tick_nodes * level.pace_percent() as usize / Level::USUAL_PACE as usize;
        Self {
            beam,
            intent: Intent::Drop,
            misdrop_percent: skill.misdrop_percent,
        }
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.beam.judge.weights = weights;
    }

    /// Starts to look for the piece's place.
    pub fn take_piece(&mut self, game: &Game, at: Placed) {
        self.beam.start(game, at);
        self.intent = Intent::Search;
    }

    pub fn think(&mut self, game: &Game) {
        if matches!(self.intent, Intent::Search) && self.beam.advance(game.next()) {
            self.intent = self.beam.best().map_or(Intent::Drop, Intent::Steer);
        }
    }

    /// The next button on the way, which is `Drop` at its end. There is none while it searches.
    pub fn steer(&mut self, game: &Game, at: Placed) -> Option<Button> {
        match self.intent {
            Intent::Search => None,
            Intent::Steer(first_move) if first_move.piece != at.piece => Some(Button::Hold),
            Intent::Steer(first_move) => self.steer_to(first_move, game, at),
            Intent::Slip(button) => {
                self.intent = Intent::Drop;
                Some(button)
            }
            Intent::Drop => Some(Button::Drop),
        }
    }

    /// The route is found afresh for each tap, since gravity moves the piece too.
    fn steer_to(&mut self, first_move: FirstMove, game: &Game, at: Placed) -> Option<Button> {
        let search = &mut self.beam.search;
        search.explore(&Stack::of(game.field()), at.piece, search.pose_of(at));
        let Some(place) = search.find(first_move.pose, first_move.spin) else {
            self.take_piece(game, at);
            return None;
        };
        let (button, is_last) = search.first_button(place);
        if is_last && button != Button::Drop {
            let roll = self.beam.rng.u32(..100);
            self.intent = if roll < self.misdrop_percent.into() {
                Intent::Slip([Button::Left, Button::Right][roll as usize % 2])
            } else {
                Intent::Drop
            };
        }
        Some(button)
    }
}
