//! Counts what each thread allocates.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[derive(Clone, Copy)]
pub struct Usage {
    pub allocations: u64,
    pub growths: u64,
    pub live_bytes: isize,
    pub peak_bytes: isize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, growths: 0, live_bytes: 0, peak_bytes: 0 }) };
}

pub fn usage() -> Usage {
    USAGE.get()
}

/// The most that `run` has allocated at once.
pub fn peak_bytes_of(run: impl FnOnce()) -> isize {
    let before = usage();
    USAGE.set(Usage {
        peak_bytes: before.live_bytes,
        ..before
    });
    run();
    usage().peak_bytes - before.live_bytes
}

fn count(allocations: u64, growths: u64, bytes: isize) {
    let old = usage();
    USAGE.set(Usage {
        allocations: old.allocations + allocations,
        growths: old.growths + growths,
        live_bytes: old.live_bytes + bytes,
        peak_bytes: old.peak_bytes.max(old.live_bytes + bytes),
    });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, 0, layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, 0, -(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(0, 1, size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}
