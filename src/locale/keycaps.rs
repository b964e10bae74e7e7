//! Keys as their caps show them.

use super::format::Line;
use super::phrase::Phrase;
use super::words::Words;
use crate::input::Key;
use core::fmt::{self, Display, Write};

/// A key whose cap is the same in every language. [`Words::cap`] has them all.
pub struct Cap(pub Key);

impl Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Key::Left => "←",
            Key::Up => "↑",
            Key::Right => "→",
            Key::Down => "↓",
            Key::Char(c) => return f.write_char(c.to_ascii_uppercase()),
            key => return Line::of(&key).capitalized().fmt(f),
        })
    }
}

impl Words {
    /// A key as its cap shows it.
    pub fn cap(&self, key: Key) -> Line {
        let sided = |side, name| self.with(side, &[&self.get(name)]);
        self.line(match key {
            Key::Enter => Phrase::KeyEnter,
            Key::Escape => Phrase::KeyEscape,
            Key::Space => Phrase::KeySpace,
            Key::Tab => Phrase::KeyTab,
            Key::Backspace => Phrase::KeyBackspace,
            Key::Insert => Phrase::KeyInsert,
            Key::Delete => Phrase::KeyDelete,
            Key::Home => Phrase::KeyHome,
            Key::End => Phrase::KeyEnd,
            Key::PageUp => Phrase::KeyPageUp,
            Key::PageDown => Phrase::KeyPageDown,
            Key::PadStart => Phrase::Start,
            Key::LeftShift => return sided(Phrase::KeyOnLeft, Phrase::KeyShift),
            Key::RightShift => return sided(Phrase::KeyOnRight, Phrase::KeyShift),
            Key::LeftCtrl => return sided(Phrase::KeyOnLeft, Phrase::KeyCtrl),
            Key::RightCtrl => return sided(Phrase::KeyOnRight, Phrase::KeyCtrl),
            Key::LeftAlt => return sided(Phrase::KeyOnLeft, Phrase::KeyAlt),
            Key::RightAlt => return sided(Phrase::KeyOnRight, Phrase::KeyAlt),
            Key::Numpad(digit) => return self.numbered(Phrase::KeyNumpad, digit.into()),
            Key::Pad(number) => return self.numbered(Phrase::KeyPad, number.into()),
            key => return Line::of(&Cap(key)),
        })
    }

    /// Such as "A or B": those of the keys that are on a pad, or else those on a keyboard.
    pub fn caps(&self, keys: &[Key], on_pad: bool) -> Line {
        let mut keys = keys.iter().filter(|key| key.is_at_hand(on_pad));
        let Some(&first) = keys.next() else {
            return self.line(Phrase::NoKey);
        };
        let mut caps = self.cap(first);
        for &key in keys {
            caps.push(&format_args!(" {} {}", self.get(Phrase::Or), self.cap(key)));
        }
        caps
    }
}
