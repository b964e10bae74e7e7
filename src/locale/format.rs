//! Text on the stack, and times.

use super::capitals::{Casing, capitals};
use crate::game::TICKS_PER_SECOND;
use crate::raster::{ELLIPSIS, shortened};
use core::fmt::{self, Display, Write};

pub const LINE_BYTES: usize = 160;

/// Formatted text on the stack, so that drawing allocates nothing. What does not fit is cut.
pub struct Line {
    bytes: [u8; LINE_BYTES],
    len: usize,
    /// That of the language of the phrase that it began as.
    pub(super) casing: Casing,
}

impl Line {
    pub const EMPTY: Self = Self {
        bytes: [0; _],
        len: 0,
        casing: Casing::Usual,
    };

    pub fn of(text: &dyn Display) -> Self {
        let mut line = Self::EMPTY;
        line.push(text);
        line
    }

    pub fn push(&mut self, text: &dyn Display) {
        // An error only says that the line is full.
        let _ = write!(self, "{text}");
    }

    /// Adds `text`, with `gap` before it unless the line is still empty.
    pub fn push_after(&mut self, gap: &str, text: &dyn Display) {
        if self.len > 0 {
            self.push(&gap);
        }
        self.push(text);
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }

    /// In capitals, as its phrase's language writes them. A copy made by [`of`](Self::of) has no
    /// language, so call this on the line that [`Words`](super::Words) gave.
    pub fn upper(&self) -> Self {
        let mut upper = Self::EMPTY;
        for c in capitals(self.as_str(), self.casing) {
            // An error only says that the line is full.
            let _ = upper.write_char(c);
        }
        upper
    }

    /// Cuts the line to `width` font pixels, with an ellipsis if that takes anything off.
    pub fn cut(self, width: i32) -> Self {
        match shortened(self.as_str(), width) {
            Some(start) => Self {
                casing: self.casing,
                ..Self::of(&format_args!("{start}{ELLIPSIS}"))
            },
            None => self,
        }
    }

    pub fn capitalized(mut self) -> Self {
        self.bytes[0].make_ascii_uppercase();
        self
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = text.floor_char_boundary(LINE_BYTES - self.len);
        self.bytes[self.len..][..fits].copy_from_slice(&text.as_bytes()[..fits]);
        self.len += fits;
        if fits < text.len() {
            return Err(fmt::Error);
        }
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

    /// Such as `41:05:09`.
    pub fn in_hours(ticks: u64) -> Line {
        let seconds = Self::in_seconds(ticks).shown();
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        Line::of(&format_args!("{hours}:{minutes:02}:{:02}", seconds % 60))
    }

    pub fn exact(ticks: u64) -> Self {
        Self { ticks, decimals: 2 }
    }

    /// The ticks in a unit of the last digit, for up to one decimal.
    pub fn step_ticks(self) -> u32 {
        TICKS_PER_SECOND / 10u32.pow(self.decimals)
    }

    /// The time, counted in units of the last digit shown.
    fn shown(self) -> u64 {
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

/// A number of hundredths, which prints with two decimals.
pub struct Hundredths(pub u64);

impl Hundredths {
    pub fn of_seconds(ticks: u64) -> Self {
        Self(Time::exact(ticks).shown())
    }
}

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}
