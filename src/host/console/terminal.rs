//! Takes the virtual terminal, so that it draws no text, feeds no shell and cannot be switched.

use super::sys::{self, Switch};
use libc::c_int;
use std::fs::File;
use std::io;

pub const KD_TEXT: c_int = 0;
pub const KD_GRAPHICS: c_int = 1;
pub const K_UNICODE: c_int = 3;
pub const K_OFF: c_int = 4;

/// Gives the terminal back when dropped.
pub struct Terminal {
    file: File,
    keyboard_mode: c_int,
}

impl Terminal {
    /// The kernel lets a process change its own terminal, and root any: `tty0` is the one on screen.
    pub fn take() -> io::Result<Self> {
        Self::take_at("/dev/tty").or_else(|_| Self::take_at("/dev/tty0"))
    }

    fn take_at(path: &str) -> io::Result<Self> {
        let file = File::options().write(true).open(path)?;
        // A game that was killed left it off, which is nothing to go back to.
        let keyboard_mode = Some(sys::keyboard_mode(&file)?)
            .filter(|&mode| mode != K_OFF)
            .unwrap_or(K_UNICODE);
        let terminal = Self {
            file,
            keyboard_mode,
        };
        sys::set(&terminal.file, Switch::KeyboardMode, K_OFF)?;
        sys::set(&terminal.file, Switch::DisplayMode, KD_GRAPHICS)?;
        Ok(terminal)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // These fail only if the terminal is gone.
        let _ = sys::set(&self.file, Switch::DisplayMode, KD_TEXT);
        let _ = sys::set(&self.file, Switch::KeyboardMode, self.keyboard_mode);
    }
}
