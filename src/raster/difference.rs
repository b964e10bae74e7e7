//! How two pictures differ, in words and as a picture.

use super::colour::{Colour, blend};
use super::picture::{BoardArea, Picture};
use super::rect::Rect;
use crate::error::{Error, error};
use crate::text::append;
use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec::Vec};

/// With two boards, the message then stays well under 2 kB.
const MOST_CELLS_NAMED: usize = 40;
const WRONG: Colour = 0xff0000;
/// A pixel that is right keeps so many 255ths of its light.
const RIGHT_ALPHA: u32 = 64;

impl Picture {
    /// Checks that this is the picture that was expected.
    ///
    /// ```
    /// # use tetraframe::{Game, Mode, Picture, Setup, Style};
    /// let with_row = |row| {
    ///     let game = Game::new(&Setup::new(Mode::Classic).rows(&[row])).unwrap();
    ///     Picture::of_board(&game, &Style::default())
    /// };
    /// let fault = with_row("..T.........").compare(&with_row("..S.........")).unwrap_err();
    /// assert_eq!(
    ///     fault.to_string(),
    ///     "256 of 96000 pixels differ, within x 42 to 57 and y 382 to 397. \
    ///     The first, at (42, 382), is #a855f7 and should be #22c55e. On the board: cell (2, 19)."
    /// );
    /// ```
    ///
    /// # Errors
    /// It is not. The message, of under 2 kB, says how many pixels differ and where, gives the first
    /// with both colours, and names the cells of any board that either was drawn with.
    pub fn compare(&self, expected: &Self) -> Result<(), Error> {
        let ((width, height), wanted) = (self.size(), expected.size());
        if (width, height) != wanted {
            let (wanted_width, wanted_height) = wanted;
            return Err(error!(
                "the picture is {width}x{height} and should be {wanted_width}x{wanted_height}"
            ));
        }
        let wrong = || {
            let indices =
                (0..self.pixels.len()).filter(|&at| self.pixels[at] != expected.pixels[at]);
            indices.map(|at| Rect::new((at % width) as i32, (at / width) as i32, 1, 1))
        };
        let Some(first) = wrong().next() else {
            return Ok(());
        };
        let (all, x, y) = (wrong().fold(first, Rect::union), first.x(), first.y());
        let mut message = format!(
            "{} of {} pixels differ, within x {} to {} and y {} to {}. \
            The first, at ({x}, {y}), is #{:06x} and should be #{:06x}.",
            wrong().count(),
            self.pixels.len(),
            all.x,
            all.right() - 1,
            all.y,
            all.bottom() - 1,
            self.pixel(x, y),
            expected.pixel(x, y),
        );
        let boards = if self.boards.is_empty() {
            &expected.boards
        } else {
            &self.boards
        };
        for (board, number) in boards.iter().zip(1..) {
            match (listed(&board.cells_of(wrong())), boards.len()) {
                (None, _) => {}
                (Some(cells), 1) => append!(message, " On the board: {cells}."),
                (Some(cells), _) => append!(message, " On board {number}: {cells}."),
            }
        }
        Err(error!("{message}"))
    }

    /// This picture dimmed, and red wherever `expected` is different or has no pixel.
    #[must_use]
    pub fn difference(&self, expected: &Self) -> Self {
        let (width, (most_x, most_y)) = (self.size().0, expected.size());
        let mut marked = self.clone();
        for (index, pixel) in marked.pixels.iter_mut().enumerate() {
            let (x, y) = (index % width, index / width);
            let is_right = x < most_x && y < most_y && expected.pixel(x, y) == *pixel;
            *pixel = if is_right {
                blend(0, *pixel, RIGHT_ALPHA)
            } else {
                WRONG
            };
        }
        marked
    }
}

impl BoardArea {
    /// The cells that hold these pixels, as (row, column). A block's border reaches into its
    /// neighbours, so a cell's edge counts only if no pixel is further in.
    fn cells_of(&self, pixels: impl Iterator<Item = Rect>) -> BTreeSet<(i32, i32)> {
        let (mut by_middle, mut by_edge) = (BTreeSet::new(), BTreeSet::new());
        for pixel in pixels.filter(|pixel| pixel.overlaps(self.area)) {
            let column = (pixel.x - self.area.x) / self.cell_px;
            let row = (pixel.y - self.area.y) / self.cell_px;
            let middle = self
                .area
                .cell(self.cell_px, (column, row))
                .inset(self.border_px);
            let cells = if pixel.overlaps(middle) {
                &mut by_middle
            } else {
                &mut by_edge
            };
            cells.insert((row, column));
        }
        if by_middle.is_empty() {
            by_edge
        } else {
            by_middle
        }
    }
}

/// As (x, y), which is how `Game::cell` takes them.
fn listed(cells: &BTreeSet<(i32, i32)>) -> Option<String> {
    let named = cells.iter().take(MOST_CELLS_NAMED);
    let named = Vec::from_iter(named.map(|(y, x)| format!("({x}, {y})"))).join(" ");
    match cells.len() {
        0 => None,
        1 => Some(format!("cell {named}")),
        2..=MOST_CELLS_NAMED => Some(format!("cells {named}")),
        count => Some(format!(
            "cells {named} and {} more",
            count - MOST_CELLS_NAMED
        )),
    }
}
