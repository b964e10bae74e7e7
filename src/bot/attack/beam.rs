//! Looks ahead through hold and the previews, keeping the best few positions after each piece.

use super::frontier::{FirstMove, Frontier, Position};
use super::level::Skill;
use super::moves::{Moves, Pose, Visit};
use super::outlook::Judge;
use super::weights::{Feature, TIDY};
use crate::game::{Above, Clear, Game, MOST_ROWS_A_LOCK, Piece, Placed, Rules, Spin, is_hard};

/// The nodes that the search may spend in a tick, on a board of the usual width.
const TICK_NODES: usize = 3_600;
/// On a wider board a piece has more placements, and each is more work.
const USUAL_WIDTH: usize = 10;
/// The cost of ending the game, which is worse than any stack.
const TOP_OUT: i32 = -1_000_000;

pub struct Beam {
    pub moves: Moves,
    pub judge: Judge,
    pub rng: fastrand::Rng,
    skill: &'static Skill,
    rules: &'static Rules,
    /// The board's height.
    rows: u8,
    /// How many pieces the parents have placed, and the number of the preview that they place next.
    depth: u8,
    preview: usize,
    parents: Frontier,
    /// How many of the parents have had their children.
    expanded: usize,
    children: Frontier,
    /// A tick's budget of nodes, and the nodes spent against it so far.
    pub tick_nodes: usize,
    nodes: usize,
}

impl Beam {
    pub fn new(game: &Game, skill: &'static Skill, rng: fastrand::Rng) -> Self {
        let (rules, rows) = (game.rules(), game.field().height);
        // With no attack to score, or with garbage to dig through, the bot only keeps its stack low.
        let is_fight = rules.has_chains() && !rules.digs;
        let weights = if is_fight { skill.weights } else { &TIDY };
        // A tuck needs time on the ground.
        let tucks = skill.tucks && rules.has_lock_delay();
        let width = game.size().0.max(USUAL_WIDTH);
        let breadth =
            (usize::from(skill.breadth) * USUAL_WIDTH / width * USUAL_WIDTH / width).max(1);
        Self {
            moves: Moves::new(game, tucks),
            judge: Judge::new(*weights, rows, tucks && is_fight),
            rng,
            skill,
            rules,
            rows: rows as u8,
            depth: 0,
            preview: 0,
            parents: Frontier::new(breadth),
            expanded: 0,
            children: Frontier::new(breadth),
            tick_nodes: TICK_NODES * USUAL_WIDTH / width,
            nodes: 0,
        }
    }

    /// Begins a search, with what can be done with the piece `at`.
    pub fn start(&mut self, game: &Game, at: Placed) {
        self.depth = 0;
        self.preview = 0;
        self.nodes = 0;
        self.parents.clear();
        self.expanded = 0;
        self.children.clear();
        let hurried_ticks = self.skill.speed.hurried_ticks;
        self.moves.sinks = self.rules.has_lock_delay() && game.row_ticks() < hurried_ticks.into();

        let mut spare = None;
        if self.skill.holds && self.rules.hold {
            // With an empty hold, the choice is between the same two pieces as if it held the next.
            spare = game.held().or(game.next().first().copied());
            self.preview = game.held().is_none().into();
        }
        let mut root = Position::of(game, spare);
        self.moves
            .explore(&root.stack, at.piece, self.moves.pose_of(at));
        self.branch(&root, at.piece);
        if !game.is_hold_spent() {
            self.branch_by_hold(&mut root, at.piece);
        }
    }

    /// Does a tick's share of the search. Says whether it has ended.
    pub fn search(&mut self, previews: &[Piece]) -> bool {
        loop {
            let Some(&(mut parent)) = self.parents.positions.get(self.expanded) else {
                // With no children, every line has topped out, and the best parent has to do.
                if self.children.positions.is_empty() {
                    return true;
                }
                core::mem::swap(&mut self.parents, &mut self.children);
                self.children.clear();
                self.expanded = 0;
                self.preview += usize::from(self.depth > 0);
                self.depth += 1;
                if self.depth == self.skill.depth || self.parents.is_unanimous() {
                    return true;
                }
                continue;
            };
            let Some(&piece) = previews.get(self.preview) else {
                return true;
            };
            if self.nodes >= self.tick_nodes {
                self.nodes -= self.tick_nodes;
                return false;
            }
            self.expanded += 1;
            // A piece that does not fit ends the game before it can be held.
            if self.branch_from_entry(&parent, piece) {
                self.branch_by_hold(&mut parent, piece);
            }
        }
    }

    /// How the best line begins, once the search has ended.
    pub fn best(&self) -> Option<FirstMove> {
        self.parents.best()
    }

    fn branch_by_hold(&mut self, parent: &mut Position, dealt: Piece) {
        if let Some(piece) = parent.spare.filter(|&spare| spare != dealt) {
            parent.spare = Some(dealt);
            self.branch_from_entry(parent, piece);
        }
    }

    /// Offers a child for each placement of a new piece. Says whether the piece had room to appear.
    fn branch_from_entry(&mut self, parent: &Position, piece: Piece) -> bool {
        let Some(entry) = self.moves.entry(&parent.stack, piece, parent.risen) else {
            return false;
        };
        self.moves.list(&parent.stack, piece, entry);
        self.branch(parent, piece);
        true
    }

    /// Offers a child for each of the placements that were just found.
    fn branch(&mut self, parent: &Position, piece: Piece) {
        let held = match parent.spare {
            Some(Piece::T) => self.judge.worth(Feature::HeldT, 1),
            Some(Piece::I) => self.judge.worth(Feature::HeldI, 1),
            _ => 0,
        };
        for placement in &self.moves.placements {
            let mut child = *parent;
            if child.first_move.is_none() {
                let Visit { pose, spin, .. } = *placement;
                child.first_move = Some(FirstMove { piece, pose, spin });
                child.earned = self.rng.u32(..u32::from(self.skill.whim) + 1) as i32;
            }
            self.lock(&mut child, piece, placement);
            child.outlook = held
                + self.judge.worth(Feature::Chain, child.is_chained.into())
                + self
                    .judge
                    .rate(&child.stack, (child.risen + child.incoming).into());
            self.children.offer(&child);
        }
        self.nodes += self.moves.nodes();
    }

    /// Plays a placement, and counts what it earns.
    fn lock(&self, position: &mut Position, piece: Piece, placement: &Visit) {
        let (judge, Pose { turns, x, y }) = (&self.judge, placement.pose);
        let form = self.moves.form(piece, turns);
        let fatal_y = match self.rules.above {
            Above::AllEnd => y,
            _ => y + form.height - 1,
        };
        if fatal_y + position.risen >= self.rows {
            position.earned += TOP_OUT;
        }
        form.put(&mut position.stack, x, y);
        let lines = position.stack.clear();
        let is_wasted = piece == Piece::T && (lines == 0 || placement.spin.is_none());
        position.earned += judge.worth(Feature::Tuck, placement.is_tucked.into())
            + judge.worth(Feature::WastedT, is_wasted.into());
        if lines == 0 {
            let rising = position.incoming.min(MOST_ROWS_A_LOCK as u8);
            position.incoming -= rising;
            position.risen += rising;
            position.streak = 0;
            return;
        }

        let spin = placement.spin.map(|spin| spin.after_clearing(lines));
        let is_hard = is_hard(lines, spin);
        let attack = self.rules.attack(Clear {
            lines,
            spin,
            back_to_back: is_hard && position.is_chained,
            combo: position.streak.into(),
            perfect: position.risen == 0 && position.stack.peak(0) == 0,
        });
        position.earned += judge.worth(Feature::Attack, attack as i32)
            + judge.worth(Feature::Combo, (position.streak > 0).into())
            + match spin {
                None => judge.nth(Feature::Single, lines - 1),
                Some(Spin::Mini) => judge.worth(Feature::MiniClear, 1),
                Some(Spin::Full) => judge.nth(Feature::SpinSingle, lines - 1),
            };
        position.incoming = position.incoming.saturating_sub(attack as u8);
        position.is_chained = is_hard;
        position.streak = position.streak.saturating_add(1);
    }
}
