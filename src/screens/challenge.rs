//! What a game that began from a replay has beside its board.

use crate::game::Status;
use crate::lessons::Lesson;
use crate::play::Pacer;
use crate::replay::Replay;

pub struct Challenge {
    /// A restart goes back to this.
    pub replay: Replay,
    pub pacer: Option<Pacer>,
    pub lesson: Option<&'static Lesson>,
    /// Whether it is a puzzle whose input solves it.
    pub has_solution: bool,
}

impl Challenge {
    pub fn new(replay: Replay) -> Self {
        let is_puzzle = replay.setup.rules().is_puzzle();
        Self {
            pacer: replay.can_be_raced().then(|| Pacer::new(replay.clone())),
            lesson: Lesson::of(&replay.setup),
            has_solution: is_puzzle && replay.play().status() == Status::Won,
            replay,
        }
    }
}
