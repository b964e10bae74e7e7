//! Finds every place a piece can reach, and the buttons that take it there.

use super::button::Button;
use super::field::{Field, HIDDEN_ROWS};
use super::param::MAX_HEIGHT;
use super::piece::{Placed, Turn};
use super::rules::Rules;
use alloc::vec::Vec;

/// Tried in this order, so that a route turns first and goes down last, as a person's does.
const MOVES: [Button; 5] = [
    Button::Cw,
    Button::Ccw,
    Button::Left,
    Button::Right,
    Button::Down,
];
const ROWS: usize = HIDDEN_ROWS as usize + MAX_HEIGHT;

/// Where a tap of `button` takes a piece, if it moves it.
pub fn moved_by(rules: &Rules, field: &Field, at: Placed, button: Button) -> Option<Placed> {
    let turned = |turn| Some(rules.turned(field, at, turn)?.0);
    match button {
        Button::Left => field.moved(at, -1, 0),
        Button::Right => field.moved(at, 1, 0),
        Button::Down => field.moved(at, 0, 1),
        Button::Cw => turned(Turn::Cw),
        Button::Ccw => turned(Turn::Ccw),
        Button::Flip => turned(Turn::Flip),
        Button::Drop | Button::Hold => None,
    }
}

struct Node {
    at: Placed,
    /// The node before this one, and the button between them.
    from: Option<(u16, Button)>,
}

/// A breadth-first search. It visits each state once, so its work is bounded by the board's size.
pub struct Search {
    nodes: Vec<Node>,
    resting: Vec<Placed>,
}

impl Search {
    pub fn new(field: &Field) -> Self {
        let states = (4 * field.width * (field.height + HIDDEN_ROWS)) as usize;
        Self {
            nodes: Vec::with_capacity(states),
            // No state rests directly above another.
            resting: Vec::with_capacity(states / 2),
        }
    }

    /// Every distinct set of cells where the piece can come to rest, nearest first.
    pub fn placements(&mut self, rules: &Rules, field: &Field, start: Placed) -> &[Placed] {
        let mut seen = [[0u32; 4]; ROWS];
        let mut is_new = |at: &Placed| {
            let columns = &mut seen[(at.top() + HIDDEN_ROWS) as usize][usize::from(at.turns)];
            let before = *columns;
            *columns |= 1 << at.left();
            *columns != before
        };
        is_new(&start);
        self.nodes.clear();
        self.resting.clear();
        self.nodes.push(Node {
            at: start,
            from: None,
        });
        let mut next = 0;
        while let Some(&Node { at, .. }) = self.nodes.get(next) {
            for button in MOVES {
                match moved_by(rules, field, at, button) {
                    Some(to) if is_new(&to) => self.nodes.push(Node {
                        at: to,
                        from: Some((next as u16, button)),
                    }),
                    None if button == Button::Down
                        && !self
                            .resting
                            .iter()
                            .any(|known| known.footprint() == at.footprint()) =>
                    {
                        self.resting.push(at)
                    }
                    _ => {}
                }
            }
            next += 1;
        }
        &self.resting
    }

    /// The shortest way to a state that falls straight onto `target`, last button first.
    pub fn route(&self, field: &Field, target: Placed) -> impl Iterator<Item = Button> {
        let above = |node: &&Node| {
            node.at.left() == target.left()
                && field.landing(node.at).footprint() == target.footprint()
        };
        let last = self.nodes.iter().find(above).and_then(|node| node.from);
        core::iter::successors(last, |&(index, _)| self.nodes[usize::from(index)].from)
            .map(|(_, button)| button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Piece};

    fn sequences(field: &Field, queue: &str) -> usize {
        let rules = Rules::of(Mode::Marathon);
        let piece = queue.chars().next().and_then(Piece::from_letter).unwrap();
        let mut search = Search::new(field);
        let placements = search.placements(rules, field, rules.spawned(piece, field.width));
        if queue.len() == 1 {
            return placements.len();
        }
        let onward = |at: &Placed| {
            let mut field = field.clone();
            at.cells().into_iter().for_each(|(x, y)| field.fill(x, y));
            field.clear(at);
            sequences(&field, &queue[1..])
        };
        placements.iter().map(onward).sum()
    }

    /// The figures are those of the move generator cobra-movegen.
    #[test]
    fn placement_counts_match_an_outside_move_generator() {
        for (queue, counts) in [
            ("IOLJ", [17, 153, 5_266, 188_374]),
            ("TIOL", [34, 600, 5_578, 201_082]),
            ("LJSZ", [34, 1_176, 21_200, 391_681]),
        ] {
            assert_eq!(
                [1, 2, 3, 4].map(|n| sequences(&Field::new(10, 20, true), &queue[..n])),
                counts,
                "{queue}"
            );
        }
    }
}
