//! Finds every place where a piece can lock, and the buttons that take it there. It is a
//! breadth-first search over poses, and serves `Game::placements` and both bots.

#[cfg(test)]
mod tests;

use super::button::Button;
use super::event::Spin;
use super::field::Field;
use super::form::Form;
use super::param::MAX_WIDTH;
use super::piece::{Piece, Placed, Turn};
use super::rules::Rules;
use super::stack::{ColumnBits, Stack, below, height};
use alloc::vec::Vec;

/// With this many free rows under a piece, the stack does not hinder its turns and moves.
const SKY_ROWS: u32 = 3;

/// A rotation state, and the lower left corner of its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub turns: u8,
    pub x: u8,
    pub y: u8,
}

/// How a route may take the piece down, before the drop that locks it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Descent {
    Never,
    /// All the way, so that the route suits any soft-drop speed.
    ToFloor,
    /// To any row.
    ByRow,
    /// Gravity outruns the hands, so the piece is on the ground for every move.
    Sinking,
}

/// A set of cells where the piece can lock.
#[derive(Clone, Copy)]
pub struct Place {
    /// Of rotation states that have the same cells, this is the first.
    pub pose: Pose,
    pub spin: Option<Spin>,
    /// Whether the piece has moved on from the ground, and so takes a soft drop.
    pub is_tucked: bool,
    /// The index of the visit that the piece is dropped from.
    visit: u16,
}

/// A pose that the search has reached, and the last step of the route there.
#[derive(Clone, Copy)]
struct Visit {
    pose: Pose,
    /// The number of the kick, if the step was a turn.
    kick: u8,
    is_tucked: bool,
    button: Button,
    /// The index of the visit before.
    from: u16,
}

/// What is known of one rotation state in one column, as a bit for each row.
#[derive(Clone, Copy, Default)]
struct Lane {
    free: ColumnBits,
    visited: ColumnBits,
    placed: ColumnBits,
    /// Where a piece that goes down by rows has yet to stop and try its moves.
    stops: ColumnBits,
}

#[derive(Clone)]
pub struct Search {
    rules: &'static Rules,
    /// The height of the board, without and with the hidden rows that a piece may enter.
    rows: i32,
    open_rows: u32,
    pub descent: Descent,
    /// Whether the same cells with a spin count as another place.
    pub seeks_spins: bool,
    piece: Piece,
    lanes: [[Lane; MAX_WIDTH]; 4],
    /// In breadth-first order, so that each route is a shortest one.
    visits: Vec<Visit>,
    /// In the order that they were found.
    pub places: Vec<Place>,
}

impl Search {
    pub fn new(rules: &'static Rules, field: &Field, descent: Descent) -> Self {
        let poses = (4 * field.width * field.open_rows()) as usize;
        Self {
            rules,
            rows: field.height,
            open_rows: field.open_rows() as u32,
            descent,
            seeks_spins: false,
            piece: Piece::I,
            lanes: [[Lane::default(); MAX_WIDTH]; 4],
            // A T rests in a third of its poses at most, and can lock there in three ways.
            visits: Vec::with_capacity(2 * poses),
            places: Vec::with_capacity(poses),
        }
    }

    #[inline(always)]
    pub fn form(&self, piece: Piece, turns: u8) -> &'static Form {
        &self.rules.shapes.forms[piece as usize][usize::from(turns % 4)]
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

    /// Finds the places, each with its route from `start`.
    pub fn explore(&mut self, stack: &Stack, piece: Piece, start: Pose) {
        self.survey(stack, piece);
        self.start_at(start);
        if self.descent == Descent::Sinking || self.seeks_spins {
            return self.spread(stack, self.descent, usize::MAX);
        }
        // Most stacks have no nook, and then the piece need not go down to find all that there is.
        let most = self.resting_poses(stack);
        self.spread(stack, Descent::Never, most);
        if self.places.len() < most && self.descent != Descent::Never {
            if self.descent == Descent::ByRow {
                self.find_stops(stack);
            }
            self.spread(stack, self.descent, most);
        }
    }

    /// Finds nearly all the places but no routes, which is much less work while the stack is low.
    pub fn list(&mut self, stack: &Stack, piece: Piece, start: Pose) {
        if self.descent == Descent::Sinking || stack.peak(0) + SKY_ROWS > start.y.into() {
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
        if self.descent != Descent::Never && (has_nooks || self.may_spin()) {
            self.spread(stack, self.descent, usize::MAX);
        }
    }

    /// How many poses the last search went through.
    pub fn work(&self) -> usize {
        self.visits.len()
    }

    pub fn find(&self, pose: Pose, spin: Option<Spin>) -> Option<&Place> {
        let mut places = self.places.iter();
        places.find(|place| place.pose == pose && place.spin == spin)
    }

    /// The pose from which the piece is dropped into a place, and the kick if it has just turned there.
    pub fn route_end(&self, place: &Place) -> (Pose, Option<usize>) {
        let visit = &self.visits[usize::from(place.visit)];
        let has_turned = matches!(visit.button, Button::Cw | Button::Ccw);
        (visit.pose, has_turned.then_some(visit.kick.into()))
    }

    /// The route to a place that [`explore`](Self::explore) found, last step first. Each step is a
    /// button, and the rows by which it lowers the piece if that is `Down`.
    pub fn route(&self, place: &Place) -> impl Iterator<Item = (Button, u8)> {
        let mut index = usize::from(place.visit);
        core::iter::from_fn(move || {
            let visit = self.visits.get(index).filter(|_| index > 0)?;
            index = visit.from.into();
            let rows = self.visits[index].pose.y.saturating_sub(visit.pose.y);
            Some((visit.button, rows))
        })
    }

    /// The first button of that route, and whether it is the only one. With none to press, it is `Drop`.
    pub fn first_button(&self, place: &Place) -> (Button, bool) {
        let first = self.route(place).enumerate().last();
        first.map_or((Button::Drop, true), |(later, step)| (step.0, later == 0))
    }

    /// Works out where the piece fits, and forgets the last search.
    fn survey(&mut self, stack: &Stack, piece: Piece) {
        self.piece = piece;
        self.visits.clear();
        self.places.clear();
        for turns in 0..4 {
            let form = self.form(piece, turns);
            let inside = below(self.open_rows + 1 - u32::from(form.height));
            for x in 0..stack.width as u8 {
                *self.lane(turns, x) = Lane {
                    free: inside & !form.collisions(stack, x),
                    ..Lane::default()
                };
            }
        }
    }

    /// How many sets of cells the piece could rest in, whether or not it can get there.
    fn resting_poses(&mut self, stack: &Stack) -> usize {
        let mut count = 0;
        for turns in 0..4 {
            if self.form(self.piece, turns).twin == turns {
                for x in 0..stack.width as u8 {
                    let free = self.lane(turns, x).free;
                    count += (free & !(free << 1)).count_ones();
                }
            }
        }
        count as usize
    }

    /// A nook is a pose that no straight drop from a visit reaches. A piece on its way down need stop
    /// only where one move might take it into a nook.
    fn find_stops(&mut self, stack: &Stack) {
        let sky = stack.peak(0) + SKY_ROWS;
        for index in 0..self.visits.len() {
            let pose = self.visits[index].pose;
            let (y, floor) = (u32::from(pose.y), self.landing(pose).y.into());
            // There is nothing more to be had from higher in the sky.
            let under = if y >= sky { ColumnBits::MAX } else { below(y) };
            self.lane(pose.turns, pose.x).visited |= under & !below(floor);
        }
        for turns in 0..4 {
            for x in 0..stack.width as u8 {
                let lane = self.lane(turns, x);
                let nooks = lane.free & !lane.visited;
                if nooks != 0 {
                    self.stop_beside(turns, x, nooks);
                }
            }
        }
    }

    /// What wraps round an edge here only makes a stop too many.
    fn stop_beside(&mut self, turns: u8, x: u8, nooks: ColumnBits) {
        self.lane(turns, x.wrapping_sub(1)).stops |= nooks;
        self.lane(turns, x + 1).stops |= nooks;
        for (turn, back) in [(Turn::Cw, Turn::Ccw), (Turn::Ccw, Turn::Cw)] {
            let (before, mut kick) = (back.after(turns), 0);
            while let Some((dx, dy)) = self.kick(before, turn, kick) {
                self.lane(before, x.wrapping_sub_signed(dx)).stops |= nooks.rotate_right(dy as u32);
                kick += 1;
            }
        }
    }

    fn start_at(&mut self, pose: Pose) {
        let visit = Visit {
            pose,
            kick: 0,
            is_tucked: false,
            button: Button::Drop,
            from: 0,
        };
        self.visit(visit, None);
    }

    /// Goes on from every visit, until there are no more or `most` places are known.
    fn spread(&mut self, stack: &Stack, descent: Descent, most: usize) {
        let mut from = 0;
        while self.places.len() < most
            && let Some(&here) = self.visits.get(usize::from(from))
        {
            let (pose, landing) = (here.pose, self.landing(here.pose));
            let is_grounded = landing.y == pose.y;
            let step = |button, pose, kick| Visit {
                pose,
                kick,
                is_tucked: here.is_tucked || is_grounded,
                button,
                from,
            };
            // In this order, a route turns first and goes down last, as a person's does.
            if is_grounded || descent != Descent::Sinking {
                for (button, turn) in [(Button::Cw, Turn::Cw), (Button::Ccw, Turn::Ccw)] {
                    if let Some((to, kick)) = self.turned(stack, pose, turn) {
                        let spin = self.spin(stack, to, kick);
                        self.offer(step(button, to, kick), spin);
                    }
                }
                for (button, dx) in [(Button::Left, -1), (Button::Right, 1)] {
                    if let Some(to) = self.fitting(stack, pose, dx, 0) {
                        self.offer(step(button, to, 0), None);
                    }
                }
            }
            match descent {
                _ if is_grounded => {}
                Descent::Never => {}
                Descent::ToFloor | Descent::Sinking => {
                    self.offer(step(Button::Down, landing, 0), None);
                }
                Descent::ByRow => {
                    if let Some(stop) = self.take_stop(pose, landing) {
                        self.visit(step(Button::Down, stop, 0), None);
                    }
                }
            }
            from += 1;
        }
    }

    /// The first stop on the way from `pose` down to its landing.
    fn take_stop(&mut self, pose: Pose, landing: Pose) -> Option<Pose> {
        let stops = &mut self.lane(pose.turns, pose.x).stops;
        let y = (*stops & below(pose.y.into()) & !below(landing.y.into())).checked_ilog2()? as u8;
        *stops &= !(1 << y);
        Some(Pose { y, ..pose })
    }

    #[inline(always)]
    fn offer(&mut self, visit: Visit, spin: Option<Spin>) {
        let Pose { turns, x, y } = visit.pose;
        if spin.is_some() || self.lane(turns, x).visited >> y & 1 == 0 {
            self.visit(visit, spin);
        }
    }

    /// Notes a new visit, and the place under it if that is new too.
    fn visit(&mut self, visit: Visit, spin: Option<Spin>) {
        let Pose { turns, x, y } = visit.pose;
        self.lane(turns, x).visited |= 1 << y;
        let pose = Pose {
            turns: self.form(self.piece, turns).twin,
            ..self.landing(visit.pose)
        };
        let mut is_new = true;
        if spin.is_none() {
            let lane = self.lane(pose.turns, x);
            is_new = lane.placed >> pose.y & 1 == 0;
            lane.placed |= 1 << pose.y;
        } else if self.find(pose, spin).is_some() {
            return;
        }
        if is_new {
            self.places.push(Place {
                pose,
                spin,
                is_tucked: visit.is_tucked,
                visit: self.visits.len() as u16,
            });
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

    /// The pose so far to the right and up from another, if the piece fits there.
    #[inline(always)]
    fn fitting(&mut self, stack: &Stack, from: Pose, dx: i8, dy: i8) -> Option<Pose> {
        // Beyond the left wall or under the floor, these wrap round and are too large.
        let (x, y) = (
            from.x.wrapping_add_signed(dx),
            from.y.wrapping_add_signed(dy),
        );
        let is_inside = usize::from(x) < stack.width && u32::from(y) < self.open_rows;
        (is_inside && self.lane(from.turns, x).free >> y & 1 == 1).then_some(Pose { x, y, ..from })
    }

    /// How far a turn out of a state moves the piece's corner, by the kick of this number.
    #[inline(always)]
    fn kick(&self, turns: u8, turn: Turn, number: u8) -> Option<(i8, i8)> {
        let (kicks, sign) = self.rules.kicks(self.piece, turns, turn);
        let (&(dx, dy), sign) = (kicks.get(usize::from(number))?, sign as i8);
        let (old, new) = (
            self.form(self.piece, turns),
            self.form(self.piece, turn.after(turns)),
        );
        Some((
            new.left - old.left + sign * dx,
            new.bottom - old.bottom + sign * dy,
        ))
    }

    /// Where a turn takes the piece, and the number of the kick that made it fit.
    #[inline(always)]
    fn turned(&mut self, stack: &Stack, from: Pose, turn: Turn) -> Option<(Pose, u8)> {
        let (turns, mut kick) = (turn.after(from.turns), 0);
        loop {
            let (dx, dy) = self.kick(from.turns, turn, kick)?;
            if let Some(to) = self.fitting(stack, Pose { turns, ..from }, dx, dy) {
                return Some((to, kick));
            }
            kick += 1;
        }
    }

    #[inline(always)]
    fn may_spin(&self) -> bool {
        self.seeks_spins && self.piece == Piece::T
    }

    /// The spin that a lock would make straight after the piece has turned into `pose`.
    #[inline(always)]
    fn spin(&mut self, stack: &Stack, pose: Pose, kick: u8) -> Option<Spin> {
        if !self.may_spin() || self.landing(pose).y != pose.y {
            return None;
        }
        let corners = self
            .form(Piece::T, pose.turns)
            .corners(stack, pose.x, pose.y);
        Spin::of_corners(corners, pose.turns, kick.into())
    }
}
