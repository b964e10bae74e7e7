//! What the commands print and write. None of it is promised.

mod flags;
mod replays;
mod scores;
mod tables;

use crate::config::{Settings, language_code};
use crate::error::{Error, error};
use crate::game::Mode;
use alloc::string::String;

pub use crate::storage::check_recording_target;
pub use crate::text::{Escaped, Quoted};
pub use flags::{allowed, is_switch, setting_help, settings_help};
pub use replays::{bot_replay, ppm, side, state, wav};
pub use scores::{read_scores, removal_note, remove_scores, reset_scores, score_tables};
pub use tables::Listing;

/// What `phrases` prints.
pub fn phrase_file(settings: &Settings, language: Option<&str>) -> Result<String, Error> {
    let typed = language.unwrap_or(settings.languages(false)[0]);
    let code = language_code(typed).ok_or_else(|| {
        error!(
            "a language is a code such as de or pt-br, not {}",
            Quoted(typed)
        )
    })?;
    Ok(settings.phrase_file(&code))
}

/// Whether the settings make a kiosk or a scoreboard.
pub fn is_kiosk(settings: &Settings) -> bool {
    settings.is_kiosk()
}

/// Refuses a level that the mode does not have. The menu would take the nearest instead.
pub fn check_level(settings: &Settings, mode: Mode) -> Result<(), Error> {
    settings.given_setup(mode).check()
}
