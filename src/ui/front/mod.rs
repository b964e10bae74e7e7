//! The state behind the picture. The files beside this one each add a part of its behaviour.

mod commands;
mod games;
mod keys;
mod pointer;
mod tell;
mod time;
mod versus;

use super::command::Command;
use super::event::Events;
use super::languages::Languages;
use super::menu::Menu;
use super::notice::Notice;
use super::pointer::Pointers;
use super::policy::Policy;
use super::screen::{Browsing, Screen, Title, Viewer};
use crate::config::{Setting, Settings, Value};
use crate::error::{Error, error};
use crate::input::{Bindings, Device, Held};
use crate::storage::{Keeps, Request, Storage};
use alloc::{boxed::Box, vec::Vec};
use tell::Told;

pub use tell::volume;

/// So that a pad's first press in play does not allocate.
const EXPECTED_PADS: usize = 4;
/// These decide what is read and stored.
const FIXED_AT_START: [Setting; 4] = [
    Setting::Kiosk,
    Setting::Recording,
    Setting::Phrases,
    Setting::Font,
];

/// A screen with its menu, which may have no rows.
pub struct Page {
    pub screen: Screen,
    pub menu: Menu,
}

pub struct Ui {
    pub settings: Settings,
    pub policy: Policy,
    pub languages: Languages,
    pub storage: Storage,
    pub page: Page,
    pub notice: Notice,
    pub pointers: Pointers,
    pub events: Events,
    pub has_quit: bool,
    /// Since a key last went down, or a finger did something.
    pub idle_ticks: u32,
    /// The pages that this one was opened from, the first at the bottom.
    beneath: Vec<Page>,
    browsing: Browsing,
    bindings: Bindings,
    /// Those of a keyboard at which two play.
    shared_bindings: Bindings,
    has_second_stick: bool,
    /// The side of a cabinet that a game with no friend belongs to: the last one used before it,
    /// or else the first one used in it.
    own_side: Option<usize>,
    held: Held,
    pads: Vec<Device>,
    rng: fastrand::Rng,
    pub is_muted: bool,
    told: Told,
}

impl Page {
    fn new(screen: Screen) -> Self {
        Self {
            screen,
            menu: Menu::default(),
        }
    }
}

impl Ui {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let policy = Policy::new(&settings);
        let mut ui = Self {
            storage: Storage::new(Keeps {
                choices: policy.remembers,
                days: policy.ranks_days,
                replays: settings.is_on(Setting::Recording),
            }),
            languages: Languages::new(&settings, &policy),
            browsing: Browsing::default(),
            page: Page::new(Screen::Title),
            notice: Notice::default(),
            pointers: Pointers::new(settings.asks_for_touch()),
            events: Events::new(),
            has_quit: false,
            idle_ticks: 0,
            beneath: Vec::new(),
            bindings: settings.bindings(policy.panel),
            shared_bindings: settings.bindings(policy.panel.shared()),
            has_second_stick: false,
            own_side: None,
            held: Held::new(policy.stuck_ticks),
            pads: Vec::with_capacity(EXPECTED_PADS),
            rng: fastrand::Rng::with_seed(seed),
            is_muted: false,
            told: Told::default(),
            settings,
            policy,
        };
        ui.run(match ui.policy.idle_ticks {
            Some(_) => Command::Attract,
            None => Command::MainMenu,
        });
        ui
    }

    pub fn title(&self) -> Title<'_> {
        Title {
            browsing: self.browsing,
            settings: &self.settings,
            policy: &self.policy,
            languages: &self.languages,
            storage: &self.storage,
            seats_two: self.seats_two(),
        }
    }

    pub fn has_pad(&self) -> bool {
        !self.pads.is_empty()
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.policy.is_unattended || self.settings.is_on(Setting::Fullscreen)
    }

    pub fn poll(&mut self) -> Option<Request> {
        // The save is written out here, not when it falls due, so that a tick allocates nothing.
        self.save_if_due();
        self.storage.poll()
    }

    pub fn finish(&mut self, request: Request, worked: bool) {
        self.notice.report(&request, worked);
        let replay = self.storage.finish(request, worked);
        if let (Some(replay), Screen::Scores(_)) = (replay, &self.page.screen) {
            self.open(Screen::Viewer(Box::new(Viewer::new(replay))));
        }
        self.settle();
    }

    /// Shows a screen that can be backed out of.
    fn open(&mut self, screen: Screen) {
        let last = core::mem::replace(&mut self.page, Page::new(screen));
        self.beneath.push(last);
        self.held.stop_repeating();
    }

    /// Shows a screen in place of all others. No game is lost by it.
    fn replace(&mut self, screen: Screen) {
        self.open(screen);
        while let Some(page) = self.beneath.pop() {
            self.leave(page.screen);
        }
        self.tell_stopped();
    }

    fn change_setting(&mut self, setting: Setting, value: Value) {
        let edits = self.settings.change(setting, value);
        self.storage.store_settings(edits);
        self.follow(setting);
    }

    /// A change made by the host, which is not stored.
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
        self.settle();
        Ok(())
    }

    /// Brings whatever is made from a setting up to date.
    fn follow(&mut self, setting: Setting) {
        self.policy = Policy::new(&self.settings);
        self.bindings = self.settings.bindings(self.policy.panel);
        self.shared_bindings = self.settings.bindings(self.policy.panel.shared());
        match setting {
            Setting::Language => self.languages = Languages::new(&self.settings, &self.policy),
            Setting::Touch | Setting::TouchButtons => {
                self.pointers.set_touch(self.settings.asks_for_touch())
            }
            _ => {}
        }
        if let Screen::Settings(screen) = &mut self.page.screen {
            screen.follow(&self.settings);
        }
    }

    /// Brings the menu and the events up to date, after anything that may have changed the screen.
    fn settle(&mut self) {
        let rows = match &self.page.screen {
            Screen::Title => self.title().rows(),
            Screen::Play(play) => play.rows(&self.policy),
            Screen::Results(results) => results.rows(&self.policy),
            Screen::Scores(list) => list.rows(self.storage.scores()),
            Screen::Settings(screen) => screen.rows(&self.settings),
            Screen::Join(_)
            | Screen::Help
            | Screen::Viewer(_)
            | Screen::Demo(_)
            | Screen::Attract(_) => Vec::new(),
        };
        self.page.menu.set_rows(rows);
        if matches!(self.page.screen, Screen::Title) {
            let command = self.title().first_command();
            self.page.menu.suggest(command);
        }
        if let Screen::Play(play) = &self.page.screen {
            self.storage.fetch_best_pace(play.table);
        }
        self.tell_volume();
        self.tell_game_time();
    }
}
