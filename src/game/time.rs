//! Time is whole ticks.

pub const TICKS_PER_SECOND: u32 = 60;
const MS_PER_SECOND: u32 = 1000;

pub const fn seconds(seconds: u32) -> u32 {
    seconds * TICKS_PER_SECOND
}

/// To the nearest tick.
pub fn ticks_in(ms: u32) -> u32 {
    (ms * TICKS_PER_SECOND + MS_PER_SECOND / 2) / MS_PER_SECOND
}

/// To the nearest millisecond.
pub fn ms_in(ticks: u32) -> u32 {
    (ticks * MS_PER_SECOND + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND
}

/// Rounded down.
pub fn hundredths_in(ticks: u64) -> u64 {
    ticks.saturating_mul(100) / u64::from(TICKS_PER_SECOND)
}
