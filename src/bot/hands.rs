//! When the next tap is due.

use crate::game::{Button, Game, Placed};

/// The most taps in one tick, when gravity leaves no time to wait between them. Each may cost a
/// search, so this also bounds a tick's work.
const MAX_TAPS_PER_TICK: u8 = 4;
/// With no more room than this under the piece, there is no time to look.
const HURRY_ROWS: i32 = 2;

#[derive(Clone, Copy)]
pub struct HandSpeed {
    /// The time spent looking at a new piece, before the first button.
    pub look_ticks: u16,
    pub tap_ticks: u16,
    /// The time between the rows of a soft drop.
    pub down_ticks: u16,
    /// No hurry makes a wait shorter than this.
    pub hurried_ticks: u16,
    /// However fast the game, a piece is not dropped sooner, so that it can be followed by eye.
    pub piece_ticks: u16,
}

#[derive(Clone)]
pub struct Hands {
    speed: HandSpeed,
    /// How many pieces had locked when the falling one appeared.
    piece_number: Option<u32>,
    piece_tick: u64,
    tap_tick: u64,
    taps_this_tick: u8,
    wait_ticks: u16,
}

impl Hands {
    pub fn new(speed: HandSpeed) -> Self {
        Self {
            speed,
            piece_number: None,
            piece_tick: 0,
            tap_tick: 0,
            taps_this_tick: 0,
            wait_ticks: 0,
        }
    }

    /// Says whether the falling piece is a new one, and if so starts the look at it.
    pub fn take_piece(&mut self, game: &Game) -> bool {
        let piece_number = Some(game.stats().pieces);
        let is_new = self.piece_number != piece_number;
        if is_new {
            self.piece_number = piece_number;
            self.piece_tick = game.stats().ticks;
            self.tap_tick = self.piece_tick;
            self.wait_ticks = self.speed.look_ticks;
        }
        is_new
    }

    pub fn may_tap(&mut self, game: &Game, at: Placed) -> bool {
        let waited_ticks = game.stats().ticks - self.tap_tick;
        if waited_ticks > 0 {
            self.taps_this_tick = 0;
        }
        // The faster the piece falls, and the less room it has, the faster the hands.
        let cramped = game.field().landing(at).y - at.y <= HURRY_ROWS;
        let spare_ticks = game.row_ticks() / if cramped { 8 } else { 2 };
        let wait_ticks = spare_ticks
            .max(self.speed.hurried_ticks.into())
            .min(self.wait_ticks.into());
        waited_ticks >= wait_ticks.into() && self.taps_this_tick < MAX_TAPS_PER_TICK
    }

    pub fn may_drop(&self, game: &Game) -> bool {
        game.stats().ticks - self.piece_tick >= self.speed.piece_ticks.into()
    }

    pub fn tap(&mut self, game: &Game, button: Button) {
        self.wait_ticks = match button {
            Button::Down => self.speed.down_ticks,
            _ => self.speed.tap_ticks,
        };
        self.tap_tick = game.stats().ticks;
        self.taps_this_tick += 1;
    }
}
