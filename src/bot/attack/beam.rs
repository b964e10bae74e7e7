//! Looks ahead through hold and the previews, keeping the best few nodes after each piece.

use super::frontier::{FirstMove, Frontier, Node};
use super::level::Skill;
use super::outlook::Judge;
use super::weights::{Feature, TIDY};
use crate::game::{
    Above, Clear, Descent, Game, MOST_ROWS_A_LOCK, Piece, Place, Placed, Pose, Rules, Search, Spin,
    is_hard,
};

/// The nodes that the search may spend in a tick, on a board of the usual width.
const TICK_NODES: usize = 3_600;
/// Rating a place is one node, and takes as long as this many poses of the search.
const VISITS_PER_NODE: usize = 4;
/// On a wider board a piece has more placements, and each is more work.
const USUAL_WIDTH: usize = 10;
/// The cost of ending the game, which is worse than any stack.
const TOP_OUT: i32 = -1_000_000;

#[derive(Clone)]
pub struct Beam {
    pub search: Search,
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
    spent_nodes: usize,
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
        let mut search = game.search();
        search.seeks_spins = tucks;
        Self {
            search,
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
            spent_nodes: 0,
        }
    }

    /// Begins a search, with what can be done with the piece `at`.
    pub fn start(&mut self, game: &Game, at: Placed) {
        self.depth = 0;
        self.preview = 0;
        self.spent_nodes = 0;
        self.parents.clear();
        self.expanded = 0;
        self.children.clear();
        let hurried_ticks = self.skill.speed.hurried_ticks;
        let sinks = self.rules.has_lock_delay() && game.row_ticks() < hurried_ticks.into();
        self.search.descent = match (sinks, self.search.seeks_spins) {
            (true, _) => Descent::Sinking,
            (false, true) => Descent::ToFloor,
            (false, false) => Descent::Never,
        };

        let mut spare = None;
        if self.skill.holds && self.rules.hold {
            // With an empty hold, the choice is between the same two pieces as if it held the next.
            spare = game.held().or(game.next().first().copied());
            self.preview = game.held().is_none().into();
        }
        let mut root = Node::of(game, spare);
        self.search
            .explore(&root.stack, at.piece, self.search.pose_of(at));
        self.branch(&root, at.piece);
        if !game.is_hold_spent() {
            self.branch_by_hold(&mut root, at.piece);
        }
    }

    /// Does a tick's share of the search. Says whether it has ended.
    pub fn advance(&mut self, previews: &[Piece]) -> bool {
        loop {
            let Some(&(mut parent)) = self.parents.nodes.get(self.expanded) else {
                // With no children, every line has topped out, and the best parent has to do.
                if self.children.nodes.is_empty() {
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
            if self.spent_nodes >= self.tick_nodes {
                self.spent_nodes -= self.tick_nodes;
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

    fn branch_by_hold(&mut self, parent: &mut Node, dealt: Piece) {
        if let Some(piece) = parent.spare.filter(|&spare| spare != dealt) {
            parent.spare = Some(dealt);
            self.branch_from_entry(parent, piece);
        }
    }

    /// Offers a child for each placement of a new piece. Says whether the piece had room to appear.
    fn branch_from_entry(&mut self, parent: &Node, piece: Piece) -> bool {
        let Some(entry) = self.search.entry(&parent.stack, piece, parent.risen) else {
            return false;
        };
        self.search.list(&parent.stack, piece, entry);
        self.branch(parent, piece);
        true
    }

    /// Offers a child for each of the placements that were just found.
    fn branch(&mut self, parent: &Node, piece: Piece) {
        let held = match parent.spare {
            Some(Piece::T) => self.judge.worth(Feature::HeldT, 1),
            Some(Piece::I) => self.judge.worth(Feature::HeldI, 1),
            _ => 0,
        };
        for place in &self.search.places {
            let mut child = *parent;
            if child.first_move.is_none() {
                let Place { pose, spin, .. } = *place;
                child.first_move = Some(FirstMove { piece, pose, spin });
                child.earned = self.rng.u32(..u32::from(self.skill.whim) + 1) as i32;
            }
            self.lock(&mut child, piece, place);
            child.outlook = held
                + self.judge.worth(Feature::Chain, child.is_chained.into())
                + self
                    .judge
                    .rate(&child.stack, (child.risen + child.incoming).into());
            self.children.offer(&child);
        }
        self.spent_nodes += self.search.places.len() + self.search.work() / VISITS_PER_NODE;
    }

    /// Plays a placement, and counts what it earns.
    fn lock(&self, node: &mut Node, piece: Piece, place: &Place) {
        let (judge, Pose { turns, x, y }) = (&self.judge, place.pose);
        let form = self.search.form(piece, turns);
        let fatal_y = match self.rules.above {
            Above::AllEnd => y,
            _ => y + form.height - 1,
        };
        if fatal_y + node.risen >= self.rows {
            node.earned += TOP_OUT;
        }
        form.put(&mut node.stack, x, y);
        let lines = node.stack.clear();
        let is_wasted = piece == Piece::T && (lines == 0 || place.spin.is_none());
        node.earned += judge.worth(Feature::Tuck, place.is_tucked.into())
            + judge.worth(Feature::WastedT, is_wasted.into());
        if lines == 0 {
            let rising = node.incoming.min(MOST_ROWS_A_LOCK as u8);
            node.incoming -= rising;
            node.risen += rising;
            node.streak = 0;
            return;
        }

        let spin = place.spin.map(|spin| spin.after_clearing(lines));
        let is_hard = is_hard(lines, spin);
        let attack = self.rules.attack(Clear {
            lines,
            spin,
            back_to_back: is_hard && node.is_chained,
            combo: node.streak.into(),
            perfect: node.risen == 0 && node.stack.peak(0) == 0,
        });
        node.earned += judge.worth(Feature::Attack, attack as i32)
            + judge.worth(Feature::Combo, (node.streak > 0).into())
            + match spin {
                None => judge.nth(Feature::Single, lines - 1),
                Some(Spin::Mini) => judge.worth(Feature::MiniClear, 1),
                Some(Spin::Full) => judge.nth(Feature::SpinSingle, lines - 1),
            };
        node.incoming = node.incoming.saturating_sub(attack as u8);
        node.is_chained = is_hard;
        node.streak = node.streak.saturating_add(1);
    }
}
