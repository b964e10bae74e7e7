//! How effects and tunes are written down.
//!
//! All are written on the white keys, but for passing notes. A tune's `key` moves it and the
//! effects together, which keeps them in tune with each other.

use super::instrument::Instrument;
use super::mixer::Channel;
use super::notation::Line;

pub type Part = (&'static Instrument, Line);

pub struct Effect {
    pub channel: Channel,
    pub step_ms: u32,
    pub parts: &'static [Part],
}

pub struct Tune {
    /// Semitones above what is written.
    pub key: i8,
    /// At level 0.
    pub beats_a_minute: u32,
    pub steps_a_beat: u32,
    /// How much of each pair of steps the first takes: 50 is even, and more is a swing.
    pub swing_percent: u32,
    pub melody: Instrument,
    pub harmony: Instrument,
    pub bass: Instrument,
    /// In the order they are played.
    pub sections: &'static [&'static Section],
}

/// It lasts as long as its melody. A shorter line goes round again.
pub struct Section {
    pub melody: Line,
    pub harmony: Line,
    pub bass: Line,
    pub beat: &'static [Part],
}

impl Tune {
    pub fn parts(&'static self, section: &Section) -> impl Iterator<Item = Part> {
        let pitched = [
            (&self.melody, section.melody),
            (&self.harmony, section.harmony),
            (&self.bass, section.bass),
        ];
        pitched.into_iter().chain(section.beat.iter().copied())
    }
}
