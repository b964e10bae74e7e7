//! Walks through a tune, and starts its notes on time.

use super::mixer::{Channel, Mixer};
use super::notation::note_at;
use super::score::{Section, Tune};
use super::voice::{Note, SampleRate};

/// Speeds are in thousandths of the written tempo.
const WRITTEN_SPEED: u32 = 1000;
const SPEED_A_LEVEL: u32 = 15;
const SPEED_IN_DANGER: u32 = 150;
pub const FASTEST_LEVEL: u32 = 20;

pub struct Sequencer {
    pub tune: &'static Tune,
    pub level: u32,
    pub in_danger: bool,
    /// The place of the next step to sound.
    section: usize,
    step: usize,
    samples_to_step: u32,
}

impl Sequencer {
    pub fn new(tune: &'static Tune) -> Self {
        Self {
            tune,
            level: 0,
            in_danger: false,
            section: 0,
            step: 0,
            samples_to_step: 0,
        }
    }

    /// Moves on by one sample.
    pub fn advance(&mut self, mixer: &mut Mixer) {
        if self.samples_to_step == 0 {
            self.samples_to_step = self.samples_in(1, mixer.rate);
            let section = self.tune.sections[self.section];
            self.start_notes(section, mixer);
            self.next_step(section);
        }
        self.samples_to_step -= 1;
    }

    fn start_notes(&self, section: &'static Section, mixer: &mut Mixer) {
        for (instrument, line) in self.tune.parts(section) {
            if let Some((pitch, steps)) = note_at(line, self.step % line.len()) {
                let note = Note {
                    instrument,
                    pitch: pitch.saturating_add_signed(self.tune.key),
                    wait_samples: 0,
                    length_samples: self.samples_in(steps, mixer.rate),
                };
                mixer.start(Channel::Music, note);
            }
        }
    }

    fn next_step(&mut self, section: &Section) {
        self.step += 1;
        if self.step == section.melody.steps().len() {
            self.step = 0;
            self.section = (self.section + 1) % self.tune.sections.len();
        }
    }

    fn speed(&self) -> u32 {
        let speed = WRITTEN_SPEED + SPEED_A_LEVEL * self.level.min(FASTEST_LEVEL);
        if self.in_danger {
            speed + SPEED_IN_DANGER
        } else {
            speed
        }
    }

    /// How long the next `steps` take.
    fn samples_in(&self, steps: usize, rate: SampleRate) -> u32 {
        let tune = self.tune;
        let minute_samples = rate.samples_in(60_000 * WRITTEN_SPEED / self.speed());
        let pair_samples = 2 * minute_samples / (tune.beats_a_minute * tune.steps_a_beat);
        let first_samples = pair_samples * tune.swing_percent / 100;
        let step_samples = |step: usize| {
            if step.is_multiple_of(2) {
                first_samples
            } else {
                pair_samples - first_samples
            }
        };
        (self.step..self.step + steps).map(step_samples).sum()
    }
}
