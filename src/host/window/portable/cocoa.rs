//! What macOS is asked directly.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;

/// `NSWindowStyleMaskFullScreen`.
const FULL_SCREEN_STYLE: usize = 1 << 14;

/// `NSPoint`.
#[repr(C)]
struct Point {
    x: f64,
    y: f64,
}

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> *const c_void;
    /// It takes on the type of the method that it reaches.
    fn objc_msgSend();
}

/// # Safety
/// The method takes at most one object, which may be nil, and returns an `R` of at most 16 bytes.
unsafe fn send<R>(window: &minifb::Window, message: &CStr) -> R {
    type Method<R> = unsafe extern "C" fn(*mut c_void, *const c_void, usize) -> R;
    // SAFETY: minifb's handle is a live `NSWindow`, this is the main thread, and the caller vouches
    // for the type.
    unsafe {
        let method = transmute::<unsafe extern "C" fn(), Method<R>>(objc_msgSend);
        method(
            window.get_window_handle(),
            sel_registerName(message.as_ptr()),
            0,
        )
    }
}

pub fn set_fullscreen(window: &minifb::Window, is_on: bool) {
    // SAFETY: the first returns a word, and the second nothing.
    unsafe {
        // The player can also switch with the window's own button.
        let is_fullscreen = send::<usize>(window, c"styleMask") & FULL_SCREEN_STYLE != 0;
        if is_fullscreen != is_on {
            send::<()>(window, c"toggleFullScreen:");
        }
    }
}

/// From the top left of the picture. minifb's answer allows for a title bar even in fullscreen.
pub fn mouse_position(window: &minifb::Window) -> (i32, i32) {
    // SAFETY: it returns a point, counted from the bottom left.
    let point: Point = unsafe { send(window, c"mouseLocationOutsideOfEventStream") };
    let (_, height) = window.get_size();
    (point.x as i32, (height as f64 - point.y) as i32)
}
