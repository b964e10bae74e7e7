//! Finds every place where a piece can lock, spins too, and the buttons that take it there.
//!
//! `Down` is taken all the way to the floor, so that a route suits any soft-drop speed.

use super::stack::{Column, Columns, Form, below, height, peak};
use crate::game::{Above, Button, Game, HIDDEN_ROWS, MAX_WIDTH, Piece, Placed, Rules, Spin, Turn};
use alloc::vec::Vec;

/// With this many free rows under a new piece, it can be turned and moved to any column.
const SKY_ROWS: u32 = 3;
/// The kick that makes any T-spin a full one.
const LAST_KICK: usize = 4;

/// A rotation state, and the lower left corner of its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub turns: u8,
    pub x: u8,
    pub y: u8,
}

#[derive(Clone, Copy)]
pub struct Placement {
    /// Of the states that have the same cells, the first.
    pub spot: Spot,
    pub spin: Option<Spin>,
    /// Whether it takes a soft drop.
    pub is_tucked: bool,
    /// The visit that it is dropped from.
    visit: u16,
}

#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    /// The visit before, and the button between them. A start has `Drop`.
    from: u16,
    button: Button,
    is_tucked: bool,
    spin: Option<Spin>,
}

/// A bit for each spot.
type Spots = [Columns; 4];

pub struct Moves {
    rules: &'static Rules,
    forms: [[Form; 4]; 7],
    /// The rows of the board, and of all that a piece may enter.
    rows: i32,
    open_rows: u32,
    may_tuck: bool,
    /// Whether gravity outruns the hands, so that a piece is on the ground for every move.
    pub sinks: bool,
    piece: Piece,
    /// For each state, the first with the same cells.
    twins: [u8; 4],
    free: Spots,
    visited: Spots,
    placed: Spots,
    /// Breadth first, so that each route is a shortest one.
    visits: Vec<Visit>,
    pub placements: Vec<Placement>,
}

impl Moves {
    pub fn new(game: &Game, may_tuck: bool) -> Self {
        let (rules, field) = (game.rules(), game.field());
        let mut forms = [[Form::default(); 4]; 7];
        for piece in Piece::ALL {
            for turns in 0..4 {
                forms[piece as usize][usize::from(turns)] = Form::new(rules.shape(piece, turns));
            }
        }
        let open_rows = match rules.above {
            Above::Ceiling => field.height,
            _ => field.height + HIDDEN_ROWS,
        };
        let spots = (4 * field.width * open_rows) as usize;
        Self {
            rules,
            forms,
            rows: field.height,
            open_rows: open_rows as u32,
            may_tuck,
            sinks: false,
            piece: Piece::I,
            twins: [0; 4],
            free: [[0; MAX_WIDTH]; 4],
            visited: [[0; MAX_WIDTH]; 4],
            placed: [[0; MAX_WIDTH]; 4],
            // A T rests in fewer than a third of its spots, and can come to each in two ways more.
            visits: Vec::with_capacity(2 * spots),
            placements: Vec::with_capacity(spots),
        }
    }

    pub fn form(&self, piece: Piece, turns: u8) -> &Form {
        &self.forms[piece as usize][usize::from(turns)]
    }

    pub fn spot_of(&self, at: Placed) -> Spot {
        Spot {
            turns: at.turns,
            x: at.left() as u8,
            y: (self.rows - 1 - at.bottom()) as u8,
        }
    }

    /// Where a piece appears, over a stack that `risen` unknown rows have lifted, if it fits there.
    pub fn entry(&self, stack: &[Column], piece: Piece, risen: u8) -> Option<Spot> {
        let mut spot = self.spot_of(self.rules.spawned(piece, stack.len() as i32));
        spot.y = spot.y.checked_sub(risen)?;
        let collisions = self.form(piece, 0).collisions(stack, spot.x.into());
        if collisions >> spot.y & 1 == 1 {
            return None;
        }
        if self.rules.falls_on_entry && (!collisions << 1) >> spot.y & 1 == 1 {
            spot.y -= 1;
        }
        Some(spot)
    }

    /// Finds the placements, each with its route from `start`.
    pub fn explore(&mut self, stack: &[Column], piece: Piece, start: Spot) {
        self.survey(stack, piece);
        self.start_at(start);
        self.spread(stack);
    }

    /// The same without routes, which under an open sky is much less work.
    pub fn list(&mut self, stack: &[Column], piece: Piece, start: Spot) {
        if self.sinks || peak(stack) + SKY_ROWS > start.y.into() {
            return self.explore(stack, piece, start);
        }
        self.survey(stack, piece);
        let mut has_nooks = false;
        for turns in 0..4 {
            let form = *self.form(piece, turns);
            for x in 0..=stack.len() as u8 - form.width {
                let free = self.free[usize::from(turns)][usize::from(x)];
                let y = height(!free & below(start.y.into()));
                has_nooks |= free & below(y) != 0;
                let y = y as u8;
                // What lies above the landing adds nothing to it.
                self.visited[usize::from(turns)][usize::from(x)] = !below(u32::from(y) + 1);
                self.start_at(Spot { turns, x, y });
            }
        }
        if self.may_tuck && (has_nooks || piece == Piece::T) {
            self.spread(stack);
        }
    }

    /// The first button of the route to a placement that [`explore`](Self::explore) found, and
    /// whether it is the only one. With none to press, it is `Drop`.
    pub fn first_button(&self, placement: &Placement) -> (Button, bool) {
        let mut first = (Button::Drop, true);
        let mut index = placement.visit;
        while index > 0 {
            let visit = &self.visits[usize::from(index)];
            first = (visit.button, index == placement.visit);
            index = visit.from;
        }
        first
    }

    /// Works out where the piece fits, and forgets the last search.
    fn survey(&mut self, stack: &[Column], piece: Piece) {
        self.piece = piece;
        self.visits.clear();
        self.placements.clear();
        let forms = &self.forms[piece as usize];
        for (turns, form) in forms.iter().enumerate() {
            let twin = forms.iter().position(|other| other.cells == form.cells);
            self.twins[turns] = twin.unwrap_or(turns) as u8;
            let inside = below(self.open_rows + 1 - u32::from(form.height));
            for x in 0..=stack.len() - usize::from(form.width) {
                self.free[turns][x] = inside & !form.collisions(stack, x);
                self.visited[turns][x] = 0;
                self.placed[turns][x] = 0;
            }
            self.free[turns][stack.len() + 1 - usize::from(form.width)..stack.len()].fill(0);
        }
    }

    fn start_at(&mut self, spot: Spot) {
        self.visit(Visit {
            spot,
            from: 0,
            button: Button::Drop,
            is_tucked: false,
            spin: None,
        });
    }

    fn spread(&mut self, stack: &[Column]) {
        let mut index = 0;
        while let Some(&here) = self.visits.get(usize::from(index)) {
            let (spot, landing) = (here.spot, self.landing(here.spot));
            let is_grounded = spot == landing;
            let step = |spot, button, spin| Visit {
                spot,
                from: index,
                button,
                is_tucked: here.is_tucked || is_grounded,
                spin,
            };
            if is_grounded || !self.sinks {
                for (button, turn) in [(Button::Cw, Turn::Cw), (Button::Ccw, Turn::Ccw)] {
                    if let Some((to, kick)) = self.turned(spot, turn) {
                        self.visit(step(to, button, self.spin(stack, to, kick)));
                    }
                }
                for (button, dx) in [(Button::Left, -1), (Button::Right, 1)] {
                    if let Some(to) = self.fit(spot.turns, i32::from(spot.x) + dx, spot.y.into()) {
                        self.visit(step(to, button, None));
                    }
                }
            }
            if self.may_tuck || self.sinks {
                self.visit(step(landing, Button::Down, None));
            }
            index += 1;
        }
    }

    /// Notes a spot and the placement under it, unless they are known.
    #[inline(always)]
    fn visit(&mut self, visit: Visit) {
        let Spot { turns, x, y } = visit.spot;
        let visited = &mut self.visited[usize::from(turns)][usize::from(x)];
        if *visited >> y & 1 == 0 || visit.spin.is_some() {
            *visited |= 1 << y;
            self.add(visit);
        }
    }

    fn add(&mut self, visit: Visit) {
        let mut spot = self.landing(visit.spot);
        spot.turns = self.twins[usize::from(spot.turns)];
        let placed = &mut self.placed[usize::from(spot.turns)][usize::from(spot.x)];
        let is_new = if visit.spin.is_some() {
            if self.find(spot, visit.spin).is_some() {
                return;
            }
            true
        } else {
            let before = *placed;
            *placed |= 1 << spot.y;
            *placed != before
        };
        if is_new {
            self.placements.push(Placement {
                spot,
                spin: visit.spin,
                is_tucked: visit.is_tucked,
                visit: self.visits.len() as u16,
            });
        }
        self.visits.push(visit);
    }

    pub fn find(&self, spot: Spot, spin: Option<Spin>) -> Option<&Placement> {
        let mut placements = self.placements.iter();
        placements.find(|placement| placement.spot == spot && placement.spin == spin)
    }

    #[inline(always)]
    fn fit(&self, turns: u8, x: i32, y: i32) -> Option<Spot> {
        let free = self.free[usize::from(turns)].get(x as usize)?;
        ((y as u32) < Column::BITS && free >> y & 1 == 1).then_some(Spot {
            turns,
            x: x as u8,
            y: y as u8,
        })
    }

    #[inline(always)]
    fn landing(&self, spot: Spot) -> Spot {
        let free = self.free[usize::from(spot.turns)][usize::from(spot.x)];
        Spot {
            y: height(!free & below(spot.y.into())) as u8,
            ..spot
        }
    }

    /// The spot after a turn, and the number of the kick that made it fit.
    #[inline(always)]
    fn turned(&self, from: Spot, turn: Turn) -> Option<(Spot, usize)> {
        let turns = turn.after(from.turns);
        let (old, new) = (
            self.form(self.piece, from.turns),
            self.form(self.piece, turns),
        );
        let x = i32::from(from.x) + i32::from(new.left - old.left);
        let y = i32::from(from.y) + i32::from(new.bottom - old.bottom);
        let (kicks, sign) = self.rules.kicks(self.piece, from.turns, turn);
        for (kick, &(dx, dy)) in kicks.iter().enumerate() {
            if let Some(to) = self.fit(turns, x + sign * i32::from(dx), y + sign * i32::from(dy)) {
                return Some((to, kick));
            }
        }
        None
    }

    /// What a lock would be straight after a turn into `spot`.
    #[inline(always)]
    fn spin(&self, stack: &[Column], spot: Spot, kick: usize) -> Option<Spin> {
        if self.piece != Piece::T || !self.may_tuck || self.landing(spot) != spot {
            return None;
        }
        let form = self.form(Piece::T, spot.turns);
        // The origin is the top left of the T's box, which may be in a wall or reach into the floor.
        let left = i32::from(spot.x) - i32::from(form.left);
        let top = i32::from(spot.y) - i32::from(form.bottom);
        let side = |x: i32| {
            let column = stack.get(x as usize).unwrap_or(&Column::MAX);
            (column << 1 | 1) >> (top - 1)
        };
        let (left, right) = (side(left), side(left + 2));
        // Clockwise from the top left, so that the point lies between `turns` and the next.
        let corners = [left >> 2 & 1, right >> 2 & 1, right & 1, left & 1];
        if corners[0] + corners[1] + corners[2] + corners[3] < 3 {
            return None;
        }
        let point = usize::from(spot.turns);
        let is_full = corners[point] & corners[(point + 1) % 4] == 1 || kick == LAST_KICK;
        Some(if is_full { Spin::Full } else { Spin::Mini })
    }
}
