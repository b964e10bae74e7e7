//! How good a stack is to play on.

use super::weights::{Feature, Weights};
use crate::game::{ColumnBits, Stack, below, height};

/// More cells than this over a hole make it no worse.
const MOST_COVER: u32 = 6;
/// A gap deeper than this can take only an I.
const SHALLOW_ROWS: i32 = 2;
const QUAD_ROWS: u32 = 4;
/// A second slot is worth building while the first waits for its T.
const MOST_SLOTS: u32 = 2;
/// Pieces appear within this many columns of the middle.
const ENTRY_COLUMNS: usize = 2;

#[derive(Clone)]
pub struct Judge {
    pub weights: Weights,
    /// The board's height.
    rows: i32,
    /// How many slots for a T count.
    slots: u32,
}

impl Judge {
    pub fn new(weights: Weights, rows: i32, spins: bool) -> Self {
        let slots = if spins { MOST_SLOTS } else { 0 };
        Self {
            weights,
            rows,
            slots,
        }
    }

    #[inline(always)]
    pub fn worth(&self, feature: Feature, count: i32) -> i32 {
        i32::from(self.weights[feature as usize]) * count
    }

    /// The worth of the feature that is `n` after `first` in their table.
    #[inline(always)]
    pub fn nth(&self, first: Feature, n: u32) -> i32 {
        self.weights[first as usize + n as usize].into()
    }

    /// Rates a stack that `lift` rows of garbage will raise.
    pub fn rate(&self, stack: &Stack, lift: i32) -> i32 {
        let peak = stack.peak(0) as i32 + lift;
        let mut rating = self.worth(Feature::Peak, peak);
        let danger = peak - self.rows / 2;
        if danger > 0 {
            let middle = stack.peak(stack.width / 2 - ENTRY_COLUMNS) as i32 + lift;
            let choke = (middle - self.rows / 2).max(0);
            rating += self.worth(Feature::Danger, danger * danger)
                + self.worth(Feature::Choke, choke * choke);
        }
        rating + self.rate_spun(stack, lift, self.slots)
    }

    /// Rates the stack as it will be after up to `slots` T-spins, so that the overhang of a slot
    /// that is ready does not count as a hole.
    fn rate_spun(&self, stack: &Stack, lift: i32, slots: u32) -> i32 {
        let mut rating = 0;
        if slots > 0
            && let Some(slot) = find_slot(stack)
        {
            let mut spun = *stack;
            let mut x = slot.roof;
            for &cells in &slot.cells {
                spun.fill(x, cells);
                x = x.wrapping_add_signed(slot.side);
            }
            let lines = spun.clear();
            rating = self.nth(slot.kind, lines);
            if lines >= 2 {
                return rating + self.rate_spun(&spun, lift, slots - 1);
            }
        }
        rating + self.rate_holes(stack) + self.rate_surface(stack, lift)
    }

    fn rate_holes(&self, stack: &Stack) -> i32 {
        let (mut rating, mut holed_rows) = (0, 0);
        for x in 0..stack.width + 1 {
            let (left, column) = (stack.beside(x, -1), stack.beside(x, 0));
            rating += self.worth(Feature::RowChange, cells(left ^ column));
            // Adding one carries through a column that has no holes.
            if column & column.wrapping_add(1) == 0 {
                continue;
            }
            let rows = height(column);
            let holes = below(rows) & !column;
            holed_rows |= holes;
            let cover = (rows - height(holes)).min(MOST_COVER);
            rating +=
                self.worth(Feature::Hole, cells(holes)) + self.worth(Feature::Cover, cover as i32);
            let lower_side =
                (left | stack.beside(x, -2)).min(stack.beside(x, 1) | stack.beside(x, 2));
            if holes > lower_side {
                rating += self.worth(Feature::Overhang, cells(holes >> height(lower_side)));
            }
        }
        rating + self.worth(Feature::HoledRow, cells(holed_rows))
    }

    fn rate_surface(&self, stack: &Stack, lift: i32) -> i32 {
        let (mut well, mut well_rows, mut total_rows) = (0, u32::MAX, 0);
        for x in 0..stack.width {
            let rows = height(stack.column(x));
            total_rows += rows;
            if rows < well_rows {
                (well, well_rows) = (x, rows);
            }
        }
        let mean_quarters = (4 * total_rows / stack.width as u32) as i32 + 4 * lift;
        let mut rating = self.worth(Feature::Bulk, mean_quarters * mean_quarters) / (4 * 4 * 8);

        let first = usize::from(well == 0);
        let mut ready = stack.column(first);
        let mut last_rows = height(ready) as i32;
        // The step down into the last column; a wall is as high as the board.
        let mut fall = self.rows;
        let mut pits = 0;
        for x in first + 1..stack.width {
            if x != well {
                ready &= stack.column(x);
                let step = height(stack.column(x)) as i32 - last_rows;
                rating += self.worth(Feature::Bump, step.abs())
                    + self.worth(Feature::BumpSquared, step * step);
                pits += (fall.min(step) - SHALLOW_ROWS).max(0);
                fall = -step;
                last_rows += step;
            }
        }
        pits += (fall - SHALLOW_ROWS).max(0);

        let ready_rows = (ready >> well_rows).trailing_ones().min(QUAD_ROWS);
        let from_wall = well.min(stack.width - 1 - well) as u32;
        if ready_rows > 0 && from_wall < 3 {
            rating += self.nth(Feature::WellAtWall, from_wall);
        }
        rating + self.worth(Feature::Pit, pits) + self.worth(Feature::ReadyRow, ready_rows as i32)
    }
}

#[inline(always)]
fn cells(column: ColumnBits) -> i32 {
    column.count_ones() as i32
}

/// A place where a T would spin.
struct TSlot {
    /// The column that overhangs the slot, and the direction from there to its two open columns.
    roof: usize,
    side: isize,
    /// The T's cells in those three columns.
    cells: [ColumnBits; 3],
    /// The feature for a slot of its shape that clears nothing.
    kind: Feature,
}

/// Finds a slot for a T. There are two shapes, and their mirror images. `_` is open to the sky:
///
/// ```text
///            #__
/// #__        .__
/// TTT       #T#
/// #T#        TT
///           #T#
/// ```
fn find_slot(stack: &Stack) -> Option<TSlot> {
    for roof in 0..stack.width {
        let column = stack.column(roof);
        if column & (column + 1) == 0 {
            continue;
        }
        for &side in &[1, -1] {
            let near = stack.beside(roof, side);
            let (near_rows, far_rows) = (height(near), height(stack.beside(roof, 2 * side)));
            let slot = |cells, kind| {
                Some(TSlot {
                    roof,
                    side,
                    cells,
                    kind,
                })
            };
            if near_rows < far_rows {
                let y = far_rows - 1;
                if column >> y & 0b111 == 0b101 {
                    return slot([0b10 << y, 0b11 << y, 0b10 << y], Feature::Slot0);
                }
            } else if let Some(y) = near_rows.checked_sub(3)
                && column >> y & 0b11111 == 0b10000
                && near >> y == 0b101
                && stack.beside(roof, -side) >> y & 0b101 == 0b101
            {
                return slot([0b111 << y, 0b010 << y, 0], Feature::DeepSlot0);
            }
        }
    }
    None
}
