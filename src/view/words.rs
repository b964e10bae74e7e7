//! How times, keys and clears are put into words.

use crate::game::{Lock, Spin, TICKS_PER_SECOND};
use crate::key::Key;
use core::fmt::{self, Display, Write};

const LINE_BYTES: usize = 160;

/// Formatted text on the stack, so that drawing allocates nothing. What does not fit is cut.
pub struct Line {
    bytes: [u8; LINE_BYTES],
    len: usize,
}

impl Line {
    pub fn of(text: &dyn Display) -> Self {
        let mut line = Self {
            bytes: [0; _],
            len: 0,
        };
        // An error only says that the line is full.
        let _ = write!(line, "{text}");
        line
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }

    pub fn upper(mut self) -> Self {
        self.bytes.make_ascii_uppercase();
        self
    }

    pub fn capitalized(mut self) -> Self {
        self.bytes[0].make_ascii_uppercase();
        self
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes
            .get_mut(self.len..self.len + text.len())
            .ok_or(fmt::Error)?
            .copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Game time, rounded down to `decimals` places of a second.
#[derive(Clone, Copy)]
pub struct Time {
    pub ticks: u64,
    pub decimals: u32,
}

impl Time {
    pub fn in_seconds(ticks: u64) -> Self {
        Self { ticks, decimals: 0 }
    }

    pub fn exact(ticks: u64) -> Self {
        Self { ticks, decimals: 2 }
    }

    /// In units of the last digit.
    pub fn shown(self) -> u64 {
        self.ticks.saturating_mul(10u64.pow(self.decimals)) / u64::from(TICKS_PER_SECOND)
    }
}

impl Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let per_second = 10u64.pow(self.decimals);
        let (seconds, fraction) = (self.shown() / per_second, self.shown() % per_second);
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)?;
        if self.decimals > 0 {
            write!(f, ".{fraction:00$}", self.decimals as usize)?;
        }
        Ok(())
    }
}

/// A key as its cap shows it.
pub struct Cap(pub Key);

impl Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Key::Left => "←",
            Key::Up => "↑",
            Key::Right => "→",
            Key::Down => "↓",
            Key::Escape => "Esc",
            Key::Backspace => "Bksp",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::LeftShift => "LShift",
            Key::RightShift => "RShift",
            Key::LeftCtrl => "LCtrl",
            Key::RightCtrl => "RCtrl",
            Key::LeftAlt => "LAlt",
            Key::RightAlt => "RAlt",
            Key::PadStart => "Start",
            Key::Numpad(digit) => return write!(f, "Num{digit}"),
            Key::Char(c) => return f.write_char(c.to_ascii_uppercase()),
            key => return Line::of(&key).capitalized().fmt(f),
        })
    }
}

/// Keys with a space between them.
pub struct Caps<'a>(pub &'a [Key]);

impl Display for Caps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((&first, rest)) = self.0.split_first() else {
            return f.write_str("none");
        };
        Cap(first).fmt(f)?;
        rest.iter().try_for_each(|&key| write!(f, " {}", Cap(key)))
    }
}

/// The name and points of a special clear. A no-break space keeps the count with its word.
pub struct Callout(pub Lock);

impl Display for Callout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lock = &self.0;
        if lock.back_to_back {
            f.write_str("BACK TO BACK ")?;
        }
        match lock.spin {
            Some(Spin::Mini) => f.write_str("MINI T-SPIN ")?,
            Some(Spin::Full) => f.write_str("T-SPIN ")?,
            None => {}
        }
        f.write_str(["", "SINGLE ", "DOUBLE ", "TRIPLE ", "QUAD "][lock.lines() as usize])?;
        if lock.perfect {
            f.write_str("PERFECT CLEAR ")?;
        }
        if lock.combo > 0 {
            write!(f, "COMBO\u{a0}{} ", lock.combo)?;
        }
        write!(f, "+{}", lock.points)
    }
}
