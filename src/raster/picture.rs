//! A picture that owns its pixels.

use super::canvas::Canvas;
use super::colour::Colour;
use super::rect::Rect;
use crate::error::{Error, error};
use alloc::{vec, vec::Vec};
use core::fmt;

/// The largest board, at the largest cell, fits.
pub const MAX_SIDE_PX: usize = 8192;
const RED_GREEN_BLUE: Colour = 0xffffff;
/// The game never draws in this colour, so a pixel that it missed would show.
const UNPAINTED: Colour = 0xff00ff;

/// Pixels to keep, look into and [`compare`](Self::compare), for a test. Each is `0x00RRGGBB`.
///
/// It comes from [`of_board`](Self::of_board), [`of_screen`](Self::of_screen), [`of_app`](Self::of_app)
/// or a file, and is at most 8,192 px a side. Two are equal if their pixels are.
///
/// ```
/// # use tetraframe::{Game, Mode, Picture, Piece, Setup, Style};
/// let game = Game::new(&Setup::new(Mode::Classic).pieces(&[Piece::O]))?;
/// let picture = Picture::of_board(&game, &Style::default());
/// assert_eq!(picture.size(), (240, 400));
/// assert_eq!(picture.pixel(10, 10), Piece::O.colour());
/// picture.compare(&Picture::from_ppm(&picture.to_ppm())?)?;
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone)]
pub struct Picture {
    pub(super) width: i32,
    pub(super) height: i32,
    /// Row after row.
    pub(super) pixels: Vec<Colour>,
    /// So that a difference can be told in cells.
    pub(super) boards: Vec<BoardArea>,
}

/// Where a board was drawn.
#[derive(Clone, Copy)]
pub struct BoardArea {
    pub area: Rect,
    pub cell_px: i32,
    /// How far a neighbour's border reaches into a cell.
    pub border_px: i32,
}

impl Picture {
    /// Takes pixels, row after row. The top byte of each is dropped.
    ///
    /// # Errors
    /// A side is too long, or there are not `width` times `height` pixels.
    pub fn new(width: usize, height: usize, mut pixels: Vec<u32>) -> Result<Self, Error> {
        check_sides(width, height, MAX_SIDE_PX)?;
        if pixels.len() != width * height {
            let (wanted, count) = (width * height, pixels.len());
            return Err(error!(
                "a {width}x{height} picture has {wanted} pixels, not {count}"
            ));
        }
        pixels.iter_mut().for_each(|pixel| *pixel &= RED_GREEN_BLUE);
        Ok(Self {
            width: width as i32,
            height: height as i32,
            pixels,
            boards: Vec::new(),
        })
    }

    /// `draw` paints it, and says where the boards are.
    pub(crate) fn drawn(
        (width, height): (usize, usize),
        draw: impl FnOnce(&mut Canvas<'_>) -> Vec<BoardArea>,
    ) -> Result<Self, Error> {
        check_sides(width, height, MAX_SIDE_PX)?;
        let mut picture = Self::new(width, height, vec![UNPAINTED; width * height])?;
        picture.boards = draw(&mut picture.canvas());
        Ok(picture)
    }

    /// To draw on it, whole or in a [`region`](Canvas::region).
    pub fn canvas(&mut self) -> Canvas<'_> {
        let (width, height) = self.size();
        Canvas::new(&mut self.pixels, width, height).expect("a picture fits a canvas")
    }

    /// Width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.width as usize, self.height as usize)
    }

    /// The pixel at (x, y) from the top left.
    ///
    /// # Panics
    /// It is outside the picture.
    #[track_caller]
    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        let (width, height) = self.size();
        assert!(
            x < width && y < height,
            "({x}, {y}) is outside a {width}x{height} picture"
        );
        self.pixels[y * width + x]
    }

    /// All of them, row after row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The part of it that lies in the given rectangle.
    #[must_use]
    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        let (most_x, most_y) = self.size();
        let (x, y) = (x.min(most_x), y.min(most_y));
        let (width, height) = (width.min(most_x - x), height.min(most_y - y));
        let moved = |board: &BoardArea| BoardArea {
            area: board.area.moved(-(x as i32), -(y as i32)),
            ..*board
        };
        let rows = (y..y + height).flat_map(|y| &self.row(y)[x..x + width]);
        Self {
            width: width as i32,
            height: height as i32,
            pixels: rows.copied().collect(),
            boards: self.boards.iter().map(moved).collect(),
        }
    }

    /// The first (x, y), in reading order, at which `part` stands in this picture. It finds a board in
    /// a screen, wherever the layout has put it.
    pub fn find(&self, part: &Self) -> Option<(usize, usize)> {
        let ((width, height), (part_width, part_height)) = (self.size(), part.size());
        let (last_x, last_y) = (
            width.checked_sub(part_width)?,
            height.checked_sub(part_height)?,
        );
        // Most of any picture is dark, so the brightest pixel rules places out soonest.
        let bright = (0..part.pixels.len()).max_by_key(|&index| part.pixels[index])?;
        let (dx, dy) = (bright % part_width, bright / part_width);
        let is_at = |&(x, y): &(usize, usize)| {
            self.pixel(x + dx, y + dy) == part.pixels[bright]
                && (0..part_height).all(|row| self.row(y + row)[x..].starts_with(part.row(row)))
        };
        let mut places = (0..=last_y).flat_map(|y| (0..=last_x).map(move |x| (x, y)));
        places.find(is_at)
    }

    fn row(&self, y: usize) -> &[Colour] {
        let width = self.size().0;
        &self.pixels[y * width..][..width]
    }
}

pub fn check_sides(width: usize, height: usize, max_px: usize) -> Result<(), Error> {
    if width.max(height) > max_px {
        return Err(error!(
            "the picture is {width}x{height}, and may be {max_px} px a side"
        ));
    }
    Ok(())
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.pixels == other.pixels
    }
}

impl Eq for Picture {}

/// It prints its size alone. [`compare`](Picture::compare) tells how two differ.
impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
