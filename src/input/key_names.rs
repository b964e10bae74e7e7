//! Keys by name, as people write them.

use super::key::Key;
use crate::error::{Error, error};
use crate::text::{self, Quoted};
use alloc::string::String;
use core::{fmt, str::FromStr};

/// No spelling of a key is longer.
const MAX_NAME_BYTES: usize = 24;

/// The keys whose names are words. A key's own name comes first, then others in common use,
/// the browser's `KeyboardEvent.code` among them.
/// Punctuation has names because `#`, `,`, `=` and quotes mean something in a config file.
#[rustfmt::skip]
const NAMED_KEYS: &[(Key, &[&str])] = &[
    (Key::Left, &["left", "leftarrow", "arrowleft", "←"]),
    (Key::Right, &["right", "rightarrow", "arrowright", "→"]),
    (Key::Up, &["up", "uparrow", "arrowup", "↑"]),
    (Key::Down, &["down", "downarrow", "arrowdown", "↓"]),
    (Key::Enter, &["enter", "return", "numpadenter", "keypadenter"]),
    (Key::Escape, &["escape", "esc"]),
    (Key::Space, &["space", "spacebar"]),
    (Key::Tab, &["tab"]),
    (Key::Backspace, &["backspace", "bksp"]),
    (Key::Insert, &["insert", "ins"]),
    (Key::Delete, &["delete", "del"]),
    (Key::Home, &["home"]),
    (Key::End, &["end"]),
    (Key::PageUp, &["page-up", "pgup"]),
    (Key::PageDown, &["page-down", "pgdn", "pgdown"]),
    (Key::Pause, &["pause"]),
    (Key::LeftShift, &["left-shift", "shift", "lshift", "shiftl", "shiftleft"]),
    (Key::RightShift, &["right-shift", "rshift", "shiftr", "shiftright"]),
    (Key::LeftCtrl, &["left-ctrl", "ctrl", "control", "lctrl", "leftcontrol", "controll", "controlleft"]),
    (Key::RightCtrl, &["right-ctrl", "rctrl", "rightcontrol", "controlr", "controlright"]),
    (Key::LeftAlt, &["left-alt", "alt", "lalt", "altl", "altleft"]),
    (Key::RightAlt, &["right-alt", "ralt", "altr", "altright", "altgr"]),
    (Key::PadStart, &["pad-start", "start"]),
    (Key::Char('\''), &["apostrophe", "quote"]),
    (Key::Char('`'), &["backquote", "grave", "backtick"]),
    (Key::Char('\\'), &["backslash"]),
    (Key::Char(','), &["comma"]),
    (Key::Char('='), &["equals", "equal"]),
    (Key::Char('['), &["left-bracket", "bracketleft"]),
    (Key::Char(']'), &["right-bracket", "bracketright"]),
    (Key::Char('-'), &["minus", "dash", "hyphen"]),
    (Key::Char('.'), &["period", "dot", "fullstop"]),
    (Key::Char(';'), &["semicolon"]),
    (Key::Char('/'), &["slash"]),
];

impl Key {
    fn own_name(self) -> Option<&'static str> {
        let (_, names) = NAMED_KEYS.iter().find(|(key, _)| *key == self)?;
        Some(names[0])
    }

    /// The one spelling of this key that bindings use.
    pub(crate) fn canonical(self) -> Self {
        match self {
            Self::Char(' ') => Self::Space,
            Self::Char(c) if c.is_ascii_alphanumeric() => Self::Char(c.to_ascii_lowercase()),
            Self::F(1..=12) | Self::Numpad(0..=9) | Self::Pad(1..=16) => self,
            _ if self.own_name().is_some() => self,
            _ => Self::Other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.own_name(), self) {
            (Some(name), _) => f.write_str(name),
            (None, Self::Char(c)) => write!(f, "{c}"),
            (None, Self::F(number)) => write!(f, "f{number}"),
            (None, Self::Numpad(number)) => write!(f, "numpad{number}"),
            (None, Self::Pad(number)) => write!(f, "pad{number}"),
            (None, _) => f.write_str("other"),
        }
    }
}

/// A name in lower case, with nothing between its words.
fn squeezed(name: &str) -> impl Iterator<Item = char> {
    let letters = name.chars().filter(|c| !matches!(c, ' ' | '-' | '_'));
    letters.map(|c| c.to_ascii_lowercase())
}

pub fn key_named(name: &str) -> Option<Key> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let typed = name.parse().map_or(Key::Other, Key::Char).canonical();
    if typed != Key::Other {
        return Some(typed);
    }
    let name: String = squeezed(name).collect();
    let is_meant = |known: &&str| squeezed(known).eq(name.chars());
    match NAMED_KEYS
        .iter()
        .find(|(_, names)| names.iter().any(is_meant))
    {
        Some(&(key, _)) => Some(key),
        None => browser_code(&name).or_else(|| numbered(&name)),
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        key_named(name).ok_or_else(|| error!("no key is called {}", Quoted(name)))
    }
}

/// Reads the browser's name of a letter or a digit, such as `keya` or `digit1`.
fn browser_code(name: &str) -> Option<Key> {
    let after = |family| name.strip_prefix(family)?.parse::<char>().ok();
    let letter = after("key").filter(char::is_ascii_lowercase);
    let digit = after("digit").filter(char::is_ascii_digit);
    letter.or(digit).map(Key::Char)
}

/// Reads a name such as `f5`, `numpad4` or `pad1`.
fn numbered(name: &str) -> Option<Key> {
    let (family, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let number = text::number(digits)?.try_into().ok()?;
    let key = match family {
        "f" => Key::F(number),
        "numpad" | "keypad" | "num" | "kp" => Key::Numpad(number),
        "pad" => Key::Pad(number),
        _ => return None,
    };
    (key.canonical() == key).then_some(key)
}

/// The key whose name a wrong one is most like.
pub fn nearest_key(name: &str) -> Option<&'static str> {
    text::nearest(name, NAMED_KEYS.iter().map(|(_, names)| names[0]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn every_bindable_key_reads_back_from_its_name() {
        let numbered = (0..=20).flat_map(|n| [Key::F(n), Key::Numpad(n), Key::Pad(n)]);
        let typed = (' '..='~').map(Key::Char);
        let keys = NAMED_KEYS
            .iter()
            .map(|&(key, _)| key)
            .chain(numbered)
            .chain(typed);
        for key in keys.map(Key::canonical).filter(|&key| key != Key::Other) {
            assert_eq!(key_named(&key.to_string().to_uppercase()), Some(key));
        }
        for unknown in ["f13", "pad0", "other", "é", ""] {
            assert_eq!(key_named(unknown), None);
        }
    }
}
