//! The window's calls to Xlib.
//!
//! "Live" below means that `display`, `window` and `root` are valid, which holds for as long as a
//! [`Connection`] does. Only one thread uses them.
#![allow(unsafe_code)]

use super::functions::{Xinerama, Xlib};
use crate::host::window::surface::{NO_DISPLAY_ADVICE, Picture};
use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong};
use std::mem::zeroed;
use std::os::fd::RawFd;
use std::ptr::{null, null_mut};
use x11_dl::xlib::{self, Atom, CurrentTime, Display, False, GrabModeAsync, XEvent};

const WINDOW_EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask
    | xlib::ExposureMask;
/// The bits of a key event's state that say which of the layouts is in use.
const LAYOUT_BITS: c_uint = 0x6000;
/// `XC_left_ptr`.
const ARROW: c_uint = 68;
const CLOSE_REQUEST: &CStr = c"WM_DELETE_WINDOW";
/// By this a desktop finds the window's icon, in `tetraframe.desktop`.
const CLASS: &str = "tetraframe\0Tetraframe\0";
const MAX_SUPPORTED_HINTS: c_long = 4096;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    /// One of this size in its middle.
    pub fn centred(self, (width, height): (usize, usize)) -> Self {
        let (width, height) = (width as u32, height as u32);
        Self {
            x: self.x + self.width.saturating_sub(width) as i32 / 2,
            y: self.y + self.height.saturating_sub(height) as i32 / 2,
            width,
            height,
        }
    }
}

pub enum Notice {
    /// The symbol is what the key types unshifted.
    KeyPress {
        code: u8,
        symbol: u32,
    },
    KeyRelease {
        code: u8,
    },
    /// Each has a button such as `Button1`, then x and y.
    ButtonPress(c_uint, i32, i32),
    ButtonRelease(c_uint, i32, i32),
    Motion(i32, i32),
    /// Each has one of X's modes, such as `NotifyGrab`.
    FocusIn(c_int),
    FocusOut(c_int),
    Exposed(Area),
    Resized(usize, usize),
    ScreenResized,
    Close,
    Other,
}

pub struct Connection {
    lib: Xlib,
    display: *mut Display,
    screen: c_int,
    window: c_ulong,
    root: c_ulong,
    has_server_gone: bool,
}

impl Connection {
    /// Opens a window in the middle of the screen. The error says what to do.
    pub fn open(title: &str, size: (usize, usize)) -> Result<Self, &'static str> {
        let lib = Xlib::open().ok_or("install libX11")?;
        // SAFETY: with no name it reads DISPLAY.
        let display = unsafe { (lib.XOpenDisplay)(null()) };
        if display.is_null() {
            return Err(NO_DISPLAY_ADVICE);
        }
        // SAFETY: the display is open, and the screen is its own.
        let (screen, root, depth) = unsafe {
            let screen = (lib.XDefaultScreen)(display);
            // Else a held key would come up before each repeat.
            (lib.XkbSetDetectableAutoRepeat)(display, xlib::True, &mut 0);
            (
                screen,
                (lib.XRootWindow)(display, screen),
                (lib.XDefaultDepth)(display, screen),
            )
        };
        let mut connection = Self {
            lib,
            display,
            screen,
            window: 0,
            root,
            has_server_gone: false,
        };
        if !matches!(depth, 24 | 32) {
            return Err("set the screen to 24-bit colour");
        }
        connection.create_window(connection.screen_area().centred(size));
        connection.set_names(title);
        // SAFETY: live.
        unsafe { (connection.lib.XMapRaised)(display, connection.window) };
        Ok(connection)
    }

    fn create_window(&mut self, area: Area) {
        let Area {
            x,
            y,
            width,
            height,
        } = area;
        let (lib, display) = (&self.lib, self.display);
        // SAFETY: the display is open, the window is then new, and one protocol is listed.
        unsafe {
            let black = (lib.XBlackPixel)(display, self.screen);
            self.window =
                (lib.XCreateSimpleWindow)(display, self.root, x, y, width, height, 0, black, black);
            (lib.XSetWMProtocols)(display, self.window, &mut self.atom(CLOSE_REQUEST), 1);
            (lib.XSelectInput)(display, self.window, WINDOW_EVENTS);
            (lib.XSelectInput)(display, self.root, xlib::StructureNotifyMask);
        }
    }

    fn set_names(&self, title: &str) {
        let utf8 = self.atom(c"UTF8_STRING");
        self.set_text(xlib::XA_WM_NAME, xlib::XA_STRING, title);
        self.set_text(self.atom(c"_NET_WM_NAME"), utf8, title);
        self.set_text(xlib::XA_WM_CLASS, xlib::XA_STRING, CLASS);
    }

    fn set_text(&self, property: Atom, encoding: Atom, text: &str) {
        // SAFETY: live, and the text is as long as it is said to be.
        unsafe {
            (self.lib.XChangeProperty)(
                self.display,
                self.window,
                property,
                encoding,
                u8::BITS as c_int,
                xlib::PropModeReplace,
                text.as_ptr(),
                text.len() as c_int,
            );
        }
    }

    /// For when the server has gone: closing the display would make Xlib end the process.
    pub fn abandon(&mut self) {
        self.has_server_gone = true;
    }

    pub fn fd(&self) -> RawFd {
        // SAFETY: live.
        unsafe { (self.lib.XConnectionNumber)(self.display) }
    }

    /// Sends every request. Says whether a notice has come, for which a `poll` would not wake.
    pub fn flush(&self) -> bool {
        // SAFETY: live.
        unsafe { (self.lib.XPending)(self.display) > 0 }
    }

    /// Never waits.
    pub fn next_notice(&self) -> Option<Notice> {
        if !self.flush() {
            return None;
        }
        // SAFETY: live. Zeros are a valid event, and its type says which member is filled.
        unsafe {
            let mut event: XEvent = zeroed();
            (self.lib.XNextEvent)(self.display, &mut event);
            Some(match event.get_type() {
                xlib::KeyPress => Notice::KeyPress {
                    code: event.key.keycode as u8,
                    symbol: self.symbol(&event.key),
                },
                xlib::KeyRelease => Notice::KeyRelease {
                    code: event.key.keycode as u8,
                },
                xlib::ButtonPress => {
                    Notice::ButtonPress(event.button.button, event.button.x, event.button.y)
                }
                xlib::ButtonRelease => {
                    Notice::ButtonRelease(event.button.button, event.button.x, event.button.y)
                }
                xlib::MotionNotify => Notice::Motion(event.motion.x, event.motion.y),
                // These tell only that keys have begun or ceased to follow the pointer.
                xlib::FocusIn | xlib::FocusOut
                    if event.focus_change.detail == xlib::NotifyPointer =>
                {
                    Notice::Other
                }
                xlib::FocusIn => Notice::FocusIn(event.focus_change.mode),
                xlib::FocusOut => Notice::FocusOut(event.focus_change.mode),
                xlib::Expose => Notice::Exposed(Area {
                    x: event.expose.x,
                    y: event.expose.y,
                    width: event.expose.width as u32,
                    height: event.expose.height as u32,
                }),
                xlib::ConfigureNotify if event.any.window == self.root => Notice::ScreenResized,
                xlib::ConfigureNotify => Notice::Resized(
                    event.configure.width as usize,
                    event.configure.height as usize,
                ),
                xlib::ClientMessage if self.is_close(&event.client_message) => Notice::Close,
                xlib::MappingNotify => {
                    (self.lib.XRefreshKeyboardMapping)(&mut event.mapping);
                    Notice::Other
                }
                _ => Notice::Other,
            })
        }
    }

    fn is_close(&self, message: &xlib::XClientMessageEvent) -> bool {
        message.data.get_long(0) as Atom == self.atom(CLOSE_REQUEST)
    }

    fn symbol(&self, key: &xlib::XKeyEvent) -> u32 {
        let code = key.keycode as u8;
        let layout = key.state & LAYOUT_BITS;
        let mut symbol = 0;
        // SAFETY: live, and it writes one value through each pointer.
        unsafe { (self.lib.XkbLookupKeySym)(self.display, code, layout, &mut 0, &mut symbol) };
        symbol as u32
    }

    /// Sends the part of `area` that lies in the picture.
    pub fn put(&self, picture: &Picture, area: Area) {
        assert!(picture.pixels.len() == picture.width * picture.height);
        // SAFETY: live. The image describes the picture, whose size was just checked. Xlib clips
        // to the image, only reads it, and keeps no pointer.
        unsafe {
            let mut image = xlib::XImage {
                width: picture.width as c_int,
                height: picture.height as c_int,
                format: xlib::ZPixmap,
                data: picture.pixels.as_ptr().cast_mut().cast(),
                byte_order: if cfg!(target_endian = "big") {
                    xlib::MSBFirst
                } else {
                    xlib::LSBFirst
                },
                bitmap_unit: 32,
                bitmap_pad: 32,
                bits_per_pixel: 32,
                depth: (self.lib.XDefaultDepth)(self.display, self.screen),
                ..zeroed()
            };
            (self.lib.XInitImage)(&mut image);
            let context = (self.lib.XDefaultGC)(self.display, self.screen);
            let Area {
                x,
                y,
                width,
                height,
            } = area;
            (self.lib.XPutImage)(
                self.display,
                self.window,
                context,
                &mut image,
                x,
                y,
                x,
                y,
                width,
                height,
            );
        }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: live, and the name ends in a zero.
        unsafe { (self.lib.XInternAtom)(self.display, name.as_ptr(), False) }
    }

    /// Whether there is a window manager, and it knows this hint.
    pub fn manager_supports(&self, hint: &CStr) -> bool {
        let hint = self.atom(hint);
        let mut format = 0;
        let mut count = 0;
        let mut list = null_mut();
        // SAFETY: live. A list in format 32 is `count` longs, which are ours to free.
        unsafe {
            (self.lib.XGetWindowProperty)(
                self.display,
                self.root,
                self.atom(c"_NET_SUPPORTED"),
                0,
                MAX_SUPPORTED_HINTS,
                False,
                xlib::XA_ATOM,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut list,
            );
            if list.is_null() {
                return false;
            }
            let is_listed = format == 32
                && std::slice::from_raw_parts(list.cast::<Atom>(), count as usize).contains(&hint);
            (self.lib.XFree)(list.cast());
            is_listed
        }
    }

    /// Sends one of the EWMH requests about our window. With no manager, nothing comes of it.
    pub fn ask_manager(&self, request: &CStr, arguments: [c_long; 5]) {
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: self.window,
            message_type: self.atom(request),
            format: 32,
            data: arguments.into(),
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: live, and it only reads the event.
        unsafe { (self.lib.XSendEvent)(self.display, self.root, False, listeners, &mut event) };
    }

    fn attributes(&self, window: c_ulong) -> xlib::XWindowAttributes {
        // SAFETY: live. Zeros are valid attributes, and it writes one set of them.
        unsafe {
            let mut attributes = zeroed();
            (self.lib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    /// All the monitors together.
    pub fn screen_area(&self) -> Area {
        let root = self.attributes(self.root);
        Area {
            x: 0,
            y: 0,
            width: root.width as u32,
            height: root.height as u32,
        }
    }

    /// The primary one. `None` if libXinerama is missing or the server cannot tell.
    pub fn first_monitor(&self) -> Option<Area> {
        let xinerama = Xinerama::open()?;
        // SAFETY: live. A list that is not null has at least one monitor, and is ours to free.
        let first = unsafe {
            let list = (xinerama.XineramaQueryScreens)(self.display, &mut 0);
            let first = *list.as_ref()?;
            (self.lib.XFree)(list.cast());
            first
        };
        Some(Area {
            x: first.x_org.into(),
            y: first.y_org.into(),
            width: first.width as u32,
            height: first.height as u32,
        })
    }

    pub fn place(&self, area: Area) {
        // X refuses a window of no size.
        let width = area.width.max(1);
        let height = area.height.max(1);
        // SAFETY: live.
        unsafe {
            (self.lib.XMoveResizeWindow)(self.display, self.window, area.x, area.y, width, height)
        };
    }

    /// Does nothing while the window is hidden, when X would call it an error.
    pub fn take_focus(&self) {
        if self.attributes(self.window).map_state == xlib::IsViewable {
            let afterwards = xlib::RevertToPointerRoot;
            // SAFETY: live.
            unsafe {
                (self.lib.XSetInputFocus)(self.display, self.window, afterwards, CurrentTime)
            };
        }
    }

    /// Fails quietly while another program has the keyboard, or the window is hidden.
    pub fn grab_keyboard(&self) {
        let mode = GrabModeAsync;
        // SAFETY: live.
        unsafe {
            (self.lib.XGrabKeyboard)(self.display, self.window, False, mode, mode, CurrentTime)
        };
    }

    pub fn ungrab_keyboard(&self) {
        // SAFETY: live.
        unsafe { (self.lib.XUngrabKeyboard)(self.display, CurrentTime) };
    }

    pub fn reset_screen_saver(&self) {
        // SAFETY: live.
        unsafe { (self.lib.XResetScreenSaver)(self.display) };
    }

    pub fn hide_pointer(&self) {
        // SAFETY: live. It reads one byte for a bitmap of one pixel, and zeros are a valid colour.
        unsafe {
            let nothing = (self.lib.XCreateBitmapFromData)(self.display, self.window, &0, 1, 1);
            let mut colour: xlib::XColor = zeroed();
            let black = &raw mut colour;
            let cursor =
                (self.lib.XCreatePixmapCursor)(self.display, nothing, nothing, black, black, 0, 0);
            self.use_cursor(cursor);
            (self.lib.XFreePixmap)(self.display, nothing);
        }
    }

    pub fn show_pointer(&self) {
        // SAFETY: live.
        self.use_cursor(unsafe { (self.lib.XCreateFontCursor)(self.display, ARROW) });
    }

    fn use_cursor(&self, new: xlib::Cursor) {
        // SAFETY: live. The server keeps a freed cursor for as long as the window uses it.
        unsafe {
            (self.lib.XDefineCursor)(self.display, self.window, new);
            (self.lib.XFreeCursor)(self.display, new);
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if !self.has_server_gone {
            // SAFETY: the display is open, and is not used again. The window goes with it.
            unsafe { (self.lib.XCloseDisplay)(self.display) };
        }
    }
}
