//! What the library leaves out: the command line, files, a clock and a screen.

mod args;
mod commands;
#[cfg(all(feature = "console", target_os = "linux"))]
mod console;
mod files;
mod report;
mod session;
mod storage;
mod store;
mod watchdog;
#[cfg(feature = "window")]
mod window;

use report::{Failure, warn};
use std::process::ExitCode;

pub fn main() -> ExitCode {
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
