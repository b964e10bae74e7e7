//! Finesse: the fewest presses that take a piece from its spawn to its columns, between bare walls.

use super::param::MAX_WIDTH;
use super::piece::{Piece, Placed, Turn};
use super::rules::{MARATHON, Rules};

/// Every rule set that judges finesse has the shapes and the kicks of this one.
const SRS: &Rules = &MARATHON;
const USUAL_WIDTH: i32 = SRS.default_size.0 as i32;
const UNREACHED: u8 = u8::MAX;

/// What one press can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One column to the left (-1) or to the right (1).
    Tap(i32),
    /// A direction held until the piece reaches the wall.
    Slide(i32),
    Turn(Turn),
}

const MOVES: [Move; 6] = [
    Move::Turn(Turn::Cw),
    Move::Turn(Turn::Ccw),
    Move::Tap(-1),
    Move::Tap(1),
    Move::Slide(-1),
    Move::Slide(1),
];

/// A piece's rotation state and its left column. With no floor, its height does not matter.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stance {
    turns: u8,
    left: i32,
}

impl Stance {
    const fn numbered(number: i32, width: i32) -> Self {
        Self {
            turns: (number / width) as u8,
            left: number % width,
        }
    }

    /// A move that does not fit changes nothing.
    const fn after(self, step: Move, piece: Piece, width: i32) -> Self {
        let shape = SRS.shape(piece, self.turns);
        let last = width - shape.width as i32;
        let left = match step {
            Move::Tap(by) if self.left + by >= 0 && self.left + by <= last => self.left + by,
            Move::Tap(_) => self.left,
            Move::Slide(..0) => 0,
            Move::Slide(_) => last,
            Move::Turn(turn) => return self.turned(turn, piece, width),
        };
        Self { left, ..self }
    }

    const fn turned(self, turn: Turn, piece: Piece, width: i32) -> Self {
        let turns = turn.after(self.turns);
        let (from, to) = (SRS.shape(piece, self.turns), SRS.shape(piece, turns));
        let (kicks, sign) = SRS.kicks(piece, self.turns, turn);
        let mut kick = 0;
        while kick < kicks.len() {
            let left = self.left + (to.left - from.left) as i32 + sign * kicks[kick].0 as i32;
            if left >= 0 && left + to.width as i32 <= width {
                return Self { turns, left };
            }
            kick += 1;
        }
        self
    }
}

/// The presses to each stance of one piece, by its turns and its left column.
#[derive(Clone, Copy)]
struct Costs([[u8; MAX_WIDTH]; 4]);

/// The compiler works these out, since a search at every lock would take most of a game's time.
static USUAL_COSTS: [Costs; 7] = {
    let mut all = [Costs([[0; _]; _]); _];
    let mut index = 0;
    while index < all.len() {
        all[index] = Costs::search(Piece::ALL[index], USUAL_WIDTH);
        index += 1;
    }
    all
};

impl Costs {
    /// A breadth-first search: each pass goes on from the stances that the pass before reached.
    const fn search(piece: Piece, width: i32) -> Self {
        let mut costs = Self([[UNREACHED; _]; _]);
        costs.0[0][(width as usize - SRS.shape(piece, 0).width as usize) / 2] = 0;
        let (mut cost, mut has_grown) = (0, true);
        while has_grown {
            has_grown = false;
            let mut number = 0;
            while number < 4 * width {
                let from = Stance::numbered(number, width);
                let mut index = 0;
                while costs.to(from) == cost && index < MOVES.len() {
                    let to = from.after(MOVES[index], piece, width);
                    if costs.to(to) == UNREACHED {
                        costs.0[to.turns as usize][to.left as usize] = cost + 1;
                        has_grown = true;
                    }
                    index += 1;
                }
                number += 1;
            }
            cost += 1;
        }
        costs
    }

    const fn to(&self, stance: Stance) -> u8 {
        self.0[stance.turns as usize][stance.left as usize]
    }

    /// The cheapest of the stances that have the shape and the columns of `at`.
    fn cheapest(&self, at: &Placed) -> Stance {
        let mut best = Stance {
            turns: at.turns,
            left: at.left(),
        };
        for turns in 0..4 {
            let stance = Stance { turns, ..best };
            if SRS.shape(at.piece, turns).rows == at.shape.rows && self.to(stance) < self.to(best) {
                best = stance;
            }
        }
        best
    }
}

pub fn fewest_presses(at: &Placed, width: i32) -> u32 {
    let fewest = |costs: &Costs| costs.to(costs.cheapest(at)).into();
    match width {
        USUAL_WIDTH => fewest(&USUAL_COSTS[at.piece as usize]),
        _ => fewest(&Costs::search(at.piece, width)),
    }
}

/// The fewest presses that lead to `at`, in order.
pub fn shortest_way(at: &Placed, width: i32) -> impl Iterator<Item = Move> + Clone + use<> {
    let costs = Costs::search(at.piece, width);
    let mut way = [None; MAX_WIDTH];
    let mut stance = costs.cheapest(at);
    for slot in way.iter_mut().take(costs.to(stance).into()).rev() {
        let mut steps = (0..4 * width)
            .map(|number| Stance::numbered(number, width))
            .filter(|&from| costs.to(from) == costs.to(stance) - 1)
            .flat_map(|from| MOVES.map(|step| (from, step)));
        let arrives = |&(from, step): &(Stance, Move)| from.after(step, at.piece, width) == stance;
        let Some((from, step)) = steps.find(arrives) else {
            break;
        };
        *slot = Some(step);
        stance = from;
    }
    way.into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Button, Game, Mode, Setup};
    use alloc::{vec, vec::Vec};

    #[test]
    fn a_flat_t_takes_the_presses_of_the_usual_table() {
        let at = |left| SRS.spawned(Piece::T, 10).moved(left - 3, 0);
        let presses: Vec<_> = (0..8).map(|left| fewest_presses(&at(left), 10)).collect();
        assert_eq!(presses, [1, 2, 1, 0, 1, 2, 2, 1]);
    }

    #[test]
    fn every_shortest_way_leads_there_in_a_real_game_with_no_fault() {
        for (width, piece) in [4, 5, 10, 17, 32]
            .into_iter()
            .flat_map(|width| Piece::ALL.map(|piece| (width, piece)))
        {
            for stance in (0..4 * width).map(|number| Stance::numbered(number, width)) {
                let shape = SRS.shape(piece, stance.turns);
                if stance.left + i32::from(shape.width) > width {
                    continue;
                }
                let x = stance.left - i32::from(shape.left);
                let at = Placed {
                    piece,
                    turns: stance.turns,
                    shape,
                    x,
                    y: 0,
                };
                let mut setup = Setup::new(Mode::Practice).size(width as usize, 20).arr(0);
                setup.pieces = vec![piece];
                let mut game = Game::from_checked(&setup);
                for step in shortest_way(&at, width) {
                    let (button, ticks) = match step {
                        Move::Turn(Turn::Cw) => (Button::Cw, 0),
                        Move::Turn(_) => (Button::Ccw, 0),
                        Move::Tap(by) => (if by < 0 { Button::Left } else { Button::Right }, 0),
                        Move::Slide(by) => (if by < 0 { Button::Left } else { Button::Right }, 10),
                    };
                    game.press(button);
                    (0..ticks).for_each(|_| game.tick());
                    game.release(button);
                }
                let reached = game.piece().unwrap();
                assert_eq!(
                    (reached.shape.rows, reached.left()),
                    (shape.rows, stance.left)
                );
                assert_eq!(game.stats().presses, fewest_presses(&at, width));
                game.press(Button::Drop);
                assert_eq!(game.stats().faults, 0);
            }
        }
    }
}
