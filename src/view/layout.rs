//! Where things go, from the size of the canvas and the board alone.

use super::frame::Frame;
use super::pen::Pen;
use crate::config::{DEFAULT_CELL_PX, MIN_CELL_PX, Setting, Settings};
use crate::raster::Rect;

/// Menus are a square this many font pixels across: 40 characters.
pub const PAGE: i32 = 240;
/// Room to see a piece enter.
pub const ROWS_ABOVE: i32 = 2;
/// Smaller boards are laid out as this one is, so that the cell keeps its size across modes.
const STANDARD_BOARD: (i32, i32) = (12, 20);
const FONT_PIXELS_PER_CELL: i32 = 10;
/// In font pixels: each side panel of the wide layout, with its margins.
const SIDE: i32 = 70;
const PANEL_HEIGHT: i32 = 200;
/// In font pixels: above and below the board in the tall layout.
pub const HEADER: i32 = 46;
const FOOTER: i32 = 26;

pub struct Layout {
    pub board: Rect,
    pub cell_px: i32,
    /// Pixels in a font pixel.
    pub scale: i32,
    /// Whether the panels stand above and below the board, not beside it.
    pub tall: bool,
    /// The top of the panels, and of what stands under the board.
    pub top: i32,
    pub bottom: i32,
}

/// The cells that the wide layout takes.
fn span((columns, rows): (i32, i32)) -> (i32, i32) {
    (
        columns.max(STANDARD_BOARD.0) + 2 * SIDE / FONT_PIXELS_PER_CELL,
        rows.max(STANDARD_BOARD.1) + 2 * ROWS_ABOVE,
    )
}

/// The cell that the settings ask for.
pub fn cell_px(settings: &Settings) -> usize {
    settings
        .number(Setting::Cell)
        .map_or(DEFAULT_CELL_PX, |px| px as usize)
}

/// The canvas on which this board has cells of `cell_px`.
pub fn size_for((columns, rows): (usize, usize), cell_px: usize) -> (usize, usize) {
    let (columns, rows) = span((columns as i32, rows as i32));
    let cell_px = cell_px as i32;
    let margin = (FONT_PIXELS_PER_CELL - cell_px).max(0) * 2 * SIDE / FONT_PIXELS_PER_CELL;
    let (least_columns, least_rows) = span(STANDARD_BOARD);
    (
        (columns * cell_px + margin).max(least_columns * FONT_PIXELS_PER_CELL) as usize,
        (rows * cell_px).max(least_rows * FONT_PIXELS_PER_CELL) as usize,
    )
}

impl Layout {
    /// Text cannot shrink below a cell of 10 px, so a smaller `asked_px` shrinks the board alone.
    pub fn new(screen: Rect, (columns, rows): (i32, i32), asked_px: i32) -> Self {
        let (across, down) = span((columns, rows));
        let fit = (screen.width / across).min(screen.height / down);
        let wide_scale = (fit / FONT_PIXELS_PER_CELL).max(1);
        let wide_cell = fit.min((screen.width - 2 * SIDE * wide_scale) / columns);
        let tall_scale = (screen.width / PAGE)
            .min(screen.height / (PAGE + HEADER + FOOTER))
            .max(1);
        let tall_cell = ((screen.height - (HEADER + FOOTER) * tall_scale) / (down - ROWS_ABOVE))
            .min(screen.width / (columns + 1));

        let tall = screen.height > screen.width && tall_cell > wide_cell;
        let (cell_px, scale) = if tall {
            (tall_cell, tall_scale)
        } else {
            (wide_cell, wide_scale)
        };
        let cell_px = if asked_px < FONT_PIXELS_PER_CELL && scale == 1 {
            cell_px.min(asked_px)
        } else {
            cell_px
        }
        .max(MIN_CELL_PX as i32);
        let (width, height) = (columns * cell_px, rows * cell_px);
        let (above, below) = if tall {
            (HEADER * scale + ROWS_ABOVE * cell_px, FOOTER * scale)
        } else {
            (0, 0)
        };
        let board = Rect::new(
            screen.x + (screen.width - width) / 2,
            screen.y + (screen.height - height + above - below) / 2,
            width,
            height,
        );
        let overhang = if tall {
            0
        } else {
            (PANEL_HEIGHT * scale - height).max(0) / 2
        };
        Self {
            board,
            cell_px,
            scale,
            tall,
            top: board.y - above - overhang,
            bottom: board.bottom() + overhang,
        }
    }

    pub fn pen<'a, 'b>(&self, frame: &'a mut Frame<'b>, x: i32, y: i32) -> Pen<'a, 'b> {
        Pen {
            frame,
            origin: (x, y),
            scale: self.scale,
        }
    }

    pub fn middle(&self) -> i32 {
        self.board.x + self.board.width / 2
    }

    /// A pen whose origin is the middle of the board.
    pub fn overlay<'a, 'b>(&self, frame: &'a mut Frame<'b>) -> Pen<'a, 'b> {
        self.pen(frame, self.middle(), self.board.y + self.board.height / 2)
    }

    /// A pen whose origin is the middle of the first line under the board.
    pub fn footer<'a, 'b>(&self, frame: &'a mut Frame<'b>) -> Pen<'a, 'b> {
        self.pen(frame, self.middle(), self.bottom + 6 * self.scale)
    }
}

/// The largest page that fits, centred.
pub fn page<'a, 'b>(frame: &'a mut Frame<'b>, screen: Rect) -> Pen<'a, 'b> {
    let scale = (screen.width.min(screen.height) / PAGE).max(1);
    Pen {
        frame,
        origin: (
            screen.x + (screen.width - PAGE * scale) / 2,
            screen.y + (screen.height - PAGE * scale) / 2,
        ),
        scale,
    }
}
