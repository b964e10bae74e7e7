//! Guesses each bit from what followed the same contexts before, and learns which guesses to trust.
//!
//! Packer and unpacker run the same model, so they make the same guesses. Its floats are only added,
//! multiplied and divided, which gives the same result on every machine. It starts as all zeros,
//! which take no room in the unpacker.

use crate::contexts::{COUNT, Contexts, PLACES, hash};

/// More slots pack better, and need more memory: these take 48 MiB.
pub const SLOTS: usize = 1 << 20;
const FIRST_WEIGHT: f32 = 0.15;
const WEIGHT_LEARNING_RATE: f32 = 0.0015;
const HISTORY_LEARNING_RATE: f32 = 0.007;
const HISTORY_BITS: usize = 7;
/// No bit is taken to be surer than this, in doublings of its odds.
const MAX_LOG_ODDS: f32 = 13.0;
/// A float's bits, read as a number, grow by this each time it doubles.
const BITS_PER_DOUBLING: f32 = (1 << 23) as f32;

/// What followed one context: a node for each way that half a byte can begin.
#[derive(Clone, Copy)]
pub struct Slot {
    /// Tells the context from others that hash to this slot.
    check: u16,
    /// How likely a 1 is, from never at `i16::MIN` to always at `i16::MAX`.
    leanings: [i16; 15],
    /// The latest bits, below a 1 that marks where they start; or 0 for none.
    histories: [u8; 15],
}

impl Slot {
    pub const EMPTY: Self = Self {
        check: 0,
        leanings: [0; _],
        histories: [0; _],
    };
}

pub struct Model {
    contexts: Contexts,
    /// A guess's weight is the sum of one by opcode and by how often its context was met,
    by_opcode: [[[f32; HISTORY_BITS + 1]; COUNT]; 256],
    /// and one by which of all the contexts were met at all.
    by_company: [[[f32; COUNT]; 1 << COUNT]; PLACES],
    /// What each history adds to the odds.
    by_history: [[[f32; 256]; COUNT]; PLACES],
}

impl Model {
    pub const NEW: Self = Self {
        contexts: Contexts::NEW,
        by_opcode: [[[0.0; _]; _]; _],
        by_company: [[[0.0; _]; _]; _],
        by_history: [[[0.0; _]; _]; _],
    };

    /// Goes through the next byte from its top bit. `settle` is given the chance of a 1, and says
    /// what the bit is.
    pub fn next_byte(
        &mut self,
        slots: &mut [Slot; SLOTS],
        is_code: bool,
        mut settle: impl FnMut(f32) -> bool,
    ) -> u8 {
        let hashes = self.contexts.hashes(is_code);
        // Both hold the bits so far, below a 1.
        let mut byte = 1;
        for _half in 0..2 {
            let found = find_slots(slots, &hashes, byte);
            let mut half = 1;
            for _bit in 0..4 {
                let bit = self.next_bit(slots, &found, half - 1, is_code, &mut settle);
                half = half << 1 | usize::from(bit);
                byte = byte << 1 | u32::from(bit);
            }
        }
        self.contexts.follow(byte as u8);
        byte as u8
    }

    fn next_bit(
        &mut self,
        slots: &mut [Slot; SLOTS],
        found: &[usize; COUNT],
        node: usize,
        is_code: bool,
        settle: &mut impl FnMut(f32) -> bool,
    ) -> bool {
        let histories = found.map(|slot| usize::from(slots[slot].histories[node]).max(1));
        let guesses = found.map(|slot| log_odds(slots[slot].leanings[node]));
        let counts = histories.map(|history| history.ilog2() as usize);
        let company = counts.iter().fold(0, |met, &n| met << 1 | n.min(1));
        let place = self.contexts.place(is_code);
        let by_opcode = &mut self.by_opcode[usize::from(self.contexts.owner(is_code))];
        let by_company = &mut self.by_company[place][company];
        let by_history = &mut self.by_history[place];

        let mut mixed = 0.0;
        for i in 0..COUNT {
            let weight = FIRST_WEIGHT + by_opcode[i][counts[i]] + by_company[i];
            mixed += weight * guesses[i] + by_history[i][histories[i]];
        }
        let chance = chance_of(mixed);
        let bit = settle(chance);

        let error = f32::from(bit) - chance;
        for i in 0..COUNT {
            let change = WEIGHT_LEARNING_RATE * error * guesses[i];
            by_opcode[i][counts[i]] += change;
            by_company[i] += change;
            by_history[i][histories[i]] += HISTORY_LEARNING_RATE * error;
            let slot = &mut slots[found[i]];
            slot.leanings[node] = lean(slot.leanings[node], counts[i], bit);
            slot.histories[node] = remember(histories[i], bit);
        }
        bit
    }
}

/// A context that is new takes over its slot.
fn find_slots(slots: &mut [Slot; SLOTS], hashes: &[u32; COUNT], so_far: u32) -> [usize; COUNT] {
    core::array::from_fn(|i| {
        let key = hash(hashes[i], so_far << 8 | i as u32);
        let (index, check) = ((key >> (u32::BITS - SLOTS.ilog2())) as usize, key as u16);
        if slots[index].check != check {
            slots[index] = Slot::EMPTY;
            slots[index].check = check;
        }
        index
    })
}

/// The first bits that a context meets move it most: by 2/3 of the way, then 2/5, 2/7 and so on.
fn lean(leaning: i16, count: usize, bit: bool) -> i16 {
    let gap = f32::from(if bit { i16::MAX } else { -i16::MAX }) - f32::from(leaning);
    (f32::from(leaning) + gap / (count as f32 + 1.5)) as i16
}

fn remember(history: usize, bit: bool) -> u8 {
    let is_full = history >> HISTORY_BITS;
    (history << 1 | usize::from(bit) | is_full << HISTORY_BITS) as u8
}

/// Roughly the base-2 logarithm of the odds of a 1, as `core` has no exact one.
fn log_odds(leaning: i16) -> f32 {
    const WHOLE: f32 = -(i16::MIN as f32);
    let bits_of = |number: f32| number.to_bits() as i32;
    let leaning = f32::from(leaning);
    (bits_of(WHOLE + leaning) - bits_of(WHOLE - leaning)) as f32 / BITS_PER_DOUBLING
}

/// Roughly the reverse.
fn chance_of(log_odds: f32) -> f32 {
    let doublings = log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS);
    let bits = (doublings * BITS_PER_DOUBLING) as i32;
    let odds = f32::from_bits(1f32.to_bits().wrapping_add_signed(bits));
    odds / (odds + 1.0)
}
