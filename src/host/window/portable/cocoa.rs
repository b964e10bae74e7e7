//! The one thing that macOS is asked directly.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};

/// `NSWindowStyleMaskFullScreen`.
const FULL_SCREEN_STYLE: usize = 1 << 14;

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> *const c_void;
    fn objc_msgSend(receiver: *mut c_void, selector: *const c_void, argument: usize) -> usize;
}

pub fn set_fullscreen(window: &minifb::Window, is_on: bool) {
    // SAFETY: minifb's handle is a live `NSWindow`, and this is the main thread. Both messages
    // below take at most one object, which may be nil, and return at most a word.
    let send = |message: &CStr| unsafe {
        objc_msgSend(
            window.get_window_handle(),
            sel_registerName(message.as_ptr()),
            0,
        )
    };
    // The player can also switch with the window's own button.
    let is_fullscreen = send(c"styleMask") & FULL_SCREEN_STYLE != 0;
    if is_fullscreen != is_on {
        send(c"toggleFullScreen:");
    }
}
