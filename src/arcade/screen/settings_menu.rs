//! The settings screen. Each change is stored as it is made.

use super::Go;
use crate::arcade::Shared;
use crate::arcade::controls::{DESKTOP, Nav, Press, cycle};
use crate::game::{TICKS_PER_SECOND, ticks_in};
use crate::key::Key;
use crate::setting::{Kind, MAX_KEYS, Setting, Value};
use alloc::vec::Vec;

const OPTIONS: [Setting; 6] = [
    Setting::Das,
    Setting::Arr,
    Setting::SoftDrop,
    Setting::Ghost,
    Setting::Effects,
    Setting::Patterns,
];

#[derive(Default)]
pub struct SettingsMenu {
    pub row: usize,
    /// The keys pressed so far, while a button is being rebound.
    pub captured: Option<Vec<Key>>,
}

impl SettingsMenu {
    pub fn rows() -> impl Iterator<Item = Setting> {
        OPTIONS
            .into_iter()
            .chain(DESKTOP.iter().map(|binding| binding.setting))
    }

    pub fn setting(&self) -> Setting {
        Self::rows().nth(self.row).unwrap_or(OPTIONS[0])
    }

    pub(super) fn key(&mut self, press: Press, shared: &mut Shared) -> Option<Go> {
        let setting = self.setting();
        let value = match (
            press.nav,
            shared.settings.get(setting),
            &setting.spec().kind,
        ) {
            _ if self.captured.is_some() => self.capture(press.key)?,
            _ if matches!(press.key, Key::Backspace | Key::Delete) => {
                setting.spec().default.clone()
            }
            (Some(Nav::Back), ..) => return Some(Go::Title),
            (Some(nav @ (Nav::Up | Nav::Down)), ..) => {
                self.row = cycle(self.row, nav.along()?, Self::rows().count());
                return None;
            }
            (Some(Nav::Confirm), Value::Keys(_), _) => {
                self.captured = Some(Vec::new());
                return None;
            }
            (Some(_), Value::Switch(on), _) => {
                shared.keyboard.stop_repeating();
                Value::Switch(!on)
            }
            // Only whole ticks make a difference, so a step is one.
            (Some(nav), &Value::Number(ms), &Kind::Number { min, max, .. }) => {
                let ticks = ticks_in(ms as u32).saturating_add_signed(nav.across()?);
                let stepped = u64::from((ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND)
                    .clamp(min, max);
                // At the end of its range nothing was chosen, and the value may be a flag's.
                (stepped != ms).then_some(Value::Number(stepped))?
            }
            _ => return None,
        };
        let edits = shared.settings.change(setting, &value);
        shared.shelf.store_settings(edits);
        None
    }

    /// Returns the new keys once Enter, or one of them again, ends the list.
    fn capture(&mut self, key: Key) -> Option<Value> {
        let keys = self.captured.as_mut()?;
        if key == Key::Escape || key == Key::Enter || keys.contains(&key) {
            return self
                .captured
                .take()
                .filter(|keys| key != Key::Escape && !keys.is_empty())
                .map(|keys| Value::Keys(keys.into()));
        }
        if key != Key::Other && keys.len() < MAX_KEYS {
            keys.push(key);
        }
        None
    }
}
