//! The settings as flags.

use crate::config::{Setting, Value};
use crate::game::Limits;
use alloc::format;
use alloc::string::{String, ToString};

/// The values that the setting of this name takes, in words. `None` if there is no such setting.
pub fn allowed(name: &str) -> Option<String> {
    Some(Setting::from_name(name)?.spec().kind.to_string())
}

/// Whether the setting of this name is on or off, so that its flag needs no value.
pub fn is_switch(name: &str) -> bool {
    let limits = Setting::from_name(name).and_then(|setting| setting.spec().kind.limits());
    matches!(limits, Some(Limits::Switch))
}

/// The line of `--help` for the setting of this name.
pub fn setting_help(name: &str) -> Option<String> {
    Setting::from_name(name).map(help_line)
}

/// The settings' part of `--help all`.
pub fn settings_help() -> String {
    let lines: String = Setting::ALL.iter().copied().map(help_line).collect();
    let keys = &Setting::KeyLeft.spec().kind;
    format!("{lines}\nA key setting takes {keys}.\n")
}

fn help_line(setting: Setting) -> String {
    let default = match &setting.spec().default {
        None | Some(Value::Text(_) | Value::Modes(_)) => String::new(),
        Some(value) => format!(" [{value}]"),
    };
    format!("  --{setting:<20}{}{default}\n", setting.help())
}
