//! Plays a game through the same buttons as a person.

mod rating;

use crate::game::{Button, Game, Placed, Search, moved_by};
use alloc::vec::Vec;

/// A look at each new piece before the first button.
const LOOK_TICKS: u32 = 10;
const TAP_TICKS: u32 = 6;
const DOWN_TAP_TICKS: u32 = 2;
/// However fast the game, a piece stays this long, so that it can be followed by eye.
const PIECE_TICKS: u64 = 24;
/// When a row takes less than a tick. It also bounds the searches in a tick.
const MAX_TAPS_PER_TICK: u8 = 4;
/// With no more room than this under the piece, there is no time to look.
const HURRY_ROWS: i32 = 2;

#[derive(Clone, Copy)]
pub enum Aim {
    Survive,
    /// Keeps a well for quads while that is safe.
    Show,
    /// Plays to beat another player. `seed` differs between the seats of a match.
    Attack {
        level: Level,
        seed: u64,
    },
}

/// How well the bot plays a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const HIGHEST: u32 = 5;

    /// The nearest to `number` that there is, from 1.
    pub const fn new(number: u32) -> Self {
        match number {
            0 => Self(1),
            1..=Self::HIGHEST => Self(number as u8),
            _ => Self(Self::HIGHEST as u8),
        }
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }
}

pub struct Bot {
    aim: Aim,
    search: Search,
    target: Option<Placed>,
    /// Last button first.
    route: Vec<Button>,
    /// How many pieces had locked when this one came, and its first tick.
    piece_number: Option<u32>,
    piece_tick: u64,
    tap_tick: u64,
    taps_this_tick: u8,
    wait_ticks: u32,
}

impl Bot {
    pub fn new(game: &Game, aim: Aim) -> Self {
        let (width, height) = game.size();
        Self {
            aim,
            search: Search::new(game.field()),
            target: None,
            route: Vec::with_capacity(width * height),
            piece_number: None,
            piece_tick: 0,
            tap_tick: 0,
            taps_this_tick: 0,
            wait_ticks: 0,
        }
    }

    /// Does the next tick's share of the work, unless that is done.
    pub fn think(&mut self, _game: &Game) {}

    /// The next button to tap. Ask until there is none, then run a tick.
    pub fn next_tap(&mut self, game: &Game) -> Option<Button> {
        let at = game.piece()?;
        let now = game.stats().ticks;
        let piece_number = Some(game.stats().pieces);
        if self.piece_number != piece_number {
            self.piece_number = piece_number;
            self.target = None;
            self.piece_tick = now;
            self.tap_tick = now;
            self.wait_ticks = LOOK_TICKS;
        }
        if now != self.tap_tick {
            self.taps_this_tick = 0;
        }
        // The faster the piece falls, and the less room it has, the faster the hands.
        let cramped = game.field().landing(at).y - at.y <= HURRY_ROWS;
        let wait_ticks = self
            .wait_ticks
            .min(game.row_ticks() / if cramped { 8 } else { 2 });
        if now - self.tap_tick < wait_ticks.into() || self.taps_this_tick == MAX_TAPS_PER_TICK {
            return None;
        }

        if !self.is_on_course(game, at) {
            self.plan(game, at);
        }
        let button = match self.route.pop() {
            Some(button) => button,
            None if now - self.piece_tick < PIECE_TICKS => return None,
            None if game.rules().drop_points.is_some() => Button::Drop,
            None => Button::Down,
        };
        self.wait_ticks = if button == Button::Down {
            DOWN_TAP_TICKS
        } else {
            TAP_TICKS
        };
        self.tap_tick = now;
        self.taps_this_tick += 1;
        Some(button)
    }

    /// Gravity may have moved the piece since the route was found.
    fn is_on_course(&self, game: &Game, at: Placed) -> bool {
        let end = self.route.iter().rev().try_fold(at, |at, &button| {
            moved_by(game.rules(), game.field(), at, button)
        });
        end.zip(self.target).is_some_and(|(end, target)| {
            game.field().landing(end).footprint() == target.footprint()
        })
    }

    /// Where it would put the piece from where that is.
    pub fn advice(&mut self, game: &Game) -> Option<Placed> {
        self.plan(game, game.piece()?);
        self.target
    }

    fn plan(&mut self, game: &Game, at: Placed) {
        let field = game.field();
        let placements = self.search.placements(game.rules(), field, at);
        // Reversed, so that the nearest of equals wins.
        self.target = placements
            .iter()
            .rev()
            .copied()
            .max_by_key(|place| match self.aim {
                Aim::Survive => rating::rate(field, place),
                Aim::Show | Aim::Attack { .. } => rating::rate_for_show(field, place),
            });
        self.route.clear();
        if let Some(target) = self.target {
            self.route.extend(self.search.route(field, target));
        }
    }
}
