//! The seven pieces, their shapes, and a piece's place on the board.

/// One of the seven tetrominoes, named for the letter it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Piece {
    I,
    O,
    L,
    J,
    S,
    Z,
    T,
}

impl Piece {
    pub(crate) const ALL: [Self; 7] = [
        Self::I,
        Self::O,
        Self::L,
        Self::J,
        Self::S,
        Self::Z,
        Self::T,
    ];

    /// Its name, as a capital letter.
    pub fn letter(self) -> char {
        match self {
            Self::I => 'I',
            Self::O => 'O',
            Self::L => 'L',
            Self::J => 'J',
            Self::S => 'S',
            Self::Z => 'Z',
            Self::T => 'T',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Cw,
    Ccw,
    Flip,
}

impl Turn {
    /// The state that this turn leads to, in clockwise quarter turns from the spawn state.
    pub const fn after(self, turns: u8) -> u8 {
        match self {
            Self::Cw => (turns + 1) % 4,
            Self::Ccw => (turns + 3) % 4,
            Self::Flip => (turns + 2) % 4,
        }
    }
}

/// Four cells as (x, y), y down.
pub type Cells = [(i32, i32); 4];

/// One rotation state: a tight bitmap, and where it sits from the piece's origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Bit x of row y is set where there is a cell.
    pub rows: [u8; 4],
    pub left: i8,
    pub top: i8,
    pub width: u8,
    pub height: u8,
}

impl Shape {
    /// Whether it has a cell at (x, y) from its top left.
    pub fn has(self, x: i32, y: i32) -> bool {
        self.rows[y as usize] >> x & 1 == 1
    }

    pub const fn new(cells: Cells) -> Self {
        let (left, top) = top_left(cells);
        let mut shape = Self {
            rows: [0; 4],
            left: left as i8,
            top: top as i8,
            width: 0,
            height: 0,
        };
        let mut i = 0;
        while i < 4 {
            let (x, y) = ((cells[i].0 - left) as u8, (cells[i].1 - top) as u8);
            shape.rows[y as usize] |= 1 << x;
            if x >= shape.width {
                shape.width = x + 1;
            }
            if y >= shape.height {
                shape.height = y + 1;
            }
            i += 1;
        }
        shape
    }
}

pub const fn top_left(cells: Cells) -> (i32, i32) {
    let (mut left, mut top) = cells[0];
    let mut i = 1;
    while i < 4 {
        if cells[i].0 < left {
            left = cells[i].0;
        }
        if cells[i].1 < top {
            top = cells[i].1;
        }
        i += 1;
    }
    (left, top)
}

/// A piece in one rotation state, with its origin at (x, y).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    pub piece: Piece,
    /// Clockwise quarter turns from the spawn state, 0 to 3.
    pub turns: u8,
    pub shape: Shape,
    pub x: i32,
    pub y: i32,
}

impl Placed {
    pub fn left(&self) -> i32 {
        self.x + i32::from(self.shape.left)
    }

    pub fn top(&self) -> i32 {
        self.y + i32::from(self.shape.top)
    }

    /// The row of the lowest cell.
    pub fn bottom(&self) -> i32 {
        self.top() + i32::from(self.shape.height) - 1
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
            ..self
        }
    }

    /// The cells, top row first.
    pub fn cells(&self) -> Cells {
        let mut bits = u32::from_le_bytes(self.shape.rows);
        core::array::from_fn(|_| {
            let bit = bits.trailing_zeros() as i32;
            bits &= bits - 1;
            (self.left() + bit % 8, self.top() + bit / 8)
        })
    }
}
