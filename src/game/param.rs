//! The settings that shape a game. They stand in a replay's header, and are the first rows of the
//! table of all settings.

use crate::error::{Error, error};
use crate::text::{Quoted, number, same};
use core::fmt;

const MIN_SIDE: usize = 4;
pub const MAX_WIDTH: usize = 32;
pub const MAX_HEIGHT: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    Size,
    Interval,
    Level,
    Goal,
    Das,
    Arr,
    SoftDrop,
    Seed,
    DasCut,
    SoftDropCarry,
    SoftDropFirst,
    Irs,
    Ihs,
}

#[derive(Clone, Copy)]
pub struct ParamSpec {
    pub name: &'static str,
    pub limits: Limits,
    /// `None` where it depends on the mode.
    pub default: Option<Amount>,
    pub help: &'static str,
}

impl Param {
    pub const ALL: [Self; 13] = [
        Self::Size,
        Self::Interval,
        Self::Level,
        Self::Goal,
        Self::Das,
        Self::Arr,
        Self::SoftDrop,
        Self::Seed,
        Self::DasCut,
        Self::SoftDropCarry,
        Self::SoftDropFirst,
        Self::Irs,
        Self::Ihs,
    ];

    #[rustfmt::skip]
    pub const fn spec(self) -> ParamSpec {
        let (name, limits, default, help) = match self {
            Self::Size => ("size", Limits::Size, None, "The board, in cells"),
            Self::Interval => ("interval", range(17, 60_000, "ms"), Some(Amount::Number(1000)), "Heartbeat of the original modes"),
            Self::Level => ("level", range(0, 20, ""), None, "Start level of marathon and retro"),
            Self::Goal => ("goal", range(0, 9999, "lines"), None, "Lines that win; 0 is endless"),
            Self::Das => ("das", range(17, 1000, "ms"), Some(Amount::Number(167)), "Wait before a held key repeats"),
            Self::Arr => ("arr", range(0, 1000, "ms"), Some(Amount::Number(33)), "Time between repeats; 0 is instant"),
            Self::SoftDrop => ("soft-drop", range(0, 1000, "ms"), Some(Amount::Number(33)), "Time a row takes with Down held"),
            Self::Seed => ("seed", range(0, u64::MAX, ""), None, "Deal the same pieces every game"),
            Self::DasCut => ("das-cut", range(0, 1000, "ms"), Some(Amount::Number(0)), "Wait before a held key moves a new piece"),
            Self::SoftDropCarry => ("soft-drop-carry", Limits::Switch, Some(Amount::Switch(true)), "A held Down goes on into the next piece"),
            Self::SoftDropFirst => ("soft-drop-first", Limits::Switch, Some(Amount::Switch(false)), "With soft-drop 0, a sliding piece falls into each gap"),
            Self::Irs => ("irs", Limits::Switch, Some(Amount::Switch(false)), "A turn held across a lock turns the next piece"),
            Self::Ihs => ("ihs", Limits::Switch, Some(Amount::Switch(false)), "Hold, held across a lock, holds the next piece"),
        };
        ParamSpec { name, limits, default, help }
    }

    /// Whether it is one of the modern modes' handling options, which replay version 1 lacks.
    pub fn is_option(self) -> bool {
        matches!(
            self,
            Self::DasCut | Self::SoftDropCarry | Self::SoftDropFirst | Self::Irs | Self::Ihs
        )
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|param| same(name, param.spec().name))
    }

    pub fn parse(self, text: &str) -> Result<Amount, Error> {
        let limits = self.spec().limits;
        limits
            .parse(text)
            .ok_or_else(|| error!("{self} must be {limits}, not {}", Quoted(text)))
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spec().name)
    }
}

/// It prints as text that parses back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Amount {
    Number(u64),
    Size(usize, usize),
    Switch(bool),
}

impl Amount {
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Size(..) | Self::Switch(_) => None,
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Size(width, height) => write!(f, "{width}x{height}"),
            Self::Switch(true) => f.write_str("on"),
            Self::Switch(false) => f.write_str("off"),
        }
    }
}

/// It prints as what is allowed.
#[derive(Clone, Copy)]
pub enum Limits {
    Range {
        min: u64,
        max: u64,
        unit: &'static str,
    },
    Size,
    Switch,
}

pub const fn range(min: u64, max: u64, unit: &'static str) -> Limits {
    Limits::Range { min, max, unit }
}

impl Limits {
    /// A number may be followed by its unit.
    pub fn parse(self, text: &str) -> Option<Amount> {
        let amount = match self {
            Self::Range { unit, .. } => {
                let digits = match text.split_at_checked(text.len().saturating_sub(unit.len())) {
                    Some((digits, suffix)) if same(suffix, unit) => digits,
                    _ => text,
                };
                Amount::Number(number(digits.trim_end())?)
            }
            Self::Size => {
                let (width, height) = text.split_once(['x', 'X', '×'])?;
                let side = |digits: &str| number(digits.trim())?.try_into().ok();
                Amount::Size(side(width)?, side(height)?)
            }
            Self::Switch => Amount::Switch(switch(text)?),
        };
        self.allow(amount).then_some(amount)
    }

    pub fn allow(self, amount: Amount) -> bool {
        match (self, amount) {
            (Self::Range { min, max, .. }, Amount::Number(number)) => (min..=max).contains(&number),
            (Self::Size, Amount::Size(width, height)) => {
                (MIN_SIDE..=MAX_WIDTH).contains(&width) && (MIN_SIDE..=MAX_HEIGHT).contains(&height)
            }
            (Self::Switch, Amount::Switch(_)) => true,
            _ => false,
        }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range { min, max, unit: "" } => write!(f, "{min} to {max}"),
            Self::Range { min, max, unit } => write!(f, "{min} to {max} {unit}"),
            Self::Size => write!(f, "{MIN_SIDE}x{MIN_SIDE} to {MAX_WIDTH}x{MAX_HEIGHT}"),
            Self::Switch => f.write_str("on or off"),
        }
    }
}

fn switch(text: &str) -> Option<bool> {
    let is_one_of = |words: [&str; 4]| words.iter().any(|word| same(text, word));
    if is_one_of(["on", "yes", "true", "1"]) {
        Some(true)
    } else if is_one_of(["off", "no", "false", "0"]) {
        Some(false)
    } else {
        None
    }
}
