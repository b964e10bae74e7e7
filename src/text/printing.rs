//! Puts text together, and shows a user's text safely.

use core::fmt::{self, Write};

const QUOTED_CHARS: usize = 40;

/// As `write!` to a `String`, which cannot fail.
macro_rules! append {
    ($text:expr, $($more:tt)*) => {{
        let _ = core::fmt::Write::write_fmt(&mut $text, format_args!($($more)*));
    }};
}
pub(crate) use append;

/// Shows a user's text with nothing in it that a terminal would obey.
#[derive(Debug)]
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            ' '..='~' => f.write_char(c),
            _ => c.escape_debug().fmt(f),
        })
    }
}

/// Shows the start of a user's text, escaped and in quotes.
#[derive(Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(QUOTED_CHARS) {
            Some((end, _)) => write!(f, "'{}...'", Escaped(&self.0[..end])),
            None => write!(f, "'{}'", Escaped(self.0)),
        }
    }
}

/// Shows items with a space between them.
pub struct Spaced<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Spaced<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for item in self.0 {
            write!(f, "{gap}{item}")?;
            gap = " ";
        }
        Ok(())
    }
}
