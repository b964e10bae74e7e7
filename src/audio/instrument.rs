//! What a note sounds like.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wave {
    /// Soft, like a flute.
    #[default]
    Triangle,
    /// Hollow, like a clarinet.
    Square,
    /// A square that is high for a quarter of the time: bright and reedy.
    Pulse,
    /// A hiss around the note's pitch.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Instrument {
    pub wave: Wave,
    /// At full volume, in thousandths of the largest sample.
    pub peak: u16,
    /// A held note fades to about a third in this time.
    pub fade_ms: u16,
    /// How long it rings once it is let go.
    pub release_ms: u16,
    /// The pitch falls to about a third in this time, as a drum's does.
    pub fall_ms: Option<u16>,
    /// Whether the pitch wavers as a long note fades.
    pub has_vibrato: bool,
}

impl Instrument {
    pub const fn new(wave: Wave, peak: u16, fade_ms: u16, release_ms: u16) -> Self {
        Self {
            wave,
            peak,
            fade_ms,
            release_ms,
            fall_ms: None,
            has_vibrato: false,
        }
    }

    pub const fn falling(mut self, fall_ms: u16) -> Self {
        self.fall_ms = Some(fall_ms);
        self
    }

    pub const fn with_vibrato(mut self) -> Self {
        self.has_vibrato = true;
        self
    }
}

// The drum kit that the tunes share.
pub const KICK: Instrument = Instrument::new(Wave::Triangle, 55, 45, 15).falling(100);
pub const BRUSH: Instrument = Instrument::new(Wave::Noise, 45, 45, 15);
pub const HAT: Instrument = Instrument::new(Wave::Noise, 22, 16, 10);
