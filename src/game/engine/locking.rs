//! A piece joins the stack: what that earns, and what comes next.

use super::falling::{Falling, GameState};
use super::{Game, Status};
use crate::game::board::Cell;
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::finesse::fewest_presses;
use crate::game::piece::Placed;
use crate::game::points;
use crate::game::rules::Above;

const CELLS_A_PIECE: u32 = 4;

impl Game {
    pub(super) fn is_drop_guarded(&self) -> bool {
        self.stats.ticks < self.drop_guard_tick
    }

    pub(super) fn hard_drop(&mut self) {
        if let Some(points) = self.rules.drop_points
            && !self.is_drop_guarded()
        {
            self.land_and_lock(points);
        }
    }

    /// All that would come of `falling` dropping to `at` and locking there. It changes nothing, so that
    /// a [`Placement`](crate::Placement) can foretell by the rules that play.
    #[inline]
    pub(super) fn lock_at(&self, falling: &Falling, at: Placed) -> Lock {
        let (field, chained) = (self.field(), self.rules.has_chains());
        let cleared = match self.rules.above {
            Above::Lost => field.completed_by(&at).on_board(),
            _ => field.completed_by(&at),
        };
        let mut lock = Lock::new(at, cleared);
        let lines = lock.lines();
        lock.dropped_rows = at.y - falling.at.y;
        if let Some(kick) = falling.kick.filter(|_| chained && lock.dropped_rows == 0) {
            lock.spin = points::spin(field, &at, kick).map(|spin| spin.after_clearing(lines));
        }
        if let Some(presses @ 1..) = falling.presses.filter(|_| self.rules.judges_finesse) {
            lock.faults = presses.saturating_sub(fewest_presses(&at, field.width));
        }
        lock.perfect = chained
            && lines > 0
            && field.filled_cells() + CELLS_A_PIECE == lines * field.width as u32;
        self.stats.price(self.rules, &mut lock);
        if self.rules.has_rival {
            lock.sent = lock.attack.saturating_sub(self.incoming());
        }
        lock.lifted_rows = self.rows_due(lines, self.dug_by(&lock));
        lock
    }

    /// Takes the piece to where it rests, for `row_points` a row, and locks it there.
    pub(super) fn land_and_lock(&mut self, row_points: u32) {
        let GameState::Falling(falling) = &self.state else {
            return;
        };
        let lock = self.lock_at(falling, self.field().landing(falling.at));
        for (x, y) in lock.cells() {
            if y >= 0 || self.rules.above != Above::Lost {
                self.board.put(x, y, Cell::Locked(lock.piece()));
            }
        }
        self.stats.award(row_points * lock.dropped_rows as u32);
        self.stats.count(self.rules, &lock);
        if lock.lines() > 0 {
            self.board.remove(lock.cleared);
            self.clear_garbage(&lock);
            if self.goal_lines > 0 {
                self.stats.split(self.lines_done(), self.goal_lines);
            }
        }
        self.events.push(Event::Locked(lock));
        self.go_on_after(&lock);
    }

    fn go_on_after(&mut self, lock: &Lock) {
        self.hold_spent = false;
        let locked_out = match self.rules.above {
            Above::AnyEnds => lock.at.top() < 0,
            Above::AllEnd => lock.at.bottom() < 0,
            Above::Ceiling | Above::Lost => false,
        };
        let is_solved = self.rules.is_puzzle() && self.feats.are_done(&self.stats);
        if is_solved || self.lines_left() == Some(0) {
            self.end(Status::Won);
        } else if locked_out {
            self.end(Status::Over);
        } else if let Some(delay) = self.rules.entry_delay {
            let rows_below = (self.field().height - 1 - lock.at.bottom()) as u32;
            self.state = GameState::Waiting(delay.ticks(rows_below, lock.lines() > 0));
        } else {
            if lock.lifted_rows > 0 {
                self.raise(lock.lifted_rows);
            }
            if self.is_playing() {
                self.bring_next();
                self.act_on_held_buttons();
            }
        }
    }

    /// With the `ihs` and `irs` options, buttons held across a lock act on the next piece.
    fn act_on_held_buttons(&mut self) {
        if self.options.ihs && self.is_pressed(Button::Hold) {
            self.act(Button::Hold);
        }
        let turns = [Button::Cw, Button::Ccw, Button::Flip];
        if self.options.irs
            && let Some(&turn) = turns.iter().find(|&&turn| self.is_pressed(turn))
        {
            self.act(turn);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Button::*, Event, Game, Mode, Piece, Setup, Spin};

    #[test]
    fn the_fifth_offset_of_a_half_turn_leaves_a_mini_spin_a_mini() {
        let rows = [
            "..X.......",
            "..........",
            "X.X.......",
            "X.........",
            "X.........",
        ];
        let setup = Setup::new(Mode::Practice)
            .soft_drop(0)
            .pieces(&[Piece::T])
            .rows(&rows);
        let mut game = Game::from_checked(&setup);
        // The T slides in along the floor and turns up into the shaft. The half turn lifts it two rows.
        for button in [Flip, Down, Left, Left, Ccw, Flip] {
            game.press(button);
            game.release(button);
        }
        game.press(Drop);
        let Event::Locked(lock) = game.events()[0] else {
            panic!("{game}")
        };
        assert_eq!(lock.cells(), [(1, 15), (0, 16), (1, 16), (1, 17)]);
        assert_eq!(lock.spin(), Some(Spin::Mini));
    }
}
