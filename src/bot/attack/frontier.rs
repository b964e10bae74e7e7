//! The best positions that a search has found after some number of pieces.

use super::moves::Pose;
use super::stack::Stack;
use crate::game::{Game, Piece, Spin};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The first placement of a line of play. If `piece` is not the falling one, it comes from hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FirstMove {
    pub piece: Piece,
    pub pose: Pose,
    pub spin: Option<Spin>,
}

/// The end of a line of play.
#[derive(Clone, Copy)]
pub struct Position {
    pub stack: Stack,
    /// How the line began.
    pub first_move: Option<FirstMove>,
    /// What the line's locks were worth.
    pub earned: i32,
    /// How good the resulting stack is to play on.
    pub outlook: i32,
    /// The piece that hold would give.
    pub spare: Option<Piece>,
    /// Whether a quad or a spin would be back to back.
    pub is_chained: bool,
    /// Clearing locks in a row.
    pub streak: u8,
    /// Rows of garbage that wait, and that have risen. The bot cannot see their holes, so risen
    /// rows only bring the top of the board nearer.
    pub incoming: u8,
    pub risen: u8,
}

impl Position {
    pub fn of(game: &Game, spare: Option<Piece>) -> Self {
        Self {
            stack: Stack::of(game.field()),
            first_move: None,
            earned: 0,
            outlook: 0,
            spare,
            is_chained: game.stats().last_clear_was_hard,
            streak: game.stats().streak.min(u8::MAX.into()) as u8,
            incoming: game.incoming() as u8,
            risen: 0,
        }
    }

    #[inline(always)]
    fn score(&self) -> i32 {
        self.earned + self.outlook
    }
}

pub struct Frontier {
    pub positions: Vec<Position>,
    breadth: usize,
    /// Once the frontier is full: its lowest score, and the index of the position with that score.
    worst: (i32, usize),
}

impl Frontier {
    pub fn new(breadth: usize) -> Self {
        Self {
            positions: Vec::with_capacity(breadth),
            breadth,
            worst: (i32::MIN, 0),
        }
    }

    pub fn clear(&mut self) {
        self.positions.clear();
        self.worst.0 = i32::MIN;
    }

    /// Whether every line began with the same choice, so that looking further would change nothing.
    pub fn is_unanimous(&self) -> bool {
        let mut positions = self.positions.iter();
        positions.all(|position| position.first_move == self.positions[0].first_move)
    }

    /// How the best line began.
    pub fn best(&self) -> Option<FirstMove> {
        // Of equally good lines this takes the first.
        let positions = self.positions.iter();
        positions.min_by_key(|it| Reverse(it.score()))?.first_move
    }

    /// Keeps a position if it is among the best.
    pub fn offer(&mut self, new: &Position) {
        if new.score() <= self.worst.0 {
            return;
        }
        // The same pieces in another order often make the same stack, and one such line is enough.
        let is_twin = |old: &Position| {
            old.outlook == new.outlook && old.spare == new.spare && old.stack == new.stack
        };
        let is_full = self.positions.len() == self.breadth;
        let rival = self.positions.iter().position(is_twin);
        match rival.or(is_full.then_some(self.worst.1)) {
            Some(number) => match &mut self.positions[number] {
                old if old.score() < new.score() => *old = *new,
                _ => return,
            },
            None => self.positions.push(*new),
        }
        if self.positions.len() == self.breadth {
            self.worst.0 = i32::MAX;
            for (number, position) in self.positions.iter().enumerate() {
                if position.score() < self.worst.0 {
                    self.worst = (position.score(), number);
                }
            }
        }
    }
}
