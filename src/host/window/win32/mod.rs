//! Windows: sleeps on the message queue. minifb paints, also when the window is uncovered.

mod mouse;
mod pads;
mod sys;

pub use pads::Pads;

use super::growth::{Margins, Resize};
use super::surface::{BackBuffer, Surface, WindowEvent, blit, create_window};
use crate::host::report::Failure;
use crate::host::system;
use crate::host::windows_api::WindowPlacement;
use std::time::Duration;
use tetraframe::{App, Rect};

pub struct Win32 {
    window: minifb::Window,
    /// Where to go back to, while it is fullscreen.
    windowed: Option<WindowPlacement>,
    size_before_blit: (usize, usize),
}

impl Win32 {
    pub fn open(app: &App) -> Result<Self, Failure> {
        let screen_height = sys::use_real_pixels();
        let mut window = create_window(app.title(), app.preferred_size_on(screen_height))?;
        sys::intercept_messages(&window);
        // Until its first update, minifb does not notice a change of size.
        window.update();
        Ok(Self {
            window,
            windowed: None,
            size_before_blit: (0, 0),
        })
    }
}

impl Surface for Win32 {
    fn read(&mut self, events: &mut Vec<WindowEvent>) {
        self.window.update();
        sys::take_events(events);
    }

    fn has_focus(&self) -> bool {
        self.window.is_active()
    }

    fn size(&self) -> (usize, usize) {
        self.window.get_size()
    }

    fn margins(&self) -> Option<Margins> {
        Some(sys::margins(&self.window))
    }

    fn resize(&mut self, resize: Resize) {
        sys::resize(&self.window, resize);
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        if is_on {
            self.windowed = Some(sys::cover_monitor(&self.window));
        } else if let Some(placement) = self.windowed.take() {
            sys::restore(&self.window, &placement);
        }
    }

    fn show_pointer(&mut self, is_visible: bool) {
        self.window.set_cursor_visibility(is_visible);
    }

    fn keep_awake(&mut self) {
        sys::reset_display_timer();
    }

    /// minifb keeps a pointer to the last buffer that it was given. A new buffer counts as changed
    /// all over, so minifb gets it here before it handles another message.
    fn present(&mut self, picture: &BackBuffer, changes: &[Rect]) -> Result<(), Failure> {
        self.size_before_blit = self.size();
        if changes.is_empty() {
            return Ok(());
        }
        blit(&mut self.window, picture)
    }

    fn wait(&mut self, _: &App, _: &Pads, limit: Duration) -> Result<(), Failure> {
        // A blit handles messages too, so one may have come and gone since the last read.
        if !sys::has_events() && self.size() == self.size_before_blit {
            system::sleep(limit);
        }
        Ok(())
    }
}
