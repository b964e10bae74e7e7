//! What a window system does for the game, and minifb's window, on which each system's is built.

use super::growth::{Margins, Resize};
use crate::host::report::{Failure, refusal};
use minifb::{Error::WindowCreate, ScaleMode, UseGPU, WindowOptions};
use std::time::Duration;
use tetraframe::{App, Key, Rect};

#[cfg(target_os = "linux")]
pub use crate::host::evdev::InputDevices as Pads;

#[cfg(windows)]
pub use super::win32::Pads;

/// Elsewhere there are never any.
#[cfg(not(any(target_os = "linux", windows)))]
pub struct Pads;

#[cfg(not(any(target_os = "linux", windows)))]
impl Pads {
    pub fn shared_pads() -> Self {
        Self
    }

    pub fn files(&self) -> impl Iterator<Item = std::os::fd::RawFd> {
        std::iter::empty()
    }

    pub fn until_due(&self) -> Duration {
        Duration::MAX
    }

    pub fn read(&mut self, _: &mut App, _has_focus: bool) -> bool {
        false
    }
}

pub enum WindowEvent {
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

/// The window's picture: `width` times `height` pixels.
#[derive(Default)]
pub struct BackBuffer {
    pub pixels: Vec<u32>,
    pub width: usize,
    pub height: usize,
}

pub trait Surface {
    /// Adds what has happened to `events`, without waiting.
    fn read(&mut self, events: &mut Vec<WindowEvent>);
    fn has_focus(&self) -> bool;
    /// The width and height in pixels.
    fn size(&self) -> (usize, usize);
    /// `None` if the window cannot be resized, or not yet.
    fn margins(&self) -> Option<Margins>;
    /// The window system may take its time, or refuse.
    fn resize(&mut self, resize: Resize);
    /// Covers one monitor, or undoes that.
    fn set_fullscreen(&mut self, is_on: bool);
    /// Call it only when the visibility changes, since some systems count the calls.
    fn show_pointer(&mut self, is_visible: bool);
    /// Puts off the screen saver, as a key would.
    fn keep_awake(&mut self);
    /// Shows the parts of `picture` that changed, and any that the screen has lost.
    fn present(&mut self, picture: &BackBuffer, changes: &[Rect]) -> Result<(), Failure>;
    /// As [`Port::wait`](crate::host::session::Port::wait).
    fn wait(&mut self, app: &App, pads: &Pads, limit: Duration) -> Result<(), Failure>;
}

pub fn create_window(
    title: &str,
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
    let mut window = minifb::Window::new(title, width, height, options)
        .map_err(|fault| refusal!("cannot open a window ({fault}): {}", advice(&fault)))?;
    // minifb's own pacing sleeps after reading the keys, which costs a frame.
    window.set_target_fps(0);
    Ok(window)
}

/// minifb tells its faults apart only by their words.
fn advice(fault: &minifb::Error) -> &'static str {
    match fault {
        WindowCreate(cause) if cause.starts_with("failed to load") => {
            "install libX11 and libXcursor"
        }
        _ => {
            "run it on a desktop with DISPLAY set; \
            with no display, use --console or replay FILE --print"
        }
    }
}

/// minifb's own way to show a picture, which sends all of it.
#[cfg(any(windows, target_os = "macos", feature = "wayland"))]
pub fn blit(window: &mut minifb::Window, picture: &BackBuffer) -> Result<(), Failure> {
    window
        .update_with_buffer(&picture.pixels, picture.width, picture.height)
        .map_err(|fault| refusal!("cannot draw the window: {fault}"))
}
