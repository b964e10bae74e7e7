//! How effects and tunes are written down.
//!
//! All are written on the white keys, but for passing notes. A tune's `key` moves it and the
//! effects together, which keeps them in tune with each other.

use super::instrument::Instrument;
use super::mixer::Channel;
use super::notation::{Line, notes};

/// A line of a [`Section`]: four bars of up to sixteen steps.
pub type Bars = Line<64>;

/// What one instrument plays of an effect or a beat.
pub struct Part {
    pub instrument: Instrument,
    pub line: Line<24>,
}

pub const fn part(instrument: Instrument, text: &str) -> Part {
    Part {
        instrument,
        line: notes(text),
    }
}

/// It is made with an array of parts, and used by reference with a slice of them.
pub struct Effect<Parts: ?Sized = [Part]> {
    pub channel: Channel,
    pub step_ms: u16,
    pub parts: Parts,
}

pub const fn effect<Parts>(channel: Channel, step_ms: u16, parts: Parts) -> Effect<Parts> {
    Effect {
        channel,
        step_ms,
        parts,
    }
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
    pub melody: Bars,
    pub harmony: Bars,
    pub bass: Bars,
    pub beat: &'static [Part],
}

impl Tune {
    /// A section's instruments, each with its steps.
    pub fn parts<'a>(
        &'a self,
        section: &'a Section,
    ) -> impl Iterator<Item = (&'a Instrument, &'a [u8])> {
        (0..).map_while(|number| match number {
            0 => Some((&self.melody, section.melody.steps())),
            1 => Some((&self.harmony, section.harmony.steps())),
            2 => Some((&self.bass, section.bass.steps())),
            _ => {
                let drum = section.beat.get(number - 3)?;
                Some((&drum.instrument, drum.line.steps()))
            }
        })
    }
}
