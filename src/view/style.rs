use crate::config::{DEFAULT_CELL_PX, MAX_CELL_PX, MIN_CELL_PX};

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

    /// Show where the piece will land, in the modes that have a ghost.
    pub fn ghost(self, ghost: bool) -> Self {
        Self { ghost, ..self }
    }

    /// Mark each piece, so that all seven can be told apart without colour.
    pub fn patterns(self, patterns: bool) -> Self {
        Self { patterns, ..self }
    }
}
