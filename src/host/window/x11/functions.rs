//! The functions of libX11 and libXinerama that the window calls, loaded as the game runs.
//!
//! x11-dl's own loader, which minifb uses, takes all of nearly 800 and adds over 100 kB to the program.
#![allow(unsafe_code, non_snake_case)]

use libc::{RTLD_LAZY, dlopen, dlsym};
use std::ffi::{CStr, c_char, c_int, c_long, c_uchar, c_uint, c_ulong, c_void};
use std::mem::transmute_copy;
use std::ptr::NonNull;
use x11_dl::xinerama::XineramaScreenInfo;
use x11_dl::xlib::{Display, GC, XColor, XEvent, XImage, XMappingEvent, XWindowAttributes};

fn load(name: &CStr) -> Option<NonNull<c_void>> {
    // SAFETY: the name ends in a zero, and the library's initializers ask nothing of us.
    NonNull::new(unsafe { dlopen(name.as_ptr(), RTLD_LAZY) })
}

macro_rules! functions {
    (
        $library:ident in $file:literal or $other_file:literal, like $theirs:ty;
        $($name:ident($($argument:ty),* $(,)?) -> $result:ty;)*
    ) => {
        pub struct $library {
            $(pub $name: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        // This compiles only if each type is the one that x11-dl declares.
        const _: fn($theirs) -> $library = |theirs| $library { $($name: theirs.$name,)* };

        impl $library {
            /// The library is never unloaded.
            pub fn open() -> Option<Self> {
                let library = load($file).or_else(|| load($other_file))?.as_ptr();
                // SAFETY: each name ends in a zero, and each type was checked above.
                unsafe {
                    let find = |name: &str| NonNull::new(dlsym(library, name.as_ptr().cast()));
                    Some(Self {
                        $($name: transmute_copy(&find(concat!(stringify!($name), "\0"))?),)*
                    })
                }
            }
        }
    };
}

functions! {
    Xinerama in c"libXinerama.so.1" or c"libXinerama.so", like x11_dl::xinerama::Xlib;
    XineramaQueryScreens(*mut Display, *mut c_int) -> *mut XineramaScreenInfo;
}

functions! {
    Xlib in c"libX11.so.6" or c"libX11.so", like x11_dl::xlib::Xlib;
    XBlackPixel(*mut Display, c_int) -> c_ulong;
    XChangeProperty(
        *mut Display, c_ulong, c_ulong, c_ulong, c_int, c_int, *const c_uchar,
        c_int,
    ) -> c_int;
    XCloseDisplay(*mut Display) -> c_int;
    XConnectionNumber(*mut Display) -> c_int;
    XCreateBitmapFromData(*mut Display, c_ulong, *const c_char, c_uint, c_uint) -> c_ulong;
    XCreateFontCursor(*mut Display, c_uint) -> c_ulong;
    XCreatePixmapCursor(
        *mut Display, c_ulong, c_ulong, *mut XColor, *mut XColor, c_uint, c_uint,
    ) -> c_ulong;
    XCreateSimpleWindow(
        *mut Display, c_ulong, c_int, c_int, c_uint, c_uint, c_uint,
        c_ulong, c_ulong,
    ) -> c_ulong;
    XDefaultDepth(*mut Display, c_int) -> c_int;
    XDefaultGC(*mut Display, c_int) -> GC;
    XDefaultScreen(*mut Display) -> c_int;
    XDefineCursor(*mut Display, c_ulong, c_ulong) -> c_int;
    XFree(*mut c_void) -> c_int;
    XFreeCursor(*mut Display, c_ulong) -> c_int;
    XFreePixmap(*mut Display, c_ulong) -> c_int;
    XGetWindowAttributes(*mut Display, c_ulong, *mut XWindowAttributes) -> c_int;
    XGetWindowProperty(
        *mut Display, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong,
        *mut c_ulong, *mut c_int, *mut c_ulong, *mut c_ulong, *mut *mut c_uchar,
    ) -> c_int;
    XGrabKeyboard(*mut Display, c_ulong, c_int, c_int, c_int, c_ulong) -> c_int;
    XInitImage(*mut XImage) -> c_int;
    XInternAtom(*mut Display, *const c_char, c_int) -> c_ulong;
    XMapRaised(*mut Display, c_ulong) -> c_int;
    XMoveResizeWindow(*mut Display, c_ulong, c_int, c_int, c_uint, c_uint) -> c_int;
    XNextEvent(*mut Display, *mut XEvent) -> c_int;
    XOpenDisplay(*const c_char) -> *mut Display;
    XPending(*mut Display) -> c_int;
    XPutImage(
        *mut Display, c_ulong, GC, *mut XImage, c_int, c_int, c_int,
        c_int, c_uint, c_uint,
    ) -> c_int;
    XRefreshKeyboardMapping(*mut XMappingEvent) -> c_int;
    XResetScreenSaver(*mut Display) -> c_int;
    XRootWindow(*mut Display, c_int) -> c_ulong;
    XSelectInput(*mut Display, c_ulong, c_long) -> c_int;
    XSendEvent(*mut Display, c_ulong, c_int, c_long, *mut XEvent) -> c_int;
    XSetInputFocus(*mut Display, c_ulong, c_int, c_ulong) -> c_int;
    XSetWMProtocols(*mut Display, c_ulong, *mut c_ulong, c_int) -> c_int;
    XUngrabKeyboard(*mut Display, c_ulong) -> c_int;
    XkbLookupKeySym(*mut Display, c_uchar, c_uint, *mut c_uint, *mut c_ulong) -> c_int;
    XkbSetDetectableAutoRepeat(*mut Display, c_int, *mut c_int) -> c_int;
}
