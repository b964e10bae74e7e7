//! The fixed timestep.

use crate::game::TICKS_PER_SECOND;
use core::time::Duration;

const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// After a stall or a suspend, the rest of the time is forgotten.
const MAX_CATCH_UP_TICKS: u64 = 6;
/// Hosts round their frame times to nanoseconds; without a head start, sixty frames of
/// 16,666,666 ns would make only 59 ticks.
const HEAD_START_NANOS: u64 = 1_000_000;

/// Counts sixtieths of a nanosecond, in which a tick is a whole number.
pub struct Clock {
    unspent: u64,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            unspent: HEAD_START_NANOS * u64::from(TICKS_PER_SECOND),
        }
    }

    pub fn ticks_due(&mut self, elapsed: Duration) -> u64 {
        let nanos = elapsed.min(Duration::from_secs(1)).as_nanos() as u64;
        let total = self.unspent + nanos * u64::from(TICKS_PER_SECOND);
        self.unspent = total % NANOS_PER_SECOND;
        (total / NANOS_PER_SECOND).min(MAX_CATCH_UP_TICKS)
    }

    /// The time until `ticks` more, at least one, are due.
    pub fn until(&self, ticks: u64) -> Duration {
        Duration::from_nanos(
            (ticks * NANOS_PER_SECOND - self.unspent).div_ceil(TICKS_PER_SECOND.into()),
        )
    }
}

pub const fn seconds(seconds: u32) -> u32 {
    seconds * TICKS_PER_SECOND
}
