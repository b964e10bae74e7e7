//! What the library leaves out: the command line, files, a clock and a screen.

mod args;
mod commands;
#[cfg(all(feature = "console", target_os = "linux"))]
mod console;
#[cfg(any(
    all(feature = "window", windows),
    all(any(feature = "window", feature = "console"), target_os = "linux")
))]
mod controls;
mod disk;
#[cfg(all(any(feature = "window", feature = "console"), target_os = "linux"))]
mod evdev;
mod flags;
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
mod outlet;
mod output;
mod report;
mod session;
mod settings;
mod sound;
mod system;
mod watchdog;
#[cfg(feature = "window")]
mod window;
#[cfg(all(feature = "window", windows))]
mod windows_api;
mod worker;

use args::Args;
use report::warn;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    system::prepare();
    report::report_panics();
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    match Args::parse(&words).and_then(|args| commands::run(&args)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            failure.exit_code()
        }
    }
}
