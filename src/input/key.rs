use core::fmt;

/// A key on a keyboard, or a button on a joystick or gamepad. A stick or d-pad is the four arrows.
///
/// It prints as its name in the config file, and is parsed from any name that that takes.
///
/// ```
/// # use tetraframe::Key;
/// assert_eq!("left-shift".parse(), Ok(Key::LeftShift));
/// assert_eq!("Esc".parse::<Key>()?.to_string(), "escape");
/// assert!("hyper".parse::<Key>().is_err());
/// # Ok::<(), tetraframe::Error>(())
/// ```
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

impl Key {
    /// The keys whose names are words.
    pub(super) fn named() -> impl Iterator<Item = (Self, &'static str)> {
        NAMED.iter().copied()
    }

    /// The one spelling of this key that bindings use.
    pub(crate) fn canonical(self) -> Self {
        match self {
            Self::Char(' ') => Self::Space,
            Self::Char(c) if c.is_ascii_alphanumeric() => Self::Char(c.to_ascii_lowercase()),
            Self::F(1..=12) | Self::Numpad(0..=9) | Self::Pad(1..=16) => self,
            _ if Self::named().any(|(key, _)| key == self) => self,
            _ => Self::Other,
        }
    }

    pub(crate) fn is_arrow(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }

    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::PadStart)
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
