//! The visit's clock.
//!
//! There are two clocks, both in ticks. The game's is [`Stats::ticks`](crate::Stats::ticks), which undo
//! and seeking move back. The visit's only goes forward, so limits, idling and saving read that one.

/// The time on the visit's clock since something happened.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    ticks: u32,
}

impl Stopwatch {
    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub fn restart(&mut self) {
        self.ticks = 0;
    }

    pub fn ticks(self) -> u32 {
        self.ticks
    }

    /// The ticks that are left of `limit_ticks`: 0 once they have passed.
    pub fn left_of(self, limit_ticks: u32) -> u32 {
        limit_ticks.saturating_sub(self.ticks)
    }

    /// The wait until it shows `ticks`, or `None` if it has got there.
    pub fn until(self, ticks: u32) -> Option<u32> {
        Some(self.left_of(ticks)).filter(|&left| left > 0)
    }
}

/// The shortest of some waits, where `None` is for ever.
pub fn soonest<const N: usize>(waits: [Option<u32>; N]) -> Option<u32> {
    waits.into_iter().flatten().min()
}
