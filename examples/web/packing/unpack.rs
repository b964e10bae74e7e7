//! A small WebAssembly module that holds what `pack.rs` wrote, and unpacks it for the page.
//!
//! Exporting by name is unsafe only where names clash, and nothing else here exports any.
#![no_std]

mod contexts;
mod interval;
mod model;

use interval::Interval;
use model::{Model, SLOTS, Slot};

const FILE: &[u8] = include_bytes!(env!("PACKED"));
const CODE_END: usize = header(0);
const GAME_END: usize = header(1);
const SCRIPT_END: usize = header(2);
const CODED: &[u8] = FILE.split_at(3 * size_of::<u32>()).1;
/// A few milliseconds of work, so that the page can breathe.
const BYTES_PER_CALL: usize = 4096;

const fn header(index: usize) -> usize {
    u32::from_le_bytes(FILE.as_chunks().0[index]) as usize
}

struct Memory {
    model: Model,
    slots: [Slot; SLOTS],
    unpacked: [u8; SCRIPT_END],
}

struct Progress {
    interval: Interval,
    /// The first of the four coded bytes that line up with the interval.
    coded_at: usize,
    unpacked_at: usize,
}

// Apart, because a static that is not all zeros is written out in the module.
static mut MEMORY: Memory = Memory {
    model: Model::NEW,
    slots: [Slot::EMPTY; _],
    unpacked: [0; _],
};
static mut PROGRESS: Progress = Progress {
    interval: Interval::WHOLE,
    coded_at: 0,
    unpacked_at: 0,
};

// SAFETY: this matches the loader in index.html, which only reads, and does not call back.
#[link(wasm_import_module = "loader")]
unsafe extern "C" {
    safe fn unpacked(start: *const u8, game_end: usize, script_end: usize);
}

/// Unpacks some more, and returns how far it is, from 0 to 1. At 1 it has called `unpacked`.
#[unsafe(no_mangle)]
pub extern "C" fn unpack_more() -> f32 {
    let (memory, progress) = (&raw mut MEMORY, &raw mut PROGRESS);
    // SAFETY: there is one thread, and only this function, which is never re-entered, uses them.
    let (memory, progress) = unsafe { (&mut *memory, &mut *progress) };
    let end = SCRIPT_END.min(progress.unpacked_at + BYTES_PER_CALL);
    for at in progress.unpacked_at..end {
        let (is_code, settle) = (at < CODE_END, |chance| progress.read_bit(chance));
        memory.unpacked[at] = memory.model.next_byte(&mut memory.slots, is_code, settle);
    }
    progress.unpacked_at = end;
    if end == SCRIPT_END {
        unpacked(memory.unpacked.as_ptr(), GAME_END, SCRIPT_END);
    }
    end as f32 / SCRIPT_END as f32
}

impl Progress {
    fn read_bit(&mut self, chance: f32) -> bool {
        let coded = CODED[self.coded_at..].first_chunk();
        let split = self.interval.split(chance);
        let bit = coded.is_some_and(|&bytes| u32::from_be_bytes(bytes) <= split);
        self.interval.narrow(split, bit);
        while self.interval.shift().is_some() {
            self.coded_at += 1;
        }
        bit
    }
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
