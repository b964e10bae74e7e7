//! Keys as their caps show them.

use super::format::Line;
use super::phrase::{Phrase, Words};
use crate::input::Key;
use core::fmt::{self, Display, Write};

/// A key as its cap shows it.
pub struct Cap(pub Key);

impl Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Key::Left => "←",
            Key::Up => "↑",
            Key::Right => "→",
            Key::Down => "↓",
            Key::Escape => "Esc",
            Key::Backspace => "Bksp",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::LeftShift => "LShift",
            Key::RightShift => "RShift",
            Key::LeftCtrl => "LCtrl",
            Key::RightCtrl => "RCtrl",
            Key::LeftAlt => "LAlt",
            Key::RightAlt => "RAlt",
            Key::PadStart => "Start",
            Key::Numpad(digit) => return write!(f, "Num{digit}"),
            Key::Char(c) => return f.write_char(c.to_ascii_uppercase()),
            key => return Line::of(&key).capitalized().fmt(f),
        })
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
        let mut keys = self
            .keys
            .iter()
            .filter(|key| self.has_pad || !key.is_on_pad());
        let Some(&first) = keys.next() else {
            return f.write_str(self.words.get(Phrase::NoKey));
        };
        Cap(first).fmt(f)?;
        keys.try_for_each(|&key| write!(f, " {} {}", self.words.get(Phrase::Or), Cap(key)))
    }
}
