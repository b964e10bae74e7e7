//! The names that things are stored under.

use super::date::{LAST_YEAR, Month};
use crate::game::Mode;
use crate::text::hash;
use alloc::{format, string::String};

pub const SCORES: &str = "scores.txt";
/// The name of the config file.
pub const CONFIG: &str = "config";
/// The name of the file that `--record` writes.
pub const RECORDING: &str = "recording";
pub const CHOICES: &str = "choices.txt";
pub const PROGRESS: &str = "progress.txt";
pub const TODAY: &str = "today.txt";
/// What was chosen on a kiosk's screen for staff.
pub const STAFF: &str = "staff.txt";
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

pub fn is_plays(name: &str) -> bool {
    let year = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    year.is_ok_and(|year| year <= LAST_YEAR && name == plays(year))
}

pub fn history(month: Month) -> String {
    format!("history-{month}.txt")
}

/// For other contents of `name`, which are kept for this reason.
pub fn copy(name: &str, reason: &str, contents: &[u8]) -> String {
    format!("{name}.{reason}-{:08x}", hash(contents) as u32)
}

pub fn is_history(name: &str) -> bool {
    let month = Month::parse(name.trim_matches(|c: char| !c.is_ascii_digit()));
    month.is_some_and(|month| name == history(month))
}

/// Whether the game could have stored something of its own under this name.
pub fn is_ours(name: &str) -> bool {
    const MAX_BYTES: usize = 120;
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    let is_data =
        !name.starts_with(['.', '-']) && (name.contains(".txt") || name.contains(".replay"));
    name == CONFIG || (is_data && name.len() <= MAX_BYTES && name.bytes().all(is_plain))
}
