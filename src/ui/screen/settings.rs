//! The settings screen. Each change is stored as it is made.

use crate::config::{Kind, MAX_KEYS, Panel, Setting, Settings, THEMES, Value};
use crate::game::{Button, Game, Limits, MAX_WIDTH, Mode, Piece, Setup, ms_in, ticks_in};
use crate::input::{Key, Nav};
use crate::ui::command::Command;
use crate::ui::languages::Languages;
use crate::ui::menu::{Dial, Row, cycle};
use alloc::{vec, vec::Vec};

const OPTIONS: [Command; 19] = [
    Command::Setting(Setting::Das),
    Command::Setting(Setting::Arr),
    Command::Setting(Setting::SoftDrop),
    Command::TryHandling,
    Command::Setting(Setting::Sound),
    Command::Setting(Setting::Music),
    Command::Setting(Setting::Volume),
    Command::Setting(Setting::Ghost),
    Command::Setting(Setting::Effects),
    Command::Setting(Setting::Patterns),
    Command::Setting(Setting::Theme),
    Command::Setting(Setting::Language),
    Command::Setting(Setting::Fullscreen),
    Command::Setting(Setting::Feedback),
    Command::Setting(Setting::DasCut),
    Command::Setting(Setting::SoftDropCarry),
    Command::Setting(Setting::SoftDropFirst),
    Command::Setting(Setting::Irs),
    Command::Setting(Setting::Ihs),
];
const PERCENT_STEP: i32 = 10;

/// How the next key changes the selected setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    /// It stands in for the others on its kind of device.
    Replace,
    Add,
}

pub struct SettingsScreen {
    pub capture: Option<Capture>,
    /// The key last bound, and the setting that it was taken from.
    pub taken: Option<(Key, Setting)>,
    /// A real game, of which only the piece's column is shown.
    pub strip: Game,
    /// The game that is paused behind this screen.
    pub paused: Option<Setup>,
    /// Whether it lists the keys and handling of two players, in place of all else.
    pub is_for_two: bool,
}

fn strip(settings: &Settings) -> Game {
    let handling = settings.setup(Mode::Classic);
    let mut setup = Setup::new(Mode::Matrix).size(MAX_WIDTH / 2, 4);
    setup.pieces = vec![Piece::O];
    Game::from_checked(
        &setup
            .interval(60_000)
            .das(handling.das_ms)
            .arr(handling.arr_ms),
    )
}

impl SettingsScreen {
    pub fn new(settings: &Settings, paused: Option<Setup>) -> Self {
        Self {
            capture: None,
            taken: None,
            strip: strip(settings),
            paused,
            is_for_two: false,
        }
    }

    pub fn of_players(settings: &Settings) -> Self {
        Self {
            is_for_two: true,
            ..Self::new(settings, None)
        }
    }

    pub fn rows(&self, settings: &Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut add = |command| {
            let value = match command {
                Command::Setting(setting) => settings.get(setting).cloned(),
                _ => None,
            };
            if self.offers(command) {
                let dial = value.map(Dial::Setting);
                rows.push(Row { command, dial });
            }
        };
        if self.is_for_two {
            let of_players = Setting::ALL.iter().filter(|it| it.of_player().is_some());
            of_players.for_each(|&setting| add(Command::Setting(setting)));
        } else {
            OPTIONS.iter().for_each(|&command| add(command));
            Setting::controls(Panel::Desktop).for_each(|(key, _)| add(Command::Setting(key)));
            add(Command::PlayerSettings);
        }
        rows
    }

    /// Over a paused game, only what works in it.
    fn offers(&self, command: Command) -> bool {
        let Some(setup) = &self.paused else {
            return true;
        };
        let setting = match command {
            Command::Setting(setting) => setting,
            Command::PlayerSettings => return setup.rules().has_rival,
            _ => Setting::Das,
        };
        match (setting, &setting.spec().kind, setting.param()) {
            (_, _, Some(param)) => setup.get(param).is_some(),
            (_, Kind::Keys(_, control), _) => control
                .action
                .is_some_and(|action| action.works_in(setup.rules())),
            (Setting::Ghost, ..) => setup.rules().ghost,
            (Setting::Feedback, ..) => setup.rules().judges_finesse,
            _ => true,
        }
    }

    /// Left or right on a row, or with a `step` of 0 the confirm key. Returns the new value, if any.
    pub fn turn(
        &mut self,
        setting: Setting,
        step: i32,
        settings: &Settings,
        languages: &Languages,
    ) -> Option<Value> {
        let onward = if step < 0 { -1 } else { 1 };
        let kind = &setting.spec().kind;
        match (kind, kind.limits(), step) {
            (Kind::Theme, ..) => {
                let theme = THEMES[cycle(settings.theme_number(), onward, THEMES.len())];
                return Some(Value::Text(theme.into()));
            }
            (Kind::Languages, ..) => return Some(languages.turned_setting(onward, settings)),
            (_, Some(Limits::Switch), _) => {
                return Some(Value::switch(!settings.is_on(setting)));
            }
            (_, Some(Limits::Range { min, max, unit }), -1 | 1) => {
                let old = settings.number(setting)?;
                let new = match unit {
                    // Only whole ticks make a difference, so a step is one.
                    "ms" => ms_in(ticks_in(old).saturating_add_signed(step)),
                    _ => old.saturating_add_signed(step * PERCENT_STEP),
                };
                let new = u64::from(new).max(min).min(max);
                // At the end of its range nothing was chosen, and the value may be a flag's.
                return (new != old.into()).then_some(Value::number(new));
            }
            (Kind::Keys(..), _, 0) => self.capture = Some(Capture::Replace),
            (Kind::Keys(..), _, 1) => self.capture = Some(Capture::Add),
            _ => {}
        }
        None
    }

    /// Whether a key is for [`key`](Self::key), and not for the menu.
    pub fn takes(&self, key: Key) -> bool {
        self.capture.is_some() || matches!(key, Key::Backspace | Key::Delete)
    }

    /// Returns the new value of the selected setting, if it has one.
    pub fn key(&mut self, key: Key, setting: Setting, settings: &Settings) -> Option<Value> {
        let Some(capture) = self.capture.take() else {
            return setting.spec().default.clone();
        };
        if matches!(key, Key::Escape | Key::Other) {
            return None;
        }
        self.taken = settings.clash(setting, key).map(|rival| (key, rival));
        let mut keys = settings.keys(setting).to_vec();
        keys.retain(|&old| {
            old != key && (capture == Capture::Add || old.is_on_pad() != key.is_on_pad())
        });
        keys.truncate(MAX_KEYS - 1);
        // The first is the one that hints show, so a keyboard's keys come before a pad's.
        let index = keys.partition_point(|old| key.is_on_pad() || !old.is_on_pad());
        keys.insert(index, key);
        Some(Value::of_keys(&keys))
    }

    /// Takes up changed handling.
    pub fn follow(&mut self, settings: &Settings) {
        self.strip = strip(settings);
    }

    /// Steers the strip's piece by what is held.
    pub fn steer(&mut self, is_held: &dyn Fn(Button, Nav) -> bool) {
        for (direction, arrow) in [(Button::Left, Nav::Left), (Button::Right, Nav::Right)] {
            if is_held(direction, arrow) {
                self.strip.press(direction);
            } else {
                self.strip.release(direction);
            }
        }
    }

    /// Its time runs only while it is steered, so that the screen can rest.
    pub fn tick(&mut self, settings: &Settings) {
        if self.strip.is_pressed(Button::Left) || self.strip.is_pressed(Button::Right) {
            self.strip.tick();
        }
        if self.strip.stats().pieces() > 0 {
            self.follow(settings);
        }
    }
}
