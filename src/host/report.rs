//! What the command says, and how it fails.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tetraframe::cli::Escaped;

#[derive(Debug)]
pub enum Failure {
    /// A file, display or device that cannot be used.
    Refused(String),
    /// A wrong command line.
    Usage(String),
}

pub fn usage(cause: impl Display) -> Failure {
    Failure::Usage(cause.to_string())
}

pub fn about(path: &Path, cause: &dyn Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn refused(path: &Path, cause: &dyn Display) -> Failure {
    Failure::Refused(about(path, cause))
}

/// One line on standard error, whatever a path in it holds.
pub fn warn(text: &str) {
    // With standard error gone there is nobody to tell.
    let _ = io::stderr().write_all(format!("tetraframe: {}\n", Escaped(text)).as_bytes());
}

pub fn print(text: &str) -> Result<(), Failure> {
    quiet_if_closed(io::stdout().write_all(text.as_bytes()))
        .map_err(|fault| Failure::Refused(format!("cannot write the output: {fault}")))
}

/// A reader that has had enough is no failure.
pub fn quiet_if_closed(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|fault| {
        if fault.kind() == ErrorKind::BrokenPipe {
            Ok(())
        } else {
            Err(fault)
        }
    })
}
