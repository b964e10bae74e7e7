//! The title menu: the game to go on with, the groups of games, and the way to every other screen.

mod daily;
mod languages;
mod picture;

use super::games::{self, GameRow};
use super::{help, join, learn, progress, scores, settings};
use crate::game::Mode;
use crate::input::Nav;
use crate::locale::{Line, Phrase};
use crate::storage::Saved;
use crate::ui::menu::cycle;
use crate::ui::{AppEvent, Command, Input, Menu, Row, Screen, Services, Start};
use crate::view::Frame;
use alloc::string::ToString;
use alloc::{boxed::Box, vec::Vec};

/// A row that opens another screen. A kiosk has none of these.
#[derive(Clone, Copy)]
struct Door {
    label: Phrase,
    note: Phrase,
    open: fn(&mut Services) -> Box<dyn Screen>,
}

#[rustfmt::skip]
const DOORS: &[Door] = &[
    Door { label: Phrase::Learn, note: Phrase::AboutLearn, open: learn::open },
    Door { label: Phrase::Progress, note: Phrase::AboutProgress, open: progress::open },
    Door { label: Phrase::HighScores, note: Phrase::AboutScores, open: scores::open },
    Door { label: Phrase::Settings, note: Phrase::AboutSettings, open: settings::open },
    Door { label: Phrase::Help, note: Phrase::AboutHelp, open: help::open },
];

/// Modes that share a row, which opens a list of them. A mode in no group has a row of its own.
struct Group {
    name: Phrase,
    modes: &'static [Mode],
}

#[rustfmt::skip]
const GROUPS: &[Group] = &[
    Group { name: Phrase::ModernGames, modes: &[Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Practice] },
    Group { name: Phrase::ClassicGames, modes: &[Mode::Classic, Mode::Matrix, Mode::Table, Mode::Retro] },
];
/// With no more modes than these on offer, each has a row of its own.
const MOST_UNGROUPED: usize = 5;

impl Group {
    fn offered(&self, services: &Services) -> Vec<Mode> {
        let modes = self.modes.iter().copied();
        modes
            .filter(|mode| services.policy.modes.contains(mode))
            .collect()
    }
}

/// What a row stands for.
enum Topic {
    Continue,
    /// The game last played, or the one to begin with, if it is inside a group.
    Usual(Mode),
    Group(&'static Group),
    Game(GameRow),
    Daily,
    Language,
    Door(Door),
    Quit,
}

struct Title {
    /// Which of the saves the player has turned to.
    save: Option<usize>,
    /// Whether the languages are boxes, and so have no row. The hand can change at any time, but this
    /// only with an input, after which the rows are asked for again.
    has_boxes: bool,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    Box::new(Title {
        save: None,
        has_boxes: languages::suit_boxes(services),
    })
}

impl Screen for Title {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let topics = self.topics(services).into_iter();
        topics.map(|topic| self.row(topic, services)).collect()
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        let command = match input {
            Input::Pressed(press) if services.asks_for_match(press) => join::offer(None, services),
            Input::Pressed(press) if press.nav == Some(Nav::Back) => {
                // There is nothing to go back to, so the cursor goes to Quit or comes back into view.
                if services.policy.offers_quit {
                    menu.select(menu.rows().len() - 1);
                    services.events.push(AppEvent::MenuMoved);
                } else {
                    menu.step(0);
                }
                Command::Done
            }
            Input::Chosen(row) => self.choose(&self.topics(services)[row], services),
            Input::Turned { row, step } => self.turn(&self.topics(services)[row], step, services),
            Input::OwnTarget(language) => {
                services.languages.choose(language, &services.settings);
                Command::Done
            }
            _ => Command::Pass,
        };
        self.has_boxes = languages::suit_boxes(services);
        command
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let boxes = if self.has_boxes {
            &services.languages.offered[..]
        } else {
            &[]
        };
        picture::draw(frame, menu, services, boxes);
    }
}

impl Title {
    fn topics(&self, services: &Services) -> Vec<Topic> {
        let mut topics = Vec::new();
        if self.save(services).is_some() {
            topics.push(Topic::Continue);
        }
        let mut ungrouped = services.policy.modes.clone();
        if ungrouped.len() > MOST_UNGROUPED {
            let (usual, first_group) = (services.offers().usual(), topics.len());
            for group in GROUPS.iter().filter(|it| it.offered(services).len() > 1) {
                topics.push(Topic::Group(group));
                ungrouped.retain(|mode| !group.modes.contains(mode));
            }
            if !ungrouped.contains(&usual) {
                topics.insert(first_group, Topic::Usual(usual));
            }
        }
        topics.extend(
            GameRow::all_of(&ungrouped, services)
                .into_iter()
                .map(Topic::Game),
        );
        if daily::is_offered(services) {
            topics.push(Topic::Daily);
        }
        if services.languages.has_choice() && !self.has_boxes {
            topics.push(Topic::Language);
        }
        if services.policy.has_menus {
            topics.extend(DOORS.iter().copied().map(Topic::Door));
        }
        if services.policy.offers_quit {
            topics.push(Topic::Quit);
        }
        topics
    }

    fn row(&self, topic: Topic, services: &Services) -> Row {
        let words = services.words();
        match topic {
            Topic::Continue => self.continue_row(services),
            Topic::Usual(mode) => {
                let name = words.get(Phrase::of_game(&services.offers().setup(mode)));
                Row {
                    label: words.with(Phrase::PlayGame, &[&name]).to_string(),
                    reading: None,
                    ..GameRow::Game(mode).row(services)
                }
            }
            Topic::Group(group) => {
                let mut names = Line::EMPTY;
                for mode in group.offered(services) {
                    names.push_after(", ", &words.get(Phrase::of_mode(mode)));
                }
                Row::new(words.get(group.name))
                    .with_note(names)
                    .leading_on()
            }
            Topic::Game(game) => game.row(services),
            Topic::Daily => daily::row(services),
            Topic::Language => Row::new(words.get(Phrase::Language))
                .with_dial(Some(words.get(Phrase::LanguageName)))
                .with_note(languages::names(&services.languages)),
            Topic::Door(door) => Row::explained(words, door.label, door.note),
            Topic::Quit => Row::explained(words, Phrase::Quit, Phrase::AboutQuit),
        }
    }

    fn continue_row(&self, services: &Services) -> Row {
        let words = services.words();
        let mut row = Row::new(words.get(Phrase::Continue));
        let Some(saved) = self.save(services) else {
            return row;
        };
        let last = services.offers().last_played();
        row.is_suggested = last.is_none_or(|last| last == saved.game.mode());
        row.verb = Phrase::HintPlay;
        let (name, kind) = match saved.is_position() {
            true => (Phrase::Position, Phrase::Position),
            false => (
                Phrase::of_game(&saved.replay.setup),
                Phrase::of_mode(saved.game.mode()),
            ),
        };
        let has_others = services.storage.saves().count() > 1;
        let (phrase, figure) = match saved.game.lines_left() {
            Some(lines) if saved.game.rules().is_race() => (Phrase::AboutContinueRace, lines),
            _ => (Phrase::AboutContinue, saved.game.stats().score),
        };
        let note = words.with(phrase, &[&words.get(name), &figure]);
        if !has_others {
            row.aside = words.get(kind).into();
        }
        row.with_dial(has_others.then(|| words.get(kind)))
            .with_note(note)
    }

    /// The number of the save on offer: the one turned to, or else that of the mode last played.
    fn save_number(&self, services: &Services) -> usize {
        let storage = &services.storage;
        let last_mode = services.offers().last_played();
        let last = storage
            .saves()
            .position(|it| Some(it.game.mode()) == last_mode);
        let chosen = self.save.filter(|&number| number < storage.saves().count());
        chosen.or(last).unwrap_or(0)
    }

    /// The game that Continue opens.
    fn save<'a>(&self, services: &'a Services) -> Option<&'a Saved> {
        services.storage.saves().nth(self.save_number(services))
    }

    fn choose(&self, topic: &Topic, services: &mut Services) -> Command {
        match *topic {
            Topic::Continue => match self.save(services) {
                Some(saved) => Command::Start(Start::Save(Box::new(saved.clone()))),
                None => Command::Pass,
            },
            Topic::Usual(mode) => GameRow::Game(mode).start(services),
            Topic::Group(group) => {
                Command::Open(games::open(group.name, &group.offered(services), services))
            }
            Topic::Game(game) => game.start(services),
            Topic::Daily => daily::start(services),
            Topic::Language => next_language(1, services),
            Topic::Door(door) => Command::Open((door.open)(services)),
            Topic::Quit => Command::Quit,
        }
    }

    fn turn(&mut self, topic: &Topic, step: i32, services: &mut Services) -> Command {
        match *topic {
            Topic::Continue => {
                let count = services.storage.saves().count();
                self.save = Some(cycle(self.save_number(services), step, count));
                Command::Repeat
            }
            Topic::Game(game) => game.turn(step, services),
            Topic::Language => next_language(step, services),
            _ => Command::Pass,
        }
    }
}

fn next_language(step: i32, services: &mut Services) -> Command {
    services.languages.turn(step, &services.settings);
    Command::Done
}
