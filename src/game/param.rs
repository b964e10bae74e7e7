//! The settings that shape a game. Replays and the config file know them by the same names.

use crate::error::{Error, error};
use crate::table::table;
use crate::text::{Quoted, number, same};
use core::fmt;

const MIN_SIDE: usize = 4;
pub const MAX_WIDTH: usize = 32;
pub const MAX_HEIGHT: usize = 40;

table! {
    /// One setting of a [`Setup`](super::Setup).
    enum Param: ParamSpec {
        Size = row("size", Limits::Size, None, "The board, in cells");
        Interval = row("interval", range(17, 60_000, "ms"), Some(Amount::Number(1000)), "Heartbeat of the original modes");
        Level = row("level", range(0, 20, ""), None, "Start level of marathon and retro");
        Goal = row("goal", range(0, 9999, "lines"), None, "Lines that win; 0 is endless");
        Das = row("das", range(17, 1000, "ms"), Some(Amount::Number(167)), "Wait before a held key repeats");
        Arr = row("arr", range(0, 1000, "ms"), Some(Amount::Number(33)), "Time between repeats; 0 is instant");
        SoftDrop = row("soft-drop", range(0, 1000, "ms"), Some(Amount::Number(33)), "Time a row takes with Down held");
        Seed = row("seed", range(0, u64::MAX, ""), None, "Deal the same pieces every game");
        DasCut = row("das-cut", range(0, 1000, "ms"), Some(Amount::Number(0)), "Wait before a held key moves a new piece");
        SoftDropCarry = row("soft-drop-carry", Limits::Switch, Some(Amount::Switch(true)), "A held Down goes on into the next piece");
        SoftDropFirst = row("soft-drop-first", Limits::Switch, Some(Amount::Switch(false)), "With soft-drop 0, a sliding piece falls into each gap");
        Irs = row("irs", Limits::Switch, Some(Amount::Switch(false)), "A turn held across a lock turns the next piece");
        Ihs = row("ihs", Limits::Switch, Some(Amount::Switch(false)), "Hold, held across a lock, holds the next piece");
    }
}

pub struct ParamSpec {
    pub name: &'static str,
    pub limits: Limits,
    /// `None` where the default depends on the mode.
    pub default: Option<Amount>,
    pub help: &'static str,
}

const fn row(
    name: &'static str,
    limits: Limits,
    default: Option<Amount>,
    help: &'static str,
) -> ParamSpec {
    ParamSpec {
        name,
        limits,
        default,
        help,
    }
}

impl Param {
    /// Those that say how held keys act. They are the player's own, where the rest are the game's.
    pub const HANDLING: &[Self] = &[
        Self::Das,
        Self::Arr,
        Self::SoftDrop,
        Self::DasCut,
        Self::SoftDropCarry,
        Self::SoftDropFirst,
        Self::Irs,
        Self::Ihs,
    ];

    /// Whether it is one of the modern modes' handling options, which replay version 1 lacks.
    pub fn is_option(self) -> bool {
        matches!(
            self,
            Self::DasCut | Self::SoftDropCarry | Self::SoftDropFirst | Self::Irs | Self::Ihs
        )
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|param| same(name, param.spec().name))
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

/// The value of a [`Param`]. It prints as text that [`Limits::parse`] reads back.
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

/// One setting of [`Param::HANDLING`] with its value, small enough to be a step of a replay. It
/// prints as `das:100` or `irs:on`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub param: Param,
    /// Milliseconds, or 1 for on and 0 for off.
    pub(super) value: u16,
}

impl Handling {
    /// `None` unless `param` is part of the handling.
    pub fn new(param: Param, amount: Amount) -> Option<Self> {
        let value = match amount {
            Amount::Number(ms) => ms.try_into().ok()?,
            Amount::Switch(is_on) => is_on.into(),
            Amount::Size(..) => return None,
        };
        let is_handling = Param::HANDLING.contains(&param);
        is_handling.then_some(Self { param, value })
    }
}

impl fmt::Display for Handling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = match self.param.spec().limits {
            Limits::Switch => Amount::Switch(self.value > 0),
            _ => Amount::Number(self.value.into()),
        };
        write!(f, "{}:{amount}", self.param)
    }
}

/// The amounts that a setting allows. It prints as a description of them.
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
    /// Reads an amount that is within the limits. A number may be followed by its unit.
    pub fn parse(self, text: &str) -> Option<Amount> {
        let amount = match self {
            Self::Range { unit, .. } => {
                let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '%');
                let suffix = &text[digits.len()..];
                if !suffix.is_empty() && !same(suffix, unit) {
                    return None;
                }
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
