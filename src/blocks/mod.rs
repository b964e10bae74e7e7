//! The board's picture: inset blocks with white borders, on a faint net.

mod block;
mod grid;
mod tiles;

pub use block::{Blocks, Tile, unit_px};
pub use grid::paint_board;
pub use tiles::{Colours, Tiles};

use crate::game::Game;
use crate::raster::{BoardArea, Canvas, Picture, Rect};
use alloc::vec;

pub const MIN_CELL_PX: usize = 5;
pub const MAX_CELL_PX: usize = 200;
pub const DEFAULT_CELL_PX: usize = 20;

/// Draws the board and its falling piece at the canvas's top left, and nothing else.
///
/// It covers [`Game::size`] times the style's cell: 240x400 px for the classic game.
///
/// ```
/// # use tetraframe::{Canvas, Replay, Style, draw_board};
/// let game = Replay::parse(b"tetraframe replay 1\nmode classic\npieces O")?.play();
/// let mut pixels = vec![0u32; 240 * 400];
/// draw_board(&game, &Style::default(), &mut Canvas::new(&mut pixels, 240, 400)?);
/// assert_eq!(pixels[10 * 240 + 10], 0xfacc15); // the O
/// assert_eq!(pixels[10 * 240 + 20], 0xffffff); // its border
/// assert_eq!(pixels[10 * 240 + 60], 0x161616); // the net
/// # Ok::<(), tetraframe::Error>(())
/// ```
pub fn draw_board(game: &Game, style: &Style, canvas: &mut Canvas<'_>) {
    let (columns, rows) = (game.field().width, game.field().height);
    let area = style.area_of(game);
    let mut tiles = Tiles::empty(columns, rows);
    tiles.put_game(game, style, &Colours::STANDARD);
    let blocks = Colours::STANDARD.blocks(style.cell_px, columns);
    if style.is_flat {
        blocks.paint_flat(canvas, area, tiles.as_slice());
    } else {
        paint_board(canvas, area, &blocks, tiles.as_slice());
    }
}

impl Picture {
    /// What [`draw_board`] draws, and no more: [`Game::size`] times the style's cell.
    pub fn of_board(game: &Game, style: &Style) -> Self {
        let (area, cell_px) = (style.area_of(game), style.cell_px);
        let border_px = if style.is_flat { 0 } else { unit_px(cell_px) };
        let drawn = Self::drawn((area.width(), area.height()), |canvas| {
            draw_board(game, style, canvas);
            vec![BoardArea {
                area,
                cell_px,
                border_px,
            }]
        });
        drawn.expect("the largest board at the largest cell fits a picture")
    }
}

/// How [`draw_board`](crate::draw_board) draws: by default 20 px cells, no ghost, no patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Style {
    pub(crate) cell_px: i32,
    pub(crate) ghost: bool,
    pub(crate) patterns: bool,
    pub(crate) is_flat: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            cell_px: DEFAULT_CELL_PX as i32,
            ghost: false,
            patterns: false,
            is_flat: false,
        }
    }
}

impl Style {
    /// Pixels a cell, clamped to 5 to 200.
    pub fn cell(self, px: usize) -> Self {
        Self {
            cell_px: px.clamp(MIN_CELL_PX, MAX_CELL_PX) as i32,
            is_flat: false,
            ..self
        }
    }

    /// In place of [`cell`](Self::cell), for an LED wall: each cell is a plain square of `px` pixels, clamped to 1 to 200, on black.
    /// There is no net, border or pattern.
    pub fn flat(self, px: usize) -> Self {
        Self {
            cell_px: px.clamp(1, MAX_CELL_PX) as i32,
            is_flat: true,
            ..self
        }
    }

    fn area_of(self, game: &Game) -> Rect {
        let field = game.field();
        Rect::new(
            0,
            0,
            field.width * self.cell_px,
            field.height * self.cell_px,
        )
    }

    /// Show where the piece will land, in the modes that have a ghost.
    pub fn ghost(self, ghost: bool) -> Self {
        Self { ghost, ..self }
    }

    /// Mark each piece, so that all seven can be told apart without colour.
    pub fn patterns(self, patterns: bool) -> Self {
        Self { patterns, ..self }
    }
}
