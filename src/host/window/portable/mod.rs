//! macOS and Wayland, through what minifb offers everywhere: polled input and whole pictures.

#[cfg(target_os = "macos")]
mod cocoa;
mod keys;
mod mouse;

use super::growth::{Margins, Resize};
use super::surface::{BackBuffer, Pads, Surface, WindowEvent, blit};
use crate::host::report::Failure;
use crate::host::system;
use mouse::PolledMouse;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tetraframe::{App, Rect};

/// minifb never repaints an uncovered window, and may lose a first blit. So the picture is sent
/// again, soon after any change to the window and then ever more rarely.
const FIRST_REFRESH: Duration = Duration::from_millis(15);
const LAST_REFRESH: Duration = Duration::from_millis(450);

/// Collects key events in order. Polling the keys' state would lose short taps.
#[derive(Clone, Default)]
struct KeyListener(Rc<RefCell<Vec<WindowEvent>>>);

impl minifb::InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let key = keys::translate(key);
        let event = if is_down {
            WindowEvent::KeyDown(key)
        } else {
            WindowEvent::KeyUp(key)
        };
        self.0.borrow_mut().push(event);
    }
}

pub struct Portable {
    window: minifb::Window,
    listener: KeyListener,
    mouse: PolledMouse,
    is_active: bool,
    blitted: Instant,
    blitted_size: (usize, usize),
    refresh: Duration,
}

impl Portable {
    pub fn new(mut window: minifb::Window) -> Self {
        let listener = KeyListener::default();
        window.set_input_callback(Box::new(listener.clone()));
        Self {
            window,
            listener,
            mouse: PolledMouse::default(),
            is_active: false,
            blitted: Instant::now(),
            blitted_size: (0, 0),
            refresh: FIRST_REFRESH,
        }
    }
}

impl Surface for Portable {
    fn read(&mut self, events: &mut Vec<WindowEvent>) {
        self.window.update();
        events.append(&mut self.listener.0.borrow_mut());
        self.mouse.poll(&self.window, events);
        // On macOS, minifb's `is_active` is wrong.
        let is_active = self.window.is_active() && !cfg!(target_os = "macos");
        if self.is_active != is_active {
            self.is_active = is_active;
            self.refresh = FIRST_REFRESH;
            if !is_active {
                events.push(WindowEvent::FocusLost);
            }
        }
        if !self.window.is_open() {
            events.push(WindowEvent::Close);
        }
    }

    fn has_focus(&self) -> bool {
        self.is_active
    }

    fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    /// minifb has no call to resize a window, and on macOS would not notice if we did.
    fn margins(&self) -> Option<Margins> {
        None
    }

    fn resize(&mut self, _: Resize) {}

    #[cfg(target_os = "macos")]
    fn set_fullscreen(&mut self, is_on: bool) {
        cocoa::set_fullscreen(&self.window, is_on);
    }

    /// On Wayland minifb gives no way to ask, so the size is left to the compositor.
    #[cfg(not(target_os = "macos"))]
    fn set_fullscreen(&mut self, _: bool) {}

    fn show_pointer(&mut self, is_visible: bool) {
        self.window.set_cursor_visibility(is_visible);
    }

    /// minifb has no call for this.
    fn keep_awake(&mut self) {}

    fn present(&mut self, picture: &BackBuffer, changes: &[Rect]) -> Result<(), Failure> {
        let size = (picture.width, picture.height);
        if size != self.blitted_size {
            self.refresh = FIRST_REFRESH;
        } else if changes.is_empty() {
            if self.blitted.elapsed() < self.refresh {
                return Ok(());
            }
            self.refresh = (2 * self.refresh).min(LAST_REFRESH);
        }
        self.blitted = Instant::now();
        self.blitted_size = size;
        blit(&mut self.window, picture)?;
        // A blit reads input too, and the next update would forget a turn of the wheel.
        self.mouse
            .poll(&self.window, &mut self.listener.0.borrow_mut());
        Ok(())
    }

    fn wait(&mut self, app: &App, pads: &Pads, limit: Duration) -> Result<(), Failure> {
        system::sleep(pads.files(), limit.min(app.sleep_time()));
        Ok(())
    }
}
