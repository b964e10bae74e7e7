//! The attract cycle: the bot plays each mode in turn, and between games come the high scores.

use super::demo::Demo;
use super::title::Title;
use crate::bot::Level;
use crate::game::{Mode, Rules, Setup, seconds};
use crate::play::{Round, Seat};
use crate::storage::Table;
use alloc::boxed::Box;

const DEMO_TICKS: u32 = seconds(24);
const SCORES_TICKS: u32 = seconds(8);
/// A passer-by sees the game from here on, with a stack to watch.
const SKIPPED_TICKS: u32 = seconds(10);
/// One game in this many is a match, where that is on offer.
const MATCH_EVERY: usize = 4;
/// Lively, and cheap enough to run all day.
const MATCH_LEVEL: Level = Level::new(3);

pub enum Slide {
    Demo(Box<Demo>),
    Scores(Table),
}

pub struct Attract {
    pub slide: Slide,
    /// How many games came before this one, or before the one just shown.
    pub number: usize,
    pub age_ticks: u32,
}

impl Attract {
    pub fn playing(setup: Setup, number: usize) -> Self {
        let mut demo = Demo::new(if setup.rules().has_rival {
            Round::of_bots(setup, Some(MATCH_LEVEL))
        } else {
            Round::solo(Seat::for_show(setup))
        });
        for _ in 0..SKIPPED_TICKS {
            demo.tick(None);
        }
        Self {
            slide: Slide::Demo(Box::new(demo)),
            number,
            age_ticks: 0,
        }
    }

    /// The mode of a game. Those with the most to see come first.
    pub fn featured(number: usize, modes: &[Mode]) -> Mode {
        let mut solos = modes.to_vec();
        solos.retain(|&mode| !Rules::of(mode).has_rival);
        let matches_so_far = match modes.iter().find(|mode| !solos.contains(mode)) {
            Some(&mode) if number % MATCH_EVERY == 1 || solos.is_empty() => return mode,
            Some(_) => number.div_ceil(MATCH_EVERY),
            None => 0,
        };
        let first = solos.iter().position(|&mode| Rules::of(mode).has_chains());
        solos[(first.unwrap_or(0) + number - matches_so_far) % solos.len()]
    }

    /// What follows a game: the next table that has scores and that a visitor can play for.
    pub fn scores(&self, title: &Title<'_>) -> Option<Self> {
        let is_offered = |table: &Table| {
            title.policy.modes.contains(&table.mode)
                && table.has_board_and_pace_of(&title.settings.setup(table.mode))
        };
        let mut tables = title.storage.scores().tables();
        tables.retain(is_offered);
        let index = self.number.checked_rem(tables.len())?;
        matches!(self.slide, Slide::Demo(_)).then_some(Self {
            slide: Slide::Scores(tables[index]),
            number: self.number,
            age_ticks: 0,
        })
    }

    /// Says whether it is time for the next slide.
    pub fn tick(&mut self) -> bool {
        self.age_ticks += 1;
        match &mut self.slide {
            Slide::Demo(demo) => {
                demo.tick(None);
                demo.is_done() || self.age_ticks >= DEMO_TICKS
            }
            Slide::Scores(_) => self.age_ticks >= SCORES_TICKS,
        }
    }

    pub fn ticks_to_change(&self) -> u32 {
        match self.slide {
            Slide::Demo(_) => 1,
            Slide::Scores(_) => SCORES_TICKS - self.age_ticks,
        }
    }
}
