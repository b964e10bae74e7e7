//! What an agent may know of the future: where the piece can go, and a game to try that in.

use super::Game;
use super::falling::{Falling, GameState};
use crate::game::button::Button;
use crate::game::event::Lock;
use crate::game::search::{Descent, Place, Search};
use crate::game::stack::Stack;
use alloc::vec::Vec;
use core::iter::repeat_n;

/// Most routes are no longer than this.
const EXPECTED_BUTTONS: usize = 8;

/// A place where the falling piece can be locked, from [`Game::placements`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    buttons: Vec<Button>,
    lock: Lock,
}

impl Placement {
    /// What [`Game::place`] presses and releases, with no tick between. The last locks the piece.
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
    /// There are none while no piece can be dropped, so tick and ask again.
    ///
    /// ```
    /// # use tetraframe::{Game, Mode, Piece, Setup};
    /// let setup = Setup::new(Mode::Marathon).pieces(&[Piece::I]).rows(&["XXXXXX...."]);
    /// let mut game = Game::new(&setup)?;
    /// let placements = game.placements();
    /// assert_eq!(placements.len(), 17);
    /// game.place(placements.iter().find(|it| it.lock().lines() == 1).unwrap());
    /// assert_eq!(game.stats().perfect_clears(), 1);
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn placements(&self) -> Vec<Placement> {
        let falling = match &self.state {
            GameState::Falling(falling) if !self.is_drop_guarded() => falling,
            _ => return Vec::new(),
        };
        let mut search = self.search();
        let start = search.pose_of(falling.at);
        search.explore(&Stack::of(self.field()), falling.at.piece, start);
        let placement = |place| self.placement(falling, &search, place);
        search.places.iter().map(placement).collect()
    }

    /// A search whose routes suit this game's handling.
    pub(crate) fn search(&self) -> Search {
        let descent = match self.is_down_instant() {
            true => Descent::ToFloor,
            false => Descent::ByRow,
        };
        Search::new(self.rules, self.field(), descent)
    }

    fn placement(&self, falling: &Falling, search: &Search, place: &Place) -> Placement {
        let (mut buttons, mut end) = (Vec::with_capacity(EXPECTED_BUTTONS), *falling);
        for (button, rows) in search.route(place) {
            buttons.push(button);
            if button != Button::Down {
                end.count_press();
                continue;
            }
            end.presses = None;
            if search.descent == Descent::ByRow {
                buttons.extend(repeat_n(button, usize::from(rows) - 1));
            }
        }
        buttons.reverse();

        let (pose, kick) = search.route_end(place);
        if !buttons.is_empty() {
            end.at = search.placed(falling.at.piece, pose);
            end.kick = kick;
        }
        let rows = pose.y - place.pose.y;
        let landing = end.at.moved(0, rows.into());
        if self.rules.drop_points.is_some() {
            buttons.push(Button::Drop);
        } else {
            // The tap that finds no room locks the piece.
            buttons.extend(repeat_n(Button::Down, usize::from(rows) + 1));
            end.at = landing;
        }
        let lock = self.lock_at(&end, landing);
        Placement { buttons, lock }
    }

    /// Plays one of this game's [`placements`](Self::placements), after releasing any button that is
    /// held. It takes no time, and the [`events`](Self::events) are those of the lock.
    pub fn place(&mut self, placement: &Placement) {
        Button::ALL.iter().for_each(|&held| self.let_go(held));
        for &button in &placement.buttons {
            self.press(button);
            self.let_go(button);
        }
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
