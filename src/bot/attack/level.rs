//! The five levels.

use super::weights::{FIERCE, TIDY, Weights};
use crate::bot::hands::HandSpeed;

/// How well the bot plays a match, and how fast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    number: u8,
    pace_percent: u8,
}

impl Level {
    pub const HIGHEST: u32 = 5;
    // In percent of a level's own speed.
    pub const SLOWEST_PACE: u32 = 50;
    pub const USUAL_PACE: u32 = 100;
    pub const FASTEST_PACE: u32 = 200;
    /// How much faster the next bot is, past the highest level.
    const PACE_STEP: u32 = 20;

    /// The level with this number, which is brought within 1 to [`HIGHEST`](Self::HIGHEST).
    pub const fn new(number: u32) -> Self {
        let number = match number {
            0 => 1,
            1..=Self::HIGHEST => number as u8,
            _ => Self::HIGHEST as u8,
        };
        let pace_percent = Self::USUAL_PACE as u8;
        Self {
            number,
            pace_percent,
        }
    }

    /// This level at the nearest pace that there is.
    pub fn at_pace(self, percent: u32) -> Self {
        let pace_percent = percent.clamp(Self::SLOWEST_PACE, Self::FASTEST_PACE) as u8;
        Self {
            pace_percent,
            ..self
        }
    }

    pub fn number(self) -> u32 {
        self.number.into()
    }

    pub fn pace_percent(self) -> u32 {
        self.pace_percent.into()
    }

    pub fn unusual_pace(self) -> Option<u32> {
        Some(self.pace_percent()).filter(|&it| it != Self::USUAL_PACE)
    }

    /// The bot to meet after beating this one: the next level, and after the last a faster pace.
    pub fn next(self) -> Option<Self> {
        let next = match self.number() {
            Self::HIGHEST => self.at_pace(self.pace_percent() + Self::PACE_STEP),
            number => Self::new(number + 1).at_pace(self.pace_percent()),
        };
        (next != self).then_some(next)
    }

    pub fn speed(self) -> HandSpeed {
        let speed = self.skill().speed;
        let paced =
            |ticks| (u32::from(ticks) * Self::USUAL_PACE / self.pace_percent()).max(1) as u16;
        HandSpeed {
            look_ticks: paced(speed.look_ticks),
            tap_ticks: paced(speed.tap_ticks),
            down_ticks: paced(speed.down_ticks),
            // The search counts on this one, to know what it can reach before the piece sinks.
            hurried_ticks: speed.hurried_ticks,
            piece_ticks: paced(speed.piece_ticks),
        }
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
