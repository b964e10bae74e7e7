//! Which cells are filled, as a bit a cell. Collision and search need no more.

use super::param::MAX_HEIGHT;
use super::piece::Placed;

/// The rows above the board, where pieces can enter and the stack can rise. Their y is negative.
pub const HIDDEN_ROWS: i32 = 20;
/// Four spare rows below the floor let any shape be tested as four rows.
pub const STORED_ROWS: usize = HIDDEN_ROWS as usize + MAX_HEIGHT + 4;

/// Row numbers, as bits counted from the highest hidden row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u64);

impl RowSet {
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Those that are not hidden.
    pub fn on_board(self) -> Self {
        Self(self.0 & u64::MAX << HIDDEN_ROWS)
    }

    /// The y of each row, from the top down.
    pub fn iter(self) -> impl Iterator<Item = i32> {
        bits(self.0).map(|bit| bit - HIDDEN_ROWS)
    }
}

/// The numbers of the set bits, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = i32> {
    core::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit as i32)
    })
}

/// Where row `y` is in an array that has an element for each row.
pub fn index(y: i32) -> usize {
    (y + HIDDEN_ROWS) as usize
}

/// Removes rows from such an array. The rows above them fall.
pub fn collapse<T: Copy>(rows: &mut [T], gone: RowSet, empty: T) {
    for y in gone.iter() {
        rows.copy_within(..index(y), 1);
        rows[0] = empty;
    }
}

/// Lifts the rows of such an array, and puts a new one on the floor.
pub fn lift<T: Copy>(rows: &mut [T], height: i32, new: T) {
    rows.copy_within(1..index(height), 0);
    rows[index(height - 1)] = new;
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    rows: [u32; STORED_ROWS],
    pub width: i32,
    pub height: i32,
    /// The highest row a piece may enter.
    ceiling: i32,
}

impl Field {
    pub fn new(width: usize, height: usize, open_top: bool) -> Self {
        let ceiling = if open_top { -HIDDEN_ROWS } else { 0 };
        Self {
            rows: [0; STORED_ROWS],
            width: width as i32,
            height: height as i32,
            ceiling,
        }
    }

    pub fn row(&self, y: i32) -> u32 {
        self.rows[index(y)]
    }

    /// How many rows a piece may be in, with those above the board.
    pub fn open_rows(&self) -> i32 {
        self.height - self.ceiling
    }

    pub fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    /// Whether a cell is filled. The walls and the floor count as filled.
    pub fn is_blocked(&self, x: i32, y: i32) -> bool {
        let inside = (0..self.width).contains(&x) && (-HIDDEN_ROWS..self.height).contains(&y);
        !inside || self.row(y) >> x & 1 == 1
    }

    /// The highest row with a cell in it, or the floor.
    pub fn top(&self) -> i32 {
        let first = self.rows.iter().position(|&row| row != 0);
        first.map_or(self.height, |at| at as i32 - HIDDEN_ROWS)
    }

    #[inline]
    pub fn fits(&self, at: &Placed) -> bool {
        let (left, top) = (at.left(), at.top());
        left >= 0
            && left + i32::from(at.shape.width) <= self.width
            && top >= self.ceiling
            && at.bottom() < self.height
            && !self.overlaps(at.shape.rows, left, top)
    }

    fn overlaps(&self, shape: [u8; 4], left: i32, top: i32) -> bool {
        let rows = &self.rows[index(top)..][..4];
        let hit = |y: usize| rows[y] & u32::from(shape[y]) << left;
        hit(0) | hit(1) | hit(2) | hit(3) != 0
    }

    #[inline]
    pub fn moved(&self, from: Placed, dx: i32, dy: i32) -> Option<Placed> {
        Some(from.moved(dx, dy)).filter(|to| self.fits(to))
    }

    /// Where a piece that fits comes to rest if it falls straight down.
    pub fn landing(&self, from: Placed) -> Placed {
        let room = self.height - 1 - from.bottom();
        // Most of a fall is through rows that are quite empty.
        let rows = &self.rows[index(from.top())..index(self.height)];
        let empty_rows = rows.iter().take_while(|&&row| row == 0).count() as i32;
        let free = (empty_rows - i32::from(from.shape.height)).max(0);
        let blocked = (free..room)
            .find(|fall| self.overlaps(from.shape.rows, from.left(), from.top() + fall + 1));
        from.moved(0, blocked.unwrap_or(room))
    }

    pub fn fill(&mut self, x: i32, y: i32) {
        self.rows[index(y)] |= 1 << x;
    }

    /// Adds a row with one hole under the stack. Says whether a cell was lifted out at the top.
    pub fn raise(&mut self, hole: u8) -> bool {
        let (has_overflowed, row) = (self.rows[0] != 0, self.full_row() & !(1 << hole));
        lift(&mut self.rows, self.height, row);
        has_overflowed
    }

    /// The rows that are full with a piece in them.
    pub fn completed_by(&self, at: &Placed) -> RowSet {
        let (mut full, left, top) = (0, at.left(), at.top());
        for (y, &cells) in (top..).zip(&at.shape.rows[..at.shape.height.into()]) {
            full |=
                u64::from(self.row(y) | u32::from(cells) << left == self.full_row()) << index(y);
        }
        RowSet(full)
    }

    pub fn filled_cells(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn remove(&mut self, gone: RowSet) {
        collapse(&mut self.rows, gone, 0);
    }
}
