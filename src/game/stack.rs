//! The stack as a word a column, which makes heights and holes cheap.
//!
//! Here y counts up: bit 0 of a column is the cell on the floor. The search's inner loops are
//! plain ones, and its smallest functions are forced inline, for speed: the shipped profile
//! optimizes for size, and would leave each iterator adapter and each such function as a call.

use super::field::{Field, bits};
use super::param::MAX_WIDTH;

/// The cells of one column, as a bit for each row.
pub type ColumnBits = u64;

const WALL: ColumnBits = ColumnBits::MAX;

/// The number of rows from the floor to the top of the highest cell.
#[inline(always)]
pub fn height(column: ColumnBits) -> u32 {
    ColumnBits::BITS - column.leading_zeros()
}

/// A column with its lowest `rows` cells filled.
#[inline(always)]
pub fn below(rows: u32) -> ColumnBits {
    (1 << rows) - 1
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stack {
    columns: [ColumnBits; MAX_WIDTH],
    pub width: usize,
}

impl Stack {
    pub fn of(field: &Field) -> Self {
        let mut columns = [0; MAX_WIDTH];
        for y in field.top()..field.height {
            for x in bits(field.row(y).into()) {
                columns[x as usize] |= 1 << (field.height - 1 - y);
            }
        }
        Self {
            columns,
            width: field.width as usize,
        }
    }

    /// A column of the board. Taking the remainder is quicker than a check of bounds.
    #[inline(always)]
    pub fn column(&self, x: usize) -> ColumnBits {
        self.columns[x % MAX_WIDTH]
    }

    /// The column `dx` from one of the board, which may be a wall.
    #[inline(always)]
    pub fn beside(&self, x: usize, dx: isize) -> ColumnBits {
        let x = x.wrapping_add_signed(dx);
        if x < self.width { self.column(x) } else { WALL }
    }

    #[inline(always)]
    pub fn fill(&mut self, x: usize, cells: ColumnBits) {
        self.columns[x % MAX_WIDTH] |= cells;
    }

    /// The height of the highest column, leaving out `margin` of them on each side.
    pub fn peak(&self, margin: usize) -> u32 {
        let mut any = 0;
        for x in margin..self.width - margin {
            any |= self.column(x);
        }
        height(any)
    }

    /// Removes the full rows, and returns how many they were.
    pub fn clear(&mut self) -> u32 {
        let mut full = WALL;
        for x in 0..self.width {
            full &= self.column(x);
        }
        let mut lines = 0;
        while full != 0 {
            let kept = below(full.trailing_zeros());
            for x in 0..self.width {
                let column = &mut self.columns[x % MAX_WIDTH];
                *column = *column & kept | *column >> 1 & !kept;
            }
            full = (full & (full - 1)) >> 1;
            lines += 1;
        }
        lines
    }
}
