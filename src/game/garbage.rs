//! The rows that have risen from under the floor, and where `dig` puts their holes.

use alloc::vec::Vec;

/// Mixed into the game's seed, so that the holes and the pieces draw different random numbers.
const STREAM: u64 = 0x686f_6c65;

#[derive(Clone, Debug)]
pub struct Garbage {
    rng: fastrand::Rng,
    width: u8,
    /// The first holes, in place of those that the seed gives.
    script: Vec<u8>,
    last_hole: Option<u8>,
    /// How many holes have been given.
    pub risen: usize,
    /// How many rows are still on the board. They are always its lowest.
    pub on_board: u32,
}

impl Garbage {
    pub fn new(seed: u64, width: usize, script: Vec<u8>) -> Self {
        Self {
            rng: fastrand::Rng::with_seed(seed ^ STREAM),
            width: width as u8,
            script,
            last_hole: None,
            risen: 0,
            on_board: 0,
        }
    }

    /// Forgets the holes that were to come.
    pub fn reseed(&mut self, rng: fastrand::Rng) {
        self.rng = rng;
        self.script = Vec::new();
    }

    /// The hole of a new row. A random hole is never in the same column as the one before.
    pub fn next_hole(&mut self) -> u8 {
        let width = u32::from(self.width);
        let drawn = match self.last_hole {
            Some(last) => (u32::from(last) + self.rng.u32(1..width)) % width,
            None => self.rng.u32(..width),
        };
        let hole = self.script.get(self.risen).copied().unwrap_or(drawn as u8);
        self.last_hole = Some(hole);
        self.risen += 1;
        hole
    }
}
