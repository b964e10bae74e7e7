//! minifb's window, on which every surface but X11's is built.

use super::surface::{NO_DISPLAY_ADVICE, Picture};
use crate::host::report::{Failure, refusal};
use minifb::{ScaleMode, UseGPU, WindowOptions};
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
        .map_err(|fault| refusal!("cannot open a window ({fault}): {NO_DISPLAY_ADVICE}"))?;
    // Its own pacing sleeps after reading the keys, which costs a frame.
    window.set_target_fps(0);
    Ok(window)
}

/// minifb's own way to show a picture, which sends all of it.
pub fn blit(window: &mut minifb::Window, picture: &Picture) -> Result<(), Failure> {
    window
        .update_with_buffer(&picture.pixels, picture.width, picture.height)
        .map_err(|fault| refusal!("cannot draw the window: {fault}"))
}
