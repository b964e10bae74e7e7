//! The fixed timestep, which turns the host's time into ticks.

use crate::game::TICKS_PER_SECOND;
use core::time::Duration;

const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// Hosts round their frame times to nanoseconds; without a head start, sixty frames of
/// 16,666,666 ns would make only 59 ticks.
const HEAD_START_NANOS: u64 = 1_000_000;
/// Longer than any wait for a change, and short enough not to overflow.
const LONGEST_GAP: Duration = Duration::from_secs(2 * 86_400);

/// It counts sixtieths of a nanosecond, in which a tick is a whole number.
pub struct Timestep {
    unspent: u64,
}

impl Timestep {
    pub fn new() -> Self {
        Self {
            unspent: HEAD_START_NANOS * u64::from(TICKS_PER_SECOND),
        }
    }

    pub fn ticks_due(&mut self, elapsed: Duration) -> u32 {
        let nanos = elapsed.min(LONGEST_GAP).as_nanos() as u64;
        let total = self.unspent + nanos * u64::from(TICKS_PER_SECOND);
        self.unspent = total % NANOS_PER_SECOND;
        (total / NANOS_PER_SECOND) as u32
    }

    /// The time until `ticks` more, at least one, are due.
    pub fn until(&self, ticks: u32) -> Duration {
        let wait = u64::from(ticks) * NANOS_PER_SECOND - self.unspent;
        Duration::from_nanos(wait.div_ceil(TICKS_PER_SECOND.into()))
    }
}
