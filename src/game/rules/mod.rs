//! A rule set is a constant record. The engine reads it and never asks which mode it is.

mod modern;
mod original;
mod record;
mod retro;
mod states;

pub use modern::MARATHON;
pub use record::{Above, Finish, Gravity, Levels, Rules, Smooth, Stepped};

use super::mode::Mode;

impl Rules {
    pub const fn of(mode: Mode) -> &'static Self {
        match mode {
            Mode::Classic => &original::CLASSIC,
            Mode::Matrix => &original::MATRIX,
            Mode::Table => &original::TABLE,
            Mode::Marathon => &modern::MARATHON,
            Mode::Sprint => &modern::SPRINT,
            Mode::Ultra => &modern::ULTRA,
            Mode::Dig => &modern::DIG,
            Mode::Practice => &modern::PRACTICE,
            Mode::Versus => &modern::VERSUS,
            Mode::Puzzle => &modern::PUZZLE,
            Mode::Retro => &retro::RETRO,
        }
    }
}
