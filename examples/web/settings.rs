//! The settings: the page's, over those that the player has stored, over the browser's defaults.

use crate::page::{self, PendingText};
use tetraframe::{App, Error, Request, Settings};

/// The browser keeps F1 and F5. With Ctrl for player 2, player 1's W would close the tab.
const BROWSER_DEFAULTS: &str = "\
key-restart = r
key-hint = h pad9
p2-ccw = period";

/// What a page cannot have, whatever it asks for. It has nowhere to quit to, and reads no files.
const FIXED: [(&str, &str); 4] = [
    ("quit", "off"),
    ("quit-key", "none"),
    ("phrases", ""),
    ("font", ""),
];

/// `languages` are the browser's, best first, with colons between them.
#[unsafe(no_mangle)]
pub extern "C" fn stored_settings(languages: PendingText) -> Box<Settings> {
    let mut settings = Box::<Settings>::default();
    settings.set_locale(&languages.take());
    warn_of(settings.load(BROWSER_DEFAULTS.as_bytes()));
    // If storage is blocked, the game tells the player when it asks for the scores.
    if let Ok(Some(config)) = page::read(Request::CONFIG) {
        for warning in settings.load(config.as_bytes()) {
            page::warn(&format!("config: {warning}"));
        }
    }
    settings
}

/// A setting from the address, before the game starts.
#[unsafe(no_mangle)]
pub extern "C" fn add_setting(settings: &mut Settings, name: PendingText, value: PendingText) {
    let (name, value) = (name.take(), value.take());
    if may_set(&name) {
        warn_of(settings.set(&name, &value).err());
    }
}

pub fn finish(mut settings: Settings) -> Settings {
    for (name, value) in FIXED {
        warn_of(settings.set(name, value).err());
    }
    warn_of(settings.check());
    settings
}

/// A setting from the embedding page, while the game runs.
pub fn change(app: &mut App, name: &str, value: &str) {
    if may_set(name) {
        warn_of(app.set(name, value).err());
    }
}

fn may_set(name: &str) -> bool {
    let spelling = name.to_ascii_lowercase().replace('_', "-");
    let is_fixed = FIXED.iter().any(|&(fixed, _)| fixed == spelling);
    if is_fixed {
        page::warn(&format!("{spelling} cannot be set in a browser"));
    }
    !is_fixed
}

fn warn_of(faults: impl IntoIterator<Item = Error>) {
    for fault in faults {
        page::warn(&fault.to_string());
    }
}
