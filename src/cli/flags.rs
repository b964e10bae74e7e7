//! The settings as flags.

use crate::config::{Kind, Setting, Value};
use crate::game::Limits;
use crate::text::append;
use alloc::string::String;
use core::fmt::Display;

/// What the setting of this name may be, if there is one.
pub fn allowed(name: &str) -> Option<&'static dyn Display> {
    Some(&Setting::from_name(name)?.spec().kind)
}

pub fn is_switch(name: &str) -> bool {
    let limits = Setting::from_name(name).and_then(|setting| setting.spec().kind.limits());
    matches!(limits, Some(Limits::Switch))
}

/// The settings' part of `--help`.
pub fn settings_help() -> String {
    let mut help = String::new();
    for setting in Setting::ALL {
        let spec = setting.spec();
        append!(help, "  --{setting:<20}{}", setting.help());
        if !matches!(spec.kind, Kind::Keys(..)) {
            append!(help, ": {}", spec.kind);
        }
        match &spec.default {
            None | Some(Value::Text(_) | Value::Modes(_)) => {}
            Some(value) => append!(help, " [{value}]"),
        }
        help.push('\n');
    }
    append!(
        help,
        "\nA key setting takes {}.\n",
        Setting::KeyLeft.spec().kind
    );
    help
}
