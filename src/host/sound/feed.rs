//! The synthesizer's samples, for as long as one stream to the card is open.
#![cfg_attr(
    not(any(
        feature = "cpal",
        all(any(feature = "window", feature = "console"), target_os = "linux")
    )),
    expect(dead_code, reason = "no card reads it in this build")
)]

use crate::host::report::Failure;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use tetraframe::Synth;

pub const RATE_HZ: u32 = 48_000;
/// The stream outlasts a sound by this long, so that a walk through a menu opens it only once.
const LINGER: Duration = Duration::from_secs(2);
/// On quitting, only what the card still holds is waited for.
const LAST_LINGER: Duration = Duration::from_millis(50);
/// More than any card asks for in advance.
const MAX_LEAD: Duration = Duration::from_millis(500);

/// What the loop and the card's thread share. Neither waits for anything while it holds this.
pub struct Source {
    pub synth: Synth,
    pub is_quitting: bool,
    /// How the last stream ended, until the loop has seen it.
    pub outcome: Option<Result<(), Failure>>,
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<Source>>);

impl Shared {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Source {
            synth: Synth::new(RATE_HZ),
            is_quitting: false,
            outcome: None,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Source> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct Feed {
    source: Shared,
    opened: Instant,
    given: Duration,
    silence: Duration,
}

impl Feed {
    pub fn new(source: Shared) -> Self {
        Self {
            source,
            opened: Instant::now(),
            given: Duration::ZERO,
            silence: Duration::ZERO,
        }
    }

    /// Says whether the stream is still needed.
    pub fn fill(&mut self, samples: &mut [i16]) -> bool {
        let length = Duration::from_secs(samples.len() as u64) / RATE_HZ;
        self.keep_pace(length);
        let mut source = self.source.lock();
        if source.synth.is_silent() {
            self.silence += length;
        } else {
            self.silence = Duration::ZERO;
        }
        source.synth.fill(samples);
        let linger = if source.is_quitting {
            LAST_LINGER
        } else {
            LINGER
        };
        self.silence < linger
    }

    /// A device that takes samples as fast as they come, such as ALSA's `null`, would cost a whole
    /// core. A real one sets the pace itself, and its clock is never a tenth fast.
    fn keep_pace(&mut self, length: Duration) {
        self.given += length;
        let allowed = self.opened.elapsed() * 11 / 10 + MAX_LEAD;
        std::thread::sleep(self.given.saturating_sub(allowed));
    }
}
