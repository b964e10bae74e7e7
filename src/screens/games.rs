//! A group of games to choose from. The title borrows its rows.

use super::join;
use crate::bot::Level;
use crate::game::{Finish, Mode, Param, Rules};
use crate::locale::{Line, Phrase, result_of};
use crate::storage::{Choice, Table, Totals};
use crate::ui::menu::neighbour;
use crate::ui::{Command, Input, Menu, Row, Screen, Services, Start, draw_list_page};
use crate::view::Frame;
use crate::view::page::Hue;
use alloc::string::ToString;
use alloc::{boxed::Box, format, vec::Vec};

const SPRINT_GOALS: [u32; 3] = [20, 40, 100];
const DIG_GOALS: [u32; 3] = [10, 18, 100];
const ENDLESS: u32 = 0;

/// What a row stands for. Choosing either kind starts the game.
#[derive(Clone, Copy)]
pub enum GameRow {
    /// The game, with its goal, its rival or else its level to turn.
    Game(Mode),
    /// The level of a game that has a goal to turn as well.
    Level(Mode),
}

/// What left and right change in a row, with its value.
enum Dial {
    Level(u32),
    Goal(u32),
    /// The bot's level, or none for a friend.
    Rival(Option<Level>),
}

struct Games {
    name: Phrase,
    rows: Vec<GameRow>,
}

pub fn open(name: Phrase, modes: &[Mode], services: &Services) -> Box<dyn Screen> {
    let rows = GameRow::all_of(modes, services);
    Box::new(Games { name, rows })
}

impl Screen for Games {
    fn rows(&self, services: &Services) -> Vec<Row> {
        self.rows.iter().map(|row| row.row(services)).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Chosen(row) => self.rows[row].start(services),
            Input::Turned { row, step } => self.rows[row].turn(step, services),
            Input::Pressed(press) if services.asks_for_match(press) => join::offer(None, services),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        draw_list_page(frame, Hue::Blue, self.name, menu, services);
    }
}

impl GameRow {
    pub fn all_of(modes: &[Mode], services: &Services) -> Vec<Self> {
        let mut rows = Vec::new();
        for &mode in modes {
            rows.push(Self::Game(mode));
            let has_level = services.offers().setup(mode).get(Param::Level).is_some();
            if has_level && matches!(Self::Game(mode).dial(services), Some(Dial::Goal(_))) {
                rows.push(Self::Level(mode));
            }
        }
        rows
    }

    fn mode(self) -> Mode {
        let (Self::Game(mode) | Self::Level(mode)) = self;
        mode
    }

    fn dial(self, services: &Services) -> Option<Dial> {
        let setup = services.offers().setup(self.mode());
        let has_goal =
            setup.get(Param::Goal).is_some() && services.offers().may_choose_goal(setup.mode);
        match self {
            Self::Game(_) if setup.rules().has_rival => Some(Dial::Rival(rival(services))),
            Self::Game(_) if has_goal => Some(Dial::Goal(setup.goal_lines)),
            _ => setup.number(Param::Level).map(Dial::Level),
        }
    }

    pub fn row(self, services: &Services) -> Row {
        let (words, mode) = (services.words(), self.mode());
        let dial = self.dial(services);
        let is_for_friends = matches!(dial, Some(Dial::Rival(None)));
        let bot = if let Some(Dial::Rival(bot)) = dial {
            bot
        } else {
            None
        };
        let setup = services.offers().setup(mode);
        let name = match dial {
            Some(Dial::Goal(_)) => Phrase::of_mode(mode),
            _ => Phrase::of_game(&setup),
        };
        let value = dial.map(|dial| match dial {
            Dial::Level(level) => words.numbered(Phrase::LevelN, level),
            Dial::Goal(ENDLESS) => words.line(Phrase::Endless),
            Dial::Goal(lines) => words.numbered(Phrase::NLines, lines),
            Dial::Rival(None) => words.line(Phrase::Friend),
            Dial::Rival(Some(level)) => words.numbered(Phrase::BotN, level.number()),
        });
        let mut row = Row::new(words.get(name)).with_dial(value);
        row.verb = Phrase::HintPlay;
        if let Self::Level(_) = self {
            row.label = words.get(Phrase::StartLevel).into();
            let name = words.get(Phrase::of_mode(mode));
            return row.with_note(words.with(Phrase::AboutStartLevel, &[&name]));
        }
        let table = services.offers().table(mode);
        if let Some(prize) = services.offers().prize(&table) {
            row.aside = words.with(Phrase::PrizeN, &[&prize]).to_string();
        } else if let Some(best) = services.storage.scores().top(&table).first() {
            row.aside = words.with(Phrase::BestN, &[&result_of(best)]).to_string();
        } else if let Some(level) = bot {
            let mut page = Table::of(&setup);
            page.bot = Some(services.settings.paced(level));
            let Totals { wins, losses, .. } = services.storage.progress().totals(page);
            if (wins, losses) != (0, 0) {
                row.aside = format!("{wins}–{losses}");
            }
        }
        row.is_suggested = mode == services.offers().usual();
        row.with_note(match save_warning(mode, services) {
            Some(warning) => warning,
            None if is_for_friends => words.line(Phrase::AboutFriend),
            None => words.about(&setup, services.policy.time_limit_ticks),
        })
    }

    pub fn start(self, services: &mut Services) -> Command {
        if Rules::of(self.mode()).has_rival {
            return join::offer(rival(services), services);
        }
        Command::Start(Start::Game(services.offers().setup(self.mode())))
    }

    pub fn turn(self, step: i32, services: &mut Services) -> Command {
        let mode = self.mode();
        let choice = match self.dial(services) {
            None => return Command::Pass,
            Some(Dial::Level(level)) => {
                let setup = services.offers().setup(mode);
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
        match choice {
            // A few goals would flicker under a held key.
            Choice::Goal(..) => Command::Done,
            _ => Command::Repeat,
        }
    }
}

/// The note of a row whose new game would end a saved one.
pub fn save_warning(mode: Mode, services: &Services) -> Option<Line> {
    let name = Phrase::of_game(&services.storage.replaced_by_new(mode)?.replay.setup);
    let words = services.words();
    Some(words.with(Phrase::ReplacesSave, &[&words.get(name)]))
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
        None => given.or(Some(join::FIRST_BOT)),
    }
}

/// The goals on offer: a mode's usual ones, and any that the settings give.
fn goals(mode: Mode, services: &Services) -> Vec<u32> {
    let rules = Rules::of(mode);
    let mut goals = match rules.finish {
        Finish::Lines(usual) => [usual, ENDLESS].to_vec(),
        _ if rules.digs => DIG_GOALS.to_vec(),
        _ => SPRINT_GOALS.to_vec(),
    };
    goals.push(services.settings.setup(mode).goal_lines);
    goals.sort_unstable();
    goals.dedup();
    goals
}
