//! Garbage on the board: `dig` keeps it topped up, and in `versus` the other player sends it.

use super::{Game, Status};
use crate::game::event::{Event, Lock};

const MOST_ROWS_TO_DIG: u32 = 9;
pub const MOST_ROWS_A_LOCK: u32 = 8;

impl Game {
    /// In `versus`, an attack arrives: `rows` of garbage with a hole in column `hole`, from 0. Up to
    /// 40 rows wait, and each is ready to rise after 30 ticks. It does nothing in another mode, or
    /// for a column that the board lacks. Read this game's [`events`](Self::events) first.
    ///
    /// ```
    /// # use tetraframe::{Button, Cell, Game, Mode, Setup};
    /// let mut game = Game::new(&Setup::new(Mode::Versus))?;
    /// game.receive(4, 9);
    /// (0..30).for_each(|_| game.tick());
    /// assert_eq!((game.incoming(), game.incoming_ready()), (4, 4));
    /// game.press(Button::Drop);
    /// assert_eq!((game.cell(8, 19), game.cell(9, 19)), (Cell::Filler, Cell::Empty));
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn receive(&mut self, rows: u32, hole: usize) {
        self.events.clear();
        if self.rules.has_rival && self.is_playing() && hole < self.size().0 {
            let added = self.incoming.add(rows, hole as u8);
            if added > 0 {
                self.events.push(Event::Received(added));
            }
        }
    }

    /// In `versus`, the other player has topped out. It does nothing in another mode.
    pub fn win(&mut self) {
        self.events.clear();
        if self.rules.has_rival && self.is_playing() {
            self.end(Status::Won);
        }
    }

    /// The rows of garbage that wait to rise.
    pub fn incoming(&self) -> u32 {
        self.incoming.rows()
    }

    /// The waiting rows that are ready. Up to eight rise after a lock that clears nothing.
    pub fn incoming_ready(&self) -> u32 {
        self.incoming.ready_rows()
    }

    /// How many of the rows that a lock clears are garbage.
    pub(super) fn dug_by(&self, lock: &Lock) -> u32 {
        let top = self.field().height - self.garbage.on_board as i32;
        lock.cleared.iter().filter(|&y| y >= top).count() as u32
    }

    /// Notes that a lock's garbage rows are gone, and cancels waiting rows with its attack.
    pub(super) fn clear_garbage(&mut self, lock: &Lock) {
        let dug = self.dug_by(lock);
        self.garbage.on_board -= dug;
        self.stats.dug = self.stats.dug.saturating_add(dug);
        for _ in lock.sent..lock.attack {
            self.incoming.take();
        }
    }

    /// How many rows are to rise, at the start or after a lock that clears `lines`, `dug` of them garbage.
    pub(super) fn rows_due(&self, lines: u32, dug: u32) -> u32 {
        let on_board = self.garbage.on_board - dug;
        if self.rules.digs && (lines == 0 || on_board == 0) {
            let wanted = MOST_ROWS_TO_DIG.min(self.field().height as u32 / 2);
            let left = self
                .lines_left()
                .map_or(wanted, |left| left.saturating_sub(dug));
            wanted.min(left).saturating_sub(on_board)
        } else if lines == 0 {
            self.incoming_ready().min(MOST_ROWS_A_LOCK)
        } else {
            0
        }
    }

    /// Pushes rows of garbage up from the floor. Lifting a cell out of the hidden rows ends the game.
    pub(super) fn raise(&mut self, rows: u32) {
        let mut has_overflowed = false;
        for _ in 0..rows {
            let hole = self.incoming.take();
            let hole = hole.unwrap_or_else(|| self.garbage.next_hole());
            self.garbage.on_board = self.garbage.on_board.saturating_add(1);
            has_overflowed |= self.board.raise(hole);
        }
        if has_overflowed {
            self.end(Status::Over);
        }
    }
}
