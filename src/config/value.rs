//! What a setting may hold, and how it is spelled.

use crate::game::{Amount, Limits, Mode};
use crate::input::{Control, Key, key_named, nearest_key};
use crate::text::{Spaced, number, same};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, format, vec::Vec};
use core::fmt;

pub const MAX_KEYS: usize = 4;
const MAX_LINE_CHARS: usize = 38;

/// A set of key settings that are in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Desktop,
    Cabinet,
}

/// It prints as what is allowed.
pub enum Kind {
    Amount(Limits),
    Angle,
    Keys(Panel, Control),
    Modes,
    Line,
    Initials,
}

/// It prints as text that parses back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Amount(Amount),
    Keys(Cow<'static, [Key]>),
    Modes(Cow<'static, [Mode]>),
    Text(Cow<'static, str>),
}

impl Kind {
    pub fn parse(&self, text: &str) -> Option<Value> {
        match self {
            Self::Amount(limits) => {
                let amount = limits.parse(text).or_else(|| rounded(text, *limits))?;
                Some(Value::Amount(amount))
            }
            Self::Angle => match number(text)? {
                degrees @ (0 | 90 | 180 | 270) => Some(Value::number(degrees)),
                _ => None,
            },
            Self::Keys(..) => {
                let keys = keys(text).ok().filter(|keys| keys.len() <= MAX_KEYS)?;
                Some(Value::Keys(keys.into()))
            }
            Self::Modes => {
                let modes = items(text).map(|name| name.parse().ok());
                let modes = modes.collect::<Option<Vec<_>>>()?;
                (!modes.is_empty()).then(|| Value::Modes(modes.into()))
            }
            Self::Line => {
                let line: String = text.chars().map(plain).collect();
                let is_plain = line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
                (is_plain && line.len() <= MAX_LINE_CHARS).then(|| Value::Text(line.into()))
            }
            Self::Initials => {
                let words: Vec<_> = items(text).collect();
                let is_initials = |word: &&str| {
                    word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic())
                };
                let list = Spaced(&words).to_string().to_ascii_uppercase();
                words
                    .iter()
                    .all(is_initials)
                    .then(|| Value::Text(list.into()))
            }
        }
    }

    /// What a value that was refused may have been meant for.
    pub fn suggestion(&self, text: &str) -> Option<String> {
        match self {
            Self::Keys(..) => nearest_key(keys(text).err()?),
            _ => None,
        }
    }
}

/// A word processor puts these in unasked.
fn plain(c: char) -> char {
    match c {
        '‘' | '’' => '\'',
        '\u{a0}' => ' ',
        c => c,
    }
}

/// A number with a decimal point or comma. Other games give their handling so, as `83.3`.
fn rounded(text: &str, limits: Limits) -> Option<Amount> {
    let (whole, rest) = text.split_once(['.', ','])?;
    let unit = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let fraction = &rest[..rest.len() - unit.len()];
    let could_be_thousands = fraction.len() == 3
        && !whole.starts_with('0')
        && limits.parse(&format!("{whole}{rest}")).is_some();
    let may_round = matches!(limits, Limits::Range { unit: "ms", .. });
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    if could_be_thousands || !(may_round || is_whole) {
        return None;
    }
    let rounds_up = fraction.bytes().next()? >= b'5';
    let nearest = number(whole)?.checked_add(rounds_up.into())?;
    limits.parse(&format!("{nearest}{unit}"))
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty() && !same(word, "none"))
}

/// The keys in a list, or the first word that names none.
fn keys(text: &str) -> Result<Vec<Key>, &str> {
    // A comma with no key on one side of it separates nothing, and so is a key itself.
    let mut words = text.split_whitespace();
    let comma_first = words.next() == Some(",");
    let comma_last = words.next_back() == Some(",");

    let mut keys = Vec::from_iter(comma_first.then_some(Key::Char(',')));
    for part in text.split(',') {
        let mut words = items(part).peekable();
        while let Some(word) = words.next() {
            let pair = words.peek().and_then(|next| key_of_two_words(word, next));
            if pair.is_some() {
                words.next();
            }
            keys.push(pair.or_else(|| key_named(word)).ok_or(word)?);
        }
    }
    keys.extend(comma_last.then_some(Key::Char(',')));
    Ok(keys)
}

/// `left shift` and `page up` are one key each, but `f 5` is two.
fn key_of_two_words(first: &str, second: &str) -> Option<Key> {
    let may_be_one = match (key_named(first), key_named(second)) {
        (Some(Key::Left | Key::Right), Some(_)) => second.len() > 1,
        (first, second) => first.is_none() || second.is_none(),
    };
    may_be_one.then(|| key_named(&format!("{first} {second}")))?
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Amount(limits) => limits.fmt(f),
            Self::Angle => f.write_str("0, 90, 180 or 270"),
            Self::Keys(..) => write!(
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
    pub const fn number(number: u64) -> Self {
        Self::Amount(Amount::Number(number))
    }

    pub const fn switch(is_on: bool) -> Self {
        Self::Amount(Amount::Switch(is_on))
    }

    pub fn amount(&self) -> Option<Amount> {
        match self {
            Self::Amount(amount) => Some(*amount),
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
        }
    }
}
