//! What a trip to storage is for, and what it can come back with.

use super::choices::Choices;
use super::date::Date;
use super::entry::Entry;
use super::ledger::Edits;
use super::plays::{Played, Tally};
use super::progress::{News, Progress};
use super::saved::Saved;
use super::scores::Scores;
use crate::config::{Setting, Value};
use crate::replay::{Pace, Replay};
use alloc::{boxed::Box, string::String, vec::Vec};

#[derive(Debug)]
pub enum Task {
    /// Merges with what other copies of the game have stored.
    Scores(Edits),
    ResetScores,
    /// Merges the top tens of a day, in place of any other day's.
    Today(Date, Edits),
    /// Adds these, all of one year, to the counts.
    Plays(Vec<Played>),
    Config(Vec<(Setting, Value)>),
    /// Lays these over what is remembered.
    Choices(Choices),
    /// Adds these, all of one month, to its games.
    History(Vec<Entry>),
    Progress(Box<News>),
    /// Stores a backup's file under its name or, if that holds something else, beside it.
    Adopt(String),
    LoadSave,
    /// Stores a save, or removes it, but not over a game that has yet to be dealt with.
    StoreSave {
        text: Option<String>,
        /// The hash of contents that have been dealt with.
        known: Option<u64>,
    },
    LoadReplay,
    /// Reads the pace of the entry with this id.
    LoadPace(u64),
    StoreReplay(String),
    /// Writes a replay to a file that the user named, which may hold anything.
    Record {
        text: String,
        has_input: bool,
    },
}

impl Task {
    /// Whether something is lost unless it is done.
    pub fn stores(&self) -> bool {
        match self {
            Self::Scores(edits) | Self::Today(_, edits) => !edits.is_empty(),
            Self::Plays(more) => !more.is_empty(),
            Self::Choices(choices) => choices.iter().next().is_some(),
            Self::History(games) => !games.is_empty(),
            Self::Progress(news) => **news != News::default(),
            Self::LoadSave | Self::LoadReplay | Self::LoadPace(_) => false,
            Self::ResetScores
            | Self::Adopt(_)
            | Self::Config(_)
            | Self::StoreSave { .. }
            | Self::StoreReplay(_)
            | Self::Record { .. } => true,
        }
    }
}

#[derive(Debug)]
pub enum Found {
    Nothing,
    Scores(Scores),
    Today(Date, Scores),
    /// The plays of a year, where they were only asked for.
    Plays(Vec<Tally>),
    Choices(Choices),
    History(Vec<Entry>),
    Progress(Box<Progress>),
    /// A game that can be continued, and the hash of its file. It has been left where it is.
    Save(Box<Saved>, u64),
    Replay(Box<Replay>),
    Pace(u64, Box<Pace>),
}
