//! macOS and Wayland, through what minifb offers everywhere: polled keys and whole pictures.

#[cfg(target_os = "macos")]
mod cocoa;
mod keys;

use super::pads::Pads;
use super::surface::{Event, Picture, Surface, blit};
use crate::host::report::Failure;
use crate::host::system;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tetraframe::{App, Rect};

/// minifb never repaints an uncovered window, and may lose a first blit. So the picture is sent
/// again, soon after any change to the window and then ever more rarely.
const FIRST_REFRESH: Duration = Duration::from_millis(15);
const LAST_REFRESH: Duration = Duration::from_millis(450);

/// Presses and releases in order. Polling the keys' state would lose short taps.
#[derive(Clone, Default)]
struct KeyQueue(Rc<RefCell<Vec<Event>>>);

impl minifb::InputCallback for KeyQueue {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let key = keys::translate(key);
        let event = if is_down {
            Event::KeyDown(key)
        } else {
            Event::KeyUp(key)
        };
        self.0.borrow_mut().push(event);
    }
}

pub struct Portable {
    window: minifb::Window,
    keys: KeyQueue,
    is_active: bool,
    blitted: Instant,
    blitted_size: (usize, usize),
    refresh: Duration,
}

impl Portable {
    pub fn new(mut window: minifb::Window) -> Self {
        let keys = KeyQueue::default();
        window.set_input_callback(Box::new(keys.clone()));
        Self {
            window,
            keys,
            is_active: false,
            blitted: Instant::now(),
            blitted_size: (0, 0),
            refresh: FIRST_REFRESH,
        }
    }
}

impl Surface for Portable {
    fn read(&mut self, events: &mut Vec<Event>) {
        self.window.update();
        events.append(&mut self.keys.0.borrow_mut());
        // On macOS minifb's answer is wrong.
        let is_active = self.window.is_active() && !cfg!(target_os = "macos");
        if self.is_active != is_active {
            self.is_active = is_active;
            self.refresh = FIRST_REFRESH;
            if !is_active {
                events.push(Event::FocusLost);
            }
        }
        if !self.window.is_open() {
            events.push(Event::Close);
        }
    }

    fn has_focus(&self) -> bool {
        self.is_active
    }

    fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    /// On Wayland minifb gives no way to ask, so the size is left to the compositor.
    fn set_fullscreen(&mut self, is_on: bool) {
        #[cfg(target_os = "macos")]
        cocoa::set_fullscreen(&self.window, is_on);
        self.window.set_cursor_visibility(!is_on);
    }

    /// minifb gives no way to.
    fn keep_awake(&mut self) {}

    fn present(&mut self, picture: &Picture, changes: &[Rect]) -> Result<(), Failure> {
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
        blit(&mut self.window, picture)
    }

    fn wait(&mut self, app: &App, pads: &Pads, limit: Duration) -> Result<(), Failure> {
        system::sleep(pads.files(), limit.min(app.sleep_time()));
        Ok(())
    }
}
