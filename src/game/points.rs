//! What a lock is worth.

use super::event::{Lock, Spin};
use super::field::Field;
use super::piece::{Piece, Placed};

#[derive(Clone, Copy, Debug)]
pub enum Scoring {
    /// A point a row.
    Lines,
    /// By rows cleared, times one more than the level reached.
    Levelled(&'static [u32; 5]),
    /// Spins, back to back, combos and perfect clears.
    Chained(&'static ChainTable),
}

/// Points at level 1, by the number of rows cleared.
#[derive(Debug)]
pub struct ChainTable {
    pub plain: [u32; 5],
    pub mini: [u32; 3],
    pub spin: [u32; 4],
    pub perfect: [u32; 5],
    pub perfect_back_to_back_quad: u32,
    pub combo_step: u32,
    pub attack: AttackTable,
}

/// Rows of attack, by the number of rows cleared.
#[derive(Debug)]
pub struct AttackTable {
    /// For a clear with no spin, or with a mini.
    pub plain: [u32; 5],
    pub spin: [u32; 4],
    pub back_to_back: u32,
    /// The bonus for each length of combo. Longer combos use the last figure.
    pub combo: [u32; 12],
    /// A perfect clear sends this, with no bonus.
    pub perfect: u32,
}

/// The facts about a lock that decide its attack.
#[derive(Clone, Copy)]
pub struct Clear {
    pub lines: u32,
    pub spin: Option<Spin>,
    pub back_to_back: bool,
    pub combo: u32,
    pub perfect: bool,
}

impl AttackTable {
    pub fn rows(&self, clear: Clear) -> u32 {
        let base = match clear.spin {
            _ if clear.perfect => return self.perfect,
            Some(Spin::Full) => self.spin[clear.lines as usize],
            Some(Spin::Mini) | None => self.plain[clear.lines as usize],
        };
        let bonus = u32::from(clear.back_to_back) * self.back_to_back;
        base + bonus + self.combo[(clear.combo as usize).min(self.combo.len() - 1)]
    }
}

impl ChainTable {
    pub fn points(&self, lock: &Lock) -> u32 {
        let lines = lock.lines() as usize;
        let mut base = match lock.spin {
            None => self.plain[lines],
            Some(Spin::Mini) => self.mini[lines],
            Some(Spin::Full) => self.spin[lines],
        };
        let perfect = match (lock.perfect, lock.back_to_back, lines) {
            (false, ..) => 0,
            (true, true, 4) => self.perfect_back_to_back_quad,
            _ => self.perfect[lines],
        };
        if lock.back_to_back {
            base += base / 2;
        }
        (base + perfect).saturating_add(self.combo_step.saturating_mul(lock.combo))
    }
}

impl Spin {
    /// The three-corner test for a T that has just turned, by kick number `kick`, into the state
    /// `turns`. Its box's `corners` are bits, from the top left and clockwise.
    pub(crate) fn of_corners(corners: u32, turns: u8, kick: usize) -> Option<Self> {
        const LAST_KICK: usize = 4;
        let open = !corners & 0b1111;
        if open.count_ones() > 1 {
            return None;
        }
        // The T points between corner number `turns` and the next corner.
        let is_point_wedged = (open | open << 4) >> turns & 0b11 == 0;
        Some(if is_point_wedged || kick == LAST_KICK {
            Self::Full
        } else {
            Self::Mini
        })
    }

    /// A mini that clears three rows counts in full.
    pub(crate) fn after_clearing(self, lines: u32) -> Self {
        if lines == 3 { Self::Full } else { self }
    }
}

/// Whether a clear is a quad or a spin. Two such clears in a row are back to back.
pub fn is_hard(lines: u32, spin: Option<Spin>) -> bool {
    lines == 4 || spin.is_some()
}

/// The spin, if any, of a piece whose last movement was a turn by kick number `kick`.
pub fn spin(field: &Field, at: &Placed, kick: usize) -> Option<Spin> {
    let corner = |x, y| u32::from(field.is_blocked(at.x + x, at.y + y));
    let corners = corner(0, 0) | corner(2, 0) << 1 | corner(2, 2) << 2 | corner(0, 2) << 3;
    Spin::of_corners(corners, at.turns, kick).filter(|_| at.piece == Piece::T)
}
