//! A desktop window. minifb makes it, and a [`Surface`] for each system drives it.

mod growth;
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
use growth::Growth;
use std::time::{Duration, Instant};
use surface::{BackBuffer, Pads, Surface, WindowEvent};
use tetraframe::{App, Canvas};

/// No screen saver starts sooner than this.
const KEEP_AWAKE_GAP: Duration = Duration::from_secs(2);
/// The id of a window's only pointer.
const MOUSE: u32 = 0;

struct Window {
    /// This field comes first so that it is dropped first: on Windows it points into `picture`.
    surface: Box<dyn Surface>,
    picture: BackBuffer,
    pads: Pads,
    growth: Growth,
    events: Vec<WindowEvent>,
    is_fullscreen: bool,
    /// Whether the mouse has been used since the last key.
    is_pointing: bool,
    shows_pointer: bool,
    kept_awake: Option<Instant>,
}

pub fn open(app: &App) -> Result<Box<dyn Port>, Failure> {
    system::listen().map_err(|fault| refusal!("cannot open a window: {fault}"))?;
    let surface = open_surface(app)?;
    Ok(Box::new(Window {
        growth: Growth::new(surface.size()),
        surface,
        picture: BackBuffer::default(),
        pads: Pads::shared_pads(),
        events: Vec::new(),
        is_fullscreen: false,
        is_pointing: false,
        shows_pointer: true,
        kept_awake: None,
    }))
}

#[cfg(all(unix, not(target_os = "macos")))]
fn open_surface(app: &App) -> Result<Box<dyn Surface>, Failure> {
    let probe = x11::check_screen()?;
    let window = match probe {
        Some(_) => surface::create_window("", x11::FIRST_SIZE)?,
        None => surface::create_window(app.title(), app.preferred_size())?,
    };
    #[cfg(feature = "wayland")]
    if !x11::is_x11(&window) {
        return Ok(Box::new(portable::Portable::new(window)));
    }
    Ok(Box::new(x11::X11::new(window, app)?))
}

#[cfg(target_os = "macos")]
fn open_surface(app: &App) -> Result<Box<dyn Surface>, Failure> {
    // macOS counts in points, so the size suits a dense screen as it is.
    let window = surface::create_window(app.title(), app.preferred_size())?;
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

    fn follow_match(&mut self, app: &App) {
        if self.is_fullscreen {
            return;
        }
        let size = self.surface.size();
        let margins = || self.surface.margins();
        if let Some(resize) = self.growth.follow(size, app.wanted_width(size.1), margins) {
            self.surface.resize(resize);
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
                WindowEvent::KeyDown(_) => self.is_pointing = false,
                WindowEvent::PointerDown(..) | WindowEvent::PointerMove(..) => {
                    self.is_pointing = true
                }
                _ => {}
            }
            match event {
                WindowEvent::KeyDown(key) => app.key_down(key),
                WindowEvent::KeyUp(key) => app.key_up(key),
                WindowEvent::PointerDown(x, y) => app.pointer_down(MOUSE, x, y),
                WindowEvent::PointerMove(x, y) => app.pointer_move(MOUSE, x, y),
                WindowEvent::PointerUp(x, y) => app.pointer_up(MOUSE, x, y),
                WindowEvent::Wheel(notches) => app.wheel(notches),
                WindowEvent::FocusLost => app.focus_lost(),
                WindowEvent::Close => return app.quit(),
            }
        }
        // The window system does not see pads, so its screen saver would start while one is in use.
        let is_pad_in_use = self.pads.read(app, self.surface.has_focus());
        if (is_pad_in_use || app.is_kiosk()) && self.until_keep_awake().is_zero() {
            self.surface.keep_awake();
            self.kept_awake = Some(Instant::now());
        }
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        self.follow_fullscreen(app);
        self.follow_match(app);
        let (width, height) = self.surface.size();
        let picture = &mut self.picture;
        // A minimized window may have no size. Its picture is kept up to date for its return.
        if (width, height) != (picture.width, picture.height) && width > 0 && height > 0 {
            *picture = BackBuffer {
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
        let mut limit = limit.min(self.pads.until_due());
        if app.is_kiosk() {
            limit = limit.min(self.until_keep_awake());
        }
        self.surface.wait(app, &self.pads, limit)
    }
}
