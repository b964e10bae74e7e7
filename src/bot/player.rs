//! The bot for one game: a mind that chooses buttons, and hands that pace them.

use super::attack::{Attacker, Level, Weights};
use super::hands::Hands;
use super::rating;
use super::survivor::{self, Survivor};
use crate::game::{Button, Game};

#[derive(Clone, Copy)]
pub enum Aim {
    Survive,
    /// Keeps a well for quads while that is safe.
    Show,
    /// Plays to beat another player. `seed` differs between the seats of a match.
    Attack {
        level: Level,
        seed: u64,
    },
}

#[allow(clippy::large_enum_variant, reason = "a seat boxes its whole bot")]
#[derive(Clone)]
enum Mind {
    Survivor(Survivor),
    Attacker(Attacker),
}

#[derive(Clone)]
pub struct Player {
    hands: Hands,
    mind: Mind,
    /// The last tick whose share of the work is done.
    thought_tick: Option<u64>,
}

impl Player {
    pub fn new(game: &Game, aim: Aim) -> Self {
        let survivor = |rate| (survivor::SPEED, Mind::Survivor(Survivor::new(game, rate)));
        let (speed, mind) = match aim {
            Aim::Survive => survivor(rating::rate),
            Aim::Show => survivor(rating::rate_for_show),
            Aim::Attack { level, seed } => {
                let attacker = Attacker::new(game, level, seed);
                (level.speed(), Mind::Attacker(attacker))
            }
        };
        Self {
            hands: Hands::new(speed),
            mind,
            thought_tick: None,
        }
    }

    /// Replaces the weights of a bot that attacks, for tuning.
    pub fn set_weights(&mut self, weights: Weights) {
        if let Mind::Attacker(attacker) = &mut self.mind {
            attacker.set_weights(weights);
        }
    }

    /// Does this tick's share of the search, unless it has been done already.
    pub fn think(&mut self, game: &Game) {
        let Some(at) = game.piece() else {
            return;
        };
        if self.hands.take_piece(game) {
            match &mut self.mind {
                Mind::Survivor(survivor) => survivor.take_piece(),
                Mind::Attacker(attacker) => attacker.take_piece(game, at),
            }
        }
        let now = Some(game.stats().ticks);
        if let Mind::Attacker(attacker) = &mut self.mind
            && self.thought_tick != now
        {
            self.thought_tick = now;
            attacker.think(game);
        }
    }

    /// The next button to tap. Ask until there is none, then run a tick.
    pub fn next_tap(&mut self, game: &Game) -> Option<Button> {
        self.think(game);
        let at = game.piece()?;
        if !self.hands.may_tap(game, at) {
            return None;
        }
        let wanted = match &mut self.mind {
            Mind::Survivor(survivor) => survivor.steer(game, at),
            Mind::Attacker(attacker) => attacker.steer(game, at)?,
        };
        let button = match wanted {
            Button::Drop if !self.hands.may_drop(game) => return None,
            Button::Drop if game.rules().drop_points.is_none() => Button::Down,
            button => button,
        };
        self.hands.tap(game, button);
        Some(button)
    }
}
