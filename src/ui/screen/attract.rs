//! The attract cycle: title, the game playing itself, how to play, high scores.

use super::demo::Demo;
use crate::game::{Mode, Setup, seconds};
use crate::storage::Table;
use alloc::boxed::Box;

const SLIDES_PER_CYCLE: usize = 4;
const SLIDE_TICKS: u32 = seconds(8);
const DEMO_TICKS: u32 = seconds(24);

pub enum Slide {
    Title,
    Demo(Box<Demo>),
    HowToPlay,
    Scores(Table),
}

impl Slide {
    pub fn demo(setup: Setup) -> Self {
        Self::Demo(Box::new(Demo::new(setup)))
    }

    pub fn scores(setup: &Setup) -> Self {
        Self::Scores(Table::of(setup))
    }
}

pub struct Attract {
    pub slide: Slide,
    /// How many slides came before this one.
    pub number: usize,
    pub age_ticks: u32,
}

impl Attract {
    pub fn new() -> Self {
        Self {
            slide: Slide::Title,
            number: 0,
            age_ticks: 0,
        }
    }

    /// Each cycle features the next mode on offer.
    pub fn featured(&self, modes: &[Mode]) -> Mode {
        modes[self.number / SLIDES_PER_CYCLE % modes.len()]
    }

    pub fn show(&mut self, slide: Slide) {
        self.slide = slide;
        self.number += 1;
        self.age_ticks = 0;
    }

    /// Says whether it is time for the next slide.
    pub fn tick(&mut self) -> bool {
        self.age_ticks += 1;
        match &mut self.slide {
            Slide::Demo(demo) => {
                demo.tick(None);
                demo.is_done() || self.age_ticks >= DEMO_TICKS
            }
            Slide::Title | Slide::HowToPlay | Slide::Scores(_) => self.age_ticks >= SLIDE_TICKS,
        }
    }

    pub fn ticks_to_change(&self) -> u32 {
        match self.slide {
            Slide::Demo(_) => 1,
            Slide::Title | Slide::HowToPlay | Slide::Scores(_) => SLIDE_TICKS - self.age_ticks,
        }
    }
}
