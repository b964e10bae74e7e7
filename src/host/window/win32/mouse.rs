//! Windows' mouse messages as our events. A finger comes as the mouse too.

use crate::host::window::surface::WindowEvent;
use crate::host::windows_api::*;

pub struct Mouse {
    /// Where it last was on the screen, as `GetMessagePos` gives it.
    on_screen: Option<u32>,
    in_window: (i32, i32),
    is_down: bool,
    /// The part of a notch that has been scrolled upwards, since a touchpad moves in smaller steps.
    scrolled: i32,
}

impl Mouse {
    pub const NEW: Self = Self {
        on_screen: None,
        in_window: (0, 0),
        is_down: false,
        scrolled: 0,
    };

    pub fn follow(
        &mut self,
        message: u32,
        wide: usize,
        long: isize,
        on_screen: u32,
    ) -> Option<WindowEvent> {
        if matches!(message, WM_MOUSEMOVE | WM_LBUTTONDOWN | WM_LBUTTONUP) {
            self.in_window = (i32::from(long as i16), i32::from((long >> 16) as i16));
        }
        let (x, y) = self.in_window;
        match message {
            // This message also comes when a window opens or moves under a mouse that lies still.
            WM_MOUSEMOVE => {
                let before = self.on_screen.replace(on_screen)?;
                (before != on_screen).then_some(WindowEvent::PointerMove(x, y))
            }
            WM_LBUTTONDOWN => {
                self.is_down = true;
                Some(WindowEvent::PointerDown(x, y))
            }
            // Once another window has taken the mouse, no release would come.
            WM_LBUTTONUP | WM_CAPTURECHANGED if self.is_down => {
                self.is_down = false;
                Some(WindowEvent::PointerUp(x, y))
            }
            WM_MOUSEWHEEL => {
                self.scrolled += i32::from((wide >> 16) as i16);
                let notches = self.scrolled / WHEEL_DELTA;
                self.scrolled %= WHEEL_DELTA;
                (notches != 0).then_some(WindowEvent::Wheel(-notches))
            }
            _ => None,
        }
    }
}
