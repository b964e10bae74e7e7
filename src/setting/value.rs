//! What a setting may hold, and how it is spelled.

use crate::key::Key;
use crate::mode::Mode;
use crate::text::{Spaced, number, same};
use alloc::{borrow::Cow, string::ToString, vec::Vec};
use core::fmt;

const MIN_SIDE: usize = 4;
pub const MAX_WIDTH: usize = 32;
pub const MAX_HEIGHT: usize = 40;
pub const MIN_CELL_PX: usize = 5;
pub const MAX_CELL_PX: usize = 200;
pub const MAX_KEYS: usize = 4;
const MAX_LINE_CHARS: usize = 38;

/// It prints as what is allowed.
pub enum Kind {
    Number {
        min: u64,
        max: u64,
        unit: &'static str,
    },
    Size,
    Switch,
    Angle,
    Keys,
    Modes,
    Line,
    Initials,
}

/// It prints as text that parses back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Left to the game: the mode's own size, level or goal, or a random seed.
    Unset,
    Number(u64),
    Size(usize, usize),
    Switch(bool),
    Keys(Cow<'static, [Key]>),
    Modes(Cow<'static, [Mode]>),
    Text(Cow<'static, str>),
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty() && !same(word, "none"))
}

impl Kind {
    pub fn parse(&self, text: &str) -> Option<Value> {
        let is_one_of = |words: [&str; 4]| words.iter().any(|word| same(text, word));
        let value = match self {
            Self::Number { unit, .. } => {
                let digits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
                let suffix = &text[digits.len()..];
                Value::Number(
                    number(digits.trim_end())
                        .filter(|_| suffix.is_empty() || same(suffix, unit))?,
                )
            }
            Self::Angle => Value::Number(number(text)?),
            Self::Size => {
                let (width, height) = text.split_once(['x', 'X', '×'])?;
                let side = |digits: &str| number(digits.trim())?.try_into().ok();
                Value::Size(side(width)?, side(height)?)
            }
            Self::Switch if is_one_of(["on", "yes", "true", "1"]) => Value::Switch(true),
            Self::Switch if is_one_of(["off", "no", "false", "0"]) => Value::Switch(false),
            Self::Switch => return None,
            Self::Keys => Value::Keys(
                items(text)
                    .map(Key::from_name)
                    .collect::<Option<Vec<_>>>()?
                    .into(),
            ),
            Self::Modes => Value::Modes(
                items(text)
                    .map(|name| name.parse().ok())
                    .collect::<Option<Vec<_>>>()?
                    .into(),
            ),
            // A word processor puts these in unasked.
            Self::Line => Value::Text(
                text.chars()
                    .map(|c| match c {
                        '‘' | '’' => '\'',
                        '\u{a0}' => ' ',
                        c => c,
                    })
                    .collect(),
            ),
            Self::Initials => Value::Text(
                Spaced(&items(text).collect::<Vec<_>>())
                    .to_string()
                    .to_ascii_uppercase()
                    .into(),
            ),
        };
        self.allows(&value).then_some(value)
    }

    pub fn allows(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Number { min, max, .. }, Value::Number(n)) => (min..=max).contains(&n),
            (Self::Angle, Value::Number(degrees)) => [0, 90, 180, 270].contains(degrees),
            (_, Value::Size(width, height)) => {
                (MIN_SIDE..=MAX_WIDTH).contains(width) && (MIN_SIDE..=MAX_HEIGHT).contains(height)
            }
            (_, Value::Keys(keys)) => keys.len() <= MAX_KEYS,
            (_, Value::Modes(modes)) => !modes.is_empty(),
            (Self::Line, Value::Text(line)) => {
                line.len() <= MAX_LINE_CHARS && line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
            }
            (_, Value::Text(list)) => items(list)
                .all(|word| word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_uppercase())),
            _ => true,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max, unit: "" } => write!(f, "{min} to {max}"),
            Self::Number { min, max, unit } => write!(f, "{min} to {max} {unit}"),
            Self::Size => write!(f, "{MIN_SIDE}x{MIN_SIDE} to {MAX_WIDTH}x{MAX_HEIGHT}"),
            Self::Switch => f.write_str("on or off"),
            Self::Angle => f.write_str("0, 90, 180 or 270"),
            Self::Keys => write!(
                f,
                "up to {MAX_KEYS} keys, such as a 7 up space left-ctrl comma f5 numpad4 pad1"
            ),
            Self::Modes => write!(f, "one or more of {}", Spaced(Mode::ALL)),
            Self::Line => write!(f, "up to {MAX_LINE_CHARS} plain ASCII characters"),
            Self::Initials => f.write_str("words of three letters"),
        }
    }
}

impl Value {
    pub fn number(&self) -> Option<u64> {
        match *self {
            Self::Number(n) => Some(n),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset => Ok(()),
            Self::Number(n) => write!(f, "{n}"),
            Self::Size(width, height) => write!(f, "{width}x{height}"),
            Self::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
            Self::Keys(keys) if keys.is_empty() => f.write_str("none"),
            Self::Keys(keys) => Spaced(keys).fmt(f),
            Self::Modes(modes) => Spaced(modes).fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}
