//! A binary arithmetic coder that learns its odds as it goes.
//!
//! Packing and unpacking make the same calls, so they cannot disagree. Each call is given a value and
//! returns one: a packer writes and returns what it was given, and an unpacker returns what it reads.

use alloc::{collections::BTreeMap, vec::Vec};

/// Counts are halved here, so that the odds follow a player who changes their ways.
const MOST_SEEN: u8 = 250;
const TOP_BYTE_SHIFT: u32 = 24;

/// Values that share a context share their odds. The first number says what the value is, and the
/// second what came before it.
pub type Context = (u8, u8);

pub struct Coder {
    /// The range that the bits so far have narrowed the code to.
    low: u32,
    high: u32,
    /// How often each choice has been false, and true.
    seen: BTreeMap<(Context, u16), [u8; 2]>,
    bytes: Vec<u8>,
    /// While unpacking, how many bytes have been left behind.
    bytes_read: Option<usize>,
}

impl Coder {
    pub fn packer() -> Self {
        Self {
            low: 0,
            high: u32::MAX,
            seen: BTreeMap::new(),
            bytes: Vec::new(),
            bytes_read: None,
        }
    }

    pub fn unpacker(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            bytes_read: Some(0),
            ..Self::packer()
        }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.extend(self.low.to_be_bytes());
        self.bytes
    }

    /// `None` if unpacking has run out of bytes.
    fn bit(&mut self, context: Context, choice: u16, given: bool) -> Option<bool> {
        let seen = self.seen.entry((context, choice)).or_default();
        let [falses, trues] = seen.map(|count| 2 * u64::from(count) + 1);
        let middle = self.low + (u64::from(self.high - self.low) * trues / (falses + trues)) as u32;
        let bit = match self.bytes_read {
            Some(read) => u32::from_be_bytes(*self.bytes.get(read..)?.first_chunk()?) <= middle,
            None => given,
        };
        seen[usize::from(bit)] += 1;
        if seen.contains(&MOST_SEEN) {
            *seen = seen.map(|count| count / 2);
        }
        if bit {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
        while self.low >> TOP_BYTE_SHIFT == self.high >> TOP_BYTE_SHIFT {
            match &mut self.bytes_read {
                Some(read) => *read += 1,
                None => self.bytes.push((self.low >> TOP_BYTE_SHIFT) as u8),
            }
            self.low <<= u8::BITS;
            self.high = self.high << u8::BITS | u32::from(u8::MAX);
        }
        Some(bit)
    }

    /// A value of up to eight `bits`. Each value learns its own odds.
    pub fn symbol(&mut self, context: Context, bits: u32, given: u8) -> Option<u8> {
        let mut path = 1;
        for shift in (0..bits).rev() {
            path = path << 1 | u16::from(self.bit(context, path, given >> shift & 1 == 1)?);
        }
        Some((path - (1 << bits)) as u8)
    }

    /// Any number: its length in bits, and then those after the leading one.
    pub fn number(&mut self, context: Context, given: u64) -> Option<u64> {
        let mut length = 0;
        while length < u64::BITS && self.bit(context, length as u16, given >> length > 0)? {
            length += 1;
        }
        let mut number = u64::from(length > 0);
        for shift in (0..length.saturating_sub(1)).rev() {
            // Only the first two bits have odds worth learning.
            let choice = (length as u16) << u8::BITS | number.min(4) as u16;
            number = number << 1 | u64::from(self.bit(context, choice, given >> shift & 1 == 1)?);
        }
        Some(number)
    }
}
