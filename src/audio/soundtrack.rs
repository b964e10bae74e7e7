//! The sound of a whole replay, with no clock.

use super::synth::Synth;
use crate::game::{Event, TICKS_PER_SECOND, seconds};
use crate::play::Round;
use crate::replay::Replay;
use crate::ui::AppEvent;
use crate::view::LAST_SECONDS;
use core::fmt;

/// The sound goes on this long after the last tick, so that the win or the top-out rings out.
const TAIL_TICKS: u64 = seconds(2) as u64;
const TICK_SAMPLES: usize = (Soundtrack::RATE_HZ / TICKS_PER_SECOND) as usize;

/// An iterator over a replay's samples. It gives one tick's at a time, since an hour's are 350 MB.
pub struct Soundtrack {
    round: Round,
    synth: Synth,
    last_tick: u64,
    next_tick: u64,
}

impl Soundtrack {
    /// Samples a second.
    pub const RATE_HZ: u32 = 48_000;

    /// The game as far as `tick`. `synth` runs at [`RATE_HZ`](Self::RATE_HZ) and knows the volume.
    pub(crate) fn new(replay: Replay, tick: u64, mut synth: Synth) -> Self {
        let last_tick = replay.ticks_to(tick);
        let round = Round::of_recording(replay);
        synth.hear(&AppEvent::Running {
            is_replay: true,
            has_bot_rival: false,
            mode: round.game().mode(),
            level: round.game().stats().level(),
            in_danger: round.game().is_in_danger(),
        });
        Self {
            round,
            synth,
            last_tick,
            next_tick: 0,
        }
    }

    /// How many samples are still to come.
    pub fn samples_left(&self) -> u64 {
        (self.last_tick + TAIL_TICKS - self.next_tick) * TICK_SAMPLES as u64
    }

    fn run_tick(&mut self) {
        let synth = &mut self.synth;
        let mut listener = |seat, event: Event| synth.hear(&AppEvent::Game { seat, event });
        self.round.seek(self.next_tick, &mut listener);
        if let Some(ticks) = self.round.game().ticks_left(None)
            && ticks.is_multiple_of(TICKS_PER_SECOND.into())
            && let seconds @ 1..=LAST_SECONDS = ticks as u32 / TICKS_PER_SECOND
        {
            synth.hear(&AppEvent::SecondsLeft(seconds));
        }
        if self.next_tick == self.last_tick {
            synth.hear(&AppEvent::Stopped);
        }
    }
}

impl Iterator for Soundtrack {
    type Item = [i16; TICK_SAMPLES];

    fn next(&mut self) -> Option<Self::Item> {
        if self.samples_left() == 0 {
            return None;
        }
        if self.next_tick <= self.last_tick {
            self.run_tick();
        }
        self.next_tick += 1;
        let mut samples = [0; _];
        self.synth.fill(&mut samples);
        Some(samples)
    }
}

impl fmt::Debug for Soundtrack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Soundtrack").field(&self.last_tick).finish()
    }
}
