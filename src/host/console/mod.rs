//! The Linux console: a framebuffer and evdev, with no display server.

#[cfg(test)]
mod abi_test;
mod framebuffer;
mod sys;
mod terminal;

use super::evdev::{Claim, FOLDER, InputDevices};
use super::report::{Failure, refusal, warn};
use super::session::Port;
use super::system;
use framebuffer::Framebuffer;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;
use terminal::Tenancy;
use tetraframe::App;

const TERMINAL_ADVICE: &str = "start the game on a virtual terminal, \
    or from a unit with TTYPath=/dev/tty1 and StandardInput=tty";

struct Console {
    framebuffer: Framebuffer,
    devices: InputDevices,
    _terminal: Tenancy,
}

pub fn open(framebuffer: &Path) -> Result<Box<dyn Port>, Failure> {
    let refuse = |fault| refusal!("cannot take the console ({fault}); {TERMINAL_ADVICE}");
    // Signals are caught first, so that none can end the game with the terminal still taken.
    system::listen().map_err(refuse)?;
    let framebuffer = Framebuffer::open(framebuffer)?;
    let devices = open_devices(framebuffer.size())?;
    let terminal = terminal::take().map_err(refuse)?;
    framebuffer.unblank();
    Ok(Box::new(Console {
        framebuffer,
        devices,
        _terminal: terminal,
    }))
}

fn open_devices(picture_px: (usize, usize)) -> Result<InputDevices, Failure> {
    let mut devices = InputDevices::new(Claim::Everything { picture_px });
    match devices.scan() {
        _ if !devices.is_empty() => {}
        Some(fault) if fault.kind() == ErrorKind::PermissionDenied => {
            return Err(refusal!(
                "{FOLDER}: permission denied; add this user to the 'input' group"
            ));
        }
        Some(fault) => warn(format!(
            "waiting for a keyboard or joystick that is free: {FOLDER}: {fault}"
        )),
        None => warn(
            "no keyboard or joystick yet; plug one in, and check that the evdev module is loaded",
        ),
    }
    Ok(devices)
}

impl Port for Console {
    fn read(&mut self, app: &mut App) {
        self.devices.read(app, true);
    }

    fn show(&mut self, app: &mut App) -> Result<(), Failure> {
        self.framebuffer
            .draw(app)
            .map_err(|fault| refusal!("cannot write to the framebuffer: {fault}"))
    }

    fn wait(&mut self, _: &App, limit: Duration) -> Result<(), Failure> {
        system::sleep(self.devices.files(), limit.min(self.devices.until_due()));
        Ok(())
    }
}
