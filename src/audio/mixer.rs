//! The notes that are sounding or soon will, added up at the player's volume.

use super::voice::{FULL_SCALE, Note, SampleRate, Voice};

/// Enough for the music and an effect on every channel.
const MAX_VOICES: usize = 96;
/// The volume takes this long to cross its whole range, since a jump would click.
const VOLUME_GLIDE_MS: u32 = 20;
/// Samples beyond this are squeezed into the room that is left.
pub const KNEE: i32 = FULL_SCALE * 3 / 4;

/// A new effect ends the last one on its channel, so that no flood of events piles up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Music,
    Menu,
    Move,
    Turn,
    Landing,
    Clear,
    Spin,
    BackToBack,
    Combo,
    Attack,
    Garbage,
    Level,
    Danger,
    Clock,
    Ending,
    Record,
}

pub struct Mixer {
    pub rate: SampleRate,
    voices: [(Channel, Voice); MAX_VOICES],
    /// How many of the voices are in use.
    count: usize,
    /// The volume now, out of `FULL_SCALE`. It glides towards `wanted_gain`.
    gain: i32,
    wanted_gain: i32,
    gain_step: i32,
}

impl Mixer {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            voices: [(Channel::Music, Voice::default()); _],
            count: 0,
            gain: 0,
            wanted_gain: 0,
            gain_step: FULL_SCALE / rate.samples_in(VOLUME_GLIDE_MS) as i32,
        }
    }

    pub fn set_volume(&mut self, percent: u32) {
        self.wanted_gain = FULL_SCALE * percent.min(100) as i32 / 100;
        if self.is_silent() {
            self.gain = self.wanted_gain;
        }
        if self.is_muted() {
            for (_, voice) in self.in_use() {
                voice.release();
            }
            self.free_voices();
        }
    }

    pub fn is_muted(&self) -> bool {
        self.wanted_gain == 0
    }

    pub fn is_silent(&self) -> bool {
        self.count == 0
    }

    fn in_use(&mut self) -> &mut [(Channel, Voice)] {
        &mut self.voices[..self.count]
    }

    /// Starts a note. With no voice free, the note is left out.
    pub fn start(&mut self, channel: Channel, note: Note) {
        if !self.is_muted()
            && let Some(free) = self.voices.get_mut(self.count)
            && let Some(voice) = Voice::new(note, self.rate)
        {
            *free = (channel, voice);
            self.count += 1;
        }
    }

    pub fn release(&mut self, channel: Channel) {
        for (other, voice) in self.in_use() {
            if *other == channel {
                voice.release();
            }
        }
        self.free_voices();
    }

    /// The samples until the last note on a channel is let go.
    pub fn samples_left(&self, channel: Channel) -> u32 {
        let voices = self.voices[..self.count].iter();
        let own = voices.filter(|(other, _)| *other == channel);
        let samples = own.map(|(_, voice)| voice.samples_to_release());
        samples.max().unwrap_or(0)
    }

    pub fn next_sample(&mut self) -> i16 {
        let mut sum = 0;
        let mut has_one_ended = false;
        for (_, voice) in self.in_use() {
            sum += voice.next_sample();
            has_one_ended |= voice.is_over();
        }
        if has_one_ended {
            self.free_voices();
        }
        if self.gain != self.wanted_gain {
            self.gain += (self.wanted_gain - self.gain).clamp(-self.gain_step, self.gain_step);
        }
        (limited(sum) * self.gain / FULL_SCALE) as i16
    }

    /// Makes room where notes are over.
    fn free_voices(&mut self) {
        for index in (0..self.count).rev() {
            let (_, voice) = &self.voices[index];
            if voice.is_over() {
                self.count -= 1;
                self.voices[index] = self.voices[self.count];
            }
        }
    }
}

/// Bends a loud sample so that it nears full scale and never reaches it.
fn limited(sample: i32) -> i32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0 {
        return sample;
    }
    let room = FULL_SCALE - 1 - KNEE;
    let room_left = room * room / (room + excess);
    sample.signum() * (KNEE + room - room_left)
}
