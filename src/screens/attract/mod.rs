//! The attract cycle: the bot plays each mode in turn, and between games come the high scores.

mod picture;

use super::demo::Demo;
use super::games::GameRow;
use super::join;
use crate::bot::Level;
use crate::clock::{Stopwatch, soonest};
use crate::game::{Mode, Rules, seconds};
use crate::play::{Round, Seat};
use crate::storage::Table;
use crate::ui::{Command, Input, Menu, Report, Role, Screen, ScreenStatus, Services};
use crate::view::Frame;
use alloc::{boxed::Box, vec::Vec};

const DEMO_TICKS: u32 = seconds(24);
const SCORES_TICKS: u32 = seconds(8);
/// It invites in each language for this long.
const LANGUAGE_TICKS: u32 = seconds(6);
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
    language_age: Stopwatch,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    services.end_visit();
    services.reports.push(Report::Attract);
    Box::new(Attract {
        slide: demo(0, services),
        number: 0,
        age: Stopwatch::default(),
        language_age: Stopwatch::default(),
    })
}

/// The slide with the game of this number.
fn demo(number: usize, services: &mut Services) -> Slide {
    // The operator may have reset the scores meanwhile.
    services.storage.sync_scores();
    let setup = services
        .offers()
        .setup(featured(number, &services.policy.modes));
    // With the visitors' own seed, every demo would be the same.
    let setup = setup.seed(services.random_seed());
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
    tables.retain(|table| services.offers().has_table(table));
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
        let Input::Pressed(press) = input else {
            return Command::Pass;
        };
        services.languages.choose(0, &services.settings);
        if services.asks_for_match(press) {
            join::offer(None, services)
        } else if services.has_title() {
            Command::MainMenu
        } else {
            GameRow::Game(services.policy.first_mode).start(services)
        }
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        self.age.tick();
        self.language_age.tick();
        if self.language_age.ticks() == LANGUAGE_TICKS {
            self.language_age.restart();
            services.languages.turn(1, &services.settings);
        }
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
            Slide::Scores(_) => soonest([
                self.age.until(SCORES_TICKS),
                self.language_age.until(LANGUAGE_TICKS),
            ]),
        }
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: Role::Attract,
            shows_scores: matches!(self.slide, Slide::Scores(_)),
            ..ScreenStatus::default()
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        picture::draw(frame, services, self);
    }
}
