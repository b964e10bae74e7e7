//! What a setting may be given, and how that is read.

use super::keys::{self, MAX_KEYS};
use super::language::{AUTO, language_code};
use super::prize::Prize;
use super::value::{DAILY, ENDLESS, Offer, Value};
use crate::game::{Amount, Limits, Mode, Param};
use crate::input::{Control, nearest_key};
use crate::prose::{cut, items, tidy};
use crate::raster::Colour;
use crate::text::{Spaced, hex, number, same};
use alloc::{format, string::String, vec::Vec};
use core::fmt;

pub const THEMES: [&str; 5] = ["dark", "light", "sunset", "high-contrast", "colour-blind"];
const MAX_LANGUAGES_BYTES: usize = 200;
const MAX_PATH_BYTES: usize = 4096;

/// A set of key settings that are in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Desktop,
    /// A desktop's keyboard, while two play at it.
    Halves,
    Cabinet,
}

impl Panel {
    /// The panel that takes this one's place while two play.
    pub fn shared(self) -> Self {
        match self {
            Self::Desktop | Self::Halves => Self::Halves,
            Self::Cabinet => Self::Cabinet,
        }
    }
}

/// The kind of value that a setting takes. It prints as a description of what is allowed.
pub enum Kind {
    Amount(Limits),
    /// A part of a game's set-up.
    Game(Param),
    /// A part of the second player's set-up.
    SecondGame(Param),
    Angle,
    Keys(Panel, Control),
    Modes,
    /// A line of text, with room for this many Latin letters.
    Line(u8),
    Theme,
    Colour,
    Languages,
    Path,
    Initials,
    Prize,
}

impl Kind {
    /// The limits of a kind whose values are amounts.
    pub fn limits(&self) -> Option<Limits> {
        match self {
            Self::Amount(limits) => Some(*limits),
            Self::Game(param) | Self::SecondGame(param) => Some(param.spec().limits),
            _ => None,
        }
    }

    pub fn parse(&self, text: &str) -> Option<Value> {
        match self {
            Self::Game(Param::Seed) if same(text, DAILY) => Some(Value::DailySeed),
            Self::Amount(_) | Self::Game(_) | Self::SecondGame(_) => {
                let limits = self.limits()?;
                let amount = limits.parse(text).or_else(|| rounded(text, limits))?;
                Some(Value::Amount(amount))
            }
            Self::Angle => match number(text)? {
                degrees @ (0 | 90 | 180 | 270) => Some(Value::number(degrees)),
                _ => None,
            },
            Self::Keys(..) => {
                let keys = keys::read(text).ok()?;
                (keys.len() <= MAX_KEYS).then(|| Value::Keys(keys.into()))
            }
            Self::Modes => Some(Value::Modes(modes(text)?.into())),
            Self::Line(letters) => line(text, *letters),
            Self::Theme => Some(Value::Text(theme(text)?.into())),
            Self::Colour => colour(text).map(Value::Colour),
            Self::Languages if same(text, AUTO) => Some(Value::Text(AUTO.into())),
            Self::Languages => {
                let list = list(text, language_code)?;
                let fits = (1..=MAX_LANGUAGES_BYTES).contains(&list.len());
                fits.then(|| Value::Text(list.into()))
            }
            Self::Path => {
                let is_path = text.len() <= MAX_PATH_BYTES && !text.chars().any(char::is_control);
                is_path.then(|| Value::Text(String::from(text).into()))
            }
            Self::Initials => Some(Value::Text(list(text, initials)?.into())),
            Self::Prize if same(text, "none") => Some(Value::Prize(None)),
            Self::Prize => Some(Value::Prize(Some(Prize::parse(text)?))),
        }
    }

    /// A guess at what was meant by a text that was refused.
    pub fn suggestion(&self, text: &str) -> Option<&'static str> {
        match self {
            Self::Keys(..) => nearest_key(keys::read(text).err()?),
            _ => None,
        }
    }
}

/// Whether `typed` is `name`, perhaps with `color` for `colour`.
pub fn is_spelling_of(typed: &str, name: &str) -> bool {
    if let Some(rest) = name.strip_prefix("colour")
        && let Some((start, typed_rest)) = typed.split_at_checked("color".len())
        && same(start, "color")
    {
        return same(typed_rest, rest);
    }
    same(typed, name)
}

fn modes(text: &str) -> Option<Vec<Offer>> {
    let offer = |name| match same(name, ENDLESS) {
        true => Some(Offer::Endless),
        false => Mode::listed(name).ok().map(Offer::Mode),
    };
    let offers: Vec<_> = items(text).map(offer).collect::<Option<_>>()?;
    (!offers.is_empty()).then_some(offers)
}

fn line(text: &str, letters: u8) -> Option<Value> {
    // A word processor puts curly apostrophes and no-break spaces in unasked.
    let mut line = tidy(text)
        .ok()?
        .replace(['‘', '’'], "'")
        .replace('\u{a0}', " ");
    Some(if cut(&mut line, letters) {
        Value::CutText(line)
    } else {
        Value::Text(line.into())
    })
}

fn theme(text: &str) -> Option<&'static str> {
    let typed = text.replace(' ', "-");
    THEMES
        .into_iter()
        .find(|theme| is_spelling_of(&typed, theme))
}

/// The items of a list as `read` spells them, with a space between.
fn list(text: &str, read: fn(&str) -> Option<String>) -> Option<String> {
    Some(items(text).map(read).collect::<Option<Vec<_>>>()?.join(" "))
}

pub fn initials(word: &str) -> Option<String> {
    let is_initials = word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_initials.then(|| word.to_ascii_uppercase())
}

/// `#rrggbb` or `#rgb`, with or without the `#`.
fn colour(text: &str) -> Option<Colour> {
    let digits = text.strip_prefix('#').or(text.strip_prefix("0x"));
    let digits = digits.unwrap_or(text);
    let number = hex(digits)?;
    match digits.len() {
        3 => Some(((number & 0xf00) << 8 | (number & 0xf0) << 4 | number & 0xf) * 0x11),
        6 => Some(number),
        _ => None,
    }
}

/// The paths in a list of them.
pub fn paths(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim)
}

/// Reads a number with a decimal point or comma, since other games give their handling as `83.3`.
fn rounded(text: &str, limits: Limits) -> Option<Amount> {
    let (whole, rest) = text.split_once(['.', ','])?;
    let (fraction, unit) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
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

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(seed @ Param::Seed) => write!(f, "{}, or {DAILY}", seed.spec().limits),
            Self::Amount(_) | Self::Game(_) | Self::SecondGame(_) => {
                self.limits().map_or(Ok(()), |limits| limits.fmt(f))
            }
            Self::Angle => f.write_str("0, 90, 180 or 270"),
            Self::Keys(..) => write!(
                f,
                "up to {MAX_KEYS} keys, such as a 7 up space left-ctrl comma f5 numpad4 pad1"
            ),
            Self::Modes => write!(f, "one or more of {} {ENDLESS}", Spaced(Mode::ALL)),
            Self::Line(letters) => write!(f, "up to {letters} letters"),
            Self::Theme => write!(f, "one of {}", Spaced(&THEMES)),
            Self::Colour => f.write_str("a colour as #rrggbb"),
            Self::Languages => f.write_str("auto, or codes such as en de fr es"),
            Self::Path => f.write_str("a path"),
            Self::Initials => f.write_str("words of up to three letters"),
            Self::Prize => f.write_str("a score such as 50000, a time such as 1:30, or none"),
        }
    }
}
