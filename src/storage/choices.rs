//! What a player last chose, and the file that remembers it. Nothing in it was earned, so a line
//! that cannot be read is only passed on.

use super::entry::Initials;
use super::format::Format;
use crate::game::{Mode, Param};
use crate::input::Action;
use crate::text::{self, append};
use alloc::{string::String, vec::Vec};
use core::fmt::{self, Display};

pub const FORMAT: Format = Format {
    name: "choices",
    version: 1,
    max_bytes: text::MAX_CONFIG_BYTES,
};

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
    /// The action has a new key, so its hint is wanted again.
    Forgot(Action),
    Muted(bool),
    /// The percent that staff have chosen, and the `volume` that it stands in place of.
    Volume(u32, u32),
}

impl Choice {
    /// Whether both answer the same question.
    fn replaces(self, old: Self) -> bool {
        match (self, old) {
            (Self::Played(..), Self::Played(..)) | (Self::Initials(_), Self::Initials(_)) => true,
            (Self::Level(mode, _), Self::Level(other, _))
            | (Self::Goal(mode, _), Self::Goal(other, _)) => mode == other,
            (
                Self::Knows(action) | Self::Forgot(action),
                Self::Knows(other) | Self::Forgot(other),
            ) => action == other,
            (Self::Muted(_), Self::Muted(_)) | (Self::Volume(..), Self::Volume(..)) => true,
            _ => false,
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (question, subject) = (words.next()?, words.next()?);
        let (detail, None) = (words.next(), words.next()) else {
            return None;
        };
        let mode = subject.parse().ok();
        let number = |param: Param| Some(param.parse(detail?).ok()?.number()? as u32);
        let percent = |word| text::small_number(word).filter(|&it| it <= 100);
        Some(match (question, detail) {
            ("played", None | Some("endless")) => Self::Played(mode?, detail.is_some()),
            ("initials", None) => {
                Self::Initials(Initials::parse(subject).filter(|&given| given != Initials::NONE)?)
            }
            ("level", _) => Self::Level(mode?, number(Param::Level)?),
            ("goal", _) => Self::Goal(mode?, number(Param::Goal)?),
            ("knows", None) => Self::Knows(Action::from_name(subject)?),
            ("forgot", None) => Self::Forgot(Action::from_name(subject)?),
            ("muted", None) if matches!(subject, "on" | "off") => Self::Muted(subject == "on"),
            ("volume", Some(usual)) => Self::Volume(percent(subject)?, percent(usual)?),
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
            Self::Forgot(action) => write!(f, "forgot {}", action.name()),
            Self::Muted(true) => f.write_str("muted on"),
            Self::Muted(false) => f.write_str("muted off"),
            Self::Volume(percent, usual) => write!(f, "volume {percent} {usual}"),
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
            2 * Mode::ALL.len() + Action::all().count() + 3,
        ))
    }
}

impl Choices {
    pub fn iter(&self) -> impl Iterator<Item = Choice> {
        self.0.iter().copied()
    }

    pub fn initials(&self) -> Option<Initials> {
        self.iter().find_map(|choice| match choice {
            Choice::Initials(initials) => Some(initials),
            _ => None,
        })
    }

    pub fn has(&self, choice: Choice) -> bool {
        self.0.contains(&choice)
    }

    /// Whether the question that `choice` answers has an answer.
    pub fn answers(&self, choice: Choice) -> bool {
        self.iter().any(|old| choice.replaces(old))
    }

    pub fn set(&mut self, choice: Choice) {
        match self.0.iter_mut().find(|old| choice.replaces(**old)) {
            Some(old) => *old = choice,
            None => self.0.push(choice),
        }
    }

    pub fn set_all(&mut self, newer: &Self) {
        newer.iter().for_each(|choice| self.set(choice));
    }

    /// Lays these over what a file holds. Returns them all, and the file's new text if it needs one.
    pub fn merge(&self, file: &str) -> (Self, Option<String>) {
        let mut all = Self::default();
        let (stored, unread) = FORMAT.records(file, Choice::parse);
        stored.into_iter().for_each(|choice| all.set(choice));
        if self.iter().all(|choice| all.has(choice)) {
            return (all, None);
        }
        all.set_all(self);
        let mut text = FORMAT.heading();
        for choice in &all.0 {
            append!(text, "{choice}\n");
        }
        for (_, line) in unread {
            append!(text, "{line}\n");
        }
        (all, Some(text))
    }
}
