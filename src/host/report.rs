//! What the command says, and how it fails.

use super::outlet::Outlet;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{self, ExitCode};
use std::{env, panic};
use tetraframe::cli::Escaped;

#[derive(Debug)]
pub enum Failure {
    /// A file, display or device cannot be used.
    Refusal(String),
    /// The command line is wrong.
    Misuse(String),
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Refusal(_) => ExitCode::from(1),
            Self::Misuse(_) => ExitCode::from(2),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Refusal(cause) | Self::Misuse(cause)) = self;
        f.write_str(cause)
    }
}

/// A [`Failure::Refusal`] from a format string.
macro_rules! refusal {
    ($($cause:tt)*) => { $crate::host::report::Failure::Refusal(format!($($cause)*)) };
}

/// A [`Failure::Misuse`] from a format string.
macro_rules! misuse {
    ($($cause:tt)*) => { $crate::host::report::Failure::Misuse(format!($($cause)*)) };
}

pub(crate) use {misuse, refusal};

pub fn refused(path: &Path, cause: impl Display) -> Failure {
    refusal!("{}: {cause}", path.display())
}

/// Names the file that an error is about.
pub trait Blame<T> {
    fn blame(self, path: &Path) -> Result<T, Failure>;
}

impl<T, E: Display> Blame<T> for Result<T, E> {
    fn blame(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|fault| refused(path, fault))
    }
}

/// Writes one line to standard error, with any line break or terminal escape in a path made harmless.
pub fn warn(text: impl Display) {
    let line = format!("tetraframe: {}\n", Escaped(&text.to_string()));
    // With standard error gone there is nobody to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// For warnings from the loop, which must not wait for a reader.
pub fn warnings() -> Outlet {
    Outlet::new(|line, _| {
        warn(line);
        Ok(())
    })
}

/// For the lines of `events = on`.
pub fn events() -> Outlet {
    Outlet::new(|json, dropped| {
        let line = match json.strip_suffix('}').filter(|_| dropped > 0) {
            Some(fields) => format!("{fields},\"dropped\":{dropped}}}\n"),
            None => format!("{json}\n"),
        };
        io::stdout().write_all(line.as_bytes())
    })
}

/// From now on a panic, in any thread, says where it was in one line and aborts.
pub fn report_panics() {
    let print_backtrace = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic
            .location()
            .map(|at| format!("{}:{}", at.file(), at.line()));
        let cause = panic.payload_as_str().unwrap_or_default();
        warn(format!(
            "internal error at {}: {cause}",
            place.unwrap_or_default()
        ));
        if env::var_os("RUST_BACKTRACE").is_some() {
            print_backtrace(panic);
        }
        process::abort();
    }));
}

pub fn warn_about(path: &Path, faults: impl IntoIterator<Item: Display>) {
    for fault in faults {
        warn(refused(path, fault));
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    quiet_if_closed(io::stdout().write_all(text.as_bytes()))
        .map_err(|fault| refusal!("cannot write the output: {fault}"))
}

/// It is no failure if a reader such as `head` closes the pipe early.
pub fn quiet_if_closed(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(fault) if fault.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
