//! The life of a piece: it appears, moves, turns, may be held, and locks.

use super::{Game, Status};
use crate::game::board::Cell;
use crate::game::button::Button;
use crate::game::event::{Event, Lock};
use crate::game::finesse::fewest_presses;
use crate::game::piece::{Piece, Placed, Turn};
use crate::game::points;
use crate::game::rules::{Above, Gravity};

#[derive(Clone, Copy, Debug)]
pub enum GameState {
    Falling(Falling),
    /// Between pieces, with the ticks until the next.
    Waiting(u32),
    Ended(Status),
}

/// The piece in play, and the counts that start again with each piece.
#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub at: Placed,
    /// The number of the kick that the last movement took, if that movement was a turn.
    kick: Option<usize>,
    /// Progress to the next row: ticks, or microticks under smooth gravity.
    pub fall_count: u32,
    /// Ticks until `down` repeats, if it was pressed for this piece.
    pub down_wait: Option<u32>,
    pub grounded_ticks: u32,
    restarts_spent: u32,
    lowest_row: i32,
    /// Ticks since the piece was lower than ever before.
    pub stalled_ticks: u32,
    /// The presses that finesse counts; `None` once `down` has lowered the piece.
    pub presses: Option<u32>,
}

impl Game {
    pub(super) fn bring_next(&mut self) {
        match &mut self.pieces_left {
            Some(0) => {
                return match self.hold.take() {
                    Some(held) => self.appear(held),
                    None => self.end(Status::Over),
                };
            }
            Some(left) => *left -= 1,
            None => {}
        }
        let next = self.queue[0];
        self.queue.copy_within(1.., 0);
        self.queue[self.rules.previews - 1] = self.dealer.deal();
        self.appear(next);
    }

    fn appear(&mut self, piece: Piece) {
        let field = self.field();
        let mut at = self.rules.spawned(piece, field.width);
        if !field.fits(&at) {
            return self.end(Status::Over);
        }
        if self.rules.falls_on_entry {
            at = field.moved(at, 0, 1).unwrap_or(at);
        }
        self.state = GameState::Falling(Falling {
            at,
            kick: None,
            fall_count: 0,
            down_wait: None,
            grounded_ticks: 0,
            restarts_spent: 0,
            lowest_row: at.bottom(),
            stalled_ticks: 0,
            presses: Some(0),
        });
        self.repeat.cut(self.options.das_cut_ms);
        if !self.options.soft_drop_carry {
            self.pressed[Button::Down as usize] = false;
        }
        self.events.push(Event::Appeared);
    }

    pub(super) fn end(&mut self, status: Status) {
        self.state = GameState::Ended(status);
        self.events.push(Event::Ended);
    }

    pub(super) fn count_press(&mut self) {
        if let Some(falling) = self.falling_mut()
            && let Some(presses) = &mut falling.presses
        {
            *presses = presses.saturating_add(1);
        }
    }

    /// Puts the piece in a place where it fits. Every move, turn and fall comes through here.
    fn go_to(&mut self, to: Placed, kick: Option<usize>) {
        let gravity = self.rules.gravity;
        let Some(falling) = self.falling_mut() else {
            return;
        };
        let sideways = to.x != falling.at.x;
        let steered = kick.is_some() || sideways;
        if let Gravity::Smooth(smooth) = gravity
            && steered
            && falling.grounded_ticks > 0
            && falling.restarts_spent < smooth.restarts
        {
            falling.grounded_ticks = 0;
            falling.restarts_spent += 1;
        }
        if to.bottom() > falling.lowest_row {
            falling.lowest_row = to.bottom();
            falling.grounded_ticks = 0;
            falling.restarts_spent = 0;
            falling.stalled_ticks = 0;
        }
        falling.at = to;
        falling.kick = kick;
        match kick {
            Some(_) => self.events.push(Event::Turned),
            None => self.events.push_move(sideways),
        }
    }

    /// Moves the piece if it has room, and says whether it had.
    pub(super) fn shift(&mut self, dx: i32, dy: i32) -> bool {
        let to = self.piece().and_then(|at| self.field().moved(at, dx, dy));
        if let Some(to) = to {
            self.go_to(to, None);
        }
        to.is_some()
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        self.count_press();
        if let Some((to, kick)) = self
            .piece()
            .and_then(|at| self.rules.turned(self.field(), at, turn))
        {
            // A quarter turn's last kick makes a T-spin full. No kick of a half turn does.
            self.go_to(to, Some(if turn == Turn::Flip { 0 } else { kick }));
        }
    }

    pub(super) fn swap_hold(&mut self) {
        if let Some(at) = self.piece()
            && self.may_hold()
        {
            self.hold_spent = true;
            self.events.push(Event::Held);
            match self.hold.replace(at.piece) {
                Some(piece) => self.appear(piece),
                None => self.bring_next(),
            }
        }
    }

    pub(super) fn hard_drop(&mut self) {
        if let Some(points) = self.rules.drop_points
            && self.stats.ticks >= self.drop_guard_tick
        {
            self.land_and_lock(points);
        }
    }

    /// Takes the piece to where it rests, for `row_points` a row, and locks it there.
    pub(super) fn land_and_lock(&mut self, row_points: u32) {
        let GameState::Falling(falling) = self.state else {
            return;
        };
        let at = self.field().landing(falling.at);
        let dropped_rows = at.y - falling.at.y;
        self.stats.award(row_points * dropped_rows as u32);

        let chained = self.rules.has_chains();
        let kick = falling.kick.filter(|_| chained && dropped_rows == 0);
        let spin = kick.and_then(|kick| points::spin(self.field(), &at, kick));
        for (x, y) in at.cells() {
            if y >= 0 || self.rules.above != Above::Lost {
                self.board.put(x, y, Cell::Locked(at.piece));
            }
        }
        let cleared = self.board.clear(&at);
        let lines = cleared.len();
        let faults = match falling.presses {
            Some(presses @ 1..) if self.rules.judges_finesse => {
                presses.saturating_sub(fewest_presses(&at, self.field().width))
            }
            _ => 0,
        };
        let mut lock = Lock {
            dropped_rows,
            spin: spin.map(|spin| spin.after_clearing(lines)),
            perfect: chained && lines > 0 && self.field().top() == self.field().height,
            faults,
            ..Lock::new(at, cleared)
        };
        self.stats.count(self.rules, &mut lock);
        if lines > 0 {
            lock.sent = self.counter(lock.attack);
            self.stats.sent = self.stats.sent.saturating_add(lock.sent);
            self.stats.dug = self.stats.dug.saturating_add(self.dig(&lock));
            if self.goal_lines > 0 {
                self.stats.split(self.lines_done(), self.goal_lines);
            }
        }
        lock.lifted_rows = self.rows_due(lines);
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
    use crate::game::{Button::*, Cell, Event, Game, Mode, Piece, Setup, Spin};
    use alloc::vec;

    #[test]
    fn the_fifth_offset_of_a_half_turn_leaves_a_mini_spin_a_mini() {
        let rows = [
            "..X.......",
            "..........",
            "X.X.......",
            "X.........",
            "X.........",
        ];
        let mut setup = Setup::new(Mode::Practice).soft_drop(0);
        setup.pieces = vec![Piece::T];
        setup.rows = rows
            .map(|row| row.chars().filter_map(Cell::from_letter).collect())
            .into();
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
