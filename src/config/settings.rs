//! The settings in force: flags over the config file over the defaults.

use super::schema::{NAME, Setting};
use super::value::{Kind, Panel, Value};
use crate::bot::Level;
use crate::error::Error;
use crate::game::{Amount, Mode, Setup};
use crate::input::{Action, Bindings, Control, Key, Nav};
use crate::raster::Font;
use alloc::{boxed::Box, string::String, vec::Vec};

/// These cannot be rebound, so that no setting can lock a player out of the menus.
const MENU_KEYS: [(Key, Control); 9] = [
    (Key::Left, Control::NONE.with_nav(Nav::Left)),
    (Key::Right, Control::NONE.with_nav(Nav::Right)),
    (Key::Up, Control::NONE.with_nav(Nav::Up)),
    (Key::Down, Control::NONE.with_nav(Nav::Down)),
    (Key::Enter, Control::NONE.with_nav(Nav::Confirm)),
    (Key::Pad(1), Control::NONE.with_nav(Nav::Confirm)),
    (Key::PadStart, Control::NONE.with_nav(Nav::Confirm)),
    (Key::Pad(2), Control::NONE.with_nav(Nav::Back)),
    (Key::Escape, Control::of(Action::Pause).with_nav(Nav::Back)),
];
const FULLSCREEN_KEY: (Key, Control) = (Key::F(11), Control::of(Action::Fullscreen));

/// In rising order of priority.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    File,
    Flag,
}

/// What the phrase files say in one language.
#[derive(Clone, Debug)]
pub struct Wording {
    /// Empty for what they say in all.
    pub language: String,
    /// A place for each phrase.
    pub texts: Vec<Option<String>>,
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
    /// Boxed, since few are given.
    layers: [[Option<Box<Value>>; Setting::ALL.len()]; 2],
    pub(super) sections: [[Option<Amount>; Setting::OF_MODE.len()]; Mode::ALL.len()],
    pub(crate) wordings: Vec<Wording>,
    pub(crate) font: Font,
    pub(crate) locale: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            layers: [const { [const { None }; _] }; _],
            sections: [[None; _]; _],
            wordings: Vec::new(),
            font: Font::default(),
            locale: String::new(),
        }
    }
}

impl Settings {
    /// Sets one value as a flag does: it wins over the config file and is never stored.
    ///
    /// # Errors
    /// The name is unknown or the value is not allowed; the error says what is.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let setting = Setting::find(name)?;
        self.set_flag(setting, Some(setting.parse(value)?));
        Ok(())
    }

    /// With no value, the file's or the default holds again.
    pub(crate) fn set_flag(&mut self, setting: Setting, value: Option<Value>) {
        let is_given = value.is_some();
        // Keys that come back must be taken from their rivals too.
        if let Some(value) = value.or_else(|| self.seen_from(Layer::File, setting).cloned()) {
            self.put(Layer::Flag, setting, value);
        }
        if !is_given {
            self.layers[Layer::Flag as usize][setting as usize] = None;
        }
    }

    fn seen_from(&self, layer: Layer, setting: Setting) -> Option<&Value> {
        self.layers[..=layer as usize]
            .iter()
            .rev()
            .find_map(|values| values[setting as usize].as_deref())
            .or(setting.spec().default.as_ref())
    }

    pub(crate) fn get(&self, setting: Setting) -> Option<&Value> {
        self.seen_from(Layer::Flag, setting)
    }

    /// Whether it is anything but a default.
    pub(crate) fn is_given(&self, setting: Setting) -> bool {
        self.layers
            .iter()
            .any(|values| values[setting as usize].is_some())
    }

    /// The same for one of [`Setting::OF_MODE`], in a mode.
    pub(crate) fn is_given_for(&self, mode: Mode, setting: Setting) -> bool {
        self.is_given(setting) || self.sections[mode as usize][setting as usize].is_some()
    }

    /// A key does one thing, so binding it takes it from its rivals. Returns those that lost one.
    pub(super) fn put(&mut self, layer: Layer, setting: Setting, value: Value) -> Vec<Setting> {
        let mut losers = Vec::new();
        for rival in rivals(setting) {
            let keys = self.seen_from(layer, rival).map_or(&[][..], Value::keys);
            let mut kept = keys.to_vec();
            kept.retain(|key| !value.keys().contains(key));
            if kept.len() < keys.len() {
                self.layers[layer as usize][rival as usize] =
                    Some(Box::new(Value::Keys(kept.into())));
                losers.push(rival);
            }
        }
        self.layers[layer as usize][setting as usize] = Some(Box::new(value));
        losers
    }

    /// A change made by the player. Returns what the config file must now say.
    pub(crate) fn change(&mut self, setting: Setting, value: Value) -> Vec<(Setting, Value)> {
        let mut changed = self.put(Layer::File, setting, value.clone());
        changed.push(setting);
        // A flag must not go on hiding the change.
        self.put(Layer::Flag, setting, value);
        changed
            .into_iter()
            .filter_map(|setting| Some((setting, self.seen_from(Layer::File, setting)?.clone())))
            .collect()
    }

    /// The other setting that `key` would be taken from.
    pub(crate) fn clash(&self, setting: Setting, key: Key) -> Option<Setting> {
        rivals(setting).find(|&rival| self.keys(rival).contains(&key))
    }

    /// `None` for a setting that is unset, or no number.
    pub(crate) fn number(&self, setting: Setting) -> Option<u32> {
        Some(self.get(setting)?.amount()?.number()? as u32)
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some(&Value::switch(true))
    }

    pub(crate) fn keys(&self, setting: Setting) -> &[Key] {
        self.get(setting).map_or(&[], Value::keys)
    }

    pub(crate) fn text(&self, setting: Setting) -> &str {
        match self.get(setting) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// Never empty.
    pub(crate) fn title(&self) -> &str {
        match self.text(Setting::Title).trim() {
            "" => NAME,
            title => title,
        }
    }

    pub(crate) fn asks_for_touch(&self) -> bool {
        self.is_on(Setting::Touch) || self.is_on(Setting::TouchButtons)
    }

    pub(crate) fn bot(&self) -> Option<Level> {
        self.number(Setting::Bot).map(Level::new)
    }

    /// Never none.
    pub(crate) fn modes(&self) -> &[Mode] {
        match self.get(Setting::Modes) {
            Some(Value::Modes(modes)) => modes,
            _ => Mode::ALL,
        }
    }

    pub(crate) fn bindings(&self, panel: Panel) -> Bindings {
        let mut rows = Vec::new();
        for (setting, control) in Setting::controls(panel) {
            rows.extend(self.keys(setting).iter().map(|&key| (key, control)));
        }
        Bindings(match panel {
            Panel::Halves => {
                let alone = self.bindings(Panel::Desktop).0.into_iter();
                let shared = alone.filter(|row| !matches!(row.1.action, Some(Action::Play(_))));
                rows.extend(shared);
                rows
            }
            Panel::Desktop => [&MENU_KEYS[..], &rows, &[FULLSCREEN_KEY]].concat(),
            Panel::Cabinet => rows,
        })
    }

    /// As given: a level meant for one mode may be out of another's range.
    pub(crate) fn given_setup(&self, mode: Mode) -> Setup {
        self.apply(Setup::new(mode), false)
    }

    /// The second player's game in a match: `first`'s board, with their own handling.
    pub(crate) fn second_setup(&self, first: &Setup) -> Setup {
        self.apply(first.bare(), true)
    }

    fn apply(&self, mut setup: Setup, is_second: bool) -> Setup {
        let (mode, all) = (setup.mode, Setting::ALL.iter());
        for &setting in all.filter(|setting| setting.spec().is_second == is_second) {
            let in_layer = |layer: Layer| {
                self.layers[layer as usize][setting as usize]
                    .as_ref()?
                    .amount()
            };
            let in_section = || *self.sections[mode as usize].get(setting as usize)?;
            let given = in_layer(Layer::Flag)
                .or_else(in_section)
                .or_else(|| in_layer(Layer::File));
            if let (Some(param), Some(amount)) = (setting.spec().param, given) {
                setup = setup.with(param, amount);
            }
        }
        setup
    }

    /// The game these settings describe, with its level brought into the mode's range.
    pub(crate) fn setup(&self, mode: Mode) -> Setup {
        let setup = self.given_setup(mode);
        let level = setup.level;
        setup.nearest_level(level)
    }
}

/// The other key settings that are in force together with `setting`.
fn rivals(setting: Setting) -> impl Iterator<Item = Setting> {
    let panel = match setting.spec().kind {
        Kind::Keys(panel, _) => Some(panel),
        _ => None,
    };
    let controls = panel.into_iter().flat_map(Setting::controls);
    controls
        .map(|(other, _)| other)
        .filter(move |&other| other != setting)
}
