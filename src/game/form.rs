//! The pieces as the search takes them: cells that are counted upwards, from their lower left corner.

use super::piece::Shape;
use super::stack::{ColumnBits, Stack};

/// For each piece, its four states in clockwise order.
pub type Forms = [[Form; 4]; 7];

/// A piece in one rotation state.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub cells: [(u8, u8); 4],
    pub width: u8,
    pub height: u8,
    /// Where the corner is, counted from the piece's origin.
    pub left: i8,
    pub bottom: i8,
    /// The first state of the piece that has the same cells.
    pub twin: u8,
}

/// The compiler works these out for each rule set.
pub const fn forms_of(shapes: &[[Shape; 4]; 7]) -> Forms {
    let mut forms = [[Form::new(&shapes[0], 0); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        forms[index / 4][index % 4] = Form::new(&shapes[index / 4], index % 4);
        index += 1;
    }
    forms
}

impl Form {
    const fn new(states: &[Shape; 4], turns: usize) -> Self {
        let shape = states[turns];
        let mut bits = u32::from_le_bytes(shape.rows);
        let mut twin = 0;
        while u32::from_le_bytes(states[twin].rows) != bits {
            twin += 1;
        }
        let (mut cells, mut count) = ([(0, 0); 4], 0);
        while bits != 0 {
            let bit = bits.trailing_zeros() as u8;
            cells[count] = (bit % 8, shape.height - 1 - bit / 8);
            bits &= bits - 1;
            count += 1;
        }
        Self {
            cells,
            width: shape.width,
            height: shape.height,
            left: shape.left,
            bottom: 1 - shape.top - shape.height as i8,
            twin: twin as u8,
        }
    }

    /// The heights at which the piece would hit the stack, with its corner in column `x`.
    pub fn collisions(&self, stack: &Stack, x: u8) -> ColumnBits {
        let mut rows = 0;
        for &(dx, dy) in &self.cells {
            rows |= stack.beside(x.into(), dx.into()) >> dy;
        }
        rows
    }

    /// Which corners of a T's box are filled, as `Spin::of_corners` takes them.
    pub fn corners(&self, stack: &Stack, x: u8, y: u8) -> u32 {
        // The origin is the top left of the box, which may reach into a wall or the floor.
        let (x, dx) = (usize::from(x), -isize::from(self.left));
        let lowest = i32::from(y) - i32::from(self.bottom) - 1;
        let left = (stack.beside(x, dx) << 1 | 1) >> lowest;
        let right = (stack.beside(x, dx + 2) << 1 | 1) >> lowest;
        (left >> 2 & 1 | (right >> 2 & 1) << 1 | (right & 1) << 2 | (left & 1) << 3) as u32
    }

    pub fn put(&self, stack: &mut Stack, x: u8, y: u8) {
        for &(dx, dy) in &self.cells {
            stack.fill(usize::from(x + dx), 1 << (y + dy));
        }
    }
}
