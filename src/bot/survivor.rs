//! Plays to last, one piece at a time.

use super::hands::HandSpeed;
use super::rating::Rater;
use crate::game::{Button, Game, Placed, Search, moved_by};
use alloc::vec::Vec;
use core::cmp::Reverse;

pub const SPEED: HandSpeed = HandSpeed {
    look_ticks: 10,
    tap_ticks: 6,
    down_ticks: 2,
    hurried_ticks: 0,
    piece_ticks: 24,
};

pub struct Survivor {
    rate: Rater,
    search: Search,
    target: Option<Placed>,
    /// The buttons still to tap, last one first.
    route: Vec<Button>,
}

impl Survivor {
    pub fn new(game: &Game, rate: Rater) -> Self {
        let (width, height) = game.size();
        Self {
            rate,
            search: Search::new(game.field()),
            target: None,
            route: Vec::with_capacity(width * height),
        }
    }

    pub fn take_piece(&mut self) {
        self.target = None;
    }

    /// The next button on the way, which is `Drop` at its end.
    pub fn steer(&mut self, game: &Game, at: Placed) -> Button {
        if !self.is_on_course(game, at) {
            self.plan(game, at);
        }
        self.route.pop().unwrap_or(Button::Drop)
    }

    /// Whether the route still leads to the target. Gravity may have moved the piece meanwhile.
    fn is_on_course(&self, game: &Game, at: Placed) -> bool {
        let end = self.route.iter().rev().try_fold(at, |at, &button| {
            moved_by(game.rules(), game.field(), at, button)
        });
        end.zip(self.target).is_some_and(|(end, target)| {
            game.field().landing(end).footprint() == target.footprint()
        })
    }

    /// Chooses the best place that the piece can still reach, and finds the route there.
    fn plan(&mut self, game: &Game, at: Placed) {
        let field = game.field();
        let placements = self.search.placements(game.rules(), field, at);
        // Of equally good places this takes the first, which is the nearest.
        let best = placements
            .iter()
            .min_by_key(|place| Reverse((self.rate)(field, place)));
        self.target = best.copied();
        self.route.clear();
        if let Some(target) = self.target {
            self.route.extend(self.search.route(field, target));
        }
    }
}
