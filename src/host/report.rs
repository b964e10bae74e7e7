//! What the command says, and how it fails.

use std::fmt::{self, Arguments, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use tetraframe::Error;
use tetraframe::cli::Escaped;

/// A file, display or device that cannot be used.
const REFUSED: u8 = 1;
/// A wrong command line.
const MISUSED: u8 = 2;

/// It prints as its cause, and is boxed so that every `Result` is small.
#[derive(Debug)]
pub struct Failure(Box<Cause>);

#[derive(Debug)]
struct Cause {
    text: String,
    exit_status: u8,
}

impl Failure {
    fn new(exit_status: u8, cause: Arguments<'_>) -> Self {
        let text = fmt::format(cause);
        Self(Box::new(Cause { text, exit_status }))
    }

    pub fn of_refusal(cause: Arguments<'_>) -> Self {
        Self::new(REFUSED, cause)
    }

    pub fn of_misuse(cause: Arguments<'_>) -> Self {
        Self::new(MISUSED, cause)
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn exit_code(&self) -> ExitCode {
        self.0.exit_status.into()
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// The [`Failure`] of a file, display or device, from a format string.
macro_rules! refusal {
    ($($cause:tt)*) => { $crate::host::report::Failure::of_refusal(format_args!($($cause)*)) };
}

/// The same for a wrong command line.
macro_rules! misuse {
    ($($cause:tt)*) => { $crate::host::report::Failure::of_misuse(format_args!($($cause)*)) };
}

pub(crate) use {misuse, refusal};

pub fn refused(path: &Path, cause: &dyn Display) -> Failure {
    refusal!("{}: {cause}", path.display())
}

/// Names the file that an error is about.
pub trait Blame<T> {
    fn blame(self, path: &Path) -> Result<T, Failure>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|fault| refused(path, &fault))
    }
}

/// One line on standard error, whatever a path in it holds.
pub fn warn(text: &dyn Display) {
    let line = format!("tetraframe: {}\n", Escaped(&format!("{text}")));
    // With standard error gone there is nobody to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

pub fn warn_about(path: &Path, cause: &dyn Display) {
    warn(&refused(path, cause));
}

pub fn warn_of_faults(path: &Path, faults: &[Error]) {
    for fault in faults {
        warn_about(path, fault);
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    quiet_if_closed(io::stdout().write_all(text.as_bytes()))
        .map_err(|fault| refusal!("cannot write the output: {fault}"))
}

/// A reader that has had enough is no failure.
pub fn quiet_if_closed(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(fault) if fault.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
