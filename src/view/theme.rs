//! Every colour, as a value that the view is given.

use super::scene::{Blocks, Tile};
use crate::game::{Cell, Piece};
use crate::raster::Colour;

/// What a colour is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Background,
    Text,
    Dim,
    Frame,
    Highlight,
    Accent,
    Good,
    Danger,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub background: Colour,
    /// Values, and the border of every block.
    pub text: Colour,
    pub dim: Colour,
    pub frame: Colour,
    pub highlight: Colour,
    pub accent: Colour,
    pub good: Colour,
    pub danger: Colour,
    /// In the order of [`Piece`].
    pub pieces: [Colour; 7],
    pub filler: Colour,
}

impl Theme {
    /// Its board is promised to the pixel.
    pub const STANDARD: Self = Self {
        background: 0x000000,
        text: 0xffffff,
        dim: 0x9099a8,
        frame: 0x4b5563,
        highlight: 0x1f2937,
        accent: 0xfacc15,
        good: 0x22c55e,
        danger: 0xef4444,
        pieces: [
            0x22d3ee, 0xfacc15, 0xfb923c, 0x3b82f6, 0x22c55e, 0xef4444, 0xa855f7,
        ],
        filler: 0x6b7280,
    };

    pub fn colour(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Background => self.background,
            Tone::Text => self.text,
            Tone::Dim => self.dim,
            Tone::Frame => self.frame,
            Tone::Highlight => self.highlight,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Danger => self.danger,
        }
    }

    pub fn piece(&self, piece: Piece) -> Colour {
        self.pieces[piece as usize]
    }

    pub fn tile(&self, cell: Cell, patterns: bool) -> Tile {
        match cell {
            Cell::Empty => Tile::EMPTY,
            Cell::Falling(piece) | Cell::Locked(piece) => {
                Tile::block(self.piece(piece), patterns.then_some(piece))
            }
            Cell::Filler => Tile::block(self.filler, None),
        }
    }

    pub fn blocks(&self, cell_px: i32, columns: i32) -> Blocks {
        Blocks {
            cell_px,
            columns,
            ground: self.background,
            border: self.text,
        }
    }
}
