//! Which of two players is where.

/// The host's number for a keyboard or a pad.
pub type Device = u32;

/// The device of a host that has only one.
pub const KEYBOARD: Device = 0;

/// The kind of input that was used last, which decides what the controls are called on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    /// A keyboard, or a cabinet's sticks and buttons.
    Keys,
    Pad,
    Mouse,
    Finger,
}

impl Hand {
    pub fn points(self) -> bool {
        matches!(self, Self::Mouse | Self::Finger)
    }
}

/// What one player has their hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    /// The left (0) or right (1) half of a keyboard, or of a cabinet's encoder.
    Keys(usize),
    Pad(Device),
    /// The buttons on the screen.
    Pointer,
}

impl Station {
    /// A number that orders stations from left to right, as far as that can be told.
    fn place(self) -> u64 {
        match self {
            Self::Keys(0) | Self::Pointer => 0,
            Self::Pad(device) => 1 + u64::from(device),
            Self::Keys(_) => u64::MAX,
        }
    }
}

/// The station of each seat.
#[derive(Clone, Copy, Default)]
pub struct Lineup(pub [Option<Station>; 2]);

impl Lineup {
    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// A station that has no seat takes a free one, on its own side if it can.
    pub fn seat(&mut self, station: Station) -> Option<usize> {
        let own_side = usize::from(station == Station::Keys(1));
        let seats = [own_side, 1 - own_side];
        let holding = |held| seats.into_iter().find(|&seat| self.0[seat] == held);
        let seat = holding(Some(station)).or_else(|| holding(None))?;
        self.0[seat] = Some(station);
        Some(seat)
    }

    /// Gives the left board to whoever stands on the left.
    pub fn arrange(&mut self) {
        if let [Some(first), Some(second)] = self.0
            && first.place() > second.place()
        {
            self.0.swap(0, 1);
        }
    }

    pub fn leave(&mut self, station: Station) {
        for seat in &mut self.0 {
            seat.take_if(|held| *held == station);
        }
    }
}
