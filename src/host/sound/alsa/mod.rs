//! Linux's sound card, or whichever sound server stands in for it.

mod sys;

use super::feed::{Feed, SharedSource, USUAL_RATE_HZ};
use crate::host::report::{Failure, refusal};
use std::time::Instant;
use sys::{Libasound, Pcm};

/// This is most of the delay from a key to its sound. A shorter buffer runs dry on a busy machine.
const BUFFER_MICROS: u32 = 30_000;
/// A quarter of the buffer, which is how ALSA divides it.
const PERIOD_SAMPLES: usize = (USUAL_RATE_HZ / 1000 * BUFFER_MICROS / 1000 / 4) as usize;

pub fn play(shared: SharedSource) -> Result<(), Failure> {
    let library = Libasound::load()?;
    let outcome = stream(&library, &mut Feed::new(shared, USUAL_RATE_HZ));
    // With no card, unloading gives the library's memory back. With one, keeping it speeds the next start.
    if outcome.is_err() {
        library.unload();
    }
    outcome
}

fn stream(library: &Libasound, feed: &mut Feed) -> Result<(), Failure> {
    let mut pcm = Pcm::open(library, USUAL_RATE_HZ, BUFFER_MICROS * feed.buffer_scale())
        .map_err(|cause| refusal!("cannot open the sound card: {cause}"))?;
    // Silence goes first, since the start of a stream can be lost while the output wakes.
    let mut samples = [0; PERIOD_SAMPLES];
    loop {
        let ran_dry = pcm
            .write(&samples)
            .map_err(|cause| refusal!("the sound card stopped: {cause}"))?;
        let is_too_short = ran_dry && feed.note_underrun(Instant::now());
        if is_too_short || !feed.fill(&mut samples) {
            return Ok(());
        }
    }
}
