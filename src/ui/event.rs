//! What happened, for the host.

use super::screen::{Role, ScreenStatus};
use crate::config::{Setting, Settings};
use crate::game::{Event, Mode};
use crate::play::Seat;
use crate::storage::Summary;
use crate::view::LAST_SECONDS;
use alloc::{collections::VecDeque, string::String};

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
        /// How loud the music is, from 0 to 100, on top of `percent`. It leaves the effects alone.
        music_percent: u32,
        /// How loud the effects are, from 0 to 100, on top of `percent`. It leaves the music alone.
        effects_percent: u32,
    },
    /// The player wants this file. This and the four after it come only after
    /// [`offer_files`](crate::App::offer_files).
    #[non_exhaustive]
    Download {
        /// A name of letters, digits, `-` and `.`.
        name: String,
        /// Its contents.
        text: String,
    },
    /// The player wants this [`Replay::link`](crate::Replay::link) on the clipboard, after your
    /// address and a `#`. Once it is, call [`link_copied`](crate::App::link_copied).
    CopyLink(String),
    /// The player wants to pick a file for [`open`](crate::App::open).
    PickFile,
    /// The player wants to pick a file for [`restore`](crate::App::restore).
    PickBackup,
    /// The player wants a [`backup`](crate::backup) of all that is stored.
    #[non_exhaustive]
    BackUp {
        /// A name for the file.
        name: String,
    },
}

/// The [`AppEvent::Volume`] that tells of these settings, with any `percent` in place of their own.
pub fn volume(settings: &Settings, percent: Option<u32>) -> AppEvent {
    let percent = percent.or(settings.number(Setting::Volume));
    AppEvent::Volume {
        percent: percent
            .filter(|_| settings.is_on(Setting::Sound))
            .unwrap_or(0),
        music: settings.is_on(Setting::Music),
        music_percent: settings.number(Setting::MusicVolume).unwrap_or(0),
        effects_percent: settings.number(Setting::EffectsVolume).unwrap_or(0),
    }
}

/// The events that the host has yet to read. Those that follow from the state are worked out here, so
/// that no way of changing the state can forget them.
pub struct Events {
    queue: VecDeque<AppEvent>,
    limit: usize,
    // What the events have said so far.
    is_running: bool,
    seconds_left: Option<u32>,
    volume: Option<AppEvent>,
}

impl Events {
    pub fn new() -> Self {
        Self {
            queue: VecDeque::with_capacity(MAX_EVENTS_UNTIL_READ),
            limit: MAX_EVENTS_UNTIL_READ,
            is_running: false,
            seconds_left: None,
            volume: None,
        }
    }

    /// When the queue is full its oldest event goes; but not a volume, which holds until the next.
    pub fn push(&mut self, event: AppEvent) {
        if self.queue.len() == self.limit {
            let is_volume = |event: &AppEvent| matches!(event, AppEvent::Volume { .. });
            let oldest = self.queue.iter().position(|event| !is_volume(event));
            self.queue.remove(oldest.unwrap_or(0));
        }
        self.queue.push_back(event);
    }

    pub fn pop(&mut self) -> Option<AppEvent> {
        self.limit = MAX_EVENTS;
        self.queue.pop_front()
    }

    /// A listener for a round, which queues what happens on its boards.
    pub fn listener(&mut self) -> impl FnMut(usize, Event) {
        |seat, event| self.push(AppEvent::Game { seat, event })
    }

    pub fn follow_volume(&mut self, settings: &Settings, percent: u32) {
        let volume = volume(settings, Some(percent));
        if self.volume.as_ref() != Some(&volume) {
            self.volume = Some(volume.clone());
            self.push(volume);
        }
    }

    /// Tells whether game time runs on this screen, and counts down its last seconds.
    pub fn follow_time(&mut self, status: &ScreenStatus<'_>) {
        let Some(round) = status.round.filter(|_| status.is_running) else {
            return self.stop_time();
        };
        let game = round.game();
        if !self.is_running {
            self.is_running = true;
            self.push(AppEvent::Running {
                mode: game.mode(),
                level: game.stats().level(),
                in_danger: game.is_in_danger(),
                is_replay: status.role == Role::Replay,
                has_bot_rival: round.seats().get(1).is_some_and(Seat::is_bot),
            });
        }
        let seconds_left = game.seconds_left(status.limit_ticks);
        if self.seconds_left != seconds_left {
            self.seconds_left = seconds_left;
            if let Some(seconds @ 1..=LAST_SECONDS) = seconds_left {
                self.push(AppEvent::SecondsLeft(seconds));
            }
        }
    }

    /// Tells of a break in game time. If time still runs, the next `follow_time` tells of that afresh.
    pub fn stop_time(&mut self) {
        if self.is_running {
            self.is_running = false;
            self.push(AppEvent::Stopped);
        }
    }
}
