//! Works out the four rotation states of a piece at compile time, so that each rule set can write
//! its pieces as the game that it follows does.

use crate::game::piece::{Cells, Shape, top_left};

/// The cells of a matrix written row by row, such as `".## ##."`, and its number of rows.
const fn parse(matrix: &str) -> (Cells, i32) {
    let mut cells = [(0, 0); 4];
    let (mut x, mut y, mut found, mut i) = (0, 0, 0, 0);
    while i < matrix.len() {
        match matrix.as_bytes()[i] {
            b' ' => (x, y) = (-1, y + 1),
            b'#' => {
                cells[found] = (x, y);
                found += 1;
            }
            _ => {}
        }
        x += 1;
        i += 1;
    }
    assert!(found == 4);
    (cells, y + 1)
}

/// Transposes a matrix of `rows` rows and reverses each row. With one row, turns about (0, 0).
const fn clockwise(cells: Cells, rows: i32) -> Cells {
    let [a, b, c, d] = cells;
    let last = rows - 1;
    [
        (last - a.1, a.0),
        (last - b.1, b.0),
        (last - c.1, c.0),
        (last - d.1, d.0),
    ]
}

const fn shifted([a, b, c, d]: Cells, (x, y): (i32, i32)) -> Cells {
    [
        (a.0 + x, a.1 + y),
        (b.0 + x, b.1 + y),
        (c.0 + x, c.1 + y),
        (d.0 + x, d.1 + y),
    ]
}

const fn quarters(first: Cells, rows: i32) -> [Cells; 4] {
    let second = clockwise(first, rows);
    let third = clockwise(second, rows);
    [first, second, third, clockwise(third, rows)]
}

/// One, two or four states, repeated to make four.
pub const fn listed(states: &[Cells]) -> [Shape; 4] {
    let count = states.len();
    [
        Shape::new(states[0]),
        Shape::new(states[1 % count]),
        Shape::new(states[2 % count]),
        Shape::new(states[3 % count]),
    ]
}

/// A square matrix that turns in its box.
pub const fn square(matrix: &str) -> [Shape; 4] {
    let (cells, rows) = parse(matrix);
    listed(&quarters(cells, rows))
}

/// Cells that turn about (0, 0).
pub const fn pivoted(cells: Cells) -> [Shape; 4] {
    listed(&quarters(cells, 1))
}

/// A tight matrix whose top-left corner stays put, but for an offset when flat and when upright.
pub const fn tight(matrix: &str, offsets: [(i32, i32); 2]) -> [Shape; 4] {
    let mut states = quarters(parse(matrix).0, 1);
    let mut i = 0;
    while i < 4 {
        let ((left, top), (x, y)) = (top_left(states[i]), offsets[i % 2]);
        states[i] = shifted(states[i], (x - left, y - top));
        i += 1;
    }
    listed(&states)
}
