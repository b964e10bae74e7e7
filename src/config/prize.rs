//! What a visitor must reach for a prize.

use crate::game::{Game, Rules, Status, hundredths_in};
use crate::text::{small_number, split};
use core::fmt;

/// It prints as it is typed: `50000`, or `1:30.00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// This many points, or more.
    Score(u32),
    /// A race that is finished in this many hundredths of a second, or fewer.
    Time(u32),
}

impl Prize {
    pub fn parse(text: &str) -> Option<Self> {
        match small_number(text) {
            Some(points) => (points > 0).then_some(Self::Score(points)),
            None => hundredths(text).filter(|&it| it > 0).map(Self::Time),
        }
    }

    /// In a race's own section, a plain number is seconds.
    pub fn read_for(self, rules: &Rules) -> Self {
        match self {
            Self::Score(seconds) if rules.is_race() => Self::Time(seconds.saturating_mul(100)),
            _ => self,
        }
    }

    /// Whether these rules rank a game by what this measures.
    pub fn suits(self, rules: &Rules) -> bool {
        rules.is_ranked && rules.is_race() == matches!(self, Self::Time(_))
    }

    /// A time counts as the screen shows it, rounded down.
    pub fn is_won_by(self, game: &Game) -> bool {
        let shown = hundredths_in(game.stats().ticks());
        match self {
            Self::Score(points) => game.stats().score() >= points,
            Self::Time(most) => game.status() == Status::Won && shown <= most.into(),
        }
    }
}

/// Reads `1:30`, `1:30.5` or `90 s`.
fn hundredths(text: &str) -> Option<u32> {
    let (minutes, rest) = match text.split_once(':') {
        Some((minutes, rest)) => (small_number(minutes)?, rest),
        None => (0, text.strip_suffix(['s', 'S'])?.trim_end()),
    };
    let (seconds, fraction) = split(rest, '.');
    let seconds = small_number(seconds).filter(|&it| it < 60 || !text.contains(':'))?;
    let fraction = match fraction.len() {
        0 => 0,
        1 => 10 * small_number(fraction)?,
        2 => small_number(fraction)?,
        _ => return None,
    };
    let whole = 60 * u64::from(minutes) + u64::from(seconds);
    (100 * whole + u64::from(fraction)).try_into().ok()
}

impl fmt::Display for Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Score(points) => points.fmt(f),
            Self::Time(it) => write!(f, "{}:{:02}.{:02}", it / 6000, it / 100 % 60, it % 100),
        }
    }
}
