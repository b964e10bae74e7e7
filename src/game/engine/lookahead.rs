//! What an agent may know of the future: where the piece can go, and a game to try that in.

use super::Game;
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::piece::Placed;
use crate::game::search::Search;
use alloc::vec::Vec;

/// A place where the falling piece can be locked, from [`Game::placements`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    buttons: Vec<Button>,
    lock: Lock,
}

impl Placement {
    /// Press and release each in turn, with no tick between them. The last locks the piece.
    pub fn buttons(&self) -> &[Button] {
        &self.buttons
    }

    /// What that would do: the piece's cells, the lines, the spin and the attack.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }
}

impl Game {
    /// Each place that the falling piece can reach by moves, soft drops and quarter turns, tucks and
    /// spins too, nearest first. For those of the other piece, press hold in a [`fork`](Self::fork).
    ///
    /// They take no time, so some are beyond a person's hands at a high level.
    /// Release all buttons first. There are none while no piece can be dropped, so tick and ask again.
    ///
    /// ```
    /// # use tetraframe::Replay;
    /// let text = b"tetraframe replay 1\nmode marathon\npieces I\nrow XXXXXX....";
    /// let placements = Replay::parse(text)?.play().placements();
    /// let clearing = placements.iter().filter(|it| it.lock().lines() == 1);
    /// assert_eq!((placements.len(), clearing.count()), (17, 1));
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn placements(&self) -> Vec<Placement> {
        let Some(at) = self.piece() else {
            return Vec::new();
        };
        let mut search = Search::new(self.field());
        let targets = search.placements(self.rules, self.field(), at).to_vec();
        let placement = |target| {
            let mut route = Vec::from_iter(search.route(self.field(), target));
            route.reverse();
            self.tried(route, target)
        };
        targets.into_iter().filter_map(placement).collect()
    }

    /// Plays a route in a copy of the game, to see whether it reaches `target`. The player's
    /// handling may prevent that: an instant soft drop never stops halfway.
    fn tried(&self, route: Vec<Button>, target: Placed) -> Option<Placement> {
        let (last, count) = match self.rules.drop_points {
            Some(_) => (Button::Drop, 1),
            None => (Button::Down, self.size().1 + 2),
        };
        let (mut game, mut buttons) = (self.clone(), Vec::new());
        for button in route.into_iter().chain(core::iter::repeat_n(last, count)) {
            buttons.push(button);
            game.press(button);
            for &event in game.events() {
                if let Event::Locked(lock) = event {
                    let is_there = lock.at.footprint() == target.footprint();
                    return is_there.then_some(Placement { buttons, lock });
                }
            }
            game.release(button);
        }
        None
    }

    /// A copy that knows only what a player sees. The pieces beyond the preview and the holes of
    /// garbage yet to rise are drawn afresh from `seed`, by the same rules. So whatever comes into
    /// its preview, by a lock or a first hold, is a guess. A clone knows the truth.
    #[must_use]
    pub fn fork(&self, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut fork = self.clone();
        fork.dealer.reseed(rng.fork());
        fork.garbage.reseed(rng.fork());
        let width = self.size().0 as u32;
        fork.incoming.move_holes(|| rng.u32(..width) as u8);
        fork
    }
}
