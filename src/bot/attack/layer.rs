//! The best positions that a search has found after some number of pieces.

use super::moves::Spot;
use super::stack::Stack;
use crate::game::{Game, Piece, Spin};
use alloc::vec::Vec;

/// What to do with the falling piece. If `piece` is another, it comes by way of hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub piece: Piece,
    pub spot: Spot,
    pub spin: Option<Spin>,
}

/// The end of a line of play.
#[derive(Clone, Copy)]
pub struct Position {
    pub stack: Stack,
    /// How the line began.
    pub choice: Option<Choice>,
    /// The worth of its locks, and of where they have led.
    pub earned: i32,
    pub outlook: i32,
    /// The piece that hold would give.
    pub spare: Option<Piece>,
    /// Whether a quad or a spin would be back to back.
    pub is_chained: bool,
    /// Clearing locks in a row.
    pub streak: u8,
    /// Rows of garbage that wait, and that have risen. Their holes are not known, so the latter
    /// only bring the top of the board nearer.
    pub incoming: u8,
    pub risen: u8,
}

impl Position {
    pub fn of(game: &Game, spare: Option<Piece>) -> Self {
        Self {
            stack: Stack::of(game.field()),
            choice: None,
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

pub struct Layer {
    pub positions: Vec<Position>,
    breadth: usize,
    /// Once it is full, the score to beat, and the number of the position that has it.
    worst: (i32, usize),
}

impl Layer {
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
        positions.all(|position| position.choice == self.positions[0].choice)
    }

    /// How the best line began.
    pub fn best(&self) -> Option<Choice> {
        let mut best = self.positions.first()?;
        for position in &self.positions {
            if position.score() > best.score() {
                best = position;
            }
        }
        best.choice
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
