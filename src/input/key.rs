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

impl Key {
    pub(crate) fn is_arrow(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }

    /// Whether a player with only a pad has this key or, with `on_pad` false, one with only a keyboard.
    pub(crate) fn is_at_hand(self, on_pad: bool) -> bool {
        self.is_arrow() || self.is_on_pad() == on_pad
    }

    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::PadStart)
    }
}
