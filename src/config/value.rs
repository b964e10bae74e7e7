//! What a setting holds, and how that is printed.

use super::prize::Prize;
use crate::game::{Amount, Mode};
use crate::input::Key;
use crate::raster::Colour;
use crate::text::{Spaced, number, same};
use alloc::{borrow::Cow, string::String};
use core::fmt;

pub const ENDLESS: &str = "endless";
pub const DAILY: &str = "daily";

/// A game that `modes` can list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Mode(Mode),
    /// Marathon with no goal.
    Endless,
}

impl Offer {
    pub fn mode(self) -> Mode {
        match self {
            Self::Mode(mode) => mode,
            Self::Endless => Mode::Marathon,
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mode(mode) => mode.fmt(f),
            Self::Endless => f.write_str(ENDLESS),
        }
    }
}

/// A seed that was chosen. It prints as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seed {
    /// Each day's date, as a number.
    Daily,
    Number(u64),
}

impl Seed {
    pub fn parse(text: &str) -> Option<Self> {
        number(text)
            .map(Self::Number)
            .or(same(text, DAILY).then_some(Self::Daily))
    }

    pub fn number(self) -> Option<u64> {
        match self {
            Self::Daily => None,
            Self::Number(number) => Some(number),
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily => f.write_str(DAILY),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// A setting's value. It prints as text that [`Kind::parse`](super::Kind::parse) reads back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Amount(Amount),
    Keys(Cow<'static, [Key]>),
    Modes(Cow<'static, [Offer]>),
    Text(Cow<'static, str>),
    /// What is left of a line that was too long for its room, until somebody has been warned.
    CutText(String),
    Colour(Colour),
    Prize(Option<Prize>),
    DailySeed,
}

impl Value {
    pub const fn number(number: u64) -> Self {
        Self::Amount(Amount::Number(number))
    }

    pub const fn switch(is_on: bool) -> Self {
        Self::Amount(Amount::Switch(is_on))
    }

    pub fn of_keys(keys: &[Key]) -> Self {
        Self::Keys(keys.to_vec().into())
    }

    pub fn amount(&self) -> Option<Amount> {
        match self {
            Self::Amount(amount) => Some(*amount),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::CutText(text) => Some(text),
            _ => None,
        }
    }

    pub fn keys(&self) -> &[Key] {
        match self {
            Self::Keys(keys) => keys,
            _ => &[],
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Amount(amount) => amount.fmt(f),
            Self::Keys(keys) if keys.is_empty() => f.write_str("none"),
            Self::Keys(keys) => Spaced(keys).fmt(f),
            Self::Modes(modes) => Spaced(modes).fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::CutText(text) => f.write_str(text),
            Self::Colour(colour) => write!(f, "#{colour:06x}"),
            Self::Prize(Some(prize)) => prize.fmt(f),
            Self::Prize(None) => f.write_str("none"),
            Self::DailySeed => f.write_str(DAILY),
        }
    }
}
