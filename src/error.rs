use alloc::string::String;
use core::fmt;

/// Why something was refused, in words that can be shown to the person who gave it.
///
/// The wording may improve between releases; do not match on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: fmt::Arguments<'_>) -> Self {
        let cause = alloc::fmt::format(cause);
        Self { line: None, cause }
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// The line of the file at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl core::error::Error for Error {}

/// An [`Error`] from a format string.
macro_rules! error {
    ($($cause:tt)*) => { $crate::error::Error::new(format_args!($($cause)*)) };
}
pub(crate) use error;
