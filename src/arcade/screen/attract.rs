//! The attract cycle: title, the game playing itself, how to play, high scores.

use super::Demo;
use crate::arcade::{Shared, Table, seconds};
use alloc::boxed::Box;

const SLIDES_PER_CYCLE: usize = 4;

pub enum Slide {
    Title,
    Demo(Box<Demo>),
    HowToPlay,
    Scores(Table),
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

    pub(super) fn tick(&mut self, shared: &mut Shared) {
        self.age_ticks += 1;
        let done = match &mut self.slide {
            Slide::Demo(demo) => demo.tick() || self.age_ticks >= seconds(24),
            Slide::Title | Slide::HowToPlay | Slide::Scores(_) => self.age_ticks >= seconds(8),
        };
        if !done {
            return;
        }
        // Each cycle features the next mode on offer.
        let modes = shared.settings.modes();
        let mode = modes[self.number / SLIDES_PER_CYCLE % modes.len()];
        let slide = match self.slide {
            Slide::Title => Slide::Demo(Box::new(Demo::new(shared.deal(mode)))),
            Slide::Demo(_) => Slide::HowToPlay,
            Slide::HowToPlay => {
                // The operator may have reset them meanwhile.
                shared.shelf.sync_scores();
                Slide::Scores(Table::of(&shared.settings.setup(mode)))
            }
            Slide::Scores(_) => Slide::Title,
        };
        *self = Self {
            slide,
            number: self.number + 1,
            age_ticks: 0,
        };
    }
}
