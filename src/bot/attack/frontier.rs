//! The best nodes that a search has found after some number of pieces.

use crate::game::{Game, Piece, Pose, Spin, Stack};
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
pub struct Node {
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

impl Node {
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

#[derive(Clone)]
pub struct Frontier {
    pub nodes: Vec<Node>,
    breadth: usize,
    /// Once the frontier is full: its lowest score, and the index of the node with that score.
    worst: (i32, usize),
}

impl Frontier {
    pub fn new(breadth: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(breadth),
            breadth,
            worst: (i32::MIN, 0),
        }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.worst.0 = i32::MIN;
    }

    /// Whether every line began with the same choice, so that looking further would change nothing.
    pub fn is_unanimous(&self) -> bool {
        let mut nodes = self.nodes.iter();
        nodes.all(|node| node.first_move == self.nodes[0].first_move)
    }

    /// How the best line began.
    pub fn best(&self) -> Option<FirstMove> {
        // Of equally good lines this takes the first.
        let nodes = self.nodes.iter();
        nodes.min_by_key(|it| Reverse(it.score()))?.first_move
    }

    /// Keeps a node if it is among the best.
    pub fn offer(&mut self, new: &Node) {
        if new.score() <= self.worst.0 {
            return;
        }
        // The same pieces in another order often make the same stack, and one such line is enough.
        let is_twin = |old: &Node| {
            old.outlook == new.outlook && old.spare == new.spare && old.stack == new.stack
        };
        let is_full = self.nodes.len() == self.breadth;
        let rival = self.nodes.iter().position(is_twin);
        match rival.or(is_full.then_some(self.worst.1)) {
            Some(number) => match &mut self.nodes[number] {
                old if old.score() < new.score() => *old = *new,
                _ => return,
            },
            None => self.nodes.push(*new),
        }
        if self.nodes.len() == self.breadth {
            self.worst.0 = i32::MAX;
            for (number, node) in self.nodes.iter().enumerate() {
                if node.score() < self.worst.0 {
                    self.worst = (node.score(), number);
                }
            }
        }
    }
}
