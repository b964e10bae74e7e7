//! One note, from its attack to the end of its release.

use super::instrument::{Instrument, Wave};
use super::notation::OCTAVE;

/// The height of a wave, and of the largest sample.
pub const FULL_SCALE: i32 = 1 << 15;

/// Quick enough to sound struck, and slow enough not to click.
const ATTACK_MS: u16 = 3;
/// A note is let go this much before its time is up, so that a repeated one is heard twice.
const BREATH_MS: u32 = 10;
const VIBRATO_CYCLE_MS: u16 = 180;
/// At its widest the pitch strays by one part in this many: a seventh of a semitone.
const VIBRATO_PARTS: u32 = 128;
/// A square is a triangle made this much steeper and cut off. Upright edges would alias.
const EDGE_STEEPNESS: i32 = 8;

/// C to B in the highest octave.
const TOP_OCTAVE_MILLIHERTZ: [u32; OCTAVE as usize] = [
    8_372_018, 8_869_844, 9_397_273, 9_956_063, 10_548_082, 11_175_303, 11_839_822, 12_543_854,
    13_289_750, 14_080_000, 14_917_240, 15_804_266,
];
const TOP_OCTAVE: u8 = 10;

/// From 0 to 1, or once round a wave, in the whole range of a `u32`.
type Fraction = u32;
const WHOLE: Fraction = u32::MAX;

fn scale(value: u32, fraction: Fraction) -> u32 {
    ((u64::from(value) * u64::from(fraction)) >> 32) as u32
}

/// Samples a second.
#[derive(Clone, Copy)]
pub struct SampleRate(pub u32);

impl SampleRate {
    pub fn samples_in(self, ms: u32) -> u32 {
        (u64::from(self.0) * u64::from(ms) / 1000) as u32
    }

    /// The fraction of `ms` that one sample takes.
    fn share_of(self, ms: u16) -> Fraction {
        WHOLE / self.samples_in(ms.into()).max(1)
    }

    /// The part of a cycle that one sample takes, unless the pitch is too high for this rate.
    fn share_of_cycle(self, pitch: u8) -> Option<Fraction> {
        let top_millihertz = TOP_OCTAVE_MILLIHERTZ[usize::from(pitch % OCTAVE)];
        let top_share = (u64::from(top_millihertz) << 32) / (u64::from(self.0) * 1000);
        let share = top_share >> TOP_OCTAVE.checked_sub(pitch / OCTAVE)?;
        (share < u64::from(WHOLE / 2)).then_some(share as Fraction)
    }
}

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: u8,
    /// The samples until the note starts.
    pub wait_samples: u32,
    pub length_samples: u32,
}

/// Each `_step` is what one sample adds or takes away.
#[derive(Clone, Copy, Default)]
pub struct Voice {
    wave: Wave,
    peak: u32,
    wait_samples: u32,
    hold_samples: u32,
    phase: Fraction,
    phase_step: Fraction,
    fall_step: Fraction,
    vibrato_phase: Fraction,
    vibrato_step: Fraction,
    /// The gate scales the loudness: it opens in the attack and closes in the release.
    gate: Fraction,
    attack_step: Fraction,
    release_step: Fraction,
    strength: Fraction,
    fade_step: Fraction,
    noise: u32,
}

impl Voice {
    pub fn new(note: Note, rate: SampleRate) -> Option<Self> {
        let instrument = note.instrument;
        let breath_samples = rate.samples_in(BREATH_MS);
        let mut voice = Self {
            wave: instrument.wave,
            peak: u32::from(instrument.peak) * FULL_SCALE as u32 / 1000,
            wait_samples: note.wait_samples,
            hold_samples: note.length_samples.saturating_sub(breath_samples),
            phase_step: rate.share_of_cycle(note.pitch)?,
            fall_step: instrument.fall_ms.map_or(0, |ms| rate.share_of(ms)),
            attack_step: rate.share_of(ATTACK_MS),
            release_step: rate.share_of(instrument.release_ms),
            strength: WHOLE,
            fade_step: rate.share_of(instrument.fade_ms),
            ..Self::default()
        };
        if instrument.has_vibrato {
            voice.vibrato_step = rate.share_of(VIBRATO_CYCLE_MS);
        }
        Some(voice)
    }

    /// Lets the note go. If it has not begun yet, it never sounds.
    pub fn release(&mut self) {
        self.hold_samples = 0;
    }

    pub fn samples_to_release(&self) -> u32 {
        self.wait_samples + self.hold_samples
    }

    pub fn is_over(&self) -> bool {
        self.hold_samples == 0 && self.gate == 0
    }

    pub fn next_sample(&mut self) -> i32 {
        if self.wait_samples > 0 {
            self.wait_samples -= 1;
            return 0;
        }
        self.move_envelope();
        self.move_phase();
        let loudness = scale(self.peak, scale(self.strength, self.gate));
        self.height() * loudness as i32 / FULL_SCALE
    }

    fn move_envelope(&mut self) {
        if self.hold_samples > 0 {
            self.hold_samples -= 1;
            self.gate = self.gate.saturating_add(self.attack_step);
        } else {
            self.gate = self.gate.saturating_sub(self.release_step);
        }
        self.strength -= scale(self.strength, self.fade_step);
    }

    fn move_phase(&mut self) {
        self.phase_step -= scale(self.phase_step, self.fall_step);
        let mut step = self.phase_step;
        if self.vibrato_step > 0 {
            self.vibrato_phase = self.vibrato_phase.wrapping_add(self.vibrato_step);
            let depth = scale(step / VIBRATO_PARTS, WHOLE - self.strength);
            let swing = i64::from(depth) * i64::from(triangle(self.vibrato_phase));
            step = step.wrapping_add_signed((swing >> FULL_SCALE.ilog2()) as i32);
        }
        let (phase, is_new_cycle) = self.phase.overflowing_add(step);
        self.phase = phase;
        if is_new_cycle {
            self.noise = next_random(self.noise);
        }
    }

    /// The wave's height now. Every wave is as much above zero as below.
    fn height(&self) -> i32 {
        let slope = triangle(self.phase);
        match self.wave {
            Wave::Triangle => slope,
            Wave::Square => steepened(slope),
            Wave::Pulse => (2 * steepened(slope - FULL_SCALE / 2) + FULL_SCALE) / 3,
            // Each cycle has a height of its own.
            Wave::Noise => slope * i32::from((self.noise >> 16) as i16) / FULL_SCALE,
        }
    }
}

/// A triangle wave that starts at zero, rising.
fn triangle(phase: Fraction) -> i32 {
    let from_crest = phase.wrapping_sub(WHOLE / 4) as i32;
    FULL_SCALE - (from_crest >> 15).abs()
}

fn steepened(slope: i32) -> i32 {
    (slope * EDGE_STEEPNESS).clamp(-FULL_SCALE, FULL_SCALE)
}

/// A linear congruential generator, whose high bits are random enough for a drum.
fn next_random(last: u32) -> u32 {
    last.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)
}
