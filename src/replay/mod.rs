//! A game is its set-up plus its input.

mod playback;
mod read;
mod recorder;
mod write;

pub use playback::Playback;
pub use read::{FORMAT, VERSION};
pub use recorder::Recorder;

use crate::game::{Button, Game, Setup};
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Ticks(u32),
    Press(Button),
    Release(Button),
}

/// A recorded or hand-written game, in the plain-text replay format.
///
/// It is also the short way to set up a board for a test:
///
/// ```
/// # use tetraframe::Replay;
/// let text = "tetraframe replay 1
///     mode classic
///     size 4x4
///     pieces OT
///     row ..XX
///     play drop";
/// let game = Replay::parse(text.as_bytes())?.play();
/// assert_eq!(game.stats().lines(), 1);
/// assert_eq!(game.to_string(), "....\nttt.\n.t..\nOO..\n");
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Always passes [`Setup::check`].
    setup: Setup,
    steps: Vec<Step>,
}

impl Replay {
    /// The game after all the input.
    pub fn play(&self) -> Game {
        self.play_to(u64::MAX)
    }

    /// The game after `tick` ticks and the buttons before the next.
    pub fn play_to(&self, tick: u64) -> Game {
        let mut playback = Playback::new(self);
        playback.run_to(self, tick, &mut |_| {});
        playback.game
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }
}
