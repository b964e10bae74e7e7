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
        Line::of(&self.get(match key {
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
            Key::Numpad(digit) => return self.with(Phrase::KeyNumpad, &[&digit]),
            Key::Pad(number) => return self.with(Phrase::KeyPad, &[&number]),
            key => return Line::of(&Cap(key)),
        }))
    }
}

/// Keys with a space between them.
pub struct Caps<'a> {
    pub keys: &'a [Key],
    /// With no pad, its buttons are left out.
    pub has_pad: bool,
    pub words: &'a Words,
}

impl Display for Caps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.words;
        let mut keys = self
            .keys
            .iter()
            .filter(|key| self.has_pad || !key.is_on_pad());
        let Some(&first) = keys.next() else {
            return f.write_str(words.get(Phrase::NoKey));
        };
        words.cap(first).fmt(f)?;
        keys.try_for_each(|&key| write!(f, " {} {}", words.get(Phrase::Or), words.cap(key)))
    }
}
