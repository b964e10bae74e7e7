//! The one record of a finished game. The top tens, the plays and the host's events all come from it.

use super::entry::Entry;
use crate::game::{Game, Mode, Stats, Status};
use crate::play::Round;
use alloc::boxed::Box;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The stack reached the top. In a match, the second seat won.
    ToppedOut,
    /// The goal was reached, or ultra's two minutes were survived. In a match, the first seat won.
    Won,
    /// A kiosk's time limit was reached, or the longest game that a replay can hold.
    TimeUp,
    /// Nobody touched the kiosk for too long.
    LeftIdle,
    /// The player or the host ended it, or started another.
    Ended,
}

impl Reason {
    /// Why a round is over, if it is.
    pub(crate) fn of(round: &Round) -> Option<Self> {
        round.is_over().then_some(match round.game().status() {
            Status::Won => Self::Won,
            Status::Over => Self::ToppedOut,
            Status::Playing => Self::TimeUp,
        })
    }
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) mode: Mode,
    /// This and the entry are boxed, or every event in the queue would be as large.
    pub(crate) stats: Box<Stats>,
    /// Its line in the top ten of all time or of today, if it made one or won a prize.
    pub(crate) entry: Option<Box<Entry>>,
    pub(crate) place: Option<usize>,
    pub(crate) place_today: Option<usize>,
    pub(crate) has_prize: bool,
    pub(crate) reason: Reason,
    /// The game time of all its rounds.
    pub(crate) ticks: u64,
    pub(crate) wins: Option<[u32; 2]>,
    pub(crate) is_demo: bool,
}

impl Summary {
    /// The record of one person's game, before it is ranked.
    pub(crate) fn of(game: &Game, reason: Reason) -> Self {
        Self {
            mode: game.mode(),
            stats: Box::new(game.stats().clone()),
            entry: None,
            place: None,
            place_today: None,
            has_prize: false,
            reason,
            ticks: game.stats().ticks(),
            wins: None,
            is_demo: false,
        }
    }

    /// The mode that was played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The figures at the end; of a match, the first seat's in the last round.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Why it ended.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// Whether the bot played it.
    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    /// Its place in the top ten, from 1, if it has one.
    pub fn place(&self) -> Option<usize> {
        self.place
    }

    /// Whether it reached a kiosk's `prize`.
    pub fn has_prize(&self) -> bool {
        self.has_prize
    }

    /// Of a person's match, the rounds that each seat won.
    pub fn wins(&self) -> Option<[u32; 2]> {
        self.wins
    }

    /// Up to three capital letters, if they were given.
    pub fn initials(&self) -> Option<&str> {
        self.entry.as_ref()?.initials.letters()
    }
}
