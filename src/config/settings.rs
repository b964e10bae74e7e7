//! The settings in force: flags over the config file over the defaults.

use super::kind::Kind;
use super::schema::{NAME, Setting};
use super::value::{Seed, Value};
use crate::bot::Level;
use crate::error::Error;
use crate::game::{Amount, Mode, Setup};
use crate::input::Key;
use crate::raster::{Font, Picture};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// Where a value was given. Each wins over those before it.
#[derive(Clone, Copy)]
pub enum GivenIn {
    Default,
    File,
    Flag,
}

type Values = BTreeMap<Setting, Value>;

/// What the phrase files say in one language.
#[derive(Clone, Debug)]
pub struct Wording {
    /// The language's code, or nothing for the lines that change every language.
    pub language: String,
    /// The text given for each phrase, in the order of the table of phrases.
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
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(super) flags: Values,
    /// What the config file says above its first section, and in each mode's section.
    file: Values,
    pub(super) sections: [Values; Mode::ALL.len()],
    /// What it says in each language's section, by the language's code.
    pub(crate) translations: BTreeMap<String, Values>,
    /// A host's own defaults, in place of those in the table of settings.
    defaults: Values,
    pub(crate) wordings: Vec<Wording>,
    pub(crate) font: Font,
    pub(crate) logo: Option<Picture>,
    pub(crate) locale: String,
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

    /// Gives a setting another default, for a host where the usual one does not suit. The config file
    /// and flags win over it, and the settings screen and [`App::unset`](crate::App::unset) go back
    /// to it. Its keys are taken from the other defaults, so give keys before you [`load`](Self::load).
    ///
    /// ```
    /// # use tetraframe::{App, Settings};
    /// let mut settings = Settings::default();
    /// settings.set_default("key-hint", "f1 x")?;
    /// let app = App::new(settings, 7);
    /// assert_eq!(app.get("key-cw").unwrap(), "up pad1");
    /// assert!(!app.is_set("key-hint"));
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn set_default(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let setting = Setting::find(name)?;
        self.put(GivenIn::Default, setting, setting.parse(value)?);
        // Keys that were given earlier win over the new default too.
        for given_in in [GivenIn::File, GivenIn::Flag] {
            for rival in rivals(setting) {
                if let Some(keys) = self.values_from(given_in).remove(&rival) {
                    self.put(given_in, rival, keys);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn default_of(&self, setting: Setting) -> Option<&Value> {
        self.defaults
            .get(&setting)
            .or(setting.spec().default.as_ref())
    }

    /// Sets a flag or, with no value, takes it away so that the file or the default holds again.
    pub(crate) fn set_flag(&mut self, setting: Setting, value: Option<Value>) {
        let is_given = value.is_some();
        // Keys that come back must be taken from their rivals too.
        if let Some(value) = value.or_else(|| self.without_flag(setting).cloned()) {
            self.put(GivenIn::Flag, setting, value);
        }
        if !is_given {
            self.flags.remove(&setting);
        }
    }

    pub(super) fn without_flag(&self, setting: Setting) -> Option<&Value> {
        self.file.get(&setting).or(self.default_of(setting))
    }

    pub(crate) fn get(&self, setting: Setting) -> Option<&Value> {
        self.flags
            .get(&setting)
            .or_else(|| self.without_flag(setting))
    }

    /// Whether a flag or the top of the config file gives this setting.
    pub(crate) fn is_given(&self, setting: Setting) -> bool {
        self.flags.contains_key(&setting) || self.file.contains_key(&setting)
    }

    /// As [`is_given`](Self::is_given), but the mode's own section counts too.
    pub(crate) fn is_given_for(&self, mode: Mode, setting: Setting) -> bool {
        self.given_for(mode, setting).is_some()
    }

    /// A flag wins over the mode's section, and that over the top of the file.
    pub(super) fn given_for(&self, mode: Mode, setting: Setting) -> Option<&Value> {
        let section = self.sections.get(mode as usize);
        let by_rank = [Some(&self.flags), section, Some(&self.file)];
        by_rank
            .into_iter()
            .flatten()
            .find_map(|values| values.get(&setting))
    }

    fn values_from(&mut self, given_in: GivenIn) -> &mut Values {
        match given_in {
            GivenIn::Default => &mut self.defaults,
            GivenIn::File => &mut self.file,
            GivenIn::Flag => &mut self.flags,
        }
    }

    /// Stores a value. A key does one thing, so binding it takes it from the setting's rivals.
    /// Returns the rivals that lost a key.
    pub(super) fn put(
        &mut self,
        given_in: GivenIn,
        setting: Setting,
        value: Value,
    ) -> Vec<Setting> {
        let mut losers = Vec::new();
        for rival in rivals(setting) {
            let in_force = match given_in {
                GivenIn::Default => self.default_of(rival),
                GivenIn::File => self.without_flag(rival),
                GivenIn::Flag => self.get(rival),
            };
            let keys = in_force.map_or(&[][..], Value::keys);
            let is_taken = |key: &Key| value.keys().contains(key);
            if keys.iter().any(is_taken) {
                let kept = keys.iter().copied().filter(|key| !is_taken(key)).collect();
                self.values_from(given_in).insert(rival, Value::Keys(kept));
                losers.push(rival);
            }
        }
        self.values_from(given_in).insert(setting, value);
        losers
    }

    /// Applies a change that the player made. Returns what the config file must now say.
    pub(crate) fn change(&mut self, setting: Setting, value: Value) -> Vec<(Setting, Value)> {
        let mut changed = self.put(GivenIn::File, setting, value.clone());
        changed.push(setting);
        // A flag must not go on hiding the change.
        self.put(GivenIn::Flag, setting, value);
        let edit = |setting| (setting, self.file[&setting].clone());
        changed.into_iter().map(edit).collect()
    }

    /// The other setting that `key` would be taken from.
    pub(crate) fn clash(&self, setting: Setting, key: Key) -> Option<Setting> {
        rivals(setting).find(|&rival| self.keys(rival).contains(&key))
    }

    /// A setting's number; `None` if it is unset or of another kind.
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
        self.get(setting).and_then(Value::text).unwrap_or("")
    }

    /// The name to show: the operator's, or else the game's own.
    pub(crate) fn title(&self) -> &str {
        match self.text(Setting::Title).trim() {
            "" => NAME,
            title => title,
        }
    }

    pub(crate) fn asks_for_touch(&self) -> bool {
        self.is_on(Setting::Touch) || self.is_on(Setting::TouchButtons)
    }

    pub(crate) fn chosen_seed(&self) -> Option<Seed> {
        match self.get(Setting::Seed)? {
            Value::DailySeed => Some(Seed::Daily),
            value => value.amount()?.number().map(Seed::Number),
        }
    }

    pub(crate) fn bot(&self) -> Option<Level> {
        Some(self.paced(Level::new(self.number(Setting::Bot)?)))
    }

    pub(crate) fn paced(&self, level: Level) -> Level {
        level.at_pace(self.number(Setting::Pace).unwrap_or(Level::USUAL_PACE))
    }

    /// The game that these settings describe. Its level may be out of range for this mode.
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
            let value = self.given_for(setup.mode, setting);
            if let Some(amount) = value.or(self.default_of(setting)).and_then(Value::amount) {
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

/// The other key settings that are in force together with `setting`. The staff's key is nobody's rival,
/// since taking a key from a visitor's button would give that button to the staff's screen.
fn rivals(setting: Setting) -> impl Iterator<Item = Setting> {
    let is_rival = move |other: &Setting| match (&setting.spec().kind, &other.spec().kind) {
        _ if [setting, *other].contains(&Setting::StaffKey) => false,
        (Kind::Keys(panel, _), Kind::Keys(its_panel, _)) => panel == its_panel && *other != setting,
        _ => false,
    };
    Setting::ALL.iter().copied().filter(is_rival)
}
