//! What has come before a byte, summed up in several ways that each help to guess it.
//!
//! Code is read only well enough to tell opcodes from operands. A wrong reading costs bytes, but is
//! the same when packing and unpacking.

pub const COUNT: usize = 10;
/// In code, how many operands are still to come; or `IN_DATA`.
pub const PLACES: usize = 5;
const IN_DATA: usize = PLACES - 1;
/// Set in each byte of a number but its last.
const CONTINUES: u8 = 0x80;

pub struct Contexts {
    /// The latest bytes and opcodes, the newest lowest.
    bytes: u128,
    opcodes: u32,
    operands_left: u8,
    /// Hashes of the instruction so far and of the three before it, newest first.
    instructions: [u32; 4],
    /// The hash of the last instruction with each opcode.
    last_with_opcode: [u32; 256],
    /// Hashes of the word so far and of the one before it.
    words: [u32; 2],
}

impl Contexts {
    pub const NEW: Self = Self {
        bytes: 0,
        opcodes: 0,
        operands_left: 0,
        instructions: [0; _],
        last_with_opcode: [0; _],
        words: [0; _],
    };

    pub fn follow(&mut self, byte: u8) {
        self.bytes = self.bytes << 8 | u128::from(byte);
        if byte.is_ascii_alphabetic() {
            self.words[0] = hash(self.words[0], byte.into());
        } else if self.words[0] != 0 {
            self.words = [0, self.words[0]];
        }

        let [so_far, first, second, _] = self.instructions;
        let so_far = hash(so_far, byte.into());
        self.instructions[0] = so_far;
        if self.operands_left == 0 {
            self.opcodes = self.opcodes << 8 | u32::from(byte);
            self.operands_left = operands_of(byte);
        } else if byte & CONTINUES == 0 {
            self.operands_left -= 1;
        }
        if self.operands_left == 0 {
            self.last_with_opcode[usize::from(self.opcodes as u8)] = so_far;
            self.instructions = [0, so_far, first, second];
        }
    }

    pub fn place(&self, is_code: bool) -> usize {
        if is_code {
            self.operands_left.into()
        } else {
            IN_DATA
        }
    }

    /// The opcode whose operand comes next, or 0.
    pub fn owner(&self, is_code: bool) -> u8 {
        if is_code && self.operands_left > 0 {
            self.opcodes as u8
        } else {
            0
        }
    }

    pub fn hashes(&self, is_code: bool) -> [u32; COUNT] {
        if is_code {
            self.of_code()
        } else {
            self.of_data()
        }
    }

    fn of_code(&self) -> [u32; COUNT] {
        let [so_far, first, second, third] = self.instructions;
        let two_opcodes = self.opcodes & 0xffff;
        let alike = self.last_with_opcode[usize::from(self.opcodes as u8)];
        [
            so_far,
            self.bytes as u32 & 0xff,
            self.bytes as u32 & 0xffff,
            hash(so_far, two_opcodes),
            hash(so_far, self.opcodes),
            hash(so_far, first),
            hash(hash(so_far, first), second),
            hash(so_far, second),
            hash(hash(so_far, third), two_opcodes),
            hash(so_far, alike),
        ]
    }

    fn of_data(&self) -> [u32; COUNT] {
        let [word, last_word] = self.words;
        let four_bytes = self.bytes as u32;
        // In a table, a byte is like the one a row above.
        let back = |distance: usize| u32::from(self.bytes.to_le_bytes()[distance - 1]);
        [
            0,
            four_bytes & 0xff,
            four_bytes & 0xffff,
            four_bytes & 0xff_ffff,
            four_bytes,
            hash(four_bytes, hash(back(5), back(6))),
            hash(word, last_word),
            word,
            hash(back(8), back(16)),
            back(4),
        ]
    }
}

fn operands_of(opcode: u8) -> u8 {
    match opcode {
        // Blocks, branches, calls, variables and whole numbers.
        0x02..=0x04 | 0x0c..=0x0e | 0x10 | 0x20..=0x24 | 0x41 | 0x42 => 1,
        // Indirect calls, loads and stores.
        0x11 | 0x28..=0x3e => 2,
        // Nearly always `memory.copy`.
        0xfc => 3,
        _ => 0,
    }
}

pub fn hash(so_far: u32, more: u32) -> u32 {
    const SCRAMBLER: u32 = 0x9e37_79b1;
    (so_far.wrapping_mul(SCRAMBLER).rotate_left(15) ^ more ^ SCRAMBLER).wrapping_mul(SCRAMBLER)
}
