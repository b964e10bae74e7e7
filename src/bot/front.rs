//! The bot, for a host's own game.

use super::attack::Level;
use super::player::{Aim, Player};
use crate::game::{Button, Game, Mode};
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
    /// With the game that it last saw.
    player: Option<(Box<Player>, Seen)>,
}

struct Seen {
    mode: Mode,
    size: (usize, usize),
    ticks: u64,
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
    /// It starts afresh when it is shown a new game.
    pub fn next_tap(&mut self, game: &Game) -> Option<Button> {
        let now = Seen {
            mode: game.mode(),
            size: game.size(),
            ticks: game.stats().ticks(),
        };
        let player = match self.player.take() {
            Some((player, seen)) if now.may_follow(&seen) => player,
            _ => Box::new(Player::new(game, self.aim)),
        };
        self.player.insert((player, now)).0.next_tap(game)
    }
}

impl Seen {
    fn may_follow(&self, before: &Self) -> bool {
        (self.mode, self.size) == (before.mode, before.size) && self.ticks >= before.ticks
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").finish_non_exhaustive()
    }
}
