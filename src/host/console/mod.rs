//! The Linux console: a framebuffer and evdev, with no display server.

#[cfg(test)]
mod abi_test;
mod device;
mod framebuffer;
mod input;
mod keymap;
mod sys;
mod terminal;

use super::report::Failure;
use super::session::Port;
use framebuffer::Framebuffer;
use input::Input;
use std::path::Path;
use terminal::Terminal;
use tetraframe::App;

struct Console {
    framebuffer: Framebuffer,
    input: Input,
    _terminal: Terminal,
}

pub fn open(framebuffer: &Path) -> Result<Box<dyn Port>, Failure> {
    sys::catch_stop_signals();
    let (framebuffer, input) = (Framebuffer::open(framebuffer)?, Input::open()?);
    let terminal = Terminal::take().map_err(|fault| {
        Failure::Refused(format!("cannot take the console ({fault}); start the game on a virtual terminal, or from a unit with TTYPath=/dev/tty1 and StandardInput=tty"))
    })?;
    Ok(Box::new(Console {
        framebuffer,
        input,
        _terminal: terminal,
    }))
}

impl Port for Console {
    fn read(&mut self, app: &mut App) -> bool {
        self.input.read(app);
        sys::is_asked_to_stop()
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        if !app.changed() {
            return Ok(());
        }
        self.framebuffer
            .draw(app)
            .map_err(|fault| Failure::Refused(format!("cannot write to the framebuffer: {fault}")))
    }
}
