//! The settings screen. Each change is stored as it is made.

mod picture;
mod strip;

use crate::config::{Kind, MAX_KEYS, Panel, Setting, Settings, THEMES, Value};
use crate::game::{Amount, Limits, Setup, ms_in, ticks_in};
use crate::input::Key;
use crate::locale::{Line, Phrase, Words};
use crate::ui::menu::{Reading, cycle};
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, Services};
use crate::view::Frame;
use alloc::string::ToString;
use alloc::{boxed::Box, vec::Vec};
use strip::Strip;

/// What a row stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Setting(Setting),
    /// The row whose left and right steer a piece.
    TryHandling,
    TwoPlayers,
}

/// The rows that come before the keys.
const OPTIONS: &[Topic] = &[
    Topic::Setting(Setting::Das),
    Topic::Setting(Setting::Arr),
    Topic::Setting(Setting::SoftDrop),
    Topic::TryHandling,
    Topic::Setting(Setting::Sound),
    Topic::Setting(Setting::Music),
    Topic::Setting(Setting::Volume),
    Topic::Setting(Setting::Ghost),
    Topic::Setting(Setting::Effects),
    Topic::Setting(Setting::Patterns),
    Topic::Setting(Setting::Theme),
    Topic::Setting(Setting::Language),
    Topic::Setting(Setting::Fullscreen),
    Topic::Setting(Setting::Feedback),
    Topic::Setting(Setting::DasCut),
    Topic::Setting(Setting::SoftDropCarry),
    Topic::Setting(Setting::SoftDropFirst),
    Topic::Setting(Setting::Irs),
    Topic::Setting(Setting::Ihs),
];
const PERCENT_STEP: i32 = 10;

/// How the next key changes the selected setting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Capture {
    /// The key stands in for the others on its kind of device.
    Replace,
    Add,
}

struct SettingsScreen {
    heading: Phrase,
    topics: Vec<Topic>,
    capture: Option<Capture>,
    /// The key last bound, and the setting that it was taken from.
    taken: Option<(Key, Setting)>,
    strip: Strip,
    /// The game that is paused behind this screen.
    paused: Option<Setup>,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    Box::new(SettingsScreen::new(
        Phrase::Settings,
        all_topics().collect(),
        services,
    ))
}

/// Over a paused game it has only the settings that work in that game.
pub fn open_over(paused: &Setup, services: &Services) -> Box<dyn Screen> {
    let topics = all_topics().filter(|&topic| works_in(topic, paused));
    Box::new(SettingsScreen {
        paused: Some(paused.clone()),
        ..SettingsScreen::new(Phrase::Settings, topics.collect(), services)
    })
}

/// The keys of two players at one keyboard, and the handling of the second.
pub fn open_for_two(services: &Services) -> Box<dyn Screen> {
    let of_players = Setting::ALL.iter().filter(|it| it.of_player().is_some());
    let topics = of_players.copied().map(Topic::Setting).collect();
    Box::new(SettingsScreen::new(Phrase::TwoPlayers, topics, services))
}

fn all_topics() -> impl Iterator<Item = Topic> {
    let keys = Setting::controls(Panel::Desktop).map(|(setting, _)| Topic::Setting(setting));
    OPTIONS
        .iter()
        .copied()
        .chain(keys)
        .chain([Topic::TwoPlayers])
}

fn works_in(topic: Topic, setup: &Setup) -> bool {
    let setting = match topic {
        Topic::Setting(setting) => setting,
        Topic::TryHandling => Setting::Das,
        Topic::TwoPlayers => return setup.rules().has_rival,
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

impl Screen for SettingsScreen {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let plain = |label, note| Row::new(words.get(label)).with_note(words.get(note));
        let row = |&topic| match topic {
            Topic::Setting(setting) => setting_row(setting, services),
            Topic::TryHandling => plain(Phrase::TryIt, Phrase::AboutTryIt),
            Topic::TwoPlayers => plain(Phrase::TwoPlayers, Phrase::AboutTwoPlayers),
        };
        self.topics.iter().map(row).collect()
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        match (input, self.selected(menu)) {
            (Input::Pressed(press), Topic::Setting(setting)) => {
                let value = match self.capture.take() {
                    Some(capture) => self.bind(press.key, capture, setting, &services.settings),
                    None if matches!(press.key, Key::Backspace | Key::Delete) => {
                        services.settings.default_of(setting).cloned()
                    }
                    None => return Command::Pass,
                };
                if let Some(value) = value {
                    self.change(setting, value, services);
                    services.events.push(AppEvent::MenuChosen);
                }
                Command::Done
            }
            (Input::Chosen(_), Topic::Setting(setting)) => self.turn(setting, 0, services),
            (Input::Chosen(_), Topic::TwoPlayers) => Command::Open(open_for_two(services)),
            (Input::Turned { step, .. }, Topic::Setting(setting)) => {
                self.turn(setting, step, services)
            }
            (Input::HeldChanged, topic) => {
                self.strip.steer(topic == Topic::TryHandling, services);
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
        self.strip
            .steer(self.selected(menu) == Topic::TryHandling, services);
        self.strip.tick();
        Command::Pass
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        picture::draw(frame, menu, services, self);
    }
}

impl SettingsScreen {
    fn new(heading: Phrase, topics: Vec<Topic>, services: &Services) -> Self {
        Self {
            heading,
            topics,
            capture: None,
            taken: None,
            strip: Strip::new(&services.settings),
            paused: None,
        }
    }

    fn selected(&self, menu: &Menu) -> Topic {
        self.topics[menu.cursor().unwrap_or(0)]
    }

    fn change(&mut self, setting: Setting, value: Value, services: &mut Services) {
        services.change_setting(setting, value);
        self.strip.follow(&services.settings);
    }

    /// Left or right on a setting's row or, with a `step` of 0, the confirm key.
    fn turn(&mut self, setting: Setting, step: i32, services: &mut Services) -> Command {
        match (&setting.spec().kind, step) {
            (Kind::Keys(..), 0) => self.capture = Some(Capture::Replace),
            (Kind::Keys(..), 1) => self.capture = Some(Capture::Add),
            _ => {}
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

    /// The setting's keys with `key` among them, unless that key cancels.
    fn bind(
        &mut self,
        key: Key,
        capture: Capture,
        setting: Setting,
        settings: &Settings,
    ) -> Option<Value> {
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

fn setting_row(setting: Setting, services: &Services) -> Row {
    let words = services.words();
    let mut label = Line::EMPTY;
    if let Some((seat, _)) = setting.of_player() {
        label = words.numbered(Phrase::ShortPlayerN, seat as u32 + 1);
    }
    label.push_after(" ", &words.setting(setting));
    let about = Phrase::of_setting(setting).and_then(|(_, about)| about);
    let mut row = Row::new(label).with_note(about.map_or("", |about| words.get(about)));
    row.reading = services.settings.get(setting).map(|value| match value {
        Value::Keys(keys) => {
            let has_pad = services.devices.has_pad();
            Reading::Keys {
                caps: words.caps(keys, has_pad).to_string(),
                is_unbound: keys.iter().all(|key| key.is_on_pad() && !has_pad),
            }
        }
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
