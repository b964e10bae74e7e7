//! A game's progress over time, for comparing one game with another.

use super::playback::Playback;
use super::record::Replay;
use crate::game::{Game, Stats};

pub const SAMPLES: usize = 33;

#[derive(Clone, Debug)]
pub struct Pace {
    /// The figures at the end of the game.
    pub stats: Stats,
    /// The lines in a race, or else the score, at even steps from the start to the end.
    pub progress: [u32; SAMPLES],
}

impl Pace {
    pub fn read(file: &[u8]) -> Option<Self> {
        let replay = Replay::parse(file).ok()?;
        Some(Self::of(&replay, replay.play().stats().ticks()))
    }

    /// The pace of a replay that lasts `ticks`.
    pub fn of(replay: &Replay, ticks: u64) -> Self {
        let mut game = Game::from_checked(&replay.setup);
        let mut playback = Playback::default();
        let progress = core::array::from_fn(|sample| {
            let tick = ticks * sample as u64 / (SAMPLES as u64 - 1);
            while playback.step(replay, &mut game, tick) {}
            if game.rules().is_race() {
                game.lines_done()
            } else {
                game.stats().score()
            }
        });
        Self {
            stats: game.stats().clone(),
            progress,
        }
    }
}
