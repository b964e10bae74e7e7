//! Where the two boards of a match go.

use super::layout::{
    FONT_PIXELS_PER_CELL, FOOTER, FRAME_UNITS, Layout, PANEL_HEIGHT, ROWS_ABOVE, ROWS_BELOW,
    STANDARD_BOARD, overlay_scale, page_scale,
};
use super::previews::NEXT_HEIGHT;
use crate::blocks::{MIN_CELL_PX, unit_px};
use crate::raster::Rect;

// All in font pixels.
/// Between a board and its panels. The meter stands in the left one.
const LEFT_GAP: i32 = 10;
const RIGHT_GAP: i32 = 4;
const MARGIN: i32 = 1;
/// A larger cell would have a frame too thick for those gaps.
const LARGEST_CELL: i32 = 26;
/// A panel grows up to this width, where there is room to spare.
const WIDE_PANEL: i32 = 54;
/// A player's name and figures, where they stand under the board.
pub const PLATE: (i32, i32) = (66, 42);

/// What one of two boards needs around it, in font pixels.
#[derive(Clone, Copy)]
struct Needs {
    /// The widths of the panels, or 0 for one that is left out.
    left: i32,
    right: i32,
    panel_height: i32,
    below: i32,
    /// Text is drawn smaller rather than leave a cell narrower than this.
    least_cell: i32,
}

/// As in a game alone: nothing under the board, and room for hints under the next pieces.
const WIDE: Needs = Needs {
    left: 41,
    right: 64,
    panel_height: PANEL_HEIGHT,
    below: ROWS_BELOW * FONT_PIXELS_PER_CELL,
    least_cell: 8,
};
const NARROW: Needs = Needs {
    right: 33,
    panel_height: 132,
    below: 0,
    ..WIDE
};
/// The last resort, with hold over next.
const ONE_PANEL: Needs = Needs {
    left: 0,
    right: 34,
    panel_height: 0,
    below: PLATE.1,
    ..WIDE
};
const NO_PANELS: Needs = Needs {
    right: 0,
    least_cell: 6,
    ..ONE_PANEL
};

pub struct MatchLayout {
    pub seats: [Layout; 2],
    /// What the two share, as if they were one wide board.
    pub shared: Layout,
}

impl MatchLayout {
    /// With `favours_first`, an upright area gives most of its room to the first board.
    pub fn new(area: Rect, sizes: [(i32, i32); 2], favours_first: bool) -> Self {
        let scale = page_scale(area);
        let side_by_side = |needs, footer| {
            let half = Rect::new(area.x, area.y, area.width / 2, area.height - footer * scale);
            let halves = [(half, sizes[0]), (half.moved(half.width, 0), sizes[1])];
            let seats = halves.map(|(half, size)| seat(half, size, needs, scale));
            Self::of(seats, footer, scale)
        };
        let is_upright = area.height > area.width;
        let large_and_small = (favours_first && is_upright).then(|| {
            let above_footer = area.with_height(area.height - FOOTER * scale);
            Self::of(large_and_small(above_footer, sizes, scale), FOOTER, scale)
        });
        let (narrow, wide) = (side_by_side(NARROW, FOOTER), side_by_side(WIDE, 0));
        let size = |choice: &Self| (choice.seats[0].scale, choice.seats[0].cell_px);
        match large_and_small {
            Some(choice) if choice.fits(area) => choice,
            _ if wide.fits(area) && size(&wide) >= size(&narrow) => wide,
            _ if narrow.seats[0].whole.width <= area.width / 2 => narrow,
            _ => side_by_side(ONE_PANEL, FOOTER),
        }
    }

    /// With no footer, hints go where they do in a game alone: under the first seat's next pieces.
    fn of(seats @ [first, second]: [Layout; 2], footer: i32, page_scale: i32) -> Self {
        let both = first.whole.union(second.whole);
        let shared = Layout {
            board: Rect {
                x: both.x,
                width: both.width,
                ..first.board.union(second.board)
            },
            scale: if footer > 0 { page_scale } else { first.scale },
            overlay_scale: page_scale,
            is_tall: footer > 0,
            is_shared: true,
            whole: both.with_height(both.height + footer * page_scale),
            ..first
        };
        Self { seats, shared }
    }

    /// Whether all is within `area`, and the second seat is clear of the first one's next pieces.
    fn fits(&self, area: Rect) -> bool {
        let [first, second] = self.seats;
        area.union(self.shared.whole) == area && !first.right.overlaps(second.whole)
    }
}

/// The second board stands under the first one's next pieces.
fn large_and_small(area: Rect, sizes: [(i32, i32); 2], scale: i32) -> [Layout; 2] {
    let column_px = (area.width * 2 / 9).max(PLATE.0 + LEFT_GAP);
    let beside_column = area.with_width(area.width - column_px);
    let needs = Needs { right: 0, ..NARROW };
    let mut first = seat(beside_column, sizes[0], needs, scale);
    let column = Rect {
        x: first.whole.right(),
        width: column_px,
        ..first.left
    };
    let (next, rest) = column.split_at(NEXT_HEIGHT * first.scale);
    first.right = next.with_width(next.width - MARGIN * first.scale);
    first.whole = first.whole.union(column);
    [first, seat(rest, sizes[1], NO_PANELS, scale)]
}

/// One board and what stands around it, as large as they can be in the middle of `area`.
fn seat(area: Rect, (columns, rows): (i32, i32), needs: Needs, most_scale: i32) -> Layout {
    let well_rows = rows.max(STANDARD_BOARD.1);
    let across = needs.left + LEFT_GAP + RIGHT_GAP + needs.right + 2 * MARGIN;
    let cell_at = |scale: i32| {
        let by_height = (area.height - needs.below * scale) / (well_rows + ROWS_ABOVE);
        by_height.min((area.width - across * scale) / columns)
    };
    let suits = |&scale: &i32| cell_at(scale) >= needs.least_cell * scale;
    let scale = (1..=most_scale).rfind(suits).unwrap_or(1);
    let cell_px = cell_at(scale).clamp(MIN_CELL_PX as i32, LARGEST_CELL * scale);

    let width = columns * cell_px;
    let spare = ((area.width - width) / scale - across).max(0);
    let widened = |panel: i32| match panel {
        0 => 0,
        _ => (panel + spare / 3).min(WIDE_PANEL).max(panel) * scale,
    };
    let (left_px, right_px) = (widened(needs.left), widened(needs.right));
    let clear_of_frame = (RIGHT_GAP * scale).max((FRAME_UNITS + 1) * unit_px(cell_px));
    let (before, after) = (left_px + LEFT_GAP * scale, clear_of_frame + right_px);
    let above = ROWS_ABOVE * cell_px;
    let well_height = (well_rows * cell_px).max(needs.panel_height * scale);
    let panel_height = well_height + needs.below * scale;
    let whole = area.centred(before + width + after, above + panel_height);
    let whole = whole.moved(0, (area.y - whole.y).max(0));

    let well = Rect::new(whole.x + before, whole.y + above, width, well_height);
    let left = Rect::new(whole.x, well.y, left_px, panel_height);
    Layout {
        board: well.centred(width, rows * cell_px),
        cell_px,
        scale,
        overlay_scale: overlay_scale(cell_px).max(scale),
        is_tall: false,
        is_shared: false,
        left,
        right: Rect::new(whole.right() - right_px, well.y, right_px, panel_height),
        whole,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_any_area_that_holds_a_page_the_boards_fit_and_keep_apart() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let most_px = rng.i32(300..3000);
            let [x, y, width, height] = [(); 4].map(|()| rng.i32(240..most_px));
            let (area, favours_first) = (Rect::new(x, y, width, height), rng.bool());
            let layout = MatchLayout::new(area, [(10, 20); 2], favours_first);
            let [first, second] = layout.seats;
            assert!(layout.fits(area), "{area:?}");
            assert!(first.board.right() < second.whole.x, "{area:?}");
            assert!(favours_first || first.cell_px == second.cell_px);
            assert!(width < 280 || !first.left.is_empty(), "{area:?}");
        }
    }
}
