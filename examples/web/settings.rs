//! The settings: the page's, over those that the player has stored, over the browser's defaults.

use crate::app::AppHandle;
use crate::boundary::tell;
use crate::page::{self, PendingText};
use std::cell::RefCell;
use std::ffi::c_int;
use tetraframe::{App, Error, Request, Settings};

/// The browser keeps F1 and F5. While Ctrl is held it keeps the letters too, and W closes the tab.
/// A kiosk's buttons stay as they are, since a cabinet's encoder sends Ctrl and Alt whatever we say.
const DEFAULT_KEYS: [(&str, &str); 4] = [
    ("key-ccw", "z pad2"),
    ("key-restart", "r"),
    ("key-hint", "h pad9"),
    ("p2-ccw", "period"),
];

/// A cabinet's drop switch bounces for up to this long.
const KIOSK_DROP_GUARD_MS: &str = "50";

/// What a page cannot have, whatever it asks for. It has nowhere to quit to, and reads no files.
const FIXED: [(&str, &str); 5] = [
    ("quit", "off"),
    ("quit-key", "none"),
    ("phrases", ""),
    ("font", ""),
    ("logo", ""),
];

/// `languages` are the browser's, best first, with colons between them.
#[unsafe(no_mangle)]
pub extern "C" fn stored_settings(languages: PendingText) -> Box<Settings> {
    let mut settings = Box::<Settings>::default();
    settings.set_locale(&languages.take());
    for (name, value) in DEFAULT_KEYS {
        warn_of(settings.set_default(name, value).err());
    }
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
    // Only an app can be asked what the settings say. A kiosk's `modes` choose its first game.
    let (name, value) = if App::new(settings.clone(), 0).is_kiosk() {
        ("drop-guard", KIOSK_DROP_GUARD_MS)
    } else {
        ("first-mode", "marathon")
    };
    warn_of(settings.set_default(name, value).err());
    settings
}

/// A setting from the embedding page, while the game runs.
#[unsafe(no_mangle)]
pub extern "C" fn change_setting(app: AppHandle, name: PendingText, value: PendingText) -> c_int {
    let (name, value) = (name.take(), value.take());
    tell(app, |host| {
        if may_set(&name) {
            warn_of(host.app.set(&name, &value).err());
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn unset_setting(app: AppHandle, name: PendingText) -> c_int {
    let name = name.take();
    tell(app, |host| {
        if may_set(&name) {
            warn_of(host.app.unset(&name).err());
        }
    })
}

/// The mouse has taken over from fingers. The game forgets a touch screen, unless the settings ask for one.
#[unsafe(no_mangle)]
pub extern "C" fn forget_touch_screen(app: AppHandle) -> c_int {
    tell(app, |host| {
        if host.app.get("touch").as_deref() == Some("off") {
            warn_of(host.app.set("touch", "off").err());
        }
    })
}

/// Warns of what has become doubtful in the settings as a whole, such as black text on black. Call it
/// after the last of several changes, since one may mend another.
#[unsafe(no_mangle)]
pub extern "C" fn check_settings(app: AppHandle) -> c_int {
    thread_local! {
        static TOLD: RefCell<Vec<Error>> = RefCell::default();
    }
    tell(app, |host| {
        let doubts = host.app.check();
        let told = TOLD.replace(doubts.clone());
        warn_of(doubts.into_iter().filter(|doubt| !told.contains(doubt)));
    })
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
