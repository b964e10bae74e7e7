//! Keys by name, as people write them.

use super::key::Key;
use crate::error::{Error, error};
use crate::text::{self, Quoted};
use alloc::string::{String, ToString};
use core::str::FromStr;

/// No spelling of a key is longer.
const MAX_NAME_BYTES: usize = 24;

/// Other names in common use. `shift` and the like mean the left one.
#[rustfmt::skip]
const ALIASES: [(Key, &str); 23] = [
    (Key::Left, "leftarrow arrowleft ←"),
    (Key::Right, "rightarrow arrowright →"),
    (Key::Up, "uparrow arrowup ↑"),
    (Key::Down, "downarrow arrowdown ↓"),
    (Key::Enter, "return"),
    (Key::Escape, "esc"),
    (Key::Space, "spacebar"),
    (Key::Backspace, "bksp"),
    (Key::Insert, "ins"),
    (Key::Delete, "del"),
    (Key::PageUp, "pgup"),
    (Key::PageDown, "pgdn pgdown"),
    (Key::LeftShift, "shift lshift shiftl shiftleft"),
    (Key::RightShift, "rshift shiftr shiftright"),
    (Key::LeftCtrl, "ctrl control lctrl leftcontrol controll controlleft"),
    (Key::RightCtrl, "rctrl rightcontrol controlr controlright"),
    (Key::LeftAlt, "alt lalt altl altleft"),
    (Key::RightAlt, "ralt altr altright altgr"),
    (Key::PadStart, "start"),
    (Key::Char('.'), "dot fullstop"),
    (Key::Char('-'), "dash hyphen"),
    (Key::Char('='), "equal"),
    (Key::Char('`'), "grave backtick"),
];

/// A name in lower case, with nothing between its words.
fn squeezed(name: &str) -> String {
    let letters = name.chars().filter(|c| !matches!(c, ' ' | '-' | '_'));
    letters.map(|c| c.to_ascii_lowercase()).collect()
}

pub fn key_named(name: &str) -> Option<Key> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let typed = name.parse().map(|c| Key::Char(c).canonical());
    let key = typed.ok().filter(|&key| key != Key::Other);
    let name = squeezed(name);
    key.or_else(|| {
        Key::named()
            .find(|(_, known)| squeezed(known) == name)
            .map(|(key, _)| key)
    })
    .or_else(|| numbered(&name))
    .or_else(|| alias(&name))
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        key_named(name).ok_or_else(|| error!("no key is called {}", Quoted(name)))
    }
}

fn numbered(name: &str) -> Option<Key> {
    let family = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = name[family.len()..].parse().ok()?;
    let key = match family {
        "f" => Key::F(number),
        "numpad" | "num" | "kp" => Key::Numpad(number),
        "pad" => Key::Pad(number),
        _ => return None,
    };
    (key.canonical() == key).then_some(key)
}

fn alias(name: &str) -> Option<Key> {
    ALIASES
        .iter()
        .find(|(_, names)| names.split(' ').any(|known| known == name))
        .map(|&(key, _)| key)
}

/// The key whose name a wrong one is most like.
pub fn nearest_key(name: &str) -> Option<String> {
    text::nearest(name, &mut Key::named().map(|(_, name)| name)).map(ToString::to_string)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bindable_key_reads_back_from_its_name() {
        let numbered = (0..=20).flat_map(|n| [Key::F(n), Key::Numpad(n), Key::Pad(n)]);
        let typed = (' '..='~').map(Key::Char);
        let keys = Key::named()
            .map(|(key, _)| key)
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
