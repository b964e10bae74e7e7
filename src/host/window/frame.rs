//! minifb's window, on which every surface is built.

use crate::host::report::{Failure, refusal};
use minifb::{Error::WindowCreate, ScaleMode, UseGPU, WindowOptions};
use tetraframe::App;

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
    let mut window = minifb::Window::new(app.title(), width, height, options)
        .map_err(|fault| refusal!("cannot open a window ({fault}): {}", advice(&fault)))?;
    // Its own pacing sleeps after reading the keys, which costs a frame.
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
pub fn blit(window: &mut minifb::Window, picture: &super::surface::Picture) -> Result<(), Failure> {
    window
        .update_with_buffer(&picture.pixels, picture.width, picture.height)
        .map_err(|fault| refusal!("cannot draw the window: {fault}"))
}
