//! What `practice` adds to a game: undo, redo, a hint, and time that waits for the player.

use crate::bot::Adviser;
use crate::clock::Stopwatch;
use crate::game::{Game, Placed, seconds};
use crate::play::Seat;
use crate::replay::Replay;

/// Game time runs on for this long after a key, which is enough for every effect to end.
const AWAKE_TICKS: u32 = seconds(4);

pub struct Practice {
    bot: Adviser,
    /// Where the bot would lock the next piece, and how many had locked when it said so.
    hint: Option<(Placed, u32)>,
    /// The line that undo stepped back along, and how many pieces of it are still played.
    undone: Option<(Replay, u32)>,
    /// The time since a key was last down.
    idle: Stopwatch,
}

impl Practice {
    pub fn new(game: &Game) -> Self {
        Self {
            bot: Adviser::new(game),
            hint: None,
            undone: None,
            idle: Stopwatch::default(),
        }
    }

    pub fn ask_hint(&mut self, game: &Game) {
        self.hint = self.bot.advise(game).map(|at| (at, game.stats().pieces()));
    }

    /// The hint, for as long as its piece is falling or can be had from hold.
    pub fn hint(&self, game: &Game) -> Option<Placed> {
        let (at, pieces) = self.hint?;
        let is_at_hand = at.piece == game.piece()?.piece || game.may_hold();
        (pieces == game.stats().pieces() && is_at_hand).then_some(at)
    }

    /// The seat one piece back or on, by a `step` of -1 or 1, if there is such a piece.
    pub fn travel(&mut self, seat: &Seat, step: i32) -> Option<Seat> {
        let pieces = seat.game().stats().pieces();
        // A new lock has left the old line.
        let kept = self.undone.take().filter(|&(_, played)| played == pieces);
        let (line, played) = self
            .undone
            .insert(kept.unwrap_or_else(|| (seat.replay().clone(), pieces)));
        let target = pieces.saturating_add_signed(step);
        let (replay, game) = line.up_to_piece(target)?;
        *played = target;
        self.hint = None;
        Some(seat.moved_to(game, replay))
    }

    pub fn wake(&mut self) {
        self.idle.restart();
    }

    /// Says whether game time should run. It soon stops when the player does.
    pub fn tick(&mut self) -> bool {
        let is_awake = self.ticks_to_rest().is_some();
        self.idle.tick();
        is_awake
    }

    pub fn ticks_to_rest(&self) -> Option<u32> {
        self.idle.until(AWAKE_TICKS)
    }
}
