//! The music, a file a tune.

mod downhill;
mod lanterns;
mod stroll;

use super::score::Tune;
use crate::game::Mode;

pub fn of(mode: Mode) -> &'static Tune {
    match mode {
        Mode::Practice | Mode::Puzzle | Mode::Classic | Mode::Matrix | Mode::Table => &stroll::TUNE,
        Mode::Marathon | Mode::Retro => &lanterns::TUNE,
        Mode::Sprint | Mode::Dig | Mode::Ultra | Mode::Versus => &downhill::TUNE,
    }
}
