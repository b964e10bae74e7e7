//! Finds every place where a piece can lock, spins too, and the buttons that take it there.
//!
//! `Down` is taken all the way to the floor, so that a route suits any soft-drop speed.

use super::stack::{ColumnBits, Form, Stack, below, height};
use crate::game::{Above, Button, Game, HIDDEN_ROWS, MAX_WIDTH, Piece, Placed, Rules, Spin, Turn};
use alloc::vec::Vec;

/// Tried in this order, so that a route turns first and goes down last, as a person's does.
const BUTTONS: [Button; 5] = [
    Button::Cw,
    Button::Ccw,
    Button::Left,
    Button::Right,
    Button::Down,
];
/// With this many free rows under a new piece, it can be turned and moved to any column.
const SKY_ROWS: u32 = 3;
/// Rating a placement is one node, and takes as long as this many visits.
const VISITS_PER_NODE: usize = 4;

/// A rotation state, and the lower left corner of its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub turns: u8,
    pub x: u8,
    pub y: u8,
}

/// A pose that the search has reached, and the last step of the route there.
#[derive(Clone, Copy)]
pub struct Visit {
    pub pose: Pose,
    /// The spin that a lock in this pose would make.
    pub spin: Option<Spin>,
    /// Whether the piece has moved on from the ground, and so takes a soft drop.
    pub is_tucked: bool,
    /// The index of the visit before, and the button that led from there. The first has `Drop`.
    from: u16,
    button: Button,
}

/// What is known of one rotation state in one column, as a bit for each row.
#[derive(Clone, Copy, Default)]
struct Lane {
    free: ColumnBits,
    visited: ColumnBits,
    placed: ColumnBits,
}

pub struct Moves {
    rules: &'static Rules,
    forms: [[Form; 4]; 7],
    /// The height of the board, without and with the hidden rows that a piece may enter.
    rows: i32,
    open_rows: u32,
    may_tuck: bool,
    /// Whether gravity outruns the hands, so that a piece is on the ground for every move.
    pub sinks: bool,
    piece: Piece,
    lanes: [[Lane; MAX_WIDTH]; 4],
    /// The visits in breadth-first order, so that each route is a shortest one.
    visits: Vec<Visit>,
    /// The first visit over each resting set of cells, with the pose that it drops to.
    pub placements: Vec<Visit>,
}

impl Moves {
    pub fn new(game: &Game, may_tuck: bool) -> Self {
        let (rules, field) = (game.rules(), game.field());
        let mut forms = [[Form::default(); 4]; 7];
        for piece in Piece::ALL {
            for turns in 0..4 {
                let shape = rules.shape(piece, turns);
                let is_twin = |&other: &u8| rules.shape(piece, other).rows == shape.rows;
                let twin = (0..turns).find(is_twin).unwrap_or(turns);
                forms[piece as usize][usize::from(turns)] = Form::new(shape, twin);
            }
        }
        let open_rows = match rules.above {
            Above::Ceiling => field.height,
            _ => field.height + HIDDEN_ROWS,
        };
        let poses = (4 * field.width * open_rows) as usize;
        Self {
            rules,
            forms,
            rows: field.height,
            open_rows: open_rows as u32,
            may_tuck,
            sinks: false,
            piece: Piece::I,
            lanes: [[Lane::default(); MAX_WIDTH]; 4],
            // A T rests in a third of its poses at most, and can lock there in three ways.
            visits: Vec::with_capacity(2 * poses),
            placements: Vec::with_capacity(poses),
        }
    }

    #[inline(always)]
    pub fn form(&self, piece: Piece, turns: u8) -> &Form {
        &self.forms[piece as usize][usize::from(turns % 4)]
    }

    #[inline(always)]
    fn lane(&mut self, turns: u8, x: u8) -> &mut Lane {
        &mut self.lanes[usize::from(turns % 4)][usize::from(x) % MAX_WIDTH]
    }

    pub fn pose_of(&self, at: Placed) -> Pose {
        Pose {
            turns: at.turns,
            x: at.left() as u8,
            y: (self.rows - 1 - at.bottom()) as u8,
        }
    }

    pub fn placed(&self, piece: Piece, pose: Pose) -> Placed {
        let at = Placed {
            piece,
            turns: pose.turns,
            shape: self.rules.shape(piece, pose.turns),
            x: 0,
            y: 0,
        };
        let (left, bottom) = (i32::from(pose.x), self.rows - 1 - i32::from(pose.y));
        at.moved(left - at.left(), bottom - at.bottom())
    }

    /// Where a piece appears, over a stack that `risen` unknown rows have lifted, if it fits there.
    pub fn entry(&self, stack: &Stack, piece: Piece, risen: u8) -> Option<Pose> {
        let mut pose = self.pose_of(self.rules.spawned(piece, stack.width as i32));
        pose.y = pose.y.checked_sub(risen)?;
        let free = !self.form(piece, 0).collisions(stack, pose.x);
        if free >> pose.y & 1 == 0 {
            return None;
        }
        if self.rules.falls_on_entry && (free << 1) >> pose.y & 1 == 1 {
            pose.y -= 1;
        }
        Some(pose)
    }

    /// Finds the placements, each with its route from `start`.
    pub fn explore(&mut self, stack: &Stack, piece: Piece, start: Pose) {
        self.survey(stack, piece);
        self.start_at(start);
        self.spread(stack);
    }

    /// Finds the placements but no routes, which is much less work while the stack is low.
    pub fn list(&mut self, stack: &Stack, piece: Piece, start: Pose) {
        if self.sinks || stack.peak(0) + SKY_ROWS > start.y.into() {
            return self.explore(stack, piece, start);
        }
        self.survey(stack, piece);
        let mut has_nooks = false;
        for turns in 0..4 {
            for x in 0..stack.width as u8 + 1 - self.form(piece, turns).width {
                let lane = self.lane(turns, x);
                let y = height(!lane.free & below(start.y.into()));
                has_nooks |= lane.free & below(y) != 0;
                // Poses above the landing would only fall to it, so they count as visited.
                lane.visited = !below(y + 1);
                let y = y as u8;
                self.start_at(Pose { turns, x, y });
            }
        }
        if self.may_tuck && (has_nooks || piece == Piece::T) {
            self.spread(stack);
        }
    }

    /// The work of the last search and of rating what it found.
    pub fn nodes(&self) -> usize {
        self.placements.len() + self.visits.len() / VISITS_PER_NODE
    }

    pub fn find(&self, pose: Pose, spin: Option<Spin>) -> Option<&Visit> {
        let mut placements = self.placements.iter();
        placements.find(|placement| placement.pose == pose && placement.spin == spin)
    }

    /// The first button of the route to a placement that [`explore`](Self::explore) found, and
    /// whether it is the only one. With none to press, it is `Drop`.
    pub fn first_button(&self, placement: &Visit) -> (Button, bool) {
        let mut first = placement;
        while first.from > 0 {
            first = &self.visits[usize::from(first.from)];
        }
        (first.button, placement.from == 0)
    }

    /// Works out where the piece fits, and forgets the last search.
    fn survey(&mut self, stack: &Stack, piece: Piece) {
        self.piece = piece;
        self.visits.clear();
        self.placements.clear();
        for turns in 0..4 {
            let form = *self.form(piece, turns);
            let inside = below(self.open_rows + 1 - u32::from(form.height));
            for x in 0..stack.width as u8 {
                *self.lane(turns, x) = Lane {
                    free: inside & !form.collisions(stack, x),
                    ..Lane::default()
                };
            }
        }
    }

    fn start_at(&mut self, pose: Pose) {
        self.visit(Visit {
            pose,
            spin: None,
            is_tucked: false,
            from: 0,
            button: Button::Drop,
        });
    }

    fn spread(&mut self, stack: &Stack) {
        let mut from = 0;
        while let Some(&here) = self.visits.get(usize::from(from)) {
            let landing = self.landing(here.pose);
            let is_grounded = landing.y == here.pose.y;
            for &button in &BUTTONS {
                let step = match button {
                    Button::Down if self.may_tuck || self.sinks => Some((landing, None)),
                    _ if self.sinks && !is_grounded => None,
                    _ => self.steered(stack, here.pose, button),
                };
                if let Some((pose, spin)) = step
                    && (spin.is_some() || self.lane(pose.turns, pose.x).visited >> pose.y & 1 == 0)
                {
                    self.visit(Visit {
                        pose,
                        spin,
                        is_tucked: here.is_tucked || is_grounded,
                        from,
                        button,
                    });
                }
            }
            from += 1;
        }
    }

    /// Notes a new visit, and the placement under it if that is new too.
    fn visit(&mut self, visit: Visit) {
        let Pose { turns, x, y } = visit.pose;
        self.lane(turns, x).visited |= 1 << y;
        let pose = Pose {
            turns: self.form(self.piece, turns).twin,
            ..self.landing(visit.pose)
        };
        let mut is_new = true;
        if visit.spin.is_none() {
            let lane = self.lane(pose.turns, x);
            is_new = lane.placed >> pose.y & 1 == 0;
            lane.placed |= 1 << pose.y;
        } else if self.find(pose, visit.spin).is_some() {
            return;
        }
        if is_new {
            self.placements.push(Visit { pose, ..visit });
        }
        self.visits.push(visit);
    }

    #[inline(always)]
    fn landing(&mut self, pose: Pose) -> Pose {
        let free = self.lane(pose.turns, pose.x).free;
        Pose {
            y: height(!free & below(pose.y.into())) as u8,
            ..pose
        }
    }

    /// Where a turn or a sideways tap takes the piece, and the spin that it makes.
    fn steered(
        &mut self,
        stack: &Stack,
        from: Pose,
        button: Button,
    ) -> Option<(Pose, Option<Spin>)> {
        const SIDEWAYS: &[(i8, i8)] = &[(1, 0)];
        let turn = if button == Button::Cw {
            Turn::Cw
        } else {
            Turn::Ccw
        };
        let (turns, (offsets, sign)) = match button {
            Button::Cw | Button::Ccw => (
                turn.after(from.turns),
                self.rules.kicks(self.piece, from.turns, turn),
            ),
            Button::Left => (from.turns, (SIDEWAYS, -1)),
            Button::Right => (from.turns, (SIDEWAYS, 1)),
            _ => return None,
        };
        let old = self.form(self.piece, from.turns);
        let new = self.form(self.piece, turns);
        let (left, up) = (new.left - old.left, new.bottom - old.bottom);
        let mut kick = 0;
        while let Some(&(dx, dy)) = offsets.get(kick) {
            // Beyond the left wall or under the floor, these wrap round and are too large.
            let x = from.x.wrapping_add_signed(left + sign as i8 * dx);
            let y = from.y.wrapping_add_signed(up + sign as i8 * dy);
            let is_inside = usize::from(x) < stack.width && u32::from(y) < self.open_rows;
            if is_inside && self.lane(turns, x).free >> y & 1 == 1 {
                let to = Pose { turns, x, y };
                let may_spin = self.piece == Piece::T && turns != from.turns && self.may_tuck;
                if may_spin {
                    return Some((to, self.spin(stack, to, kick)));
                }
                return Some((to, None));
            }
            kick += 1;
        }
        None
    }

    /// The spin that a lock would make straight after a T has turned into `pose`.
    fn spin(&mut self, stack: &Stack, pose: Pose, kick: usize) -> Option<Spin> {
        let form = self.form(Piece::T, pose.turns);
        // The origin is the top left of the T's box, which may reach into a wall or the floor.
        let (x, dx) = (usize::from(pose.x), -isize::from(form.left));
        let lowest = i32::from(pose.y) - i32::from(form.bottom) - 1;
        let left = (stack.beside(x, dx) << 1 | 1) >> lowest;
        let right = (stack.beside(x, dx + 2) << 1 | 1) >> lowest;
        let corners = left >> 2 & 1 | (right >> 2 & 1) << 1 | (right & 1) << 2 | (left & 1) << 3;
        Spin::of_corners(corners as u32, pose.turns, kick)
            .filter(|_| self.landing(pose).y == pose.y)
    }
}
