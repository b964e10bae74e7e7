//! How good a placement is, by the features and weights of Thiery and Scherrer.

use crate::game::{Field, MAX_WIDTH, Placed};

/// The weights in hundredths, for the features in the order that [`features`] gives them.
const WEIGHTS: [i32; 8] = [-1263, 660, -922, -1977, -1308, -1049, -161, -2404];

pub type Rater = fn(&Field, &Placed) -> i32;

pub fn rate(field: &Field, at: &Placed) -> i32 {
    // A lock above the board ends the game, or soon will.
    if at.top() < 0 {
        return i32::MIN / 2 + at.bottom();
    }
    features(field, at)
        .iter()
        .zip(WEIGHTS)
        .map(|(feature, weight)| feature * weight)
        .sum()
}

/// As [`rate`], but the last column is kept for an upright I while the stack is low and sound.
pub fn rate_for_show(field: &Field, at: &Placed) -> i32 {
    let well = field.width - 1;
    let is_open = (0..field.height).all(|y| !field.is_blocked(well, y));
    let has_holes = (field.top()..field.height - 1).any(|y| field.row(y) & !field.row(y + 1) != 0);
    if !is_open || has_holes || field.top() < field.height * 2 / 5 {
        return rate(field, at);
    }
    let mut beside_well = field.clone();
    beside_well.width = well;
    if at.left() + i32::from(at.shape.width) > well {
        let is_ready = |y| y >= 0 && field.row(y) == beside_well.full_row();
        let is_quad = at.shape.height == 4 && (at.top()..=at.bottom()).all(is_ready);
        return if is_quad { i32::MAX } else { i32::MIN };
    }
    rate(&beside_well, at)
}

/// Landing height, eroded cells, row transitions, column transitions, holes, wells, hole depth and
/// rows with holes. All are doubled, since the landing height is that of the piece's middle.
fn features(before: &Field, at: &Placed) -> [i32; 8] {
    let mut field = before.clone();
    at.cells().into_iter().for_each(|(x, y)| field.fill(x, y));
    let cleared = field.completed_by(at);
    field.remove(cleared);
    let own_cells: u32 = cleared
        .iter()
        .map(|y| at.shape.rows[(y - at.top()) as usize].count_ones())
        .sum();

    let (full, top) = (u64::from(field.full_row()), field.top());
    let mut row_transitions = 2 * top.max(0) as u32;
    let (mut column_transitions, mut holes, mut wells, mut hole_depth, mut holed_rows) =
        (0, 0, 0, 0, 0);
    let (mut above, mut covered) = (0, 0);
    let mut well_depths = [0; MAX_WIDTH];
    let mut cells_above = [0; MAX_WIDTH];
    for y in top..field.height {
        let row = u64::from(field.row(y));
        // The walls count as filled.
        let (left_filled, right_filled) = (row << 1 | 1, (row | (full + 1)) >> 1);
        row_transitions += (left_filled ^ (row | (full + 1))).count_ones();
        column_transitions += (row ^ above).count_ones();
        let (hollow, walled) = (covered & !row, left_filled & right_filled & !row & full);
        holes += hollow.count_ones();
        holed_rows += u32::from(hollow != 0);
        // The `min` changes nothing, but spares this inner loop its checks of bounds.
        for x in 0..(field.width as usize).min(MAX_WIDTH) {
            let is_well = walled >> x & 1 == 1;
            well_depths[x] = if is_well { well_depths[x] + 1 } else { 0 };
            wells += well_depths[x];
            hole_depth += cells_above[x] * (hollow >> x & 1) as u32;
            cells_above[x] += (row >> x & 1) as u32;
        }
        above = row;
        covered |= row;
    }
    column_transitions += (above ^ full).count_ones();

    let mut features = [
        0,
        cleared.len() * own_cells,
        row_transitions,
        column_transitions,
        holes,
        wells,
        hole_depth,
        holed_rows,
    ]
    .map(|count| 2 * count as i32);
    features[0] = 2 * (field.height - 1) - at.top() - at.bottom();
    features
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;

    #[test]
    fn features_of_a_small_board() {
        // The O clears a row and leaves two holes, and two wells of one cell:
        //   OO..
        //   .XX.
        //   XX..
        let text =
            "tetraframe replay 1\nmode classic\nsize 4x6\npieces O\nrow ..XX\nrow .XX.\nrow XX..";
        let game = Replay::parse(text.as_bytes()).unwrap().play();
        let at = game.field().landing(game.piece().unwrap());
        assert_eq!(features(game.field(), &at), [5, 4, 28, 16, 4, 4, 4, 4]);
    }
}
