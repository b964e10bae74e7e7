//! What a window system does for the game.

use super::pads::Pads;
use crate::host::report::Failure;
use minifb::{ScaleMode, UseGPU, WindowOptions};
use std::time::Duration;
use tetraframe::{App, Key, Rect};

pub enum Event {
    KeyDown(Key),
    KeyUp(Key),
    /// The mouse's first button, or a finger that the system passes off as that. In pixels from
    /// the top left of the picture; a drag may leave it.
    PointerDown(i32, i32),
    PointerMove(i32, i32),
    PointerUp(i32, i32),
    /// In notches, downwards.
    Wheel(i32),
    FocusLost,
    Close,
}

/// `pixels` has `width` times `height` of them.
#[derive(Default)]
pub struct Picture {
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
}

pub trait Surface {
    /// Adds what has happened to `events`, without waiting.
    fn read(&mut self, events: &mut Vec<Event>);
    fn has_focus(&self) -> bool;
    /// The width and height in pixels.
    fn size(&self) -> (usize, usize);
    /// Covers one monitor, or undoes that.
    fn set_fullscreen(&mut self, is_on: bool);
    /// Called only for a change, since some systems count the calls.
    fn show_pointer(&mut self, is_visible: bool);
    /// Puts off the screen saver, as a key would.
    fn keep_awake(&mut self);
    /// Shows the parts of `picture` that changed, and any that the screen has lost.
    fn present(&mut self, picture: &Picture, changes: &[Rect]) -> Result<(), Failure>;
    /// As [`Port::wait`](crate::host::session::Port::wait).
    fn wait(&mut self, app: &App, pads: &Pads, limit: Duration) -> Result<(), Failure>;
}

/// The window that every surface is built on.
pub fn create_window(
    app: &App,
    (width, height): (usize, usize),
) -> Result<minifb::Window, Failure> {
    let options = WindowOptions {
        // Kiosk shells and window managers make a window fullscreen only if it can be resized.
        resize: true,
        // minifb's own scaling gives uneven pixels, so we draw at the window's size.
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..WindowOptions::default()
    };
    let mut window = minifb::Window::new(app.title(), width, height, options).map_err(refusal)?;
    // Its own pacing sleeps after reading the keys, which costs a frame.
    window.set_target_fps(0);
    Ok(window)
}

fn refusal(fault: minifb::Error) -> Failure {
    let advice = match &fault {
        minifb::Error::WindowCreate(cause) if cause.starts_with("failed to load") => {
            "install libX11 and libXcursor"
        }
        _ => {
            "run it on a desktop with DISPLAY set; \
            with no display, use --console or replay FILE --print"
        }
    };
    Failure::Refused(format!("cannot open a window ({fault}): {advice}"))
}

/// minifb's own way to show a picture, which sends all of it.
#[cfg(any(windows, target_os = "macos", feature = "wayland"))]
pub fn blit(window: &mut minifb::Window, picture: &Picture) -> Result<(), Failure> {
    window
        .update_with_buffer(&picture.pixels, picture.width, picture.height)
        .map_err(|fault| Failure::Refused(format!("cannot draw the window: {fault}")))
}
