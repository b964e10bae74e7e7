//! What happened, for the host.

use crate::game::{Event, Mode, Stats, Status};
use crate::play::Round;
use crate::storage::Initials;
use alloc::{boxed::Box, vec::Vec};

/// A clock warns for this long.
pub const LAST_SECONDS: u32 = 10;
const MAX_EVENTS: usize = 512;
/// Enough for what happens before a host's first frame; one that never reads pays for no more.
const MAX_EVENTS_UNTIL_READ: usize = 32;

/// Something that happened in an [`App`](crate::App); see [`next_event`](crate::App::next_event).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AppEvent {
    /// A person's game or match or a demo began, or a saved game was continued.
    #[non_exhaustive]
    Started {
        /// Its mode.
        mode: Mode,
        /// Whether the bot plays it.
        is_demo: bool,
    },
    /// The countdown shows 3, 2 or 1.
    Countdown(u32),
    /// Game time runs: at the start, after a pause, or after a seek in a replay.
    #[non_exhaustive]
    Running {
        /// The mode being played.
        mode: Mode,
        /// The level now.
        level: u32,
        /// Whether the stack is in the top quarter of the board.
        in_danger: bool,
        /// Whether the events until the next `Stopped` are a replay's.
        is_replay: bool,
        /// Whether the bot has the second seat.
        has_bot_rival: bool,
    },
    /// Game time stands still: the game was paused, is over or was left.
    Stopped,
    /// Something happened on a board.
    #[non_exhaustive]
    Game {
        /// Whose board, from 0.
        seat: usize,
        /// What happened.
        event: Event,
    },
    /// A clock that ends the game shows this many seconds, from ten down to one.
    SecondsLeft(u32),
    /// A game has just ended. Its initials are still to come.
    Ended(Summary),
    /// The same game is done with: initials were given, skipped, or not asked for. A saved game
    /// that another replaces is ranked with no event.
    Finished(Summary),
    /// A menu's cursor moved, or a value or a letter changed.
    MenuMoved,
    /// A menu's row was chosen.
    MenuChosen,
    /// A menu was backed out of.
    MenuLeft,
    /// How loud the player wants it. This is the first event, and comes again with each change.
    #[non_exhaustive]
    Volume {
        /// 0 to 100; 0 too when sound is off or muted.
        percent: u32,
        /// Whether music is wanted as well as effects.
        music: bool,
    },
}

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
    /// Boxed, or every event in the queue would be as large.
    pub(crate) stats: Box<Stats>,
    pub(crate) reason: Reason,
    pub(crate) is_demo: bool,
    pub(crate) place: Option<usize>,
    pub(crate) initials: Option<Initials>,
    pub(crate) wins: Option<[u32; 2]>,
}

impl Summary {
    pub(crate) fn of(round: &Round, reason: Reason) -> Self {
        Self {
            mode: round.game().mode(),
            stats: Box::new(round.game().stats().clone()),
            reason,
            is_demo: false,
            place: None,
            initials: None,
            wins: None,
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

    /// Of a person's match, the rounds that each seat won.
    pub fn wins(&self) -> Option<[u32; 2]> {
        self.wins
    }

    /// Three capital letters, if they were given.
    pub fn initials(&self) -> Option<&str> {
        str::from_utf8(&self.initials.as_ref()?.0).ok()
    }
}

/// When it is full, the oldest event goes; but not the volume, which holds until the next.
pub struct Events {
    queue: Vec<AppEvent>,
    limit: usize,
}

impl Events {
    pub fn new() -> Self {
        Self {
            queue: Vec::with_capacity(MAX_EVENTS_UNTIL_READ),
            limit: MAX_EVENTS_UNTIL_READ,
        }
    }

    pub fn push(&mut self, event: AppEvent) {
        if self.queue.len() == self.limit {
            let is_volume = |event: &AppEvent| matches!(event, AppEvent::Volume { .. });
            let oldest = self.queue.iter().position(|event| !is_volume(event));
            self.queue.remove(oldest.unwrap_or(0));
        }
        self.queue.push(event);
    }

    /// Hears a match.
    pub fn listener(&mut self) -> impl FnMut(usize, Event) {
        |seat, event| self.push(AppEvent::Game { seat, event })
    }

    pub fn pop(&mut self) -> Option<AppEvent> {
        self.limit = MAX_EVENTS;
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }
}
