//! Plays to last, one piece at a time.

use super::hands::HandSpeed;
use super::rating::Rater;
use crate::game::{Button, Game, Placed, Pose, Search, Stack};
use core::cmp::Reverse;

pub const SPEED: HandSpeed = HandSpeed {
    look_ticks: 10,
    tap_ticks: 6,
    down_ticks: 2,
    hurried_ticks: 0,
    piece_ticks: 24,
};

#[derive(Clone)]
pub struct Survivor {
    rate: Rater,
    search: Search,
    target: Option<Pose>,
}

impl Survivor {
    pub fn new(game: &Game, rate: Rater) -> Self {
        Self {
            rate,
            search: game.search(),
            target: None,
        }
    }

    pub fn take_piece(&mut self) {
        self.target = None;
    }

    /// The next button on the way, which is `Drop` at its end. The route is found afresh for each
    /// tap, since gravity moves the piece too. If the target is out of reach, it takes the best that is not.
    pub fn steer(&mut self, game: &Game, at: Placed) -> Button {
        let (field, search) = (game.field(), &mut self.search);
        search.explore(&Stack::of(field), at.piece, search.pose_of(at));
        let rating = |pose| (self.rate)(field, &search.placed(at.piece, pose));
        // Of equally good places this takes the first, which is the nearest.
        let best = || {
            search
                .places
                .iter()
                .min_by_key(|it| Reverse(rating(it.pose)))
        };
        let known = self.target.and_then(|pose| search.find(pose, None));
        let place = known.or_else(best);
        self.target = place.map(|place| place.pose);
        place.map_or(Button::Drop, |place| search.first_button(place).0)
    }
}
