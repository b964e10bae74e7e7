//! The stack: a [`Field`] that remembers which piece left each cell.

use super::field::{Field, RowSet, STORED_ROWS, collapse, index, lift};
use super::param::MAX_WIDTH;
use super::piece::Piece;

/// What one cell of the board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// Part of the falling piece.
    Falling(Piece),
    /// Part of the stack, left by this piece.
    Locked(Piece),
    /// Part of a starting stack or of garbage, left by no piece.
    Filler,
}

impl Cell {
    /// `.` if empty, lower case if falling, a capital in the stack, `X` for filler.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Falling(piece) => piece.letter().to_ascii_lowercase(),
            Self::Locked(piece) => piece.letter(),
            Self::Filler => 'X',
        }
    }

    /// Reads a cell of a stack from its letter, small or capital.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            'X' | 'x' => Some(Self::Filler),
            _ => Piece::from_letter(letter).map(Self::Locked),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub field: Field,
    left_by: [[Option<Piece>; MAX_WIDTH]; STORED_ROWS],
}

impl Board {
    pub fn new(field: Field) -> Self {
        Self {
            field,
            left_by: [[None; MAX_WIDTH]; STORED_ROWS],
        }
    }

    /// The cell at (x, y), which must be on the board or in its hidden rows.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        if !self.field.is_blocked(x, y) {
            return Cell::Empty;
        }
        self.left_by[index(y)][x as usize].map_or(Cell::Filler, Cell::Locked)
    }

    pub fn put(&mut self, x: i32, y: i32, cell: Cell) {
        if cell != Cell::Empty {
            self.field.fill(x, y);
        }
        if let Cell::Locked(piece) = cell {
            self.left_by[index(y)][x as usize] = Some(piece);
        }
    }

    /// As [`Field::raise`].
    pub fn raise(&mut self, hole: u8) -> bool {
        lift(&mut self.left_by, self.field.height, [None; MAX_WIDTH]);
        self.field.raise(hole)
    }

    pub fn remove(&mut self, gone: RowSet) {
        self.field.remove(gone);
        collapse(&mut self.left_by, gone, [None; MAX_WIDTH]);
    }
}
