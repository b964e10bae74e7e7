//! The five levels.

use super::weights::{FIERCE, TIDY, Weights};
use crate::bot::hands::HandSpeed;

/// How well the bot plays a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const HIGHEST: u32 = 5;

    /// The level with this number, which is brought within 1 to [`HIGHEST`](Self::HIGHEST).
    pub const fn new(number: u32) -> Self {
        match number {
            0 => Self(1),
            1..=Self::HIGHEST => Self(number as u8),
            _ => Self(Self::HIGHEST as u8),
        }
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    pub fn skill(self) -> &'static Skill {
        &SKILLS[self.number() as usize - 1]
    }
}

pub struct Skill {
    pub speed: HandSpeed,
    pub weights: &'static Weights,
    /// How many pieces it plans, the falling one first.
    pub depth: u8,
    /// How many positions it keeps after each of those pieces.
    pub breadth: u16,
    pub holds: bool,
    /// Whether it soft-drops, to tuck a piece under another or to spin it.
    pub tucks: bool,
    /// It misjudges each choice by up to this much, in the weights' unit.
    pub whim: u16,
    /// How often a piece lands a column off.
    pub misdrop_percent: u8,
}

/// The hint is found within one tick, so it looks as far as level 5 but keeps fewer positions. With
/// no whim, a position always gets the same hint.
pub const ADVICE: Skill = Skill {
    breadth: 32,
    whim: 0,
    ..SKILLS[Level::HIGHEST as usize - 1]
};

const SKILLS: [Skill; Level::HIGHEST as usize] = [
    Skill {
        speed: HandSpeed {
            look_ticks: 50,
            tap_ticks: 20,
            down_ticks: 4,
            hurried_ticks: 8,
            piece_ticks: 150,
        },
        weights: &TIDY,
        depth: 1,
        breadth: 1,
        holds: false,
        tucks: false,
        whim: 250,
        misdrop_percent: 10,
    },
    Skill {
        speed: HandSpeed {
            look_ticks: 28,
            tap_ticks: 12,
            down_ticks: 2,
            hurried_ticks: 5,
            piece_ticks: 84,
        },
        weights: &FIERCE,
        depth: 3,
        breadth: 3,
        holds: true,
        tucks: false,
        whim: 120,
        misdrop_percent: 2,
    },
    Skill {
        speed: HandSpeed {
            look_ticks: 15,
            tap_ticks: 7,
            down_ticks: 1,
            hurried_ticks: 3,
            piece_ticks: 56,
        },
        weights: &FIERCE,
        depth: 3,
        breadth: 4,
        holds: true,
        tucks: true,
        whim: 60,
        misdrop_percent: 0,
    },
    Skill {
        speed: HandSpeed {
            look_ticks: 10,
            tap_ticks: 4,
            down_ticks: 1,
            hurried_ticks: 2,
            piece_ticks: 36,
        },
        weights: &FIERCE,
        depth: 5,
        breadth: 16,
        holds: true,
        tucks: true,
        whim: 20,
        misdrop_percent: 0,
    },
    Skill {
        speed: HandSpeed {
            look_ticks: 6,
            tap_ticks: 3,
            down_ticks: 1,
            hurried_ticks: 2,
            piece_ticks: 21,
        },
        weights: &FIERCE,
        depth: 6,
        breadth: 100,
        holds: true,
        tucks: true,
        whim: 10,
        misdrop_percent: 0,
    },
];
