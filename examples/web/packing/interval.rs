//! Arithmetic coding: each bit narrows an interval by its chance, and the file is a number inside.

/// Chances are whole parts of this.
const CERTAIN: u32 = 1 << 16;

/// The next four bytes of its two ends, both of which are in it.
pub struct Interval {
    pub low: u32,
    high: u32,
}

impl Interval {
    pub const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// The last number that stands for a 1.
    pub fn split(&self, chance: f32) -> u32 {
        let parts = u64::from((chance * CERTAIN as f32) as u32);
        self.low + (u64::from(self.high - self.low) * parts / u64::from(CERTAIN)) as u32
    }

    pub fn narrow(&mut self, split: u32, bit: bool) {
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
    }

    /// Takes off the first byte, if both ends agree on it.
    pub fn shift(&mut self) -> Option<u8> {
        let [first, ..] = self.low.to_be_bytes();
        (first == self.high.to_be_bytes()[0]).then(|| {
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
            first
        })
    }
}
