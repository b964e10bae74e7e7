//! What the loop needs of the system and the standard library lacks: a sleep that a key, a signal
//! or another thread can end, and the time zone.

#[cfg(any(
    all(feature = "window", unix),
    all(feature = "console", target_os = "linux")
))]
#[path = "unix.rs"]
mod native;

#[cfg(all(feature = "window", windows))]
#[path = "windows.rs"]
mod native;

/// A build with no screen never enters the loop, and so needs no crate to reach the system.
#[cfg(not(any(feature = "window", all(feature = "console", target_os = "linux"))))]
mod native {
    pub fn prepare() {}

    pub fn wake() {}

    pub fn is_asked_to_stop() -> bool {
        false
    }

    pub fn utc_offset_seconds() -> i64 {
        0
    }
}

pub use native::*;
