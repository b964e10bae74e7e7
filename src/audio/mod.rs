//! Events in, samples out: no floats, no recordings and no allocation.

mod effects;
mod instrument;
mod mixer;
mod notation;
mod score;
mod sequencer;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

pub use soundtrack::Soundtrack;
pub use synth::Synth;
