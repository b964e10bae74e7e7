//! Where the parts of a playfield go, from the size of the screen and the board alone.

use super::frame::Frame;
use super::pen::Pen;
use crate::blocks::{DEFAULT_CELL_PX, MIN_CELL_PX, unit_px};
use crate::config::{Setting, Settings};
use crate::game::Field;
use crate::raster::Rect;

/// Room for an upright I on a stack one row short of the top.
pub const ROWS_ABOVE: i32 = 3;
pub const ROWS_BELOW: i32 = 1;
/// Smaller boards are laid out as this one is, so that the cell keeps its size across modes.
pub const STANDARD_BOARD: (i32, i32) = (12, 20);
pub const FONT_PIXELS_PER_CELL: i32 = 10;
/// How far the frame reaches beyond the board, in halves of a block's border.
pub const FRAME_UNITS: i32 = 4;

// All in font pixels.
/// What stands over the board is this wide, so the panels keep this far apart.
pub const OVERLAY_WIDTH: i32 = 100;
/// Between the board and a panel.
const GAP: i32 = 6;
/// The room for each side panel of the wide layout: at least, and at most.
const SIDE: i32 = 70;
const WIDEST_SIDE: i32 = 92;
pub const PANEL_HEIGHT: i32 = 186;
/// The tall layout has only hold and next at its sides, and the rest above and below.
const TALL_SIDE: i32 = 44;
const TALL_SCREEN: (i32, i32) = (240, 320);
pub const HEADER: i32 = 44;
pub const FOOTER: i32 = 34;
/// A page is at least this square: 40 characters across.
pub const PAGE: i32 = 240;

#[derive(Clone, Copy)]
pub struct Layout {
    pub board: Rect,
    pub cell_px: i32,
    /// Pixels in a font pixel of the panels.
    pub scale: i32,
    /// Pixels in a font pixel of what stands over the board.
    pub(super) overlay_scale: i32,
    /// Whether the figures and hints stand above and below the board, not beside it.
    pub is_tall: bool,
    /// Whether it stands for two boards, and places only what they share.
    pub is_shared: bool,
    /// The side panels, from the top of the board down to the edge of the screen. In a match, one
    /// that there is no room for is empty.
    pub left: Rect,
    pub right: Rect,
    /// The board with all that stands around it.
    pub whole: Rect,
}

/// A box in the middle of the board, for an [overlay](Layout::overlay) pen.
pub fn dialog(height: i32) -> Rect {
    Rect::new(0, 0, 0, 0).centred(OVERLAY_WIDTH - 4, height)
}

/// The cell that the settings ask for.
pub fn cell_px(settings: &Settings) -> usize {
    settings
        .number(Setting::Cell)
        .map_or(DEFAULT_CELL_PX, |px| px as usize)
}

/// The cells that the wide layout takes.
fn span((columns, rows): (i32, i32)) -> (i32, i32) {
    (
        columns.max(STANDARD_BOARD.0) + 2 * SIDE / FONT_PIXELS_PER_CELL,
        rows.max(STANDARD_BOARD.1) + ROWS_ABOVE + ROWS_BELOW,
    )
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

/// The width at which two boards are as large as one would be, on a canvas of this height.
pub fn match_width(height: usize) -> usize {
    2 * height
}

/// The most pixels in a font pixel at which a page fits on the screen.
pub fn page_scale(screen: Rect) -> i32 {
    (screen.width.min(screen.height) / PAGE).max(1)
}

/// The font pixels to keep clear at the edge for a bezel, as far as a page leaves any over.
pub fn rim(screen: Rect) -> i32 {
    const WIDEST: i32 = 4;
    let spare = screen.width.min(screen.height) / page_scale(screen) - PAGE;
    (spare / 2).clamp(0, WIDEST)
}

pub fn overlay_scale(cell_px: i32) -> i32 {
    (cell_px / FONT_PIXELS_PER_CELL).max(1)
}

impl Layout {
    /// Text cannot shrink below a cell of 10 px, so a smaller `asked_px` shrinks the board alone.
    pub fn new(screen: Rect, (columns, rows): (i32, i32), asked_px: i32) -> Self {
        let (across, down) = span((columns, rows));
        let fit = (screen.width / across).min(screen.height / down);
        let between_panels = screen.width - 2 * SIDE * overlay_scale(fit);
        let wide_cell = fit.min(between_panels / columns);
        let tall_scale = (screen.width / TALL_SCREEN.0)
            .min(screen.height / TALL_SCREEN.1)
            .max(1);
        let tall_cell = ((screen.height - (HEADER + FOOTER) * tall_scale) / (down - ROWS_BELOW))
            .min((screen.width - 2 * TALL_SIDE * tall_scale) / columns.max(FONT_PIXELS_PER_CELL));
        let is_tall = screen.height > screen.width && tall_cell > wide_cell;

        let mut cell_px = if is_tall { tall_cell } else { wide_cell };
        if asked_px < FONT_PIXELS_PER_CELL && overlay_scale(cell_px) == 1 {
            cell_px = cell_px.min(asked_px);
        }
        let cell_px = cell_px.max(MIN_CELL_PX as i32);
        let well_width = (columns * cell_px).max(OVERLAY_WIDTH * overlay_scale(cell_px));
        let room = (screen.width - well_width) / 2;
        // The height of a standard board, or of this one if that is more.
        let mut well_height = (down - ROWS_ABOVE - ROWS_BELOW) * cell_px;

        let (scale, above, below) = if is_tall {
            (
                tall_scale,
                HEADER * tall_scale + ROWS_ABOVE * cell_px,
                FOOTER * tall_scale,
            )
        } else {
            let scale = ((well_height + ROWS_BELOW * cell_px) / PANEL_HEIGHT)
                .min(room / SIDE)
                .max(1);
            let most = screen.height - (ROWS_ABOVE + ROWS_BELOW) * cell_px;
            well_height = well_height.max(most.min(PANEL_HEIGHT * scale - ROWS_BELOW * cell_px));
            (scale, ROWS_ABOVE * cell_px, ROWS_BELOW * cell_px)
        };
        let well = Rect::new(
            screen.x + room,
            screen.y + (screen.height - well_height + above - below) / 2,
            well_width,
            well_height,
        );
        let margin = if is_tall { 4 } else { 1 };
        let side_width = (room.min(WIDEST_SIDE * scale) / scale - GAP - margin) * scale;
        let left = Rect::new(
            well.x - GAP * scale - side_width,
            well.y,
            side_width,
            well.height + below,
        );
        let right = left.moved(side_width + well.width + 2 * GAP * scale, 0);
        Self {
            board: well.centred(columns * cell_px, rows * cell_px),
            cell_px,
            scale,
            overlay_scale: overlay_scale(cell_px),
            is_tall,
            is_shared: false,
            left,
            right,
            whole: Rect::new(
                left.x,
                well.y - above,
                right.right() - left.x,
                above + left.height,
            ),
        }
    }

    pub fn in_font_pixels(&self, px: i32) -> i32 {
        px / self.scale
    }

    /// The width of the right panel, in font pixels. In a game alone the left is as wide.
    pub fn side_width(&self) -> i32 {
        self.in_font_pixels(self.right.width)
    }

    /// The square of a cell of the board.
    pub fn cell(&self, place: (i32, i32)) -> Rect {
        self.board.cell(self.cell_px, place)
    }

    /// The rows from the highest cell of a stack down to the floor, with their blocks' borders.
    pub fn stack(&self, field: &Field) -> Rect {
        let (_, rows) = self.board.split_at(field.top() * self.cell_px);
        rows.inset(-unit_px(self.cell_px))
    }

    pub fn pen<'a, 'b>(&self, frame: &'a mut Frame<'b>, x: i32, y: i32) -> Pen<'a, 'b> {
        Pen::new(frame, (x, y), self.scale)
    }

    /// A pen for small print, which is never larger than what stands over the board.
    pub fn fine_pen<'a, 'b>(&self, frame: &'a mut Frame<'b>, x: i32, y: i32) -> Pen<'a, 'b> {
        Pen::new(frame, (x, y), self.scale.min(self.overlay_scale))
    }

    pub fn middle(&self) -> i32 {
        self.board.middle_x()
    }

    /// A pen whose origin is the middle of the board, and whose size goes with the cell's.
    pub fn overlay<'a, 'b>(&self, frame: &'a mut Frame<'b>) -> Pen<'a, 'b> {
        Pen::new(
            frame,
            (self.middle(), self.board.middle_y()),
            self.overlay_scale,
        )
    }

    /// A pen whose origin is the middle of the first line under a tall layout's board.
    pub fn footer<'a, 'b>(&self, frame: &'a mut Frame<'b>) -> Pen<'a, 'b> {
        let top = self.whole.bottom() - (FOOTER - 7) * self.scale;
        self.pen(frame, self.middle(), top)
    }
}
