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
            let mut kept = Vec::new();
            for key in keys.iter().filter(|key| !value.keys().contains(key)) {
                kept.push(*key);
            }
            if kept.len() < keys.len() {
                self.layers[layer as usize][rival as usize] = Some(Box::new(Value::of_keys(&kept)));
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
        let mut edits = Vec::new();
        for &setting in &changed {
            if let Some(value) = self.seen_from(Layer::File, setting) {
                edits.push((setting, value.clone()));
            }
        }
        edits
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
        matches!(self.get(setting), Some(Value::Amount(Amount::Switch(true))))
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
        if panel == Panel::Desktop {
            rows.extend_from_slice(&MENU_KEYS);
        }
        for (setting, control) in Setting::controls(panel) {
            for &key in self.keys(setting) {
                rows.push((key, control));
            }
        }
        match panel {
            Panel::Desktop => rows.push(FULLSCREEN_KEY),
            // Two players share all of a desktop's keys but those that play.
            Panel::Halves => {
                for &(key, control) in &self.bindings(Panel::Desktop).0 {
                    if !matches!(control.action, Some(Action::Play(_))) {
                        rows.push((key, control));
                    }
                }
            }
            Panel::Cabinet => {}
        }
        Bindings(rows)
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
        for &setting in Setting::ALL {
            let param = match setting.spec().kind {
                Kind::Game(param) if !is_second => param,
                Kind::SecondGame(param) if is_second => param,
                _ => continue,
            };
            if let Some(amount) = self.given_amount(setup.mode, setting) {
                setup = setup.with(param, amount);
            }
        }
        setup
    }

    /// A flag wins over the mode's section, and that over the top of the file.
    fn given_amount(&self, mode: Mode, setting: Setting) -> Option<Amount> {
        let index = setting as usize;
        let in_layer = |layer: Layer| self.layers[layer as usize][index].as_ref()?.amount();
        in_layer(Layer::Flag)
            .or_else(|| *self.sections[mode as usize].get(index)?)
            .or_else(|| in_layer(Layer::File))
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
    let is_rival = move |other: &Setting| match (&setting.spec().kind, &other.spec().kind) {
        (Kind::Keys(panel, _), Kind::Keys(its_panel, _)) => panel == its_panel && *other != setting,
        _ => false,
    };
    Setting::ALL.iter().copied().filter(is_rival)
}
