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

/// A volume, out of `FULL_SCALE`.
#[derive(Default)]
struct Gain {
    /// It glides towards `wanted`.
    now: i32,
    wanted: i32,
}

impl Gain {
    fn set(&mut self, percent: u32, may_jump: bool) {
        self.wanted = FULL_SCALE * percent.min(100) as i32 / 100;
        if may_jump {
            self.now = self.wanted;
        }
    }

    fn glide(&mut self, step: i32) {
        if self.now != self.wanted {
            self.now += (self.wanted - self.now).clamp(-step, step);
        }
    }

    fn apply(&self, sample: i32) -> i32 {
        sample * self.now / FULL_SCALE
    }
}

pub struct Mixer {
    pub rate: SampleRate,
    voices: [(Channel, Voice); MAX_VOICES],
    /// How many of the voices are in use.
    count: usize,
    master: Gain,
    /// Each channel passes through one of these two, and then through `master`.
    music: Gain,
    effects: Gain,
    gain_step: i32,
}

impl Mixer {
    pub fn new(rate: SampleRate) -> Self {
        Self {
            rate,
            voices: [(Channel::Music, Voice::default()); _],
            count: 0,
            master: Gain::default(),
            music: Gain::default(),
            effects: Gain::default(),
            gain_step: FULL_SCALE / rate.samples_in(VOLUME_GLIDE_MS) as i32,
        }
    }

    pub fn set_volume(&mut self, percent: u32, music_percent: u32, effects_percent: u32) {
        let may_jump = self.is_silent();
        self.master.set(percent, may_jump);
        self.music.set(music_percent, may_jump);
        self.effects.set(effects_percent, may_jump);
        for index in 0..self.count {
            if !self.is_heard(self.voices[index].0) {
                self.voices[index].1.release();
            }
        }
        self.free_voices();
    }

    pub fn is_heard(&self, channel: Channel) -> bool {
        self.master.wanted > 0 && (channel == Channel::Music || self.effects.wanted > 0)
    }

    pub fn is_silent(&self) -> bool {
        self.count == 0
    }

    /// Starts a note. With no voice free, the note is left out.
    pub fn start(&mut self, channel: Channel, note: Note) {
        if self.is_heard(channel)
            && let Some(free) = self.voices.get_mut(self.count)
            && let Some(voice) = Voice::new(note, self.rate)
        {
            *free = (channel, voice);
            self.count += 1;
        }
    }

    pub fn release(&mut self, channel: Channel) {
        for (other, voice) in &mut self.voices[..self.count] {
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
        self.master.glide(self.gain_step);
        self.music.glide(self.gain_step);
        self.effects.glide(self.gain_step);
        let mut sum = 0;
        let mut has_one_ended = false;
        for (channel, voice) in &mut self.voices[..self.count] {
            let sample = voice.next_sample();
            sum += match channel {
                Channel::Music => self.music.apply(sample),
                _ => self.effects.apply(sample),
            };
            has_one_ended |= voice.is_over();
        }
        if has_one_ended {
            self.free_voices();
        }
        self.master.apply(limited(sum)) as i16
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
