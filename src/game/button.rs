use crate::text::same;

/// A control of the game itself, whichever key works it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Move left; repeats while held.
    Left,
    /// Move right; repeats while held.
    Right,
    /// Move down; faster while held.
    Down,
    /// Turn clockwise.
    Cw,
    /// Turn anticlockwise.
    Ccw,
    /// Fall and lock at once.
    Drop,
    /// Swap with the held piece.
    Hold,
    /// Turn by half, in the modern modes.
    Flip,
}

impl Button {
    /// Every button.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::Down,
        Self::Cw,
        Self::Ccw,
        Self::Drop,
        Self::Hold,
        Self::Flip,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Down => "down",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Drop => "drop",
            Self::Hold => "hold",
            Self::Flip => "flip",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|button| same(name, button.name()))
    }

    /// The other direction, for left and right.
    pub(crate) fn opposite(self) -> Option<Self> {
        match self {
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
            _ => None,
        }
    }
}
