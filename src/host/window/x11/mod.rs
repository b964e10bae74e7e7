//! X11: sleeps on the connection, and sends only what has changed.

mod functions;
mod keys;
mod xlib;

use super::pads::Pads;
use super::surface::{Event, Picture, Surface};
use crate::host::report::{Failure, refusal};
use crate::host::system;
use keys::Keyboard;
use std::ffi::{CStr, c_long};
use std::time::Duration;
use tetraframe::{App, Key, Rect, cli};
use x11_dl::xlib::{
    Button1 as LEFT, Button4 as WHEEL_UP, Button5 as WHEEL_DOWN, NotifyGrab, NotifyWhileGrabbed,
};
use xlib::{Area, Connection, Notice};

const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
/// EWMH's word for who sends a request.
const FROM_APPLICATION: c_long = 1;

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
    is_fullscreen: bool,
    is_kiosk: bool,
}

impl X11 {
    pub fn open(app: &App) -> Result<Self, Failure> {
        let size = app.preferred_size();
        let connection = Connection::open(app.title(), size)
            .map_err(|advice| refusal!("cannot open a window: {advice}"))?;
        let is_managed = connection.manager_supports(FULLSCREEN);
        let mut x11 = Self {
            connection,
            keyboard: Keyboard::default(),
            size,
            windowed_size: size,
            exposed: Vec::new(),
            is_managed,
            // With no manager, nobody hands the focus out.
            has_focus: !is_managed,
            is_fullscreen: false,
            is_kiosk: cli::is_kiosk(app),
        };
        x11.suit_monitor(app);
        Ok(x11)
    }

    /// Makes a new window larger on a tall monitor.
    fn suit_monitor(&mut self, app: &App) {
        let size_on = |area: Area| cli::window_size(app, area.height as usize);
        // Asking for the monitors loads two more libraries, and none is taller than the screen.
        if size_on(self.connection.screen_area()) == self.size {
            return;
        }
        self.windowed_size = size_on(self.monitor());
        if self.windowed_size != self.size {
            self.place();
        }
    }

    fn monitor(&self) -> Area {
        let first = self.connection.first_monitor();
        first.unwrap_or_else(|| self.connection.screen_area())
    }

    /// Puts the window over a monitor, or in the middle of it.
    fn place(&mut self) {
        let mut area = self.monitor();
        if !self.is_fullscreen {
            area = area.centred(self.windowed_size);
        }
        self.connection.place(area);
    }

    fn follow(&mut self, notice: Notice) -> Option<Event> {
        match notice {
            Notice::KeyPress { code, symbol } => return self.press(code, symbol),
            Notice::KeyRelease { code } => return self.keyboard.release(code).map(Event::KeyUp),
            Notice::ButtonPress(LEFT, x, y) => return Some(Event::PointerDown(x, y)),
            Notice::ButtonRelease(LEFT, x, y) => return Some(Event::PointerUp(x, y)),
            Notice::ButtonPress(WHEEL_UP, ..) => return Some(Event::Wheel(-1)),
            Notice::ButtonPress(WHEEL_DOWN, ..) => return Some(Event::Wheel(1)),
            Notice::ButtonPress(..) | Notice::ButtonRelease(..) => {}
            Notice::Motion(x, y) => return Some(Event::PointerMove(x, y)),
            Notice::FocusIn(mode) => {
                // A window manager would take Alt+Space and the like, which arcade encoders send.
                if self.is_kiosk && mode != NotifyGrab {
                    self.connection.grab_keyboard();
                }
                self.has_focus = true;
            }
            Notice::FocusOut(mode) => {
                // Another window was clicked, and should get its keys.
                if self.is_managed && mode == NotifyWhileGrabbed {
                    self.connection.ungrab_keyboard();
                }
                self.has_focus = false;
                self.keyboard.release_all();
                return Some(Event::FocusLost);
            }
            Notice::Close => return Some(Event::Close),
            Notice::Exposed(area) => self.exposed.push(area),
            Notice::Resized(width, height) => self.size = (width, height),
            Notice::ScreenResized if self.is_fullscreen && !self.is_managed => self.place(),
            Notice::ScreenResized | Notice::Other => {}
        }
        None
    }

    fn press(&mut self, code: u8, symbol: u32) -> Option<Event> {
        let key = self.keyboard.press(code, symbol)?;
        // The grab keeps this from the window manager too. Passed on, it lets an operator out on
        // a desktop, and does nothing on a cabinet, which has no manager that closes windows.
        if self.is_kiosk && key == Key::F(4) && self.keyboard.holds_alt() {
            let arguments = [0, FROM_APPLICATION, 0, 0, 0];
            self.connection.ask_manager(c"_NET_CLOSE_WINDOW", arguments);
        }
        Some(Event::KeyDown(key))
    }
}

impl Surface for X11 {
    fn read(&mut self, events: &mut Vec<Event>) {
        while let Some(notice) = self.connection.next_notice() {
            events.extend(self.follow(notice));
        }
    }

    fn has_focus(&self) -> bool {
        self.has_focus
    }

    fn size(&self) -> (usize, usize) {
        self.size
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

    fn present(&mut self, picture: &Picture, changes: &[Rect]) -> Result<(), Failure> {
        // A new or resized window is exposed and changed all over. Once is enough.
        let is_whole = |rect: &Rect| rect.width() * rect.height() == picture.pixels.len();
        if changes.iter().any(is_whole) {
            self.exposed.clear();
        }
        let changed = changes.iter().map(|rect| Area {
            x: rect.x() as i32,
            y: rect.y() as i32,
            width: rect.width() as u32,
            height: rect.height() as u32,
        });
        for area in changed {
            self.connection.put(picture, area);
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
        let server = self.connection.fd();
        let files = std::iter::once(server).chain(pads.files());
        // Seen here first, it leaves time to save. Xlib would end the process.
        if system::sleep(files, limit) == Some(server) {
            self.connection.abandon();
            return Err(refusal!("the X server has gone"));
        }
        Ok(())
    }
}
