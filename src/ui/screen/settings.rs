//! The settings screen. Each change is stored as it is made.

use crate::config::{Kind, MAX_KEYS, Panel, Setting, Settings, Value};
use crate::game::{Limits, ms_in, ticks_in};
use crate::input::Key;
use crate::ui::command::Command;
use crate::ui::menu::{Choice, Row};
use alloc::vec::Vec;

const OPTIONS: [Setting; 6] = [
    Setting::Das,
    Setting::Arr,
    Setting::SoftDrop,
    Setting::Ghost,
    Setting::Effects,
    Setting::Patterns,
];

pub fn settings_rows(settings: &Settings) -> Vec<Row> {
    let keys = Setting::controls(Panel::Desktop)
        .map(|(setting, _)| setting)
        .filter(|&setting| setting != Setting::KeyMute);
    let row = |setting| Row {
        command: Command::Setting(setting),
        choice: settings.get(setting).cloned().map(Choice::Setting),
    };
    OPTIONS.into_iter().chain(keys).map(row).collect()
}

/// The value one step left or right, if there is one.
pub fn adjusted(setting: Setting, step: i32, settings: &Settings) -> Option<Value> {
    match setting.spec().kind {
        Kind::Switch => Some(Value::Switch(!settings.is_on(setting))),
        Kind::Amount(Limits::Range { min, max, .. }) => {
            let ms = settings.number(setting)?;
            // Only whole ticks make a difference, so a step is one.
            let stepped = ms_in(ticks_in(ms).saturating_add_signed(step));
            let stepped = u64::from(stepped).clamp(min, max);
            // At the end of its range nothing was chosen, and the value may be a flag's.
            (stepped != ms.into()).then_some(Value::number(stepped))
        }
        _ => None,
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    /// The keys pressed so far, while a button is being rebound.
    pub captured: Option<Vec<Key>>,
}

impl SettingsScreen {
    /// The confirm key on a row. Returns the setting's new value, if it has one.
    pub fn choose(&mut self, setting: Setting, settings: &Settings) -> Option<Value> {
        match setting.spec().kind {
            Kind::Switch => return adjusted(setting, 1, settings),
            Kind::Keys(..) => self.captured = Some(Vec::new()),
            _ => {}
        }
        None
    }

    /// Whether a key is for [`key`](Self::key), and not for the menu.
    pub fn takes(&self, key: Key) -> bool {
        self.captured.is_some() || matches!(key, Key::Backspace | Key::Delete)
    }

    /// Returns the new value of the selected setting, if it has one.
    pub fn key(&mut self, key: Key, setting: Setting) -> Option<Value> {
        let Some(mut keys) = self.captured.take() else {
            return setting.spec().default.clone();
        };
        if key == Key::Escape {
            return None;
        }
        if key == Key::Enter || keys.contains(&key) {
            return (!keys.is_empty()).then(|| Value::Keys(keys.into()));
        }
        if key != Key::Other && keys.len() < MAX_KEYS {
            keys.push(key);
        }
        self.captured = Some(keys);
        None
    }
}
