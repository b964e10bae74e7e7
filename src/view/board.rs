//! A game's board.

use super::grid::Grid;
use super::style::Style;
use super::{block, theme};
use crate::game::{Cell, Game};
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
    let field = game.field();
    draw(
        canvas,
        Rect::new(
            0,
            0,
            field.width * style.cell_px,
            field.height * style.cell_px,
        ),
        style,
        game,
    );
}

/// Shows `each` the filled cells in `rows`: the stack, then the falling piece.
fn for_cells(game: &Game, rows: core::ops::Range<i32>, mut each: impl FnMut((i32, i32), Cell)) {
    for y in rows.clone().filter(|&y| game.field().row(y) != 0) {
        for x in (0..game.field().width).filter(|x| game.field().row(y) >> x & 1 == 1) {
            each((x, y), game.board().cell(x, y));
        }
    }
    if let Some(at) = game.piece() {
        at.cells()
            .into_iter()
            .filter(|(_, y)| rows.contains(y))
            .for_each(|place| each(place, Cell::Falling(at.piece)));
    }
}

pub fn draw(canvas: &mut Canvas<'_>, board: Rect, style: &Style, game: &Game) {
    let field = game.field();
    let mut grid = Grid::new((field.width, field.height), canvas);
    for_cells(game, 0..field.height, |(x, y), cell| {
        grid.put(x, y, theme::cell(cell))
    });
    grid.draw(canvas, board, style);
    if style.patterns {
        for_cells(game, 0..field.height, |place, cell| {
            block::mark(canvas, block::square(board, style, place), style, cell)
        });
    }
    if let (true, Some(at), Some(cells)) = (
        style.ghost && game.rules().ghost,
        game.piece(),
        game.ghost(),
    ) {
        for place in cells
            .into_iter()
            .filter(|&(x, y)| y >= 0 && game.cell(x, y) == Cell::Empty)
        {
            block::ghost(canvas, block::square(board, style, place), style, at.piece);
        }
    }
}

/// The cells in the `rows` above the board.
pub fn draw_above(canvas: &mut Canvas<'_>, board: Rect, style: &Style, game: &Game, rows: i32) {
    for_cells(game, -rows..0, |place, cell| {
        block::draw(canvas, block::square(board, style, place), style, cell)
    });
}

/// The net alone.
pub fn draw_empty(canvas: &mut Canvas<'_>, board: Rect, style: &Style) {
    Grid::new(
        (board.width / style.cell_px, board.height / style.cell_px),
        canvas,
    )
    .draw(canvas, board, style);
}
