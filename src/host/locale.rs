//! The language of the player's desktop.

use std::env;

/// As [`Settings::set_locale`](tetraframe::Settings::set_locale) takes it.
pub fn of_desktop() -> String {
    let given = |name| {
        env::var_os(name)?
            .into_string()
            .ok()
            .filter(|value| !value.is_empty())
    };
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(given);
    match locale {
        None => system_language(),
        // As in gettext, the plain C locale is deaf to the list of favourites.
        Some(locale) if locale == "C" || locale == "POSIX" => locale,
        Some(locale) => format!("{}:{locale}", given("LANGUAGE").unwrap_or_default()),
    }
}

#[cfg(all(feature = "window", windows))]
use super::system::language as system_language;

#[cfg(not(all(feature = "window", windows)))]
fn system_language() -> String {
    String::new()
}
