//! The names that things are stored under.

use crate::game::Mode;
use alloc::{format, string::String};

pub const SCORES: &str = "scores.txt";
/// The name of the config file.
pub const CONFIG: &str = "config";
/// The name of the file that `--record` writes.
pub const RECORDING: &str = "recording";
pub const CHOICES: &str = "choices.txt";
pub const TODAY: &str = "today.txt";
pub const LAST: &str = "last.replay";
/// A position taken over from a replay is saved here if its mode's save is in use.
pub const POSITION_SAVE: &str = "save-position.replay";
/// The first release kept one save, of any mode.
pub const SHARED_SAVE: &str = "save.replay";

pub fn save(mode: Mode) -> String {
    format!("save-{mode}.replay")
}

pub fn plays(year: u32) -> String {
    format!("plays-{year:04}.txt")
}
