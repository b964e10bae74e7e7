//! A game's board, as tiles.

use super::scene::{Tile, Tiles, paint_board};
use super::style::Style;
use super::theme::Theme;
use crate::game::{Cell, Game, Piece, bits};
use crate::raster::{Canvas, Rect};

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
    let area = Rect::new(0, 0, columns * style.cell_px, rows * style.cell_px);
    let mut tiles = Tiles::empty(columns, rows);
    tiles.put_game(game, style, &Theme::STANDARD);
    let blocks = Theme::STANDARD.blocks(style.cell_px, columns);
    if style.is_flat {
        blocks.paint_flat(canvas, area, tiles.as_slice());
    } else {
        paint_board(canvas, area, &blocks, tiles.as_slice());
    }
}

impl Cell {
    /// Its colour on the board that [`draw_board`] draws, as `0x00RRGGBB`.
    pub fn colour(self) -> u32 {
        Theme::STANDARD.tile(self, false).colour()
    }
}

impl Piece {
    /// The [colour](Cell::colour) of its cells.
    pub fn colour(self) -> u32 {
        Theme::STANDARD.piece(self)
    }
}

impl Tiles {
    /// The stack, the ghost and the falling piece.
    pub fn put_game(&mut self, game: &Game, style: &Style, theme: &Theme) {
        for y in 0..self.rows {
            for x in bits(game.field().row(y).into()) {
                self.put((x, y), theme.tile(game.board().cell(x, y), style.patterns));
            }
        }
        let Some(at) = game.piece() else { return };
        if style.ghost && game.rules().ghost {
            for place in game.field().landing(at).cells() {
                self.put(place, Tile::ghost(theme.piece(at.piece)));
            }
        }
        for place in at.cells() {
            self.put(place, theme.tile(Cell::Falling(at.piece), style.patterns));
        }
    }
}
