use super::colour::{Colour, blend};
use super::rect::Rect;
use crate::error::{Error, error};
use core::{fmt, ops::Range};

/// Keeps every coordinate far from overflow.
const MAX_SIDE_PX: usize = 65_535;

/// Pixels that you own, borrowed for drawing: `0x00RRGGBB`, row after row.
///
/// Whatever does not fit is clipped, and nothing outside the canvas is written.
///
/// ```
/// # use tetraframe::Canvas;
/// let mut screen = vec![0u32; 800 * 600];
/// let mut whole = Canvas::new(&mut screen, 800, 600)?;
/// assert_eq!(whole.region(700, 0, 240, 400).size(), (100, 400));
/// assert!(Canvas::new(&mut [0; 10], 4, 4).is_err());
/// # Ok::<(), tetraframe::Error>(())
/// ```
pub struct Canvas<'a> {
    pixels: &'a mut [Colour],
    /// The size of the buffer, which may hold only a part of the picture.
    width: usize,
    height: usize,
    stride: usize,
    /// Clockwise quarter turns from the picture to the buffer.
    quarters: u8,
    /// The size of the whole picture.
    picture: (i32, i32),
    /// Where the buffer's top left is in the turned picture.
    corner: (i32, i32),
}

impl<'a> Canvas<'a> {
    /// A canvas whose rows follow each other with no gap.
    ///
    /// # Errors
    /// As for [`with_stride`](Self::with_stride).
    pub fn new(pixels: &'a mut [u32], width: usize, height: usize) -> Result<Self, Error> {
        Self::with_stride(pixels, width, height, width)
    }

    /// A canvas whose rows begin `stride` pixels apart.
    ///
    /// # Errors
    /// The buffer is too small, the stride is less than the width, or a side is over 65,535 px.
    pub fn with_stride(
        pixels: &'a mut [u32],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Self, Error> {
        check_sides(width, height)?;
        if stride < width {
            return Err(error!(
                "a stride of {stride} is less than the width of {width}"
            ));
        }
        let needed = if width.min(height) == 0 {
            0
        } else {
            (height - 1).saturating_mul(stride).saturating_add(width)
        };
        if pixels.len() < needed {
            return Err(error!(
                "a {width}x{height} canvas needs {needed} pixels, but the buffer has {}",
                pixels.len()
            ));
        }
        Ok(Self {
            pixels,
            width,
            height,
            stride,
            quarters: 0,
            picture: (width as i32, height as i32),
            corner: (0, 0),
        })
    }

    /// A `width` by `height` canvas of which you hold only the rows from `top`, as many as `pixels`
    /// has room for. Draw the same thing on each strip in turn, and no whole picture is needed.
    ///
    /// ```
    /// # use tetraframe::{Canvas, Game, Mode, Setup, Style, draw_board};
    /// let game = Game::new(&Setup::new(Mode::Classic))?;
    /// let mut rows = [0; 240 * 16];
    /// draw_board(&game, &Style::default(), &mut Canvas::strip(&mut rows, 240, 400, 192)?);
    /// assert_eq!(rows[8 * 240 + 120], 0x2a2a2a); // row 200 of the picture
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    ///
    /// # Errors
    /// A side is over 65,535 px.
    pub fn strip(
        pixels: &'a mut [u32],
        width: usize,
        height: usize,
        top: usize,
    ) -> Result<Self, Error> {
        check_sides(width, height)?;
        let top = top.min(height);
        let rows = (pixels.len() / width.max(1)).min(height - top);
        Ok(Self {
            picture: (width as i32, height as i32),
            corner: (0, top as i32),
            ..Self::new(pixels, width, rows)?
        })
    }

    /// The part of this canvas that lies in the given rectangle.
    pub fn region(&mut self, x: usize, y: usize, width: usize, height: usize) -> Canvas<'_> {
        let (most_x, most_y) = self.size();
        let (x, y) = (x.min(most_x), y.min(most_y));
        let picture = (width.min(most_x - x) as i32, height.min(most_y - y) as i32);
        let area = self.in_buffer(Rect::new(x as i32, y as i32, picture.0, picture.1));
        let (columns, rows) = self.clip(area);
        let start = if rows.is_empty() {
            0
        } else {
            rows.start * self.stride + columns.start
        };
        Canvas {
            pixels: &mut self.pixels[start..],
            width: columns.len(),
            height: rows.len(),
            stride: self.stride,
            quarters: 0,
            picture,
            corner: (columns.start as i32 - area.x, rows.start as i32 - area.y),
        }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.picture.0 as usize, self.picture.1 as usize)
    }

    /// Treats these pixels as a window on a larger picture, which is turned clockwise by
    /// `quarters`. The window's top left is at `corner` of the turned picture.
    pub(crate) fn showing(
        &mut self,
        picture: (i32, i32),
        quarters: u8,
        corner: (i32, i32),
    ) -> Canvas<'_> {
        Canvas {
            pixels: self.pixels,
            quarters,
            picture,
            corner: (self.corner.0 + corner.0, self.corner.1 + corner.1),
            ..*self
        }
    }

    pub(crate) fn quarters(&self) -> u8 {
        self.quarters
    }

    /// Where a rectangle of the picture lies in the buffer.
    pub(crate) fn in_buffer(&self, rect: Rect) -> Rect {
        let (x, y) = self.corner;
        rect.turned(self.quarters, self.picture).moved(-x, -y)
    }

    /// Whether any of a rectangle of the picture is in the buffer.
    pub(crate) fn shows(&self, rect: Rect) -> bool {
        let (_, rows) = self.clip(self.in_buffer(rect));
        !rows.is_empty()
    }

    /// Whether all of the buffer is in a rectangle of the picture.
    pub(crate) fn is_inside(&self, rect: Rect) -> bool {
        self.clip(self.in_buffer(rect)) == (0..self.width, 0..self.height)
    }

    /// The columns and rows that a rectangle covers, in the buffer's own coordinates.
    /// All clipping is here.
    pub(crate) fn clip(&self, rect: Rect) -> (Range<usize>, Range<usize>) {
        let within = |from: i32, to: i32, limit: usize| {
            (from.max(0) as usize).min(limit)..(to.max(0) as usize).min(limit)
        };
        let columns = within(rect.x, rect.right(), self.width);
        let rows = if columns.is_empty() {
            0..0
        } else {
            within(rect.y, rect.bottom(), self.height)
        };
        (columns, rows)
    }

    pub(crate) fn line(&mut self, y: usize, columns: &Range<usize>) -> &mut [Colour] {
        &mut self.pixels[span(y, self.stride, columns)]
    }

    /// Copies some columns of row `from` into each of `rows`, which must all be below it.
    pub(crate) fn copy_line(&mut self, from: usize, rows: Range<usize>, columns: &Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let (above, below) = self.pixels.split_at_mut(rows.start * self.stride);
        let source = &above[span(from, self.stride, columns)];
        for y in 0..rows.len() {
            below[span(y, self.stride, columns)].copy_from_slice(source);
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        let (columns, mut rows) = self.clip(self.in_buffer(rect));
        // Copying is vectorized even when the build is optimized for size; filling is not.
        if let Some(first) = rows.next() {
            self.line(first, &columns).fill(colour);
            self.copy_line(first, rows, &columns);
        }
    }

    pub(crate) fn tint(&mut self, rect: Rect, colour: Colour, alpha: u32) {
        let (columns, rows) = self.clip(self.in_buffer(rect));
        // The picture is runs of one colour, so most pixels blend as the one before did.
        let (mut under, mut result) = (colour, colour);
        for y in rows {
            for pixel in self.line(y, &columns) {
                if *pixel != under {
                    under = *pixel;
                    result = blend(under, colour, alpha);
                }
                *pixel = result;
            }
        }
    }
}

/// Where some columns of row `y` are in a buffer.
fn span(y: usize, stride: usize, columns: &Range<usize>) -> Range<usize> {
    y * stride + columns.start..y * stride + columns.end
}

fn check_sides(width: usize, height: usize) -> Result<(), Error> {
    if width.max(height) > MAX_SIDE_PX {
        return Err(error!(
            "a canvas is at most {MAX_SIDE_PX} px a side, not {width}x{height}"
        ));
    }
    Ok(())
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas")
            .field("size", &self.size())
            .field("stride", &self.stride)
            .finish_non_exhaustive()
    }
}
