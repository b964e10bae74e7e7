//! A saved game is a replay that has not ended.

use crate::error::Error;
use crate::replay::{Recorder, Replay};
use crate::setting::Setting;
use alloc::string::String;

/// A comment, so that a save stays a replay like any other.
const UNRANKED_LINE: &str = "# unranked: the seed was chosen";

#[derive(Debug)]
pub struct Saved {
    pub replay: Replay,
    pub ranked: bool,
}

impl Saved {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let ranked = !crate::text::lines(text).any(|(_, line)| line.trim() == UNRANKED_LINE);
        Ok(Self {
            replay: Replay::parse(text.as_bytes())?,
            ranked,
        })
    }

    pub fn seed(&self) -> Option<u64> {
        self.replay.setup().number(Setting::Seed)
    }

    pub fn text(&self) -> String {
        text(&Recorder::resume(self.replay.clone()), self.ranked)
    }
}

pub fn text(recorder: &Recorder, ranked: bool) -> String {
    let text = recorder.text();
    // On the second line, so that a save that was cut short still has it.
    match text.split_once('\n') {
        Some((version, rest)) if !ranked => alloc::format!("{version}\n{UNRANKED_LINE}\n{rest}"),
        _ => text,
    }
}
