//! What a game that began from a replay has beside its board.

use crate::game::{Setup, Status};
use crate::lessons::Lesson;
use crate::play::Pacer;
use crate::replay::Replay;
use crate::ui::Start;
use alloc::boxed::Box;

pub struct Challenge {
    /// A restart goes back to this.
    pub replay: Replay,
    pub pacer: Option<Pacer>,
    pub lesson: Option<&'static Lesson>,
    /// Whether it is a puzzle whose input solves it.
    pub has_solution: bool,
    /// Whether the handling is the replay's, and not the player's.
    is_exact: bool,
}

impl Challenge {
    pub fn new(replay: Replay) -> Self {
        let is_puzzle = replay.setup.rules().is_puzzle();
        Self {
            pacer: replay.can_be_raced().then(|| Pacer::new(replay.clone())),
            lesson: Lesson::of(&replay.setup),
            has_solution: is_puzzle && replay.play().status() == Status::Won,
            is_exact: false,
            replay,
        }
    }

    pub fn exact(setup: Setup) -> Self {
        Self {
            is_exact: true,
            ..Self::new(Replay::new(setup))
        }
    }

    pub fn restart(&self) -> Start {
        if self.is_exact {
            return Start::Exact(self.replay.setup.clone());
        }
        Start::Challenge(Box::new(self.replay.clone()))
    }
}
