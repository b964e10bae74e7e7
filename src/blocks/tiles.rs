//! What to paint in each cell of a board, and in which colour.

use super::Style;
use super::block::{Blocks, Tile};
use crate::game::{Cell, Game, MAX_HEIGHT, MAX_WIDTH, Piece, bits};
use crate::raster::Colour;

/// The colours of a board.
#[derive(Clone, Copy)]
pub struct Colours {
    pub ground: Colour,
    pub border: Colour,
    /// In the order of [`Piece`].
    pub pieces: [Colour; 7],
    pub filler: Colour,
}

impl Colours {
    /// A board in these colours is promised to the pixel.
    pub const STANDARD: Self = Self {
        ground: 0x000000,
        border: 0xffffff,
        pieces: [
            0x22d3ee, 0xfacc15, 0xfb923c, 0x3b82f6, 0x22c55e, 0xef4444, 0xa855f7,
        ],
        filler: 0x6b7280,
    };

    pub fn tile(&self, cell: Cell, patterns: bool) -> Tile {
        match cell {
            Cell::Empty => Tile::EMPTY,
            Cell::Falling(piece) | Cell::Locked(piece) => {
                Tile::block(self.pieces[piece as usize], patterns.then_some(piece))
            }
            Cell::Filler => Tile::block(self.filler, None),
        }
    }

    pub fn blocks(&self, cell_px: i32, columns: i32) -> Blocks {
        Blocks {
            cell_px,
            columns,
            ground: self.ground,
            border: self.border,
        }
    }
}

impl Cell {
    /// Its colour on the board that [`draw_board`](crate::draw_board) draws, as `0x00RRGGBB`.
    pub fn colour(self) -> u32 {
        Colours::STANDARD.tile(self, false).colour()
    }
}

impl Piece {
    /// The [colour](Cell::colour) of its cells.
    pub fn colour(self) -> u32 {
        Colours::STANDARD.pieces[self as usize]
    }
}

/// A grid of tiles. It lives on the stack, so that drawing allocates nothing.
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

    /// The stack, the ghost and the falling piece.
    pub fn put_game(&mut self, game: &Game, style: &Style, colours: &Colours) {
        for y in 0..self.rows {
            for x in bits(game.field().row(y).into()) {
                self.put(
                    (x, y),
                    colours.tile(game.board().cell(x, y), style.patterns),
                );
            }
        }
        let Some(at) = game.piece() else { return };
        let falling = colours.tile(Cell::Falling(at.piece), style.patterns);
        if style.ghost && game.rules().ghost {
            for place in game.field().landing(at).cells() {
                self.put(place, Tile::ghost(falling.colour()));
            }
        }
        for place in at.cells() {
            self.put(place, falling);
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
