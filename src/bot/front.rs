//! The bot, for a host's own game.

use super::attack::Level;
use super::player::{Aim, Player};
use crate::game::{Button, Field, Game, Mode, Piece};
use alloc::boxed::Box;
use core::fmt;

/// The built-in bot. It sees what a player sees and taps at a player's pace, in any mode.
///
/// ```
/// # use tetraframe::{Bot, Game, Mode, Setup, Status};
/// let mut game = Game::new(&Setup::new(Mode::Sprint).goal(4))?;
/// let mut bot = Bot::new(3, 7);
/// while game.status() == Status::Playing {
///     while let Some(button) = bot.next_tap(&game) {
///         game.press(button);
///         game.release(button);
///     }
///     game.tick();
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), tetraframe::Error>(())
/// ```
pub struct Bot {
    aim: Aim,
    /// The player of the current game, and that game as it was at the last call.
    player: Option<(Box<Player>, Seen)>,
}

impl Bot {
    /// `level` is clamped to 1 to 5. The same `seed` plays the same game the same way.
    pub fn new(level: u32, seed: u64) -> Self {
        let level = Level::new(level);
        Self {
            aim: Aim::Attack { level, seed },
            player: None,
        }
    }

    /// The next button to press and release. Ask until there is none, then run a tick.
    ///
    /// It starts afresh when it is shown a new game, an earlier state of the same game, or a state
    /// more than one piece later than the last that it saw.
    pub fn next_tap(&mut self, game: &Game) -> Option<Button> {
        let now = Seen::of(game);
        let player = match self.player.take() {
            Some((player, before)) if now.may_follow(&before) => player,
            _ => Box::new(Player::new(game, self.aim)),
        };
        let (player, _) = self.player.insert((player, now));
        player.next_tap(game)
    }
}

/// Enough of a game to tell whether the next one that the bot is shown is the same game, played on.
struct Seen {
    mode: Mode,
    size: (usize, usize),
    seed: Option<u64>,
    ticks: u64,
    presses: u32,
    locks: u32,
    field: Field,
    /// How many pieces have been dealt, and whether hold has been used for this lock.
    deal: (usize, bool),
    falling: Option<Piece>,
    held: Option<Piece>,
}

impl Seen {
    fn of(game: &Game) -> Self {
        Self {
            mode: game.mode(),
            size: game.size(),
            seed: game.dealer().seed,
            ticks: game.stats().ticks(),
            presses: game.stats().presses(),
            locks: game.stats().pieces(),
            field: game.field().clone(),
            deal: (game.dealer().dealt, game.is_hold_spent()),
            falling: game.piece().map(|at| at.piece),
            held: game.held(),
        }
    }

    fn may_follow(&self, before: &Self) -> bool {
        let is_same_start =
            (self.mode, self.size, self.seed) == (before.mode, before.size, before.seed);
        let is_later = self.ticks >= before.ticks && self.presses >= before.presses;
        // Only a lock changes the stack, and only a deal or a hold changes the pieces.
        let pieces_follow =
            self.deal > before.deal || (self.falling, self.held) == (before.falling, before.held);
        let board_follows = match self.locks.checked_sub(before.locks) {
            Some(0) => self.field == before.field && pieces_follow,
            Some(1) => true,
            _ => false,
        };
        is_same_start && is_later && board_follows
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}
