//! What the library leaves out: the command line, files, a clock and a screen.

mod args;
mod commands;
#[cfg(all(feature = "console", target_os = "linux"))]
mod console;
mod disk;
#[cfg(all(any(feature = "window", feature = "console"), target_os = "linux"))]
mod evdev;
mod files;
#[cfg(all(
    test,
    any(feature = "window", feature = "console"),
    target_os = "linux"
))]
mod headers;
#[cfg(any(
    all(feature = "window", not(target_os = "macos")),
    all(feature = "console", target_os = "linux")
))]
mod keycode;
mod locale;
mod report;
mod session;
mod sound;
mod system;
mod threads;
mod watchdog;
#[cfg(feature = "window")]
mod window;
#[cfg(all(feature = "window", windows))]
mod windows_api;
mod worker;

use report::{Failure, warn};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    system::prepare();
    match args::parse(std::env::args_os().skip(1)).and_then(|args| commands::run(&args)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Refused(cause)) => {
            warn(&cause);
            ExitCode::from(1)
        }
        Err(Failure::Usage(cause)) => {
            warn(&cause);
            ExitCode::from(2)
        }
    }
}
