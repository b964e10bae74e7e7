use crate::text::{number, same};
use core::{fmt, ops::RangeInclusive};

/// A key on a keyboard, or a button on a joystick or gamepad. A stick or d-pad is the four arrows.
///
/// It prints as its name in the config file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
    /// A letter in either case, a digit or a punctuation mark: what the key types unshifted.
    Char(char),
    /// F1 to F12.
    F(u8),
    /// A digit on the number pad.
    Numpad(u8),
    /// Button 1 to 16 of a joystick or gamepad.
    Pad(u8),
    /// A gamepad's start button.
    PadStart,
    /// Any other key. It wakes a kiosk and cannot be bound.
    Other,
}

// Punctuation has names because `#`, `,`, `=` and quotes mean something in a config file.
const NAMED: [(Key, &str); 34] = [
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Enter, "enter"),
    (Key::Escape, "escape"),
    (Key::Space, "space"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Insert, "insert"),
    (Key::Delete, "delete"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "page-up"),
    (Key::PageDown, "page-down"),
    (Key::Pause, "pause"),
    (Key::LeftShift, "left-shift"),
    (Key::RightShift, "right-shift"),
    (Key::LeftCtrl, "left-ctrl"),
    (Key::RightCtrl, "right-ctrl"),
    (Key::LeftAlt, "left-alt"),
    (Key::RightAlt, "right-alt"),
    (Key::PadStart, "pad-start"),
    (Key::Char('\''), "apostrophe"),
    (Key::Char('`'), "backquote"),
    (Key::Char('\\'), "backslash"),
    (Key::Char(','), "comma"),
    (Key::Char('='), "equals"),
    (Key::Char('['), "left-bracket"),
    (Key::Char(']'), "right-bracket"),
    (Key::Char('-'), "minus"),
    (Key::Char('.'), "period"),
    (Key::Char(';'), "semicolon"),
    (Key::Char('/'), "slash"),
];

type Family = (&'static str, fn(u8) -> Key, RangeInclusive<u8>);
const NUMBERED: [Family; 3] = [
    ("f", Key::F, 1..=12),
    ("numpad", Key::Numpad, 0..=9),
    ("pad", Key::Pad, 1..=16),
];

impl Key {
    /// Every key that has a name, and so can be bound.
    fn bindable() -> impl Iterator<Item = Self> {
        let numbered = NUMBERED
            .into_iter()
            .flat_map(|(_, key, range)| range.map(key));
        let typed = ('a'..='z').chain('0'..='9').map(Self::Char);
        NAMED
            .iter()
            .map(|&(key, _)| key)
            .chain(numbered)
            .chain(typed)
    }

    /// The one spelling of this key that bindings use.
    pub(crate) fn canonical(self) -> Self {
        let key = match self {
            Self::Char(' ') => Self::Space,
            Self::Char(c) => Self::Char(c.to_ascii_lowercase()),
            key => key,
        };
        if Self::bindable().any(|known| known == key) {
            key
        } else {
            Self::Other
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let named = NAMED
            .iter()
            .find(|(_, known)| same(name, known))
            .map(|&(key, _)| key);
        let numbered = || {
            NUMBERED.iter().find_map(|(prefix, key, _)| {
                let (start, digits) = name.split_at_checked(prefix.len())?;
                number(digits)
                    .filter(|_| same(start, prefix))?
                    .try_into()
                    .ok()
                    .map(key)
            })
        };
        let key = named
            .or_else(numbered)
            .or_else(|| name.parse().ok().map(Self::Char))?;
        Some(key.canonical()).filter(|&key| key != Self::Other)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED.iter().find(|(key, _)| key == self)) {
            (_, Some((_, name))) => f.write_str(name),
            (Self::Char(c), _) => write!(f, "{c}"),
            (Self::F(n), _) => write!(f, "f{n}"),
            (Self::Numpad(n), _) => write!(f, "numpad{n}"),
            (Self::Pad(n), _) => write!(f, "pad{n}"),
            _ => f.write_str("other"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn every_bindable_key_reads_back_from_its_name() {
        for key in Key::bindable() {
            assert_eq!(Key::from_name(&key.to_string().to_uppercase()), Some(key));
        }
        for unknown in ["f13", "pad0", "other", "é", ""] {
            assert_eq!(Key::from_name(unknown), None);
        }
    }
}
