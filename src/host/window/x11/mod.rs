//! X11: sleeps on the connection, and sends only what has changed.

mod area;
mod keys;
mod xlib;

use super::growth::{Margins, Resize};
use super::surface::{BackBuffer, Pads, Surface, WindowEvent};
use crate::host::report::{Failure, refusal};
use crate::host::system;
use area::Area;
use keys::Keyboard;
use std::ffi::{CStr, c_long};
use std::time::{Duration, Instant};
use tetraframe::{App, Key, Rect};
use x11_dl::xlib::{self as x, Button1 as LEFT, Button4 as WHEEL_UP, Button5 as WHEEL_DOWN};
use xlib::{Connection, Probe};

const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
/// EWMH's word for who sends a request.
const FROM_APPLICATION: c_long = 1;
/// ICCCM's `WM_STATE` of a window that is not managed.
const WITHDRAWN: c_long = 0;
/// minifb keeps a buffer of the size that it opens a window at, and we never use it.
pub const FIRST_SIZE: (usize, usize) = (1, 1);
/// How long a window manager gets to take a window or to let it go.
const MANAGER_PATIENCE: Duration = Duration::from_secs(2);
const MANAGER_RETRY: Duration = Duration::from_micros(500);
/// A hot key, such as the volume's, takes the keyboard for less than this. A screen lock keeps it.
const GRAB_PATIENCE: Duration = Duration::from_secs(1);

pub struct X11 {
    connection: Connection,
    keyboard: Keyboard,
    size: (usize, usize),
    windowed_size: (usize, usize),
    /// What the screen has lost of the picture.
    exposed: Vec<Area>,
    /// Whether a window manager sees to fullscreen and the focus.
    is_managed: bool,
    has_focus: bool,
    /// Since when another program has had the keyboard, though the focus is still ours.
    grabbed_at: Option<Instant>,
    is_fullscreen: bool,
    is_kiosk: bool,
}

/// minifb crashes on a screen of 8 or 16 bits, and shows wrong colours on one of 30.
pub fn check_screen() -> Result<Option<Probe>, Failure> {
    // A native Wayland window needs no X, and connecting would start Xwayland for nothing.
    if cfg!(feature = "wayland") && std::env::var_os("WAYLAND_DISPLAY").is_some() {
        return Ok(None);
    }
    match Probe::open() {
        Some(screen) if !matches!(screen.depth(), 24 | 32) => Err(refusal!(
            "cannot open a window: set the screen to 24-bit colour"
        )),
        screen => Ok(screen),
    }
}

#[cfg(feature = "wayland")]
pub fn is_x11(window: &minifb::Window) -> bool {
    xlib::display_of(window).is_some()
}

impl X11 {
    pub fn new(window: minifb::Window, app: &App) -> Result<Self, Failure> {
        let connection = Connection::new(window)
            .ok_or_else(|| refusal!("cannot open a window: it is not on X11"))?;
        let hints = connection.root_property(c"_NET_SUPPORTED");
        let is_managed = hints.contains(&(connection.atom(FULLSCREEN) as c_long));
        let area = first_area(&connection, app);
        let size = area.size();
        let mut x11 = Self {
            connection,
            keyboard: Keyboard::default(),
            size,
            windowed_size: size,
            exposed: Vec::new(),
            is_managed,
            // With no window manager no focus event comes, so the window counts as focused.
            has_focus: !is_managed,
            grabbed_at: None,
            is_fullscreen: false,
            is_kiosk: app.is_kiosk(),
        };
        x11.reopen(app.title(), area);
        Ok(x11)
    }

    /// A window manager applies its rules as a window is mapped, and minifb maps one before it can be
    /// given a class. So the window is taken back, made ready and mapped again.
    fn reopen(&mut self, title: &str, area: Area) {
        let connection = &mut self.connection;
        // Withdrawn any sooner, it could be mapped late and then be forgotten.
        if wait_until(|| connection.is_mapped()) {
            connection.withdraw();
            let state = || connection.window_property(c"WM_STATE");
            wait_until(|| matches!(state()[..], [] | [WITHDRAWN, ..]));
            connection.discard_events();
        }
        // The class also lets a desktop find the window's icon in `tetraframe.desktop`.
        connection.set_names(title, c"tetraframe", c"Tetraframe");
        connection.place(area);
        connection.map();
    }

    /// The widths of the frame that a window manager has put at the left, the right and the top.
    fn borders(&self) -> [i32; 3] {
        let extents = self.connection.window_property(c"_NET_FRAME_EXTENTS");
        let widths = extents.first_chunk().copied().unwrap_or_default();
        widths.map(|width| width as i32)
    }

    /// Puts the window over a monitor, or in the middle of it.
    fn place(&mut self) {
        let mut area = primary_monitor(&self.connection);
        if !self.is_fullscreen {
            area = area.centred(self.windowed_size);
        }
        self.connection.place(area);
    }

    fn follow(&mut self, event: &x::XEvent) -> Option<WindowEvent> {
        match event.get_type() {
            x::KeyPress => self.press(event.as_ref()),
            x::KeyRelease => {
                let code = x::XKeyEvent::from(event).keycode as u8;
                self.keyboard.release(code).map(WindowEvent::KeyUp)
            }
            x::ButtonPress | x::ButtonRelease => click(event.as_ref()),
            x::MotionNotify => {
                let motion = x::XMotionEvent::from(event);
                Some(WindowEvent::PointerMove(motion.x, motion.y))
            }
            x::FocusIn | x::FocusOut => self.follow_focus(event.as_ref()),
            x::Expose => {
                let lost = x::XExposeEvent::from(event);
                let area = Area::new(lost.x, lost.y, lost.width, lost.height);
                self.exposed.push(area);
                None
            }
            x::ConfigureNotify => {
                self.follow_size(event.as_ref());
                None
            }
            // A manager that sized the window at its first mapping does not tell of that size again.
            x::MapNotify => {
                self.size = self.connection.window_area().size();
                None
            }
            x::DestroyNotify => {
                xlib::note_loss(xlib::WINDOW_GONE);
                None
            }
            x::ClientMessage => {
                let request = x::XClientMessageEvent::from(event).data.get_long(0) as x::Atom;
                (request == self.connection.atom(c"WM_DELETE_WINDOW")).then_some(WindowEvent::Close)
            }
            _ => None,
        }
    }

    fn follow_size(&mut self, change: &x::XConfigureEvent) {
        if !self.connection.is_root(change.window) {
            self.size = (change.width as usize, change.height as usize);
        } else if self.is_fullscreen && !self.is_managed {
            self.place();
        }
    }

    fn follow_focus(&mut self, change: &x::XFocusChangeEvent) -> Option<WindowEvent> {
        // Such an event only says that keys have begun or ceased to follow the pointer.
        if change.detail == x::NotifyPointer {
            return None;
        }
        if change.type_ == x::FocusIn {
            self.has_focus = true;
            self.grabbed_at = None;
            // A window manager would take Alt+Space and the like, which arcade encoders send.
            if self.is_kiosk && change.mode != x::NotifyGrab {
                self.connection.grab_keyboard();
            }
            return None;
        }
        if change.mode == x::NotifyGrab {
            self.grabbed_at = Some(Instant::now());
            return None;
        }
        // Another window was clicked, and should get its keys.
        if self.is_managed && change.mode == x::NotifyWhileGrabbed {
            self.connection.ungrab_keyboard();
        }
        Some(self.lose_focus())
    }

    fn lose_focus(&mut self) -> WindowEvent {
        self.has_focus = false;
        self.grabbed_at = None;
        self.keyboard.release_all().for_each(drop);
        WindowEvent::FocusLost
    }

    fn until_grab_counts(&self) -> Duration {
        let time_left = |since: Instant| GRAB_PATIENCE.saturating_sub(since.elapsed());
        self.grabbed_at.map_or(Duration::MAX, time_left)
    }

    fn press(&mut self, event: &x::XKeyEvent) -> Option<WindowEvent> {
        let symbol = self.connection.symbol(event);
        let key = self.keyboard.press(event.keycode as u8, symbol)?;
        // A kiosk's grab keeps Alt+F4 from the window manager too, so we ask it to close the window.
        // That lets an operator out on a desktop, and does nothing on a cabinet, which has no manager.
        if self.is_kiosk && key == Key::F(4) && self.keyboard.holds_alt() {
            let arguments = [0, FROM_APPLICATION, 0, 0, 0];
            self.connection.ask_manager(c"_NET_CLOSE_WINDOW", arguments);
        }
        Some(WindowEvent::KeyDown(key))
    }
}

/// Says whether it came about before patience ran out.
fn wait_until(is_so: impl Fn() -> bool) -> bool {
    let start = Instant::now();
    while !is_so() {
        if start.elapsed() > MANAGER_PATIENCE {
            return false;
        }
        std::thread::sleep(MANAGER_RETRY);
    }
    true
}

fn primary_monitor(connection: &Connection) -> Area {
    let first = connection.monitors().first().copied();
    first.unwrap_or_else(|| connection.screen_area())
}

/// Where a new window goes. It is larger on a tall monitor.
fn first_area(connection: &Connection, app: &App) -> Area {
    let size_on = |area: Area| app.preferred_size_on(area.height as usize);
    let mut area = connection.screen_area();
    // Asking for the monitors loads two more libraries. It is skipped if even the whole screen, which
    // no monitor exceeds, is too low to need a larger window.
    if size_on(area) != app.preferred_size() {
        area = primary_monitor(connection);
    }
    area.centred(size_on(area))
}

fn click(event: &x::XButtonEvent) -> Option<WindowEvent> {
    match (event.type_, event.button) {
        (x::ButtonPress, LEFT) => Some(WindowEvent::PointerDown(event.x, event.y)),
        (x::ButtonRelease, LEFT) => Some(WindowEvent::PointerUp(event.x, event.y)),
        (x::ButtonPress, WHEEL_UP) => Some(WindowEvent::Wheel(-1)),
        (x::ButtonPress, WHEEL_DOWN) => Some(WindowEvent::Wheel(1)),
        _ => None,
    }
}

impl Surface for X11 {
    fn read(&mut self, events: &mut Vec<WindowEvent>) {
        while let Some(event) = self.connection.next_event() {
            events.extend(self.follow(&event));
            // A key that came up during a grab would never be heard of.
            if self.grabbed_at.is_some() {
                events.extend(self.keyboard.release_all().map(WindowEvent::KeyUp));
            }
        }
        if self.until_grab_counts().is_zero() {
            events.push(self.lose_focus());
        }
    }

    fn has_focus(&self) -> bool {
        self.has_focus
    }

    fn size(&self) -> (usize, usize) {
        self.size
    }

    fn margins(&self) -> Option<Margins> {
        let connection = &self.connection;
        // Until it is mapped, a window has neither its frame nor its place.
        if !connection.is_mapped() {
            return None;
        }
        let window = connection.window_area();
        let mut monitors = connection.monitors().into_iter();
        let monitor = monitors.find(|monitor| monitor.holds_middle_of(window));
        let monitor = monitor.unwrap_or_else(|| connection.screen_area());
        let (mut left, mut right) = (monitor.x, monitor.right());
        // The work area leaves out a desktop's panels.
        if let [x, _, width, ..] = connection.root_property(c"_NET_WORKAREA")[..] {
            left = left.max(x as i32);
            right = right.min((x + width) as i32);
        }
        let [left_border, right_border, _] = self.borders();
        Some(Margins {
            left: window.x - left_border - left,
            right: right - right_border - window.right(),
        })
    }

    fn resize(&mut self, resize: Resize) {
        let [left_border, _, top_border] = self.borders();
        let corner = self.connection.window_area();
        self.connection.place(Area {
            x: corner.x - left_border + resize.shift,
            y: corner.y - top_border,
            width: resize.width as u32,
            // openbox tells of a new height before the window has it, and mutter adds its frame to a
            // height that is left out.
            height: self.size.1 as u32,
        });
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        self.is_fullscreen = is_on;
        if self.is_managed {
            let state = self.connection.atom(FULLSCREEN) as c_long;
            let arguments = [is_on.into(), state, 0, FROM_APPLICATION, 0];
            self.connection.ask_manager(c"_NET_WM_STATE", arguments);
        } else {
            self.place();
            // With no manager, keys follow the pointer, which may be on another monitor.
            self.connection.take_focus();
        }
    }

    fn show_pointer(&mut self, is_visible: bool) {
        if is_visible {
            self.connection.show_pointer();
        } else {
            self.connection.hide_pointer();
        }
    }

    fn keep_awake(&mut self) {
        self.connection.reset_screen_saver();
    }

    fn present(&mut self, picture: &BackBuffer, changes: &[Rect]) -> Result<(), Failure> {
        // A new or resized window is both exposed and changed all over, and is sent only once.
        let is_whole = |rect: &Rect| rect.width() * rect.height() == picture.pixels.len();
        if changes.iter().any(is_whole) {
            self.exposed.clear();
        }
        for rect in changes {
            self.connection.put(picture, rect.into());
        }
        while let Some(area) = self.exposed.pop() {
            self.connection.put(picture, area);
        }
        Ok(())
    }

    fn wait(&mut self, _: &App, pads: &Pads, limit: Duration) -> Result<(), Failure> {
        if self.connection.flush() {
            return Ok(());
        }
        if let Some(cause) = xlib::loss() {
            return Err(refusal!("{cause}"));
        }
        let server = self.connection.fd();
        let files = std::iter::once(server).chain(pads.files());
        // A closed connection is not read again, since a libX11 older than 1.7 would end the process.
        if system::sleep(files, limit.min(self.until_grab_counts())) == Some(server) {
            xlib::note_loss(xlib::SERVER_GONE);
            return Err(refusal!("{}", xlib::SERVER_GONE));
        }
        Ok(())
    }
}
