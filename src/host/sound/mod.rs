//! Where the synthesizer's samples go: to a sound card, or to a file.

pub mod wav;
