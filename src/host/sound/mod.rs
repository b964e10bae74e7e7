//! Sounds the app's events. A thread and a stream to the card exist only while they are needed,
//! and the loop never waits for either.

mod feed;

// Each `card` has one function, `play`, which returns when its feed ends, its buffer proves too short
// or the card fails.
#[cfg(all(
    not(feature = "cpal"),
    any(feature = "window", feature = "console"),
    target_os = "linux"
))]
#[path = "alsa/mod.rs"]
mod card;

#[cfg(feature = "cpal")]
#[path = "portable.rs"]
mod card;

#[cfg(not(any(
    feature = "cpal",
    all(any(feature = "window", feature = "console"), target_os = "linux")
)))]
mod card {
    pub fn play(_: super::SharedSource) -> Result<(), super::Failure> {
        Err(super::refusal!(
            "this build cannot reach a sound card; build with --features cpal"
        ))
    }
}

use super::outlet::Outlet;
use super::report::{self, Failure, refusal};
use super::system;
use feed::SharedSource;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};
use tetraframe::{App, AppEvent};

/// A card that failed is left alone for this long, and twice as long after each further failure.
const FIRST_REST: Duration = Duration::from_secs(5);
const LONGEST_REST: Duration = Duration::from_secs(300);
/// How long quitting waits for the last note to fade.
const EXIT_PATIENCE: Duration = Duration::from_millis(300);

enum Stream {
    Closed,
    /// Its thread sends how it ended.
    Open(Receiver<Result<(), Failure>>),
    Failed {
        retry_at: Instant,
    },
}

pub struct Speaker {
    shared: SharedSource,
    stream: Stream,
    next_rest: Duration,
    /// A missing card is mentioned once, and only to somebody who asked for sound.
    owes_warning: bool,
    warnings: Outlet,
}

impl Speaker {
    pub fn new(app: &App) -> Self {
        let sound_settings = ["sound", "music", "volume"];
        Self {
            shared: SharedSource::new(),
            stream: Stream::Closed,
            next_rest: FIRST_REST,
            owes_warning: sound_settings.iter().any(|name| app.is_set(name)),
            warnings: report::warnings(),
        }
    }

    /// Takes all of the app's events.
    pub fn hear(&mut self, app: &mut App) {
        let mut source = self.shared.lock();
        while let Some(event) = app.next_event() {
            source.hear(event);
        }
        source.has_visitor = app.is_kiosk() && !app.is_attracting();
        drop(source);

        if let Stream::Open(ending) = &self.stream
            && let Ok(outcome) = ending.try_recv()
        {
            self.note_end(outcome, app);
        }
        let may_open = match self.stream {
            Stream::Closed => true,
            Stream::Open(_) => false,
            Stream::Failed { retry_at } => Instant::now() >= retry_at,
        };
        if may_open && self.shared.lock().needs_stream() {
            self.open(app);
        }
    }

    fn open(&mut self, app: &mut App) {
        let shared = self.shared.clone();
        let has_backlog = matches!(self.stream, Stream::Failed { .. });
        let (outbox, ending) = mpsc::channel();
        let play = move || {
            if has_backlog {
                shared.skip_backlog();
            }
            let _ = outbox.send(card::play(shared));
            // The loop opens the next stream, if one is needed.
            system::wake();
        };
        match thread::Builder::new().spawn(play) {
            Ok(_) => self.stream = Stream::Open(ending),
            Err(fault) => self.note_end(Err(refusal!("cannot start a thread: {fault}")), app),
        }
    }

    fn note_end(&mut self, outcome: Result<(), Failure>, app: &mut App) {
        let Err(cause) = outcome else {
            self.stream = Stream::Closed;
            self.next_rest = FIRST_REST;
            return;
        };
        let message = format!("{cause}; the game plays on without sound");
        // Only the first failure of a series is news.
        if self.next_rest == FIRST_REST {
            app.device_failed(&message);
        }
        let retry_at = Instant::now() + self.next_rest;
        self.stream = Stream::Failed { retry_at };
        self.next_rest = LONGEST_REST.min(self.next_rest * 2);
        if self.owes_warning {
            self.owes_warning = false;
            self.warnings.send(message);
        }
    }
}

/// Lets the last note fade, since a stream that is cut off clicks.
impl Drop for Speaker {
    fn drop(&mut self) {
        self.shared.lock().hear(AppEvent::Stopped);
        self.shared.lock().is_quitting = true;
        if let Stream::Open(ending) = &self.stream {
            let _ = ending.recv_timeout(EXIT_PATIENCE);
        }
    }
}
