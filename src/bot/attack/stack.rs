//! The stack and the pieces as a word a column, which makes heights and holes cheap.
//!
//! Here y counts up: bit 0 of a column is the cell on the floor.

use crate::game::{Field, MAX_WIDTH, Shape};

pub type Column = u64;
/// Room for any board; the first `width` columns count.
pub type Columns = [Column; MAX_WIDTH];

pub fn columns_of(field: &Field) -> Columns {
    let mut columns = [0; MAX_WIDTH];
    for y in field.top()..field.height {
        for (x, column) in columns.iter_mut().enumerate() {
            *column = *column << 1 | Column::from(field.row(y) >> x & 1);
        }
    }
    columns
}

/// The rows up to and with the highest cell.
#[inline(always)]
pub fn height(column: Column) -> u32 {
    Column::BITS - column.leading_zeros()
}

/// The lowest `rows` rows.
#[inline(always)]
pub fn below(rows: u32) -> Column {
    (1 << rows) - 1
}

/// The height of the highest column.
pub fn peak(stack: &[Column]) -> u32 {
    let mut any = 0;
    for column in stack {
        any |= column;
    }
    height(any)
}

/// Removes the full rows, and returns how many they were.
pub fn clear(stack: &mut [Column]) -> u32 {
    let mut full = Column::MAX;
    for column in &*stack {
        full &= column;
    }
    let mut lines = 0;
    while full != 0 {
        let kept = below(full.trailing_zeros());
        for column in &mut *stack {
            *column = *column & kept | *column >> 1 & !kept;
        }
        full = (full & (full - 1)) >> 1;
        lines += 1;
    }
    lines
}

/// A piece in one rotation state.
#[derive(Clone, Copy, Default)]
pub struct Form {
    /// Each cell from the lower left corner.
    pub cells: [(u8, u8); 4],
    pub width: u8,
    pub height: u8,
    /// That corner from the piece's origin.
    pub left: i8,
    pub bottom: i8,
}

impl Form {
    pub fn new(shape: Shape) -> Self {
        let mut bits = u32::from_le_bytes(shape.rows);
        let mut cells = [(0, 0); 4];
        for cell in &mut cells {
            let bit = bits.trailing_zeros() as u8;
            *cell = (bit % 8, shape.height - 1 - bit / 8);
            bits &= bits - 1;
        }
        Self {
            cells,
            width: shape.width,
            height: shape.height,
            left: shape.left,
            bottom: 1 - shape.top - shape.height as i8,
        }
    }

    /// The rows in which its corner cannot be in column `x`.
    #[inline(always)]
    pub fn collisions(&self, stack: &[Column], x: usize) -> Column {
        let hit = |(dx, dy): (u8, u8)| stack[x + usize::from(dx)] >> dy;
        let [a, b, c, d] = self.cells;
        hit(a) | hit(b) | hit(c) | hit(d)
    }

    #[inline(always)]
    pub fn put(&self, stack: &mut [Column], x: u8, y: u8) {
        for &(dx, dy) in &self.cells {
            stack[usize::from(x + dx)] |= 1 << (y + dy);
        }
    }
}
