//! The settings, one short sheet at a time. Each change is stored as it is made.

mod binding;
mod picture;
mod sheets;
mod strip;

use crate::clock::Stopwatch;
use crate::config::{Kind, Setting, THEMES, Value};
use crate::game::{Amount, Limits, Setup, ms_in, seconds, ticks_in};
use crate::input::{Key, Press, Shortcut};
use crate::locale::{Line, Phrase, Words};
use crate::storage::Choice;
use crate::ui::menu::{Reading, cycle};
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, Services};
use crate::view::Frame;
use alloc::string::ToString;
use alloc::{boxed::Box, vec::Vec};
use binding::{Capture, Loss};
use sheets::{Sheet, Topic, names_pad};
use strip::Strip;

const PERCENT_STEP: i32 = 10;
const RESET: Shortcut = Shortcut::first([Key::Delete, Key::Backspace]);
/// A pad has no key that cancels, so the wait for a key ends by itself.
const CAPTURE_TICKS: u32 = seconds(5);

struct SettingsScreen {
    sheet: &'static Sheet,
    topics: Vec<Topic>,
    /// The setting that is waiting for a key, and for how long it has.
    capture: Option<(Setting, Capture, Stopwatch)>,
    /// The setting last bound, and what that did to another.
    loss: Option<(Setting, Loss)>,
    strip: Strip,
    /// The game that is paused behind this screen.
    paused: Option<Setup>,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    open_sheet(Sheet::first(services), None, services)
}

/// Over a paused game it has only the settings that work in that game.
pub fn open_over(paused: &Setup, services: &Services) -> Box<dyn Screen> {
    open_sheet(Sheet::first(services), Some(paused.clone()), services)
}

/// The keys of two players at one keyboard.
pub fn open_for_two(services: &Services) -> Box<dyn Screen> {
    open_sheet(&sheets::TWO_PLAYERS, None, services)
}

fn open_sheet(
    sheet: &'static Sheet,
    paused: Option<Setup>,
    services: &Services,
) -> Box<dyn Screen> {
    Box::new(SettingsScreen {
        sheet,
        topics: sheet.offered(paused.as_ref(), services),
        capture: None,
        loss: None,
        strip: Strip::new(&services.settings),
        paused,
    })
}

impl Screen for SettingsScreen {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let row = |&topic| match topic {
            Topic::Is(setting) => {
                let is_waiting = self.capture.is_some_and(|(waiting, ..)| waiting == setting);
                setting_row(setting, is_waiting, services)
            }
            Topic::TryHandling => Row::explained(words, Phrase::TryIt, Phrase::AboutTryIt),
            Topic::More(sheet) => Row::new(sheet.name(services))
                .with_note(words.get(sheet.note))
                .leading_on(),
        };
        self.topics.iter().map(row).collect()
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        match (input, self.selected(menu)) {
            (Input::Pressed(press), _) if self.capture.is_some() => self.take_key(press, services),
            (Input::Pressed(press), Some(Topic::Is(setting))) if press.is(RESET) => {
                if let Some(default) = services.settings.default_of(setting).cloned() {
                    self.change(setting, default, services);
                    services.events.push(AppEvent::MenuChosen);
                }
                Command::Done
            }
            (Input::Chosen(_), Some(Topic::Is(setting))) => self.turn(setting, 0, services),
            (Input::Chosen(_), Some(Topic::More(sheet))) => {
                Command::Open(open_sheet(sheet, self.paused.clone(), services))
            }
            (Input::Turned { step, .. }, Some(Topic::Is(setting))) => {
                self.turn(setting, step, services)
            }
            (Input::HeldChanged, _) => {
                self.steer_strip(menu, services);
                Command::Pass
            }
            (Input::Updated, _) => {
                self.strip.follow(&services.settings);
                Command::Pass
            }
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, menu: &Menu, services: &mut Services) -> Command {
        self.steer_strip(menu, services);
        self.strip.tick();
        let given_up = self.capture.take_if(|(.., waited)| {
            waited.tick();
            waited.ticks() >= CAPTURE_TICKS
        });
        given_up.map_or(Command::Pass, |_| Command::Done)
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        self.capture?.2.until(CAPTURE_TICKS)
    }

    fn message(&self, services: &Services) -> Option<Line> {
        Some(services.words().line(services.notice.config_failure()?))
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        picture::draw(frame, menu, services, self);
    }
}

impl SettingsScreen {
    fn selected(&self, menu: &Menu) -> Option<Topic> {
        Some(self.topics[menu.cursor()?])
    }

    /// A pointer has buttons of its own on the strip, so it need not select the row.
    fn steer_strip(&mut self, menu: &Menu, services: &Services) {
        let is_selected = matches!(self.selected(menu), Some(Topic::TryHandling));
        self.strip
            .steer(is_selected || services.hand().points(), services);
    }

    fn change(&mut self, setting: Setting, value: Value, services: &mut Services) {
        if let Value::Keys(keys) = value {
            self.loss = binding::bind(setting, keys.to_vec(), services).map(|loss| (setting, loss));
            return;
        }
        // Whoever turns to the sound wants to hear it, and may have no mute key.
        if matches!(setting, Setting::Sound | Setting::Volume) && services.is_muted() {
            services.storage.choose(Choice::Muted(false));
        }
        services.change_setting(setting, value);
        self.strip.follow(&services.settings);
    }

    /// Left or right on a setting's row or, with a `step` of 0, the confirm key.
    fn turn(&mut self, setting: Setting, step: i32, services: &mut Services) -> Command {
        if let (Kind::Keys(..), 0..) = (&setting.spec().kind, step) {
            let capture = if step == 0 {
                Capture::Replace
            } else {
                Capture::Add
            };
            self.capture = Some((setting, capture, Stopwatch::default()));
        }
        if let Some(value) = turned(setting, step, services) {
            self.change(setting, value, services);
        }
        // A switch would flicker under a held key, and a key's row would bind it.
        match setting.spec().kind.limits() {
            Some(Limits::Range { .. }) => Command::Repeat,
            _ => Command::Done,
        }
    }

    /// Binds the key that was waited for, unless it is one that cancels.
    fn take_key(&mut self, press: Press, services: &mut Services) -> Command {
        let captured = self
            .capture
            .take()
            .filter(|_| !matches!(press.key, Key::Escape | Key::Other));
        if let Some((setting, capture, _)) = captured {
            let keys = binding::with_key(press.key, capture, setting, &services.settings);
            self.change(setting, Value::of_keys(&keys), services);
            services.events.push(AppEvent::MenuChosen);
        }
        Command::Done
    }
}

/// The value that a step leads to, if it is a new one.
fn turned(setting: Setting, step: i32, services: &Services) -> Option<Value> {
    let settings = &services.settings;
    let onward = if step < 0 { -1 } else { 1 };
    let kind = &setting.spec().kind;
    match (kind, kind.limits()) {
        (Kind::Theme, _) => {
            let theme = THEMES[cycle(settings.theme_number(), onward, THEMES.len())];
            Some(Value::Text(theme.into()))
        }
        (Kind::Languages, _) => Some(services.languages.turned_setting(onward, settings)),
        (_, Some(Limits::Switch)) => Some(Value::switch(!settings.is_on(setting))),
        (_, Some(Limits::Range { min, max, unit })) if step != 0 => {
            let old = settings.number(setting)?;
            let new = match unit {
                // Only whole ticks make a difference, so a step is one.
                "ms" => ms_in(ticks_in(old).saturating_add_signed(step)),
                _ => old.saturating_add_signed(step * PERCENT_STEP),
            };
            let new = u64::from(new).clamp(min, max);
            // At the end of its range nothing was chosen, and the value may be a flag's.
            (new != old.into()).then_some(Value::number(new))
        }
        _ => None,
    }
}

fn setting_row(setting: Setting, is_waiting: bool, services: &Services) -> Row {
    let words = services.words();
    let about = Phrase::of_setting(setting).and_then(|(_, about)| about);
    let mut row = Row::new(words.setting_with_term(setting))
        .with_note(about.map_or("", |about| words.get(about)));
    row.reading = services.settings.get(setting).map(|value| match value {
        Value::Keys(_) if is_waiting => Reading::Keys {
            caps: "?".into(),
            is_unbound: false,
        },
        Value::Keys(keys) => Reading::Keys {
            caps: words.caps(keys, names_pad(services)).to_string(),
            is_unbound: !keys.iter().any(|key| key.is_at_hand(names_pad(services))),
        },
        _ => Reading::Dial(in_words(words, setting, value).to_string()),
    });
    row
}

fn in_words(words: &Words, setting: Setting, value: &Value) -> Line {
    let kind = &setting.spec().kind;
    match (value, kind, kind.limits()) {
        (Value::Amount(Amount::Switch(true)), ..) => words.line(Phrase::On),
        (Value::Amount(Amount::Switch(false)), ..) => words.line(Phrase::Off),
        (Value::Text(name), Kind::Theme, _) => words.line(Phrase::of_theme(name)),
        (_, Kind::Languages, _) => words.line(Phrase::LanguageName),
        (.., Some(Limits::Range { unit: "ms", .. })) => words.with(Phrase::NMilliseconds, &[value]),
        (.., Some(Limits::Range { unit: "%", .. })) => words.with(Phrase::NPercent, &[value]),
        _ => Line::of(value),
    }
}
