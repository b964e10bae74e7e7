//! The life of a piece: it appears, moves, turns and may be held.

use super::{Game, Status};
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::piece::{Piece, Placed, Turn};
use crate::game::rules::Gravity;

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
    pub kick: Option<usize>,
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

impl Falling {
    pub fn count_press(&mut self) {
        self.presses = self.presses.map(|presses| presses.saturating_add(1));
    }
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
        if let Some(falling) = self.falling_mut() {
            falling.count_press();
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
}
