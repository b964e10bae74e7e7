//! The synthesizer's samples, for as long as one stream to the card is open.
#![cfg_attr(
    not(any(
        feature = "cpal",
        all(any(feature = "window", feature = "console"), target_os = "linux")
    )),
    expect(dead_code, reason = "no card reads it in this build")
)]

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tetraframe::Synth;

pub const RATE_HZ: u32 = 48_000;
/// The stream outlasts a sound by this long, so that a walk through a menu opens it only once.
const LINGER: Duration = Duration::from_secs(2);
/// On quitting, only what the card still holds is waited for.
const LAST_LINGER: Duration = Duration::from_millis(50);
/// No real card asks for this much sound in advance.
const MAX_LEAD: Duration = Duration::from_millis(500);

/// What the loop and the card's thread share.
pub struct SharedSynth {
    synth: Mutex<Synth>,
    pub is_quitting: AtomicBool,
}

impl SharedSynth {
    pub fn new() -> Self {
        Self {
            synth: Mutex::new(Synth::new(RATE_HZ)),
            is_quitting: AtomicBool::new(false),
        }
    }

    /// Neither thread may wait for anything while it holds this.
    pub fn synth(&self) -> MutexGuard<'_, Synth> {
        self.synth.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct Feed {
    shared: Arc<SharedSynth>,
    opened: Instant,
    given: Duration,
    silence: Duration,
}

impl Feed {
    pub fn new(shared: Arc<SharedSynth>) -> Self {
        Self {
            shared,
            opened: Instant::now(),
            given: Duration::ZERO,
            silence: Duration::ZERO,
        }
    }

    /// Fills `samples`, and says whether the stream is still needed.
    pub fn fill(&mut self, samples: &mut [i16]) -> bool {
        let length = Duration::from_secs(samples.len() as u64) / RATE_HZ;
        self.keep_pace(length);
        let mut synth = self.shared.synth();
        if synth.is_silent() {
            self.silence += length;
        } else {
            self.silence = Duration::ZERO;
        }
        synth.fill(samples);
        let linger = if self.shared.is_quitting.load(Ordering::Relaxed) {
            LAST_LINGER
        } else {
            LINGER
        };
        self.silence < linger
    }

    /// A device that takes samples as fast as they come, such as ALSA's `null`, would cost a whole
    /// core. A real card sets the pace itself and is never held back, as no clock runs 10% fast.
    fn keep_pace(&mut self, length: Duration) {
        self.given += length;
        let allowed = self.opened.elapsed() * 11 / 10 + MAX_LEAD;
        std::thread::sleep(self.given.saturating_sub(allowed));
    }
}
