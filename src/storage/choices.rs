//! What a player last chose, and the file that remembers it. Nothing in it was earned, so a line
//! that cannot be read is only passed on.

use super::entry::Initials;
use crate::game::{Mode, Param};
use crate::input::Action;
use crate::text;
use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display};

pub const FORMAT: &str = "choices";
pub const VERSION: u64 = 1;

/// One thing that can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The mode last played, and whether it was played with no goal.
    Played(Mode, bool),
    Initials(Initials),
    Level(Mode, u32),
    Goal(Mode, u32),
    /// The player has used this action, and needs no hint for it.
    Knows(Action),
}

impl Choice {
    /// Whether both answer the same question.
    fn replaces(self, old: Self) -> bool {
        match (self, old) {
            (Self::Played(..), Self::Played(..)) | (Self::Initials(_), Self::Initials(_)) => true,
            (Self::Level(mode, _), Self::Level(other, _))
            | (Self::Goal(mode, _), Self::Goal(other, _)) => mode == other,
            _ => self == old,
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let number = |param: Param, text| Some(param.parse(text).ok()?.number()? as u32);
        Some(match words[..] {
            ["played", mode] => Self::Played(mode.parse().ok()?, false),
            ["played", mode, "endless"] => Self::Played(mode.parse().ok()?, true),
            ["initials", letters] => {
                Self::Initials(Initials::parse(letters).filter(|&given| given != Initials::NONE)?)
            }
            ["level", mode, level] => Self::Level(mode.parse().ok()?, number(Param::Level, level)?),
            ["goal", mode, lines] => Self::Goal(mode.parse().ok()?, number(Param::Goal, lines)?),
            ["knows", name] => Self::Knows(Action::from_name(name)?),
            _ => return None,
        })
    }
}

impl Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played(mode, false) => write!(f, "played {mode}"),
            Self::Played(mode, true) => write!(f, "played {mode} endless"),
            Self::Initials(initials) => write!(f, "initials {initials}"),
            Self::Level(mode, level) => write!(f, "level {mode} {level}"),
            Self::Goal(mode, lines) => write!(f, "goal {mode} {lines}"),
            Self::Knows(action) => write!(f, "knows {}", action.name()),
        }
    }
}

/// At most one answer to each question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices(Vec<Choice>);

impl Default for Choices {
    /// With room for all there can be, so that play does not allocate.
    fn default() -> Self {
        Self(Vec::with_capacity(
            2 * Mode::ALL.len() + Action::all().count() + 2,
        ))
    }
}

impl Choices {
    pub fn iter(&self) -> impl Iterator<Item = Choice> {
        self.0.iter().copied()
    }

    pub fn has(&self, choice: Choice) -> bool {
        self.0.contains(&choice)
    }

    pub fn set(&mut self, choice: Choice) {
        match self.0.iter_mut().find(|old| choice.replaces(**old)) {
            Some(old) => *old = choice,
            None => self.0.push(choice),
        }
    }

    /// These laid over what a file holds, and that file's new text if it needs one.
    pub fn merge(&self, file: &str) -> (Self, Option<String>) {
        let mut all = Self::default();
        let mut unknown = String::new();
        for (_, line) in text::statements(file) {
            match Choice::parse(line) {
                Some(choice) => all.set(choice),
                None if text::version(line, FORMAT).is_some() => {}
                None => unknown += &format!("{line}\n"),
            }
        }
        if self.iter().all(|choice| all.has(choice)) {
            return (all, None);
        }
        self.iter().for_each(|choice| all.set(choice));
        let known: String = all.iter().map(|choice| format!("{choice}\n")).collect();
        (
            all,
            Some(format!("tetraframe {FORMAT} {VERSION}\n{known}{unknown}")),
        )
    }
}
