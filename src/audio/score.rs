//! How effects and tunes are written down.
//!
//! All are written on the white keys, but for passing notes. A tune's `key` moves it and the
//! effects together, which keeps them in tune with each other.

use super::instrument::Instrument;
use super::mixer::Channel;
use super::notation::{Notes, notes};

/// What one instrument plays of an effect or a beat.
pub struct Part {
    pub instrument: Instrument,
    pub line: Notes,
}

pub const fn part(instrument: Instrument, text: &str) -> Part {
    Part {
        instrument,
        line: notes(text),
    }
}

/// A short sound, whose parts play together.
pub struct Effect {
    pub channel: Channel,
    pub step_ms: u16,
    pub parts: &'static [Part],
}

pub const fn effect(channel: Channel, step_ms: u16, parts: &'static [Part]) -> Effect {
    Effect {
        channel,
        step_ms,
        parts,
    }
}

pub struct Tune {
    /// Semitones above what is written.
    pub key: i8,
    /// The tempo at level 0.
    pub beats_a_minute: u32,
    pub steps_a_beat: u32,
    /// How much of each pair of steps the first takes: 50 is even, and more is a swing.
    pub swing_percent: u32,
    pub melody: Instrument,
    pub harmony: Instrument,
    pub bass: Instrument,
    /// The sections, in the order they are played.
    pub sections: &'static [&'static Section],
}

/// A few bars of a tune. A section lasts as long as its melody, and a shorter line repeats.
pub struct Section {
    pub melody: Notes,
    pub harmony: Notes,
    pub bass: Notes,
    pub beat: &'static [Part],
}

impl Tune {
    /// A section's instruments, each with its steps.
    pub fn parts<'a>(
        &'a self,
        section: &'a Section,
    ) -> impl Iterator<Item = (&'a Instrument, &'a [u8])> {
        let tuned = [
            (&self.melody, section.melody.steps()),
            (&self.harmony, section.harmony.steps()),
            (&self.bass, section.bass.steps()),
        ];
        let drums = section.beat.iter();
        tuned
            .into_iter()
            .chain(drums.map(|drum| (&drum.instrument, drum.line.steps())))
    }
}
