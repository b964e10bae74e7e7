//! The settings in force: flags over the config file over the defaults.

mod config;
mod print;

pub use config::rewrite;

use super::controls::{DESKTOP, KIOSK};
use crate::error::{Error, error};
use crate::game::Setup;
use crate::key::Key;
use crate::mode::Mode;
use crate::setting::{Setting, Value};
use crate::text::Quoted;
use alloc::vec::Vec;

/// In rising order of priority.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    File,
    Flag,
}

/// The settings of an [`App`](crate::App), by the names that the config file and the flags use.
///
/// It prints as a commented config file that lists them all.
///
/// ```
/// # use tetraframe::Settings;
/// let mut settings = Settings::default();
/// let warnings = settings.load(b"ghost = off\nidle = soon\n");
/// assert_eq!(warnings[0].to_string(), "line 2: idle must be 5 to 3600 s, not 'soon'");
/// settings.set("kiosk", "on")?;
/// assert!(settings.to_string().contains("\nghost = off\n"));
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    layers: [[Value; Setting::ALL.len()]; 2],
    sections: [[Value; Setting::OF_MODE.len()]; Mode::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            layers: [const { [const { Value::Unset }; _] }; _],
            sections: [const { [const { Value::Unset }; _] }; _],
        }
    }
}

impl Settings {
    /// Sets one value as a flag does: it wins over the config file and is never stored.
    ///
    /// # Errors
    /// The name is unknown or the value is not allowed; the error says what is.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let setting = find(name)?;
        self.put(Layer::Flag, setting, setting.parse(value)?);
        Ok(())
    }

    fn seen_from(&self, layer: Layer, setting: Setting) -> &Value {
        let given = self.layers[..=layer as usize]
            .iter()
            .rev()
            .map(|values| &values[setting as usize]);
        first_set(given).unwrap_or(&setting.spec().default)
    }

    pub(crate) fn get(&self, setting: Setting) -> &Value {
        self.seen_from(Layer::Flag, setting)
    }

    /// A key does one thing, so binding it takes it from its rivals. Returns those that lost one.
    fn put(&mut self, layer: Layer, setting: Setting, value: Value) -> Vec<Setting> {
        let mut losers = Vec::new();
        if let Value::Keys(taken) = &value {
            for rival in rivals(setting) {
                if let Value::Keys(keys) = self.seen_from(layer, rival)
                    && keys.iter().any(|key| taken.contains(key))
                {
                    let kept = keys
                        .iter()
                        .copied()
                        .filter(|key| !taken.contains(key))
                        .collect();
                    self.layers[layer as usize][rival as usize] = Value::Keys(kept);
                    losers.push(rival);
                }
            }
        }
        self.layers[layer as usize][setting as usize] = value;
        losers
    }

    /// A change made on the settings screen. Returns what the config file must now say.
    pub(crate) fn change(&mut self, setting: Setting, value: &Value) -> Vec<(Setting, Value)> {
        let mut changed = self.put(Layer::File, setting, value.clone());
        changed.push(setting);
        // A flag must not go on hiding the change.
        self.put(Layer::Flag, setting, value.clone());
        changed
            .into_iter()
            .map(|setting| (setting, self.seen_from(Layer::File, setting).clone()))
            .collect()
    }

    /// The other setting that `key` would be taken from.
    pub(crate) fn clash(&self, setting: Setting, key: Key) -> Option<Setting> {
        rivals(setting).find(|&rival| self.keys(rival).contains(&key))
    }

    pub(crate) fn number(&self, setting: Setting) -> u32 {
        self.get(setting).number().unwrap_or(0) as u32
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        matches!(self.get(setting), Value::Switch(true))
    }

    pub(crate) fn is_kiosk(&self) -> bool {
        self.is_on(Setting::Kiosk)
    }

    pub(crate) fn keys(&self, setting: Setting) -> &[Key] {
        match self.get(setting) {
            Value::Keys(keys) => keys,
            _ => &[],
        }
    }

    pub(crate) fn text(&self, setting: Setting) -> &str {
        match self.get(setting) {
            Value::Text(text) => text,
            _ => "",
        }
    }

    /// The modes on offer; never none.
    pub(crate) fn modes(&self) -> &[Mode] {
        match self.get(Setting::Modes) {
            Value::Modes(modes) if self.is_kiosk() => modes,
            _ => Mode::ALL,
        }
    }

    pub(crate) fn has_chosen_seed(&self) -> bool {
        self.get(Setting::Seed).number().is_some()
    }

    /// As given: a level meant for one mode may be out of another's range.
    pub(crate) fn given_setup(&self, mode: Mode) -> Setup {
        Setting::OF_GAME
            .iter()
            .fold(Setup::new(mode), |setup, &setting| {
                let [file, flag] = self
                    .layers
                    .each_ref()
                    .map(|values| values.get(setting as usize));
                let given = [
                    flag,
                    self.sections[mode as usize].get(setting as usize),
                    file,
                ];
                setup.with(
                    setting,
                    first_set(given.into_iter().flatten())
                        .cloned()
                        .unwrap_or(Value::Unset),
                )
            })
    }

    /// The game these settings describe, with its level brought into the mode's range.
    pub(crate) fn setup(&self, mode: Mode) -> Setup {
        let setup = self.given_setup(mode);
        match setup
            .rules()
            .levels
            .starts()
            .zip(setup.number(Setting::Level))
        {
            Some(((min, max), level)) => setup.level((level as u32).clamp(min, max)),
            None => setup,
        }
    }
}

fn first_set<'a>(mut values: impl Iterator<Item = &'a Value>) -> Option<&'a Value> {
    values.find(|value| !matches!(value, Value::Unset))
}

/// The other key settings that are in force together with `setting`.
fn rivals(setting: Setting) -> impl Iterator<Item = Setting> {
    let group = if KIOSK.iter().any(|binding| binding.setting == setting) {
        KIOSK
    } else {
        DESKTOP
    };
    group
        .iter()
        .map(|binding| binding.setting)
        .filter(move |&other| other != setting)
}

fn find(name: &str) -> Result<Setting, Error> {
    Setting::from_name(name).ok_or_else(|| {
        error!(
            "unknown setting {}; the settings are {}",
            Quoted(name),
            crate::text::Spaced(Setting::ALL)
        )
    })
}
