//! Keeps `dig`'s garbage topped up.

use super::{Game, Status};
use crate::game::event::Lock;

const MOST_ROWS: u32 = 9;

impl Game {
    /// Takes the garbage rows that a lock cleared off the board, and returns how many they were.
    pub(super) fn dig(&mut self, lock: &Lock) -> u32 {
        let top = self.field().height - self.garbage.on_board as i32;
        let dug = lock.cleared.iter().filter(|&y| y >= top).count() as u32;
        self.garbage.on_board -= dug;
        dug
    }

    /// How many rows are to rise, at the start or after a lock that cleared `lines`.
    pub(super) fn rows_due(&self, lines: u32) -> u32 {
        if !self.rules.digs || (lines > 0 && self.garbage.on_board > 0) {
            return 0;
        }
        let wanted = MOST_ROWS.min(self.field().height as u32 / 2);
        let wanted = wanted.min(self.lines_left().unwrap_or(wanted));
        wanted.saturating_sub(self.garbage.on_board)
    }

    /// Lifting a cell out of the hidden rows ends the game.
    pub(super) fn raise(&mut self, rows: u32) {
        let mut has_overflowed = false;
        for _ in 0..rows {
            has_overflowed |= self.board.raise(self.garbage.rise());
        }
        if has_overflowed {
            self.end(Status::Over);
        }
    }
}
