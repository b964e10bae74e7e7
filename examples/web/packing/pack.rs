//! `pack GAME SCRIPT OUT`: packs the game and the page's script, for `unpack.rs` to include.
//!
//! `OUT` starts with three little-endian `u32`: where the game's code ends, where the game ends and
//! where the script ends. The coded bytes follow.

mod contexts;
mod interval;
mod model;

use interval::Interval;
use model::{Model, SLOTS, Slot};
use std::{env, error::Error, fs};

const WASM_HEADER_BYTES: usize = 8;
const CODE_SECTION: u8 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, script, out] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack GAME SCRIPT OUT".into());
    };
    let game = fs::read(game)?;
    let code_end = code_end(&game).ok_or("the game has no code")?;
    let whole = [&game[..], &fs::read(script)?].concat();

    let mut packed = Vec::new();
    for end in [code_end, game.len(), whole.len()] {
        packed.extend(u32::try_from(end)?.to_le_bytes());
    }
    encode(&whole, code_end, &mut packed);
    Ok(fs::write(out, packed)?)
}

/// Each section is its id, its size at seven bits to a byte, and its contents.
fn code_end(wasm: &[u8]) -> Option<usize> {
    let mut at = WASM_HEADER_BYTES;
    loop {
        let (&id, rest) = wasm.get(at..)?.split_first()?;
        let digits = &rest[..=rest.iter().position(|byte| byte & 0x80 == 0)?];
        let values = digits.iter().map(|digit| usize::from(digit & 0x7f));
        at += 1 + digits.len() + values.rfold(0, |size, value| size << 7 | value);
        if id == CODE_SECTION {
            return Some(at);
        }
    }
}

fn encode(bytes: &[u8], code_end: usize, packed: &mut Vec<u8>) {
    let mut slots = vec![Slot::EMPTY; SLOTS];
    let slots = slots.as_mut_array().expect("there are SLOTS of them");
    let (mut model, mut interval) = (Model::NEW, Interval::WHOLE);
    for (at, &byte) in bytes.iter().enumerate() {
        let mut rest = byte;
        model.next_byte(slots, at < code_end, |chance| {
            let bit = rest & 0x80 != 0;
            rest <<= 1;
            interval.narrow(interval.split(chance), bit);
            packed.extend(std::iter::from_fn(|| interval.shift()));
            bit
        });
    }
    packed.extend(interval.low.to_be_bytes());
}
