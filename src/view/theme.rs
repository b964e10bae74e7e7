//! Every colour.

use crate::game::{Cell, Piece};
use crate::raster::{Colour, blend};

pub const BLACK: Colour = 0x000000;
pub const WHITE: Colour = 0xffffff;
const NET_ALPHA: u32 = 0x16;
pub const NET: Colour = blend(BLACK, WHITE, NET_ALPHA);
pub const NET_CROSSING: Colour = blend(NET, WHITE, NET_ALPHA);
pub const FILLER: Colour = 0x6b7280;
pub const FRAME: Colour = 0x4b5563;
pub const HIGHLIGHT: Colour = 0x1f2937;
pub const DIM: Colour = 0x9099a8;
pub const ACCENT: Colour = piece(Piece::O);
pub const GOOD: Colour = piece(Piece::S);
pub const DANGER: Colour = piece(Piece::Z);

pub const fn piece(piece: Piece) -> Colour {
    [
        0x22d3ee, 0xfacc15, 0xfb923c, 0x3b82f6, 0x22c55e, 0xef4444, 0xa855f7,
    ][piece as usize]
}

pub fn cell(cell: Cell) -> Colour {
    match cell {
        Cell::Empty => BLACK,
        Cell::Falling(kind) | Cell::Locked(kind) => piece(kind),
        Cell::Filler => FILLER,
    }
}
