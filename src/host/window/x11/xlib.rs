//! Xlib on minifb's own connection, and all of the X11 window's `unsafe`.
//!
//! "Live" below means that `display`, `window` and `root` are valid, which holds for as long as a
//! [`Connection`] owns minifb's window. Only one thread uses them.
#![allow(unsafe_code)]

use super::area::Area;
use crate::host::window::surface::BackBuffer;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::{transmute, zeroed};
use std::os::fd::RawFd;
use std::ptr::null_mut;
use std::sync::OnceLock;
use x11_dl::xinerama;
use x11_dl::xlib::{self, Atom, CurrentTime, Display, False, GrabModeAsync, XEvent, Xlib};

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
const MAX_PROPERTY_ITEMS: c_long = 4096;

pub const SERVER_GONE: &str = "the X server has gone";
pub const WINDOW_GONE: &str = "the window has gone";

/// Why the window can no longer be used. It is a static, for Xlib's error handlers to write to.
static LOSS: OnceLock<&str> = OnceLock::new();

pub struct Connection {
    /// It is `None` only while this is dropped.
    owner: Option<minifb::Window>,
    lib: Xlib,
    display: *mut Display,
    screen: c_int,
    window: c_ulong,
    root: c_ulong,
}

/// A connection that only asks about the screen. Keep it until the window is open, since a server
/// resets when its last client leaves.
pub struct Probe(Xlib, *mut Display);

impl Probe {
    pub fn open() -> Option<Self> {
        let lib = Xlib::open().ok()?;
        // SAFETY: minifb turns Xlib's locks on, which must come before any connection. A null name
        // stands for `DISPLAY`.
        let display = unsafe {
            (lib.XInitThreads)();
            (lib.XOpenDisplay)(std::ptr::null())
        };
        (!display.is_null()).then(|| Self(lib, display))
    }

    /// Bits of colour in a pixel.
    pub fn depth(&self) -> c_int {
        let Self(lib, display) = self;
        // SAFETY: the display is open.
        unsafe { (lib.XDefaultDepth)(*display, (lib.XDefaultScreen)(*display)) }
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing else points to it.
        unsafe { (self.0.XCloseDisplay)(self.1) };
    }
}

/// minifb's display and screen, unless its window is on Wayland.
pub fn display_of(window: &minifb::Window) -> Option<(*mut Display, c_int)> {
    match window.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Xlib(handle) => Some((handle.display?.as_ptr().cast(), handle.screen)),
        _ => None,
    }
}

/// Notes that the window can no longer be used. The first cause is kept.
pub fn note_loss(cause: &'static str) {
    LOSS.get_or_init(|| cause);
}

pub fn loss() -> Option<&'static str> {
    LOSS.get().copied()
}

/// Has Xlib note an error or a broken connection as a [`loss`]. Left to itself, it would end the
/// process with the game unsaved.
///
/// # Safety
/// `display` is open.
unsafe fn survive_errors(lib: &Xlib, display: *mut Display) {
    unsafe extern "C" fn on_error(_: *mut Display, error: *mut xlib::XErrorEvent) -> c_int {
        // SAFETY: Xlib passes a valid event.
        note_loss(match unsafe { (*error).error_code } {
            xlib::BadWindow | xlib::BadDrawable => WINDOW_GONE,
            _ => "the X server has refused a request",
        });
        0
    }
    extern "C" fn on_broken_connection(_: *mut Display) -> c_int {
        note_loss(SERVER_GONE);
        0
    }
    extern "C" fn do_not_exit(_: *mut Display, _: *mut c_void) {}
    type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
    type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

    // SAFETY: the names end in a zero, and the function has the type that Xlib.h gives it.
    unsafe {
        (lib.XSetErrorHandler)(Some(on_error));
        // x11-dl lacks this function, which came with libX11 1.7.
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let address = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set_exit_handler) = transmute::<*mut c_void, Option<SetExitHandler>>(address) {
            set_exit_handler(display, do_not_exit, null_mut());
            (lib.XSetIOErrorHandler)(Some(on_broken_connection));
        }
    }
}

/// A lost window is not closed, since that would be one more request that fails.
impl Drop for Connection {
    fn drop(&mut self) {
        if loss().is_some() {
            std::mem::forget(self.owner.take());
        }
    }
}

impl Connection {
    /// Takes over the window's events: minifb must not be asked to update it.
    pub fn new(owner: minifb::Window) -> Option<Self> {
        let (display, screen) = display_of(&owner)?;
        let lib = Xlib::open().ok()?;
        let window = owner.get_window_handle() as c_ulong;
        // SAFETY: live.
        let root = unsafe {
            let root = (lib.XRootWindow)(display, screen);
            (lib.XSelectInput)(display, window, WINDOW_EVENTS);
            (lib.XSelectInput)(display, root, xlib::StructureNotifyMask);
            survive_errors(&lib, display);
            root
        };
        Some(Self {
            owner: Some(owner),
            lib,
            display,
            screen,
            window,
            root,
        })
    }

    pub fn is_root(&self, window: c_ulong) -> bool {
        window == self.root
    }

    pub fn set_names(&mut self, title: &str, name: &CStr, class: &CStr) {
        if let Some(owner) = &mut self.owner {
            owner.set_title(title);
        }
        let mut hint = xlib::XClassHint {
            res_name: name.as_ptr().cast_mut(),
            res_class: class.as_ptr().cast_mut(),
        };
        // SAFETY: live. Both names end in a zero, and it only reads them.
        unsafe { (self.lib.XSetClassHint)(self.display, self.window, &mut hint) };
    }

    pub fn is_mapped(&self) -> bool {
        self.attributes(self.window).map_state != xlib::IsUnmapped
    }

    pub fn map(&self) {
        // SAFETY: live.
        unsafe { (self.lib.XMapRaised)(self.display, self.window) };
    }

    /// Takes the window off the screen, and asks its manager to forget it.
    pub fn withdraw(&self) {
        // SAFETY: live.
        unsafe { (self.lib.XWithdrawWindow)(self.display, self.window, self.screen) };
    }

    pub fn discard_events(&self) {
        // SAFETY: live.
        unsafe { (self.lib.XSync)(self.display, xlib::True) };
    }

    pub fn fd(&self) -> RawFd {
        // SAFETY: live.
        unsafe { (self.lib.XConnectionNumber)(self.display) }
    }

    /// Sends every request. Says whether an event has come, for which a `poll` would not wake.
    pub fn flush(&self) -> bool {
        // SAFETY: live.
        unsafe { (self.lib.XPending)(self.display) > 0 }
    }

    /// The next event, if one has come. It never waits.
    pub fn next_event(&self) -> Option<XEvent> {
        // SAFETY: live. Zeros are a valid event, and a change of mapping fills that member.
        self.flush().then(|| unsafe {
            let mut event: XEvent = zeroed();
            (self.lib.XNextEvent)(self.display, &mut event);
            if event.get_type() == xlib::MappingNotify {
                (self.lib.XRefreshKeyboardMapping)(&mut event.mapping);
            }
            event
        })
    }

    /// What the key types unshifted.
    pub fn symbol(&self, key: &xlib::XKeyEvent) -> u32 {
        let code = key.keycode as u8;
        let layout = key.state & LAYOUT_BITS;
        let mut symbol = 0;
        // SAFETY: live, and it writes one value through each pointer.
        unsafe { (self.lib.XkbLookupKeySym)(self.display, code, layout, &mut 0, &mut symbol) };
        symbol as u32
    }

    /// Sends the part of `area` that lies in the picture.
    pub fn put(&self, picture: &BackBuffer, area: Area) {
        assert!(picture.pixels.len() == picture.width * picture.height);
        // With no server, requests would only pile up in Xlib's buffer until it overflowed.
        if loss().is_some() {
            return;
        }
        // SAFETY: live. The image describes the picture, whose size was just checked, and minifb
        // has checked that the screen has 32 bits a pixel. Xlib clips to the image, only reads
        // it, and keeps no pointer.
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
            (self.lib.XPutImage)(
                self.display,
                self.window,
                context,
                &mut image,
                area.x,
                area.y,
                area.x,
                area.y,
                area.width,
                area.height,
            );
        }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: live, and the name ends in a zero.
        unsafe { (self.lib.XInternAtom)(self.display, name.as_ptr(), False) }
    }

    /// A property of our window, as a list of numbers. It is empty if there is no such list.
    pub fn window_property(&self, name: &CStr) -> Vec<c_long> {
        self.property(self.window, name)
    }

    /// The same of the root window, where a window manager tells of itself.
    pub fn root_property(&self, name: &CStr) -> Vec<c_long> {
        self.property(self.root, name)
    }

    fn property(&self, window: c_ulong, name: &CStr) -> Vec<c_long> {
        let mut format = 0;
        let mut count = 0;
        let mut list = null_mut();
        // SAFETY: live. A list in format 32 is `count` longs, which are ours to free.
        unsafe {
            (self.lib.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                MAX_PROPERTY_ITEMS,
                False,
                xlib::AnyPropertyType as Atom,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut list,
            );
            if list.is_null() {
                return Vec::new();
            }
            let count = if format == 32 { count as usize } else { 0 };
            let numbers = std::slice::from_raw_parts(list.cast(), count).to_vec();
            (self.lib.XFree)(list.cast());
            numbers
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
        Area::new(0, 0, root.width, root.height)
    }

    /// Where the picture is on the screen.
    pub fn window_area(&self) -> Area {
        let (display, window) = (self.display, self.window);
        let (mut x, mut y) = (0, 0);
        // SAFETY: live, and it writes one value through each pointer.
        unsafe {
            (self.lib.XTranslateCoordinates)(
                display, window, self.root, 0, 0, &mut x, &mut y, &mut 0,
            )
        };
        let attributes = self.attributes(window);
        Area::new(x, y, attributes.width, attributes.height)
    }

    /// The primary monitor comes first. There are none if libXinerama is missing or the server cannot tell.
    pub fn monitors(&self) -> Vec<Area> {
        let Ok(xinerama) = xinerama::Xlib::open() else {
            return Vec::new();
        };
        let area = |it: &xinerama::XineramaScreenInfo| {
            Area::new(
                it.x_org.into(),
                it.y_org.into(),
                it.width.into(),
                it.height.into(),
            )
        };
        let mut count = 0;
        // SAFETY: live. A list that is not null has `count` monitors, and is ours to free.
        unsafe {
            let list = (xinerama.XineramaQueryScreens)(self.display, &mut count);
            if list.is_null() {
                return Vec::new();
            }
            let monitors = std::slice::from_raw_parts(list, count as usize);
            let areas = monitors.iter().map(area).collect();
            (self.lib.XFree)(list.cast());
            areas
        }
    }

    /// A window manager takes the corner for that of the window's frame.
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

    /// minifb's own call for this leaks a cursor and a bitmap in the server each time.
    pub fn hide_pointer(&self) {
        // SAFETY: live. It reads one byte for a bitmap of one pixel, and zeros are a valid colour.
        // The server keeps what is freed here for as long as the window uses it.
        unsafe {
            let nothing = (self.lib.XCreateBitmapFromData)(self.display, self.window, &0, 1, 1);
            let mut colour: xlib::XColor = zeroed();
            let black = &raw mut colour;
            let cursor =
                (self.lib.XCreatePixmapCursor)(self.display, nothing, nothing, black, black, 0, 0);
            (self.lib.XDefineCursor)(self.display, self.window, cursor);
            (self.lib.XFreeCursor)(self.display, cursor);
            (self.lib.XFreePixmap)(self.display, nothing);
        }
    }

    pub fn show_pointer(&mut self) {
        if let Some(owner) = &mut self.owner {
            owner.set_cursor_visibility(true);
        }
    }
}
