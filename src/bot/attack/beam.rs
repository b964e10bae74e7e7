//! Looks ahead through hold and the previews, keeping the best few positions after each piece.

use super::layer::{Choice, Layer, Position};
use super::moves::{Moves, Placement, Spot};
use super::outlook::Judge;
use super::stack::{Column, Columns, clear, columns_of, peak};
use super::weights::Feature;
use crate::game::{
    Above, Clear, Game, MAX_PREVIEWS, MAX_WIDTH, MOST_ROWS_A_LOCK, Piece, Placed, Rules, Spin,
};

/// Worse than any stack.
const TOP_OUT: i32 = -1_000_000;

pub struct Beam {
    pub moves: Moves,
    pub judge: Judge,
    rules: &'static Rules,
    size: (usize, usize),
    /// The falling piece, then the previews.
    queue: [Piece; 1 + MAX_PREVIEWS],
    /// How many of them to place, and how many the parents have placed.
    depth: usize,
    placed: usize,
    parents: Layer,
    /// How many of the parents have had their children.
    expanded: usize,
    children: Layer,
    /// Placements rated and not yet paid for by a tick.
    nodes: u32,
}

impl Beam {
    pub fn new(game: &Game, breadth: usize, moves: Moves, judge: Judge) -> Self {
        let size = game.size();
        Self {
            moves,
            judge,
            rules: game.rules(),
            size,
            queue: [Piece::I; _],
            depth: 0,
            placed: 0,
            parents: Layer::new(breadth, size.0),
            expanded: 0,
            children: Layer::new(breadth, size.0),
            nodes: 0,
        }
    }

    /// Rates what can be done with the piece `at`, to begin a search of up to `depth` pieces.
    /// `whim` is added to each choice's score.
    pub fn start(
        &mut self,
        game: &Game,
        at: Placed,
        depth: usize,
        uses_hold: bool,
        whim: &mut dyn FnMut() -> i32,
    ) {
        let uses_hold = uses_hold && self.rules.hold;
        let mut previews = game.next();
        let mut spare = game.held().filter(|_| uses_hold);
        // With an empty hold, the choice is between the same two pieces as if it held the next.
        if uses_hold && spare.is_none() {
            spare = Some(previews[0]);
            previews = &previews[1..];
        }
        self.queue[0] = at.piece;
        self.queue[1..=previews.len()].copy_from_slice(previews);
        self.depth = depth.min(1 + previews.len());
        self.placed = 0;
        self.nodes = 0;
        self.parents.clear();
        self.expanded = 0;
        self.children.clear();

        let stack = &columns_of(game.field())[..self.size.0];
        let root = Position::of(game, spare);
        self.moves.explore(stack, at.piece, self.moves.spot_of(at));
        self.branch(stack, &root, at.piece, whim);
        if !game.is_hold_spent() {
            self.branch_by_hold(stack, &root, whim);
        }
    }

    /// Searches on for about `nodes` placements. Says whether the search has ended.
    pub fn search(&mut self, nodes: u32) -> bool {
        let mut stack = [0; MAX_WIDTH];
        let stack = &mut stack[..self.size.0];
        loop {
            if self.expanded == self.parents.positions().len() {
                // If every line ends in a top-out, the longest of them stand.
                if self.children.positions().is_empty() {
                    return true;
                }
                core::mem::swap(&mut self.parents, &mut self.children);
                self.children.clear();
                self.expanded = 0;
                self.placed += 1;
                if self.placed == self.depth || self.parents.is_unanimous() {
                    return true;
                }
            }
            if self.nodes >= nodes {
                self.nodes -= nodes;
                return false;
            }
            let parent = self.parents.positions()[self.expanded];
            stack.copy_from_slice(self.parents.stack(&parent));
            self.expanded += 1;
            let piece = self.queue[self.placed];
            if let Some(entry) = self.moves.entry(stack, piece, parent.risen) {
                self.moves.list(stack, piece, entry);
                self.branch(stack, &parent, piece, &mut || 0);
                self.branch_by_hold(stack, &parent, &mut || 0);
            }
        }
    }

    /// How the best line begins, once the search has ended.
    pub fn best(&self) -> Option<Choice> {
        self.parents.positions().first()?.choice
    }

    fn branch_by_hold(
        &mut self,
        stack: &[Column],
        parent: &Position,
        whim: &mut dyn FnMut() -> i32,
    ) {
        let dealt = self.queue[self.placed];
        if let Some(piece) = parent.spare.filter(|&spare| spare != dealt)
            && let Some(entry) = self.moves.entry(stack, piece, parent.risen)
        {
            let mut parent = *parent;
            parent.spare = Some(dealt);
            self.moves.list(stack, piece, entry);
            self.branch(stack, &parent, piece, whim);
        }
    }

    /// Offers a child for each of the placements that were just found.
    fn branch(
        &mut self,
        stack: &[Column],
        parent: &Position,
        piece: Piece,
        whim: &mut dyn FnMut() -> i32,
    ) {
        let mut after: Columns = [0; MAX_WIDTH];
        let after = &mut after[..stack.len()];
        let held = match parent.spare {
            Some(Piece::T) => self.judge.worth(Feature::HeldT, 1),
            Some(Piece::I) => self.judge.worth(Feature::HeldI, 1),
            _ => 0,
        };
        for placement in &self.moves.placements {
            let Spot { turns, x, y } = placement.spot;
            after.copy_from_slice(stack);
            self.moves.form(piece, turns).put(after, x, y);
            let mut child = self.locked(parent, piece, placement, after);
            if child.choice.is_none() {
                child.earned += whim();
                child.choice = Some(Choice {
                    piece,
                    spot: placement.spot,
                    spin: placement.spin,
                });
            }
            child.outlook = held
                + self.judge.worth(Feature::Chain, child.is_chained.into())
                + self
                    .judge
                    .rate(after, (child.risen + child.incoming).into());
            self.children.offer(child, after);
        }
        self.nodes += self.moves.placements.len() as u32;
    }

    /// Clears the rows that a placement has filled in `stack`, and counts what it earns.
    fn locked(
        &self,
        parent: &Position,
        piece: Piece,
        placement: &Placement,
        stack: &mut [Column],
    ) -> Position {
        let judge = &self.judge;
        let mut child = *parent;
        let fatal_y = match self.rules.above {
            Above::AllEnd => placement.spot.y,
            _ => placement.spot.y + self.moves.form(piece, placement.spot.turns).height - 1,
        };
        if usize::from(fatal_y + parent.risen) >= self.size.1 {
            child.earned += TOP_OUT;
        }
        child.earned += judge.worth(Feature::Tuck, placement.is_tucked.into());
        let lines = clear(stack);
        if piece == Piece::T && (lines == 0 || placement.spin.is_none()) {
            child.earned += judge.worth(Feature::WastedT, 1);
        }
        if lines == 0 {
            let rising = child.incoming.min(MOST_ROWS_A_LOCK as u8);
            child.incoming -= rising;
            child.risen += rising;
            child.streak = 0;
            return child;
        }

        let (kind, spin) = match (placement.spin, lines) {
            (None, 1) => (Feature::Single, None),
            (None, 2) => (Feature::Double, None),
            (None, 3) => (Feature::Triple, None),
            (None, _) => (Feature::Quad, None),
            (Some(_), 3) => (Feature::SpinTriple, Some(Spin::Full)),
            (spin @ Some(Spin::Full), 1) => (Feature::SpinSingle, spin),
            (spin @ Some(Spin::Full), _) => (Feature::SpinDouble, spin),
            (spin, _) => (Feature::MiniClear, spin),
        };
        child.is_chained = lines == 4 || spin.is_some();
        child.streak = parent.streak.saturating_add(1);
        let attack = self.rules.attack(Clear {
            lines,
            spin,
            back_to_back: child.is_chained && parent.is_chained,
            combo: parent.streak.into(),
            perfect: parent.risen == 0 && peak(stack) == 0,
        });
        child.incoming = child.incoming.saturating_sub(attack as u8);
        child.earned += judge.worth(kind, 1)
            + judge.worth(Feature::Attack, attack as i32)
            + judge.worth(Feature::Combo, (parent.streak > 0).into());
        child
    }
}
