//! What a setting may hold, and how it is spelled.

use super::prose::{cut, tidy};
use crate::game::{Amount, Limits, Mode};
use crate::input::{Control, Key, key_named, nearest_key};
use crate::raster::Colour;
use crate::text::{Spaced, hex, number, same};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, format, vec::Vec};
use core::fmt;

pub const MAX_KEYS: usize = 4;
pub const THEMES: [&str; 5] = ["dark", "light", "sunset", "high-contrast", "colour-blind"];
/// The language that is the desktop's, or else English.
pub const AUTO: &str = "auto";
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
    /// The keys in force here while two play.
    pub fn shared(self) -> Self {
        match self {
            Self::Desktop | Self::Halves => Self::Halves,
            Self::Cabinet => Self::Cabinet,
        }
    }
}

/// It prints as what is allowed.
pub enum Kind {
    Amount(Limits),
    Angle,
    Keys(Panel, Control),
    Modes,
    /// With room for so many Latin letters.
    Line(u8),
    Theme,
    Colour,
    Languages,
    Path,
    Initials,
}

/// It prints as text that parses back to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Amount(Amount),
    Keys(Cow<'static, [Key]>),
    Modes(Cow<'static, [Mode]>),
    Text(Cow<'static, str>),
    Colour(Colour),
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
            Self::Line(letters) => {
                let mut line: String = tidy(text).ok()?.chars().map(plain).collect();
                cut(&mut line, *letters);
                Some(Value::Text(line.into()))
            }
            Self::Theme => {
                let typed = text.replace(' ', "-");
                let theme = THEMES.iter().find(|theme| is_spelling_of(&typed, theme))?;
                Some(Value::Text(Cow::Borrowed(theme)))
            }
            Self::Colour => colour(text).map(Value::Colour),
            Self::Languages if same(text, AUTO) => Some(Value::Text(AUTO.into())),
            Self::Languages => {
                let mut list = String::new();
                for word in items(text) {
                    list += &language_code(word)?;
                    list += " ";
                }
                list.pop()?;
                (list.len() <= MAX_LANGUAGES_BYTES).then(|| Value::Text(list.into()))
            }
            Self::Path => {
                let is_path = text.len() <= MAX_PATH_BYTES && !text.contains(char::is_control);
                is_path.then(|| Value::Text(String::from(text).into()))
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

/// Whether `typed` is `name`, perhaps with `color` for `colour`.
pub fn is_spelling_of(typed: &str, name: &str) -> bool {
    match (
        name.strip_prefix("colour"),
        typed.split_at_checked("color".len()),
    ) {
        (Some(rest), Some((start, typed_rest))) if same(start, "color") => same(typed_rest, rest),
        _ => same(typed, name),
    }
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

/// A code such as `de` or `pt-br`, from that or from a locale such as `pt_BR.UTF-8`.
pub fn language_code(text: &str) -> Option<String> {
    const MAX_BYTES: usize = 12;
    let mut code = String::new();
    for c in text.chars().take_while(|c| !matches!(c, '.' | '@')) {
        code.push(match c {
            '_' | '-' => '-',
            _ if c.is_ascii_alphanumeric() => c.to_ascii_lowercase(),
            _ => return None,
        });
    }
    let letters = code.bytes().take_while(u8::is_ascii_alphabetic).count();
    let is_code = matches!(code.as_bytes().get(letters), None | Some(b'-'));
    (is_code && matches!(letters, 2 | 3) && code.len() <= MAX_BYTES).then_some(code)
}

/// The paths in a list of them.
pub fn paths(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim)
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
            Self::Line(letters) => write!(f, "up to {letters} letters"),
            Self::Theme => write!(f, "one of {}", Spaced(&THEMES)),
            Self::Colour => f.write_str("a colour as #rrggbb"),
            Self::Languages => f.write_str("auto, or codes such as en de fr es"),
            Self::Path => f.write_str("a path"),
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
            Self::Colour(colour) => write!(f, "#{colour:06x}"),
        }
    }
}
