//! A desktop window. minifb makes it, and a [`Surface`] for each system drives it.

mod frame;
mod pads;
#[cfg(any(target_os = "macos", all(unix, feature = "wayland")))]
mod portable;
mod surface;
#[cfg(windows)]
mod win32;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use super::report::{Failure, refusal};
use super::session::Port;
use super::system;
use pads::Pads;
use std::time::{Duration, Instant};
use surface::{Event, Picture, Surface};
use tetraframe::{App, Canvas};

/// Shorter than any screen saver's delay.
const KEEP_AWAKE_GAP: Duration = Duration::from_secs(2);
/// A window has one pointer.
const MOUSE: u32 = 0;

struct Window {
    /// Dropped first: on Windows it points into the picture.
    surface: Box<dyn Surface>,
    picture: Picture,
    pads: Pads,
    events: Vec<Event>,
    is_fullscreen: bool,
    /// Whether the mouse has been used since the last key.
    is_pointing: bool,
    shows_pointer: bool,
    kept_awake: Option<Instant>,
}

pub fn open(app: &App) -> Result<Box<dyn Port>, Failure> {
    system::listen().map_err(|fault| refusal!("cannot open a window: {fault}"))?;
    Ok(Box::new(Window {
        surface: open_surface(app)?,
        picture: Picture::default(),
        pads: pads::open(),
        events: Vec::new(),
        is_fullscreen: false,
        is_pointing: false,
        shows_pointer: true,
        kept_awake: None,
    }))
}

#[cfg(all(unix, not(target_os = "macos")))]
fn open_surface(app: &App) -> Result<Box<dyn Surface>, Failure> {
    let _inquiry = x11::check_screen()?;
    let window = frame::create_window(app, app.preferred_size())?;
    #[cfg(feature = "wayland")]
    if !x11::is_behind(&window) {
        return Ok(Box::new(portable::Portable::new(window)));
    }
    Ok(Box::new(x11::X11::new(window, app)?))
}

#[cfg(target_os = "macos")]
fn open_surface(app: &App) -> Result<Box<dyn Surface>, Failure> {
    // macOS counts in points, so the size suits a dense screen as it is.
    let window = frame::create_window(app, app.preferred_size())?;
    Ok(Box::new(portable::Portable::new(window)))
}

#[cfg(windows)]
fn open_surface(app: &App) -> Result<Box<dyn Surface>, Failure> {
    Ok(Box::new(win32::Win32::open(app)?))
}

impl Window {
    fn follow_fullscreen(&mut self, app: &App) {
        if self.is_fullscreen != app.wants_fullscreen() {
            self.is_fullscreen = app.wants_fullscreen();
            self.surface.set_fullscreen(self.is_fullscreen);
        }
        let wants_pointer = !self.is_fullscreen || (self.is_pointing && !app.is_kiosk());
        if self.shows_pointer != wants_pointer {
            self.shows_pointer = wants_pointer;
            self.surface.show_pointer(wants_pointer);
        }
    }

    fn until_keep_awake(&self) -> Duration {
        match self.kept_awake {
            Some(time) => KEEP_AWAKE_GAP.saturating_sub(time.elapsed()),
            None => Duration::ZERO,
        }
    }
}

impl Port for Window {
    fn read(&mut self, app: &mut App) {
        self.surface.read(&mut self.events);
        for event in self.events.drain(..) {
            match event {
                Event::KeyDown(_) => self.is_pointing = false,
                Event::PointerDown(..) | Event::PointerMove(..) => self.is_pointing = true,
                _ => {}
            }
            match event {
                Event::KeyDown(key) => app.key_down(key),
                Event::KeyUp(key) => app.key_up(key),
                Event::PointerDown(x, y) => app.pointer_down(MOUSE, x, y),
                Event::PointerMove(x, y) => app.pointer_move(MOUSE, x, y),
                Event::PointerUp(x, y) => app.pointer_up(MOUSE, x, y),
                Event::Wheel(notches) => app.wheel(notches),
                Event::FocusLost => app.focus_lost(),
                Event::Close => return app.quit(),
            }
        }
        // The window system knows nothing of pads, and would take their player for absent.
        let is_pad_in_use = self.pads.read(app, self.surface.has_focus());
        if (is_pad_in_use || app.is_kiosk()) && self.until_keep_awake().is_zero() {
            self.surface.keep_awake();
            self.kept_awake = Some(Instant::now());
        }
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        self.follow_fullscreen(app);
        let (width, height) = self.surface.size();
        let picture = &mut self.picture;
        // A minimized window may have no size. Its picture is kept up to date for its return.
        if (width, height) != (picture.width, picture.height) && width > 0 && height > 0 {
            *picture = Picture {
                pixels: vec![0; width * height],
                width,
                height,
            };
        }
        let mut canvas = Canvas::new(&mut picture.pixels, picture.width, picture.height)
            .map_err(|fault| refusal!("cannot draw the window: {fault}"))?;
        let changes = app.draw_changes(&mut canvas);
        self.surface.present(picture, changes)
    }

    fn wait(&mut self, app: &App, limit: Duration) -> Result<(), Failure> {
        let mut limit = limit.min(self.pads.until_look());
        if app.is_kiosk() {
            limit = limit.min(self.until_keep_awake());
        }
        self.surface.wait(app, &self.pads, limit)
    }
}
