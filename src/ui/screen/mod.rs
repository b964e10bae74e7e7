//! The state of each screen. Each is given only what it needs.

mod attract;
mod demo;
mod initials;
mod join;
mod play;
mod practice;
mod results;
mod scores;
mod series;
mod settings;
mod title;
mod viewer;

pub use attract::{Attract, Slide};
pub use demo::Demo;
pub use initials::{InitialsEntry, Typed};
pub use join::{Join, KEYS_KEY};
pub use play::Play;
pub use results::Results;
pub use scores::ScoreList;
pub use series::{Rival, Series};
pub use settings::SettingsScreen;
pub use title::{Browsing, Title};
pub use viewer::{TAKE_OVER_KEYS, Viewer};

use crate::input::Key;
use crate::play::Round;
use alloc::boxed::Box;

pub enum Screen {
    Title,
    Join(Join),
    Play(Box<Play>),
    Results(Box<Results>),
    Scores(ScoreList),
    Settings(Box<SettingsScreen>),
    Help,
    Viewer(Box<Viewer>),
    Demo(Box<Demo>),
    Attract(Attract),
}

impl Screen {
    /// The round being played, just finished, replayed or demonstrated. The attract cycle's is not one.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Play(play) => Some(&play.round),
            Self::Results(results) => Some(&results.round),
            Self::Viewer(viewer) => Some(&viewer.round),
            Self::Demo(demo) => Some(&demo.round),
            Self::Title
            | Self::Join(_)
            | Self::Scores(_)
            | Self::Settings(_)
            | Self::Help
            | Self::Attract(_) => None,
        }
    }

    /// The match being played or just finished.
    pub fn series(&mut self) -> Option<&mut Series> {
        match self {
            Self::Play(play) => play.series.as_deref_mut(),
            Self::Results(results) => results.series.as_deref_mut(),
            _ => None,
        }
    }

    /// The round, while its time runs.
    pub fn running_round(&self) -> Option<&Round> {
        let is_running = match self {
            Self::Play(play) => play.is_running() && !play.round.is_over(),
            Self::Viewer(viewer) => viewer.is_running(),
            Self::Demo(demo) => !demo.round.is_over(),
            _ => false,
        };
        self.round().filter(|_| is_running)
    }

    /// Whether the next key is to be bound.
    pub fn is_capturing(&self) -> bool {
        matches!(self, Self::Settings(screen) if screen.capture.is_some())
    }

    /// Whether a key is a letter of the initials here.
    pub fn types(&self, key: Key) -> bool {
        matches!((self, key), (Self::Results(results), Key::Char(_)) if results.typing.is_some())
    }

    /// Whether a person's game is counting down or running, so that arrows steer the piece.
    pub fn is_in_play(&self) -> bool {
        matches!(self, Self::Play(play) if !play.is_paused())
    }
}
