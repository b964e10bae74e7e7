//! What every screen is given: all that outlasts any one of them.

use super::devices::Devices;
use super::event::Events;
use super::languages::Languages;
use super::notice::Notice;
use super::offers::Offers;
use super::policy::Policy;
use super::reports::Reports;
use crate::clock::Stopwatch;
use crate::config::{Panel, Seed, Setting, Settings, Value};
use crate::error::{Error, error};
use crate::game::{Mode, Rules, Setup};
use crate::input::{Hand, Pointers, Press};
use crate::locale::{Phrase, Words};
use crate::play::{Round, Series};
use crate::storage::{Choice, Keeps, Storage, Table};
use crate::view::Frame;
use crate::view::arena::Arena;
use crate::view::surround::Surround;

/// These decide what is read and stored.
const FIXED_AT_START: [Setting; 6] = [
    Setting::Kiosk,
    Setting::Scoreboard,
    Setting::Logo,
    Setting::Recording,
    Setting::Phrases,
    Setting::Font,
];

pub struct Services {
    /// Change one with [`change_setting`](Self::change_setting), which stores it too.
    pub settings: Settings,
    pub policy: Policy,
    pub languages: Languages,
    pub storage: Storage,
    pub events: Events,
    pub reports: Reports,
    pub notice: Notice,
    pub devices: Devices,
    pub pointers: Pointers,
    /// The time since a key went down, or a finger did something.
    pub idle: Stopwatch,
    /// Asks for [`Input::Save`](super::Input::Save). A tick must not allocate, so it cannot save.
    pub is_save_due: bool,
    /// Whether staff are waiting to hear that what they removed has gone from storage.
    pub awaits_removal: bool,
    /// Whether the host can download a file, pick one and copy a link.
    pub has_files: bool,
    rng: fastrand::Rng,
}

impl Services {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let policy = Policy::new(&settings);
        let mut services = Self {
            languages: Languages::new(&settings, &policy),
            storage: Storage::new(
                Keeps {
                    choices: policy.remembers,
                    days: policy.ranks_days,
                    replays: settings.is_on(Setting::Recording),
                    initials: settings.is_on(Setting::Initials),
                    staff: policy.is_unattended && !settings.keys(Setting::StaffKey).is_empty(),
                },
                seed,
            ),
            events: Events::new(),
            reports: Reports::default(),
            notice: Notice::default(),
            devices: Devices::new(&settings, &policy),
            pointers: Pointers::new(settings.asks_for_touch()),
            idle: Stopwatch::default(),
            is_save_due: false,
            awaits_removal: false,
            has_files: false,
            rng: fastrand::Rng::with_seed(seed),
            settings,
            policy,
        };
        services.pass_on_settings();
        services
    }

    /// The language on screen.
    pub fn words(&self) -> &Words {
        &self.languages.words
    }

    pub fn offers(&self) -> Offers<'_> {
        Offers {
            settings: &self.settings,
            policy: &self.policy,
            storage: &self.storage,
        }
    }

    /// Gives a game a fresh seed, unless the settings name one.
    pub fn seeded(&mut self, setup: Setup) -> Setup {
        setup.seed(match self.settings.chosen_seed() {
            Some(Seed::Number(number)) => number,
            Some(Seed::Daily) => self.storage.date().as_number(),
            None => self.random_seed(),
        })
    }

    pub fn random_seed(&mut self) -> u64 {
        self.rng.u64(..)
    }

    /// One of the operator's lines, in the language on screen, if there is one.
    pub fn own_line(&self, setting: Setting) -> Option<&str> {
        let line = self.settings.line_in(self.languages.code(), setting);
        (self.policy.is_unattended && !line.is_empty()).then_some(line)
    }

    /// Whether there is a mode, a rival or a language to choose before a game.
    pub fn has_title(&self) -> bool {
        let has_one_game = matches!(self.policy.modes[..], [only] if !Rules::of(only).has_rival);
        !has_one_game || self.languages.has_choice()
    }

    /// How loud it is, in percent.
    pub fn volume(&self) -> u32 {
        let usual = self.usual_volume();
        match self.is_muted() {
            true => 0,
            false => self.storage.staff_volume(usual).unwrap_or(usual),
        }
    }

    fn usual_volume(&self) -> u32 {
        self.settings.number(Setting::Volume).unwrap_or(0)
    }

    pub fn set_staff_volume(&mut self, percent: u32) {
        self.storage.set_staff_volume(percent, self.usual_volume());
    }

    pub fn hand(&self) -> Hand {
        match (self.pointers.is_in_use, self.pointers.has_touch) {
            (true, true) => Hand::Finger,
            (true, false) => Hand::Mouse,
            (false, _) if self.devices.is_pad_in_use => Hand::Pad,
            (false, _) => Hand::Keys,
        }
    }

    /// Whether there is reason to think that the player has a keyboard.
    pub fn has_keyboard(&self) -> bool {
        self.devices.has_keyboard || matches!(self.hand(), Hand::Keys | Hand::Mouse)
    }

    /// Whether a friend has something to play with.
    pub fn seats_two(&self) -> bool {
        match (self.policy.stations, self.policy.panel) {
            (Some(stations), _) => stations > 1,
            (None, Panel::Cabinet) => self.devices.has_second(),
            (None, _) => self.has_keyboard() || self.devices.has_pad(),
        }
    }

    pub fn is_muted(&self) -> bool {
        self.storage.choices().has(Choice::Muted(true))
    }

    /// Whether a press is a cabinet's second start button, and a match is on offer.
    pub fn asks_for_match(&self, press: Press) -> bool {
        self.policy.panel == Panel::Cabinet
            && self.devices.is_second_start(press)
            && self.policy.stations != Some(1)
            && self.policy.modes.contains(&Mode::Versus)
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.policy.is_unattended || self.settings.is_on(Setting::Fullscreen)
    }

    /// How long a kiosk that is left alone has until its attract cycle.
    pub fn ticks_to_attract(&self) -> Option<u32> {
        Some(self.idle.left_of(self.policy.idle_ticks?))
    }

    /// Forgets all that a kiosk's last visitor chose.
    pub fn end_visit(&mut self) {
        self.storage.forget_choices();
        self.devices.forget_side();
        self.pointers.is_in_use = self.pointers.has_touch;
        self.languages.choose(0, &self.settings);
    }

    /// A change made by the player, which is stored.
    pub fn change_setting(&mut self, setting: Setting, value: Value) {
        let edits = self.settings.change(setting, value);
        self.storage.store_settings(edits);
        self.follow(setting);
    }

    /// Takes those settings of a config file that the settings screen could have made, unless they have
    /// been given here.
    pub fn restore_settings(&mut self, config: &str) {
        let mut theirs = Settings::default();
        theirs.load(config.as_bytes());
        for &setting in Setting::ALL {
            let is_new = theirs.is_given(setting) && !self.settings.is_given(setting);
            if let Some(value) = theirs
                .get(setting)
                .filter(|_| is_new && Phrase::of_setting(setting).is_some())
            {
                self.change_setting(setting, value.clone());
            }
        }
    }

    /// Says something in the status line.
    pub fn say(&mut self, phrase: Phrase) {
        self.notice.say(self.words().get(phrase).into());
    }

    /// A change made by the host, which is not stored. With no value, it takes one back.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Error> {
        let setting = Setting::find(name)?;
        if FIXED_AT_START.contains(&setting) {
            return Err(error!("{setting} can only be set before the app is made"));
        }
        let value = value.map(|text| setting.parse(text)).transpose()?;
        if let (Setting::Language, Some(Value::Text(codes))) = (setting, &value)
            && let Some(code) = self.settings.unknown_language(codes)
        {
            return Err(error!("there is no language {code}"));
        }
        self.settings.set_flag(setting, value);
        self.follow(setting);
        // Only the host can say what the screen is. A player who turns the buttons off still has a thumb.
        if matches!(setting, Setting::Touch | Setting::TouchButtons) {
            self.pointers.set_touch(self.settings.asks_for_touch());
        }
        Ok(())
    }

    /// Brings whatever is made from a setting up to date.
    fn follow(&mut self, setting: Setting) {
        self.policy = Policy::new(&self.settings);
        self.pass_on_settings();
        self.devices.rebind(&self.settings, &self.policy);
        match setting {
            Setting::Language => self.languages = Languages::new(&self.settings, &self.policy),
            Setting::Rude => self.storage.sync_scores(),
            _ => {}
        }
    }

    fn pass_on_settings(&mut self) {
        self.reports.is_on = self.settings.is_on(Setting::Events);
        self.storage.keeps.initials = self.settings.is_on(Setting::Initials);
        self.storage.day_starts_hour = self.policy.day_starts_hour;
        self.storage.hidden.clone_from(&self.policy.rude);
    }

    /// How the screen is shared out between a person's round and its buttons.
    pub fn surround(&self, frame: &Frame<'_>, round: &Round, series: Option<&Series>) -> Surround {
        let has_buttons = self.policy.has_menus || round.game().rules().has_undo;
        let has_thumbs = self.settings.is_on(Setting::TouchButtons)
            && !series.is_some_and(Series::is_between_friends);
        Surround::new(frame, has_buttons, has_thumbs)
    }

    /// How a person's round is shown, in play and at its end: beside the best game of its table.
    pub fn arena<'a>(
        &'a self,
        round: &'a Round,
        series: Option<&'a Series>,
        table: Option<Table>,
    ) -> Arena<'a> {
        let mut arena = Arena::new(round, &self.settings);
        arena.series = series;
        let playfield = &mut arena.playfield;
        // Finesse counts keys, which a pointer does not press.
        playfield.shows_feedback &= self.policy.coaches && !self.hand().points();
        playfield.best = table.and_then(|table| self.storage.scores().top(&table).first());
        playfield.best_stats = self.storage.best_pace().map(|pace| &pace.stats);
        arena
    }
}
