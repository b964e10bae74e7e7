use super::block::Tile;
use crate::game::{MAX_HEIGHT, MAX_WIDTH};

/// A grid with no more cells than the largest board.
pub struct Tiles {
    tiles: [u32; MAX_WIDTH * MAX_HEIGHT],
    pub columns: i32,
    pub rows: i32,
}

impl Tiles {
    pub fn empty(columns: i32, rows: i32) -> Self {
        Self {
            tiles: [Tile::EMPTY.0; _],
            columns,
            rows,
        }
    }

    /// Row after row.
    pub fn as_slice(&self) -> &[u32] {
        &self.tiles[..(self.columns * self.rows) as usize]
    }

    /// A cell above the grid is left out.
    pub fn put(&mut self, (x, y): (i32, i32), tile: Tile) {
        if y >= 0 {
            self.tiles[(y * self.columns + x) as usize] = tile.0;
        }
    }
}
