//! The block that everything is built from, painted one at a time.

use crate::game::Piece;
use crate::raster::{Canvas, Colour, Rect, blend};

/// 3x3 marks, one octal digit a row, in the order of [`Piece`].
const PATTERNS: [u16; 7] = [0o070, 0o757, 0o447, 0o020, 0o124, 0o421, 0o722];
const GHOST_ALPHA: u32 = 0x30;
const GHOST_OUTLINE_ALPHA: u32 = 0xb0;
const BOLD_GHOST_ALPHA: u32 = 0x1c;
const FLAT_GHOST_ALPHA: u32 = 0x55;

const KIND_SHIFT: u32 = 24;
const GHOST: u32 = 1;
const BOLD_GHOST: u32 = 2;
const PLAIN: u32 = 3;
const FIRST_PATTERN: u32 = 4;

/// What to paint in one cell. Its kind is in the top byte, and its colour in the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile(pub u32);

impl Tile {
    pub const EMPTY: Self = Self(0);

    pub fn block(colour: Colour, pattern: Option<Piece>) -> Self {
        let kind = pattern.map_or(PLAIN, |piece| FIRST_PATTERN + piece as u32);
        Self(kind << KIND_SHIFT | colour)
    }

    pub fn ghost(colour: Colour) -> Self {
        Self(GHOST << KIND_SHIFT | colour)
    }

    /// A ghost with a thicker outline, in the colour as it is given.
    pub fn bold_ghost(colour: Colour) -> Self {
        Self(BOLD_GHOST << KIND_SHIFT | colour)
    }

    fn kind(self) -> u32 {
        self.0 >> KIND_SHIFT
    }

    pub fn is_block(self) -> bool {
        self.kind() >= PLAIN
    }

    /// Whether it is more than an empty cell or a plain block.
    pub fn has_detail(self) -> bool {
        !matches!(self.kind(), 0 | PLAIN)
    }

    pub fn colour(self) -> Colour {
        self.0 & 0xff_ffff
    }
}

/// Half a border's width: 1 px at 20 px a cell, and always whole so that edges stay sharp.
pub fn unit_px(cell_px: i32) -> i32 {
    ((cell_px + 10) / 20).max(1)
}

/// How a grid of blocks is painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blocks {
    pub cell_px: i32,
    pub columns: i32,
    pub ground: Colour,
    pub border: Colour,
}

impl Blocks {
    /// The square of the tile at `index`, in a grid whose top left is that of `area`.
    pub fn square(&self, area: Rect, index: usize) -> Rect {
        let index = index as i32;
        area.cell(self.cell_px, (index % self.columns, index / self.columns))
    }

    /// Paints the blocks with their whole borders, which reach a unit beyond `area`.
    pub fn paint(&self, canvas: &mut Canvas<'_>, area: Rect, tiles: &[u32]) {
        let unit = unit_px(self.cell_px);
        for (index, &tile) in tiles.iter().enumerate() {
            let (tile, square) = (Tile(tile), self.square(area, index));
            if tile.is_block() {
                canvas.fill(square.inset(-unit), self.border);
                canvas.fill(square.inset(unit), self.ground);
                canvas.fill(square.inset(2 * unit), tile.colour());
            }
            self.paint_detail(canvas, square, tile);
        }
    }

    /// Paints each tile as a square of one colour.
    pub fn paint_flat(&self, canvas: &mut Canvas<'_>, area: Rect, tiles: &[u32]) {
        for (index, tile) in tiles.iter().copied().map(Tile).enumerate() {
            let colour = match tile.kind() {
                0 => self.ground,
                GHOST => blend(self.ground, tile.colour(), FLAT_GHOST_ALPHA),
                _ => tile.colour(),
            };
            canvas.fill(self.square(area, index), colour);
        }
    }

    /// Paints a ghost, or a block's pattern.
    pub(super) fn paint_detail(&self, canvas: &mut Canvas<'_>, square: Rect, tile: Tile) {
        let unit = unit_px(self.cell_px);
        let shade = |alpha| blend(self.ground, tile.colour(), alpha);
        if tile.kind() == BOLD_GHOST {
            let outline_px = (self.cell_px / 8).max(1);
            canvas.fill(square.inset(unit), tile.colour());
            canvas.fill(square.inset(unit + outline_px), shade(BOLD_GHOST_ALPHA));
        } else if tile.kind() == GHOST {
            canvas.fill(square.inset(2 * unit), shade(GHOST_OUTLINE_ALPHA));
            canvas.fill(square.inset(3 * unit), shade(GHOST_ALPHA));
        } else if let Some(piece) = tile.kind().checked_sub(FIRST_PATTERN) {
            let dot_px = ((self.cell_px - 4 * unit) / 4).max(1);
            let corner = square.inset((self.cell_px - 3 * dot_px) / 2);
            for dot in (0..9).filter(|dot| PATTERNS[piece as usize] >> (8 - dot) & 1 == 1) {
                canvas.fill(corner.cell(dot_px, (dot % 3, dot / 3)), self.ground);
            }
        }
    }
}
