//! Takes the virtual terminal, so that it draws no text, feeds no shell and cannot be switched.

use super::sys::{self, Ioctl};
use libc::c_int;
use std::fs::File;
use std::io;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub const KD_TEXT: c_int = 0;
pub const KD_GRAPHICS: c_int = 1;
pub const K_UNICODE: c_int = 3;
pub const K_OFF: c_int = 4;

/// We poll for a switch of terminals, since the kernel's own wait never ends if one is refused.
const SWITCH_PATIENCE: Duration = Duration::from_secs(5);
const SWITCH_RETRY: Duration = Duration::from_millis(5);

/// It is a static, for a signal handler to read.
static TAKEN: OnceLock<Terminal> = OnceLock::new();

/// Gives the terminal back when dropped.
pub struct Tenancy(());

struct Terminal {
    file: File,
    keyboard_mode: c_int,
    /// The number of the terminal that was on screen before.
    previous: c_int,
}

/// The kernel lets a process change its own terminal, and root any: `tty0` is the one on screen.
pub fn take() -> io::Result<Tenancy> {
    let (file, keyboard_mode) = open("/dev/tty").or_else(|_| open("/dev/tty0"))?;
    let previous = sys::active_terminal(&file)?;
    let terminal = TAKEN.get_or_init(|| Terminal {
        file,
        keyboard_mode,
        previous,
    });
    let tenancy = Tenancy(());
    // A panic, a failed allocation and systemd's watchdog all end the game by this signal.
    sys::before_abort(give_back);

    terminal.activate()?;
    // Unblanking must come before graphics mode, in which the kernel would leave the screen blank.
    sys::unblank(&terminal.file)?;
    sys::set(&terminal.file, Ioctl::KeyboardMode, K_OFF)?;
    sys::set(&terminal.file, Ioctl::DisplayMode, KD_GRAPHICS)?;
    Ok(tenancy)
}

impl Terminal {
    fn activate(&self) -> io::Result<()> {
        let number = sys::terminal_number(&self.file)?;
        let start = Instant::now();
        while sys::active_terminal(&self.file)? != number {
            if start.elapsed() > SWITCH_PATIENCE {
                return Err(io::Error::other("another terminal keeps the screen"));
            }
            sys::set(&self.file, Ioctl::ActiveTerminal, number)?;
            std::thread::sleep(SWITCH_RETRY);
        }
        Ok(())
    }
}

/// A virtual terminal, and the keyboard mode to leave it in.
fn open(path: &str) -> io::Result<(File, c_int)> {
    let file = File::options().write(true).open(path)?;
    let keyboard_mode = match sys::keyboard_mode(&file)? {
        // A game that was killed has left the keyboard off, and it must not be left so again.
        K_OFF => K_UNICODE,
        mode => mode,
    };
    Ok((file, keyboard_mode))
}

/// It makes only system calls, so a signal handler may run it.
fn give_back() {
    let Some(terminal) = TAKEN.get() else { return };
    // These fail only if the terminal is gone.
    let _ = sys::set(&terminal.file, Ioctl::DisplayMode, KD_TEXT);
    let _ = sys::set(&terminal.file, Ioctl::KeyboardMode, terminal.keyboard_mode);
    let _ = sys::set(&terminal.file, Ioctl::ActiveTerminal, terminal.previous);
}

impl Drop for Tenancy {
    fn drop(&mut self) {
        give_back();
    }
}
