//! The best positions that a search has found after some number of pieces.

use super::moves::Spot;
use super::stack::Column;
use crate::game::{Game, Piece, Spin};
use alloc::{vec, vec::Vec};

/// What to do with the falling piece. If `piece` is another, it comes by way of hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub piece: Piece,
    pub spot: Spot,
    pub spin: Option<Spin>,
}

/// The end of a line of play, but for its stack.
#[derive(Clone, Copy)]
pub struct Position {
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
    /// The number of its stack in the layer.
    stack: u16,
}

impl Position {
    pub fn of(game: &Game, spare: Option<Piece>) -> Self {
        Self {
            choice: None,
            earned: 0,
            outlook: 0,
            spare,
            is_chained: game.stats().last_clear_was_hard,
            streak: game.stats().streak.min(u8::MAX.into()) as u8,
            incoming: game.incoming() as u8,
            risen: 0,
            stack: 0,
        }
    }

    #[inline(always)]
    fn score(&self) -> i32 {
        self.earned + self.outlook
    }
}

pub struct Layer {
    /// Best first.
    positions: Vec<Position>,
    breadth: usize,
    /// A stack for each position, `width` columns long.
    columns: Vec<Column>,
    width: usize,
}

impl Layer {
    pub fn new(breadth: usize, width: usize) -> Self {
        Self {
            positions: Vec::with_capacity(breadth),
            breadth,
            columns: vec![0; breadth * width],
            width,
        }
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn stack(&self, position: &Position) -> &[Column] {
        &self.columns[usize::from(position.stack) * self.width..][..self.width]
    }

    pub fn clear(&mut self) {
        self.positions.clear();
    }

    /// Whether every line began with the same choice, so that looking further would change nothing.
    pub fn is_unanimous(&self) -> bool {
        let mut positions = self.positions.iter();
        positions.all(|position| position.choice == self.positions[0].choice)
    }

    /// Keeps a position if it is among the best.
    #[inline(always)]
    pub fn offer(&mut self, position: Position, stack: &[Column]) {
        match self.positions.get(self.breadth - 1) {
            Some(worst) if worst.score() >= position.score() => {}
            _ => self.insert(position, stack),
        }
    }

    fn insert(&mut self, mut new: Position, stack: &[Column]) {
        // The same pieces in another order often make the same stack, and one such line is enough.
        let twin = self.positions.iter().position(|old| {
            old.outlook == new.outlook && old.spare == new.spare && self.stack(old) == stack
        });
        let count = self.positions.len();
        new.stack = match twin {
            Some(twin) if self.positions[twin].score() >= new.score() => return,
            None if count < self.breadth => count as u16,
            _ => self.positions.remove(twin.unwrap_or(count - 1)).stack,
        };
        self.columns[usize::from(new.stack) * self.width..][..self.width].copy_from_slice(stack);
        let rank = self
            .positions
            .partition_point(|old| old.score() >= new.score());
        self.positions.insert(rank, new);
    }
}
