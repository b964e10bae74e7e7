//! How good a stack is to play on.

use super::stack::{Column, Columns, below, clear, height, peak};
use super::weights::{Feature, Weights};
use crate::game::MAX_WIDTH;

/// More cells than this over a hole make it no worse.
const MOST_COVER: u32 = 6;
/// A gap this deep can take only an I.
const PIT_ROWS: i32 = 3;
const QUAD_ROWS: u32 = 4;
/// A second slot is worth building while the first waits for its T.
const MOST_SLOTS: usize = 2;

/// A place where a T would spin: its cells, as a mask for each of three columns from `x`.
struct Slot {
    x: usize,
    cells: [Column; 3],
    is_deep: bool,
}

pub struct Judge {
    pub weights: Weights,
    /// The board's height.
    rows: i32,
    sees_slots: bool,
    /// The stack as it would be after its T-spins.
    spun: Columns,
}

impl Judge {
    pub fn new(weights: Weights, rows: i32, sees_slots: bool) -> Self {
        Self {
            weights,
            rows,
            sees_slots,
            spun: [0; MAX_WIDTH],
        }
    }

    #[inline(always)]
    pub fn worth(&self, feature: Feature, count: i32) -> i32 {
        i32::from(self.weights[feature as usize]) * count
    }

    /// Rates a stack that `lift` rows of garbage will raise.
    pub fn rate(&mut self, stack: &[Column], lift: i32) -> i32 {
        let width = stack.len();
        let over_middle = |rows: u32| (rows as i32 + lift - self.rows / 2).max(0);
        let highest = peak(stack);
        let danger = over_middle(highest);
        let mut rating = self.worth(Feature::Peak, highest as i32 + lift);
        if danger > 0 {
            let choke = over_middle(peak(&stack[width / 2 - 2..width / 2 + 2]));
            rating += self.worth(Feature::Danger, danger * danger)
                + self.worth(Feature::Choke, choke * choke);
        }

        let mut is_spun = false;
        for _ in 0..if self.sees_slots { MOST_SLOTS } else { 0 } {
            let Some(slot) = find_slot(if is_spun { &self.spun[..width] } else { stack }) else {
                break;
            };
            if !is_spun {
                self.spun[..width].copy_from_slice(stack);
            }
            let lines = spin_into(&mut self.spun[..width], &slot);
            rating += match (slot.is_deep, lines) {
                (false, 0) => self.worth(Feature::Slot0, 1),
                (false, 1) => self.worth(Feature::Slot1, 1),
                (false, _) => self.worth(Feature::Slot2, 1),
                (true, 0) => 0,
                (true, 1) => self.worth(Feature::DeepSlot1, 1),
                (true, 2) => self.worth(Feature::DeepSlot2, 1),
                (true, _) => self.worth(Feature::DeepSlot3, 1),
            };
            if lines < 2 {
                break;
            }
            is_spun = true;
        }
        rating + self.rate_shape(if is_spun { &self.spun[..width] } else { stack }, lift)
    }

    fn rate_shape(&self, stack: &[Column], lift: i32) -> i32 {
        let width = stack.len();
        let (mut well, mut well_rows, mut total_rows) = (0, u32::MAX, 0);
        let (mut holes, mut overhangs, mut cover, mut holed_rows) = (0, 0, 0, 0);
        let mut row_changes = 0;
        // The walls count as filled.
        let mut left = Column::MAX;
        let mut x = 0;
        while x < width {
            let column = stack[x];
            let rows = height(column);
            total_rows += rows;
            if rows < well_rows {
                (well, well_rows) = (x, rows);
            }
            row_changes += (left ^ column).count_ones();
            let hollow = below(rows) & !column;
            if hollow != 0 {
                holes += hollow.count_ones();
                holed_rows |= hollow;
                cover += (rows - height(hollow)).min(MOST_COVER);
                let side = |near: usize, far: usize| match (stack.get(near), stack.get(far)) {
                    (Some(near), Some(far)) => near | far,
                    _ => Column::MAX,
                };
                let lower = side(x + 1, x + 2).min(side(x.wrapping_sub(1), x.wrapping_sub(2)));
                if hollow > lower {
                    overhangs += (hollow >> height(lower)).count_ones();
                }
            }
            left = column;
            x += 1;
        }
        row_changes += left.count_zeros();

        let (mut bumps, mut bumps_squared, mut pits) = (0, 0, 0);
        let mut ready = Column::MAX;
        let mut last_rows = height(stack[usize::from(well == 0)]) as i32;
        // The step down into the last column; a wall is as high as can be.
        let mut fall = self.rows;
        x = 0;
        while x < width {
            if x != well {
                ready &= stack[x];
                let rows = height(stack[x]) as i32;
                let step = rows - last_rows;
                bumps += step.abs();
                bumps_squared += step * step;
                pits += (fall.min(step) + 1 - PIT_ROWS).max(0);
                if x > usize::from(well == 0) {
                    fall = -step;
                }
                last_rows = rows;
            }
            x += 1;
        }
        pits += (fall + 1 - PIT_ROWS).max(0);

        let ready_rows = (ready >> well_rows).trailing_ones().min(QUAD_ROWS);
        let place = match well.min(width - 1 - well) {
            _ if ready_rows == 0 => 0,
            0 => self.worth(Feature::WellAtWall, 1),
            1 => self.worth(Feature::WellBesideWall, 1),
            2 => self.worth(Feature::WellThird, 1),
            _ => 0,
        };
        let mean_quarters = 4 * total_rows as i32 / width as i32 + 4 * lift;
        place
            + self.worth(Feature::Bulk, mean_quarters * mean_quarters) / (4 * 4 * 8)
            + self.worth(Feature::Hole, holes as i32)
            + self.worth(Feature::HoledRow, holed_rows.count_ones() as i32)
            + self.worth(Feature::Overhang, overhangs as i32)
            + self.worth(Feature::Cover, cover as i32)
            + self.worth(Feature::RowChange, row_changes as i32)
            + self.worth(Feature::Bump, bumps)
            + self.worth(Feature::BumpSquared, bumps_squared)
            + self.worth(Feature::Pit, pits)
            + self.worth(Feature::ReadyRow, ready_rows as i32)
    }
}

/// Puts a T into its slot if that clears two rows or more. Returns how many it would clear.
fn spin_into(stack: &mut [Column], slot: &Slot) -> u32 {
    let mut full = Column::MAX;
    let mut x = 0;
    while x < stack.len() {
        full &= stack[x] | slot.cells.get(x.wrapping_sub(slot.x)).unwrap_or(&0);
        x += 1;
    }
    let lines = full.count_ones();
    if lines >= 2 {
        for (column, cells) in stack[slot.x..].iter_mut().zip(slot.cells) {
            *column |= cells;
        }
        clear(stack);
    }
    lines
}

/// Every slot lies under a roof. Here that is on the left, with `o` for the T and `_` for a cell
/// that must be open to the sky:
///
/// ```text
///            #__
/// #__        .__
/// ooo        o#
/// #o#        oo
///            o
/// ```
fn find_slot(stack: &[Column]) -> Option<Slot> {
    let mut x = 0;
    while x < stack.len() {
        let roof = stack[x];
        if roof & (roof + 1) != 0 {
            if x + 2 < stack.len()
                && let Some((cells, is_deep)) = slot_under(
                    roof,
                    stack[x + 1],
                    stack[x + 2],
                    stack.get(x.wrapping_sub(1)),
                )
            {
                return Some(Slot { x, cells, is_deep });
            }
            if x >= 2
                && let Some(([a, b, c], is_deep)) =
                    slot_under(roof, stack[x - 1], stack[x - 2], stack.get(x + 1))
            {
                return Some(Slot {
                    x: x - 2,
                    cells: [c, b, a],
                    is_deep,
                });
            }
        }
        x += 1;
    }
    None
}

/// The T's cells in the roof's column and the two beside it, and whether the slot is a deep one.
#[inline(always)]
fn slot_under(
    roof: Column,
    near: Column,
    far: Column,
    behind: Option<&Column>,
) -> Option<([Column; 3], bool)> {
    let (near_rows, far_rows) = (height(near), height(far));
    if near_rows < far_rows {
        let y = far_rows - 1;
        let cells = [0b10 << y, 0b11 << y, 0b10 << y];
        return (roof >> y & 0b111 == 0b101).then_some((cells, false));
    }
    let y = near_rows.checked_sub(3)?;
    let is_walled = behind.is_none_or(|wall| wall >> y & 0b101 == 0b101);
    let fits = roof >> y & 0b11111 == 0b10000 && near >> y & 0b111 == 0b101;
    (fits && is_walled).then_some(([0b111 << y, 0b010 << y, 0], true))
}
