//! The title menu: the games on offer, and the way to every other screen.

mod languages;
mod picture;

use super::{help, join, scores, settings};
use crate::bot::Level;
use crate::game::{Mode, Param, Rules};
use crate::input::Nav;
use crate::locale::{Line, Phrase};
use crate::storage::{Choice, Saved};
use crate::ui::menu::{cycle, neighbour};
use crate::ui::{AppEvent, Command, Input, Menu, Offer, Row, Screen, Services, Start};
use crate::view::Frame;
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
    Door { label: Phrase::HighScores, note: Phrase::AboutScores, open: scores::open },
    Door { label: Phrase::Settings, note: Phrase::AboutSettings, open: settings::open },
    Door { label: Phrase::Help, note: Phrase::AboutHelp, open: help::open },
];

/// These modes share one row.
const ORIGINALS: [Mode; 3] = [Mode::Classic, Mode::Matrix, Mode::Table];
const SPRINT_GOALS: [u32; 3] = [20, 40, 100];
const DIG_GOALS: [u32; 3] = [10, 18, 100];

/// What a row stands for.
enum Topic {
    Continue,
    Game(Offer),
    Language,
    Door(Door),
    Quit,
}

/// What left and right change in a game's row, with its value.
enum Dial {
    /// Which of the original modes, from 1.
    Style(usize),
    Level(u32),
    Goal(u32),
    /// The bot's level, or none for a friend.
    Rival(Option<Level>),
}

/// It holds what the player has turned to and is not worth storing.
#[derive(Default)]
struct Title {
    original: Option<Mode>,
    /// Which of the saves is on offer.
    save: Option<usize>,
}

pub fn open(_: &mut Services) -> Box<dyn Screen> {
    Box::new(Title::default())
}

impl Screen for Title {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let topics = self.topics(services).into_iter();
        topics.map(|topic| self.row(topic, services)).collect()
    }

    fn input(&mut self, input: Input, menu: &mut Menu, services: &mut Services) -> Command {
        match input {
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
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        picture::draw(frame, menu, services);
    }
}

impl Title {
    fn topics(&self, services: &Services) -> Vec<Topic> {
        let mut topics = Vec::new();
        if self.save(services).is_some() {
            topics.push(Topic::Continue);
        }
        let originals = originals(services);
        for offer in services.offers().all() {
            if originals.first() == Some(&offer.mode) {
                let shown = self.original.unwrap_or(services.offers().usual().mode);
                let mode = Some(shown).filter(|mode| originals.contains(mode));
                topics.push(Topic::Game(mode.map_or(offer, Offer::of)));
            } else if !originals.contains(&offer.mode) {
                topics.push(Topic::Game(offer));
            }
        }
        if services.languages.has_choice() {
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
        let plain = |label, note| Row::new(words.get(label)).with_note(words.get(note));
        match topic {
            Topic::Continue => self.continue_row(services),
            Topic::Game(offer) => Row {
                verb: Phrase::HintPlay,
                is_suggested: offer == services.offers().usual(),
                ..game_row(offer, services)
            },
            Topic::Language => Row::new(words.get(Phrase::Language))
                .with_dial(Some(words.get(Phrase::LanguageName)))
                .with_note(languages::names(&services.languages)),
            Topic::Door(door) => plain(door.label, door.note),
            Topic::Quit => plain(Phrase::Quit, Phrase::AboutQuit),
        }
    }

    fn continue_row(&self, services: &Services) -> Row {
        let words = services.words();
        let mut row = Row::new(words.get(Phrase::Continue));
        let Some(saved) = self.save(services) else {
            return row;
        };
        let last = services.offers().last_played();
        row.is_suggested = last.is_none_or(|last| last.mode == saved.game.mode());
        row.verb = Phrase::HintPlay;
        let (name, kind) = match saved.is_position() {
            true => (Phrase::Position, Phrase::Position),
            false => (
                Phrase::of_game(&saved.replay.setup),
                Phrase::of_mode(saved.game.mode()),
            ),
        };
        let has_others = services.storage.saves().count() > 1;
        let note = words.with(
            Phrase::AboutContinue,
            &[&words.get(name), &saved.game.stats().score],
        );
        row.with_dial(has_others.then(|| words.get(kind)))
            .with_note(note)
    }

    /// The number of the save on offer: the one turned to, or else that of the mode last played.
    fn save_number(&self, services: &Services) -> usize {
        let storage = &services.storage;
        let last_mode = services.offers().last_played().map(|offer| offer.mode);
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
            Topic::Game(offer) if Rules::of(offer.mode).has_rival => {
                join::offer(rival(services), services)
            }
            Topic::Game(offer) => Command::Start(Start::Game(services.offers().setup(offer))),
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
            }
            Topic::Game(offer) => self.turn_game(offer, step, services),
            Topic::Language => return next_language(step, services),
            Topic::Door(_) | Topic::Quit => return Command::Pass,
        }
        Command::Repeat
    }

    fn turn_game(&mut self, offer: Offer, step: i32, services: &mut Services) {
        let mode = offer.mode;
        let choice = match dial(offer, services) {
            None => return,
            Some(Dial::Style(_)) => {
                self.original = Some(neighbour(&originals(services), mode, step));
                return;
            }
            Some(Dial::Level(level)) => {
                let setup = services.offers().setup(offer);
                Choice::Level(
                    mode,
                    setup.nearest_level(level.saturating_add_signed(step)).level,
                )
            }
            Some(Dial::Goal(lines)) => {
                Choice::Goal(mode, neighbour(&goals(mode, services), lines, step))
            }
            Some(Dial::Rival(rival)) => {
                let lowest = u32::from(!services.seats_two());
                let levels: Vec<_> = (lowest..=Level::HIGHEST).collect();
                Choice::Level(
                    mode,
                    neighbour(&levels, rival.map_or(0, Level::number), step),
                )
            }
        };
        services.storage.choose(choice);
    }
}

fn next_language(step: i32, services: &mut Services) -> Command {
    services.languages.turn(step, &services.settings);
    Command::Done
}

fn game_row(offer: Offer, services: &Services) -> Row {
    let words = services.words();
    let label = if offer.is_endless {
        Phrase::Endless
    } else {
        Phrase::of_mode(offer.mode)
    };
    let dial = dial(offer, services);
    let note = match (&dial, services.storage.replaced_by_new(offer.mode)) {
        (Some(Dial::Rival(None)), _) => words.line(Phrase::AboutFriend),
        (_, Some(saved)) => {
            let name = words.get(Phrase::of_game(&saved.replay.setup));
            words.with(Phrase::ReplacesSave, &[&name])
        }
        (_, None) => words.about(&services.offers().setup(offer)),
    };
    let value: Option<Line> = dial.map(|dial| match dial {
        Dial::Style(number) => words.numbered(Phrase::StyleN, number as u32),
        Dial::Level(level) => words.numbered(Phrase::LevelN, level),
        Dial::Goal(0) => words.line(Phrase::Endless),
        Dial::Goal(lines) => words.numbered(Phrase::NLines, lines),
        Dial::Rival(None) => words.line(Phrase::Friend),
        Dial::Rival(Some(level)) => words.numbered(Phrase::BotN, level.number()),
    });
    Row::new(words.get(label)).with_dial(value).with_note(note)
}

fn dial(offer: Offer, services: &Services) -> Option<Dial> {
    let (offers, originals) = (services.offers(), originals(services));
    let setup = offers.setup(offer);
    if let Some(index) = originals.iter().position(|&mode| mode == offer.mode) {
        (originals.len() > 1).then_some(Dial::Style(index + 1))
    } else if setup.rules().has_rival {
        Some(Dial::Rival(rival(services)))
    } else if setup.rules().is_race() {
        offers
            .may_choose_goal(offer.mode)
            .then_some(Dial::Goal(setup.goal_lines))
    } else {
        setup.number(Param::Level).map(Dial::Level)
    }
}

/// The original modes that are on offer.
fn originals(services: &Services) -> Vec<Mode> {
    let modes = services.policy.modes.iter().copied();
    modes.filter(|mode| ORIGINALS.contains(mode)).collect()
}

/// Who `versus` is against: the bot, or a friend. It is remembered as a level, with 0 for a friend.
fn rival(services: &Services) -> Option<Level> {
    let given = services.settings.bot();
    let mut choices = services.storage.choices().iter();
    let chosen = choices.find_map(|choice| match choice {
        Choice::Level(Mode::Versus, level)
            if given.is_none() || services.storage.is_fresh(choice) =>
        {
            Some(level)
        }
        _ => None,
    });
    match chosen {
        Some(0) if services.seats_two() => None,
        Some(level) => Some(Level::new(level)),
        None => given.or(Some(Level::new(1))),
    }
}

/// The goals of a race, in order.
fn goals(mode: Mode, services: &Services) -> Vec<u32> {
    let given = services.settings.setup(mode).goal_lines;
    let mut goals = Vec::from(if Rules::of(mode).digs {
        DIG_GOALS
    } else {
        SPRINT_GOALS
    });
    if !goals.contains(&given) {
        goals.insert(goals.partition_point(|&goal| goal < given), given);
    }
    goals
}
