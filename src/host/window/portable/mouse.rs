//! minifb tells only how the mouse is now, so a click that falls between two polls is lost.

#[cfg(target_os = "macos")]
use super::cocoa::mouse_position as position;
use crate::host::window::surface::WindowEvent;
use minifb::{MouseButton, Window};

/// What minifb reports for one notch of the wheel downwards. macOS counts lines up, and Wayland
/// pixels down.
const NOTCH: f32 = if cfg!(target_os = "macos") {
    -1.0
} else {
    10.0
};

#[derive(Default)]
pub struct PolledMouse {
    position: (i32, i32),
    /// A window that changes size moves under the mouse, which is not the player's doing.
    window_size: (usize, usize),
    is_down: bool,
    /// A touchpad scrolls by less than a notch at a time.
    notches: f32,
}

impl PolledMouse {
    /// Adds what has changed to `events`. Call it once after each of the window's updates.
    pub fn poll(&mut self, window: &Window, events: &mut Vec<WindowEvent>) {
        let (x, y) = position(window);
        if self.position != (x, y) && self.window_size == window.get_size() {
            events.push(WindowEvent::PointerMove(x, y));
        }
        self.position = (x, y);
        self.window_size = window.get_size();

        let is_down = window.get_mouse_down(MouseButton::Left);
        match (self.is_down, is_down) {
            (false, true) => events.push(WindowEvent::PointerDown(x, y)),
            (true, false) => events.push(WindowEvent::PointerUp(x, y)),
            _ => {}
        }
        self.is_down = is_down;

        let (_, scrolled) = window.get_scroll_wheel().unwrap_or_default();
        self.notches += scrolled / NOTCH;
        if self.notches.abs() >= 1.0 {
            events.push(WindowEvent::Wheel(self.notches as i32));
            self.notches = self.notches.fract();
        }
    }
}

#[cfg(not(target_os = "macos"))]
fn position(window: &Window) -> (i32, i32) {
    let position = window.get_unscaled_mouse_pos(minifb::MouseMode::Pass);
    let (x, y) = position.unwrap_or_default();
    (x as i32, y as i32)
}
