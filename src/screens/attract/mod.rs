//! The attract cycle: the bot plays each mode in turn, and between games come the high scores.

mod picture;

use super::demo::Demo;
use super::join;
use crate::bot::Level;
use crate::clock::Stopwatch;
use crate::game::{Mode, Rules, seconds};
use crate::play::{Round, Seat};
use crate::storage::Table;
use crate::ui::{Command, Input, Menu, Role, Screen, ScreenStatus, Services};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};

const DEMO_TICKS: u32 = seconds(24);
const SCORES_TICKS: u32 = seconds(8);
/// So much of each game is skipped, so that a passer-by has a stack to watch.
const SKIPPED_TICKS: u32 = seconds(10);
/// One game in this many is a match, where that is on offer.
const MATCH_EVERY: usize = 4;
/// A bot of this level is lively, and cheap enough to run all day.
const MATCH_LEVEL: Level = Level::new(3);

enum Slide {
    Demo(Demo),
    Scores(Table),
}

struct Attract {
    slide: Slide,
    /// The number of the game on show, or just shown, from 0.
    number: usize,
    age: Stopwatch,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    services.end_visit();
    Box::new(Attract {
        slide: demo(0, services),
        number: 0,
        age: Stopwatch::default(),
    })
}

/// The slide with the game of this number.
fn demo(number: usize, services: &mut Services) -> Slide {
    // The operator may have reset the scores meanwhile.
    services.storage.sync_scores();
    let setup = services
        .settings
        .setup(featured(number, &services.policy.modes));
    let setup = services.seeded(setup);
    let mut demo = Demo::new(if setup.rules().has_rival {
        Round::of_bots(setup, Some(MATCH_LEVEL))
    } else {
        Round::solo(Seat::for_show(setup))
    });
    for _ in 0..SKIPPED_TICKS {
        demo.run(&mut |_, _| {});
    }
    Slide::Demo(demo)
}

/// The mode of the game of this number. Those with the most to see come first.
fn featured(number: usize, modes: &[Mode]) -> Mode {
    let (matches, solos): (Vec<_>, Vec<_>) = modes.iter().partition(|&&it| Rules::of(it).has_rival);
    let matches_so_far = match matches.first() {
        Some(&mode) if number % MATCH_EVERY == 1 || solos.is_empty() => return mode,
        Some(_) => number.div_ceil(MATCH_EVERY),
        None => 0,
    };
    let first = solos.iter().position(|&mode| Rules::of(mode).has_chains());
    solos[(first.unwrap_or(0) + number - matches_so_far) % solos.len()]
}

/// The table that follows the game of this number: one with scores, that a visitor can play for.
fn table(number: usize, services: &Services) -> Option<Table> {
    let mut tables = services.storage.scores().tables();
    tables.retain(|table| {
        // A visitor can choose any goal.
        let offered = services
            .settings
            .setup(table.mode)
            .goal(table.setup().goal_lines);
        services.policy.modes.contains(&table.mode)
            && *table == Table::of(&offered).with_seed(services.settings.chosen_seed())
    });
    Some(tables[number.checked_rem(tables.len())?])
}

impl Attract {
    fn next_slide(&mut self, services: &mut Services) {
        self.age.restart();
        if let (Slide::Demo(_), Some(table)) = (&self.slide, table(self.number, services)) {
            self.slide = Slide::Scores(table);
        } else {
            self.number += 1;
            self.slide = demo(self.number, services);
        }
    }
}

impl Screen for Attract {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Pressed(press) if services.asks_for_match(press) => join::offer(None, services),
            Input::Pressed(_) => Command::MainMenu,
            _ => Command::Pass,
        }
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        self.age.tick();
        let is_done = match &mut self.slide {
            Slide::Demo(demo) => {
                // Nothing happens here that a host should count or sound.
                demo.run(&mut |_, _| {});
                demo.is_done() || self.age.ticks() >= DEMO_TICKS
            }
            Slide::Scores(_) => self.age.ticks() >= SCORES_TICKS,
        };
        if is_done {
            self.next_slide(services);
        }
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        match self.slide {
            Slide::Demo(_) => Some(1),
            Slide::Scores(_) => self.age.until(SCORES_TICKS),
        }
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: Role::Attract,
            ..ScreenStatus::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        picture::draw(frame, services, self);
    }
}
