use crate::error::{Error, error};
use crate::text::{Quoted, Spaced, same};
use core::{fmt, str::FromStr};

/// A set of rules. It prints and parses as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Square matrices that start in the corner and fall on a steady heartbeat.
    Classic,
    /// The same heartbeat, with tight matrices turned by algorithm.
    Matrix,
    /// The same heartbeat, with listed rotation states.
    Table,
    /// Modern rules and rising speed, to 150 lines.
    Marathon,
    /// Modern rules: 40 lines against the clock.
    Sprint,
    /// Modern rules: the best score in two minutes.
    Ultra,
    /// The rules of the 1989 NES game.
    Retro,
    /// Modern rules: clear 18 rows of garbage against the clock.
    Dig,
    /// Modern rules with no gravity and no end.
    Practice,
    /// Modern rules against another player: clears send garbage, and the last one standing wins.
    Versus,
    /// Practice with a few pieces and a task, which both come from a [`Replay`](crate::Replay).
    Puzzle,
}

impl Mode {
    /// Every mode that needs no file, in menu order: all but [`Puzzle`](Self::Puzzle).
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Matrix,
        Self::Table,
        Self::Marathon,
        Self::Sprint,
        Self::Ultra,
        Self::Retro,
        Self::Dig,
        Self::Practice,
        Self::Versus,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Matrix => "matrix",
            Self::Table => "table",
            Self::Marathon => "marathon",
            Self::Sprint => "sprint",
            Self::Ultra => "ultra",
            Self::Retro => "retro",
            Self::Dig => "dig",
            Self::Practice => "practice",
            Self::Versus => "versus",
            Self::Puzzle => "puzzle",
        }
    }

    /// Reads the name of one of [`ALL`](Self::ALL).
    pub(crate) fn listed(name: &str) -> Result<Self, Error> {
        let mut all = Self::ALL.iter().copied();
        all.find(|mode| same(name, mode.name())).ok_or_else(|| {
            error!(
                "unknown mode {}; the modes are {}",
                Quoted(name),
                Spaced(Self::ALL)
            )
        })
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if same(name, Self::Puzzle.name()) {
            return Ok(Self::Puzzle);
        }
        Self::listed(name)
    }
}
