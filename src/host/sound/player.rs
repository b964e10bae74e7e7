//! Sounds the app's events. A thread and a stream exist only while there is something to hear, and
//! the loop never waits for either.

use super::card;
use super::feed::{Feed, RATE_HZ, Shared};
use crate::host::report::{Failure, refusal, warn};
use crate::host::system;
use std::time::{Duration, Instant};
use tetraframe::{App, AppEvent};

/// A card that failed is left alone for this long, and for twice as long after each failure more.
const FIRST_REST: Duration = Duration::from_secs(5);
const LONGEST_REST: Duration = Duration::from_secs(300);
/// How long quitting waits for the last note to fade.
const EXIT_PATIENCE: Duration = Duration::from_millis(300);
const EXIT_POLL: Duration = Duration::from_millis(5);
/// No effect lasts longer.
const BACKLOG_SECONDS: usize = 4;

enum Stream {
    Closed,
    Open,
    Failed { retry_at: Instant },
}

pub struct Player {
    source: Shared,
    stream: Stream,
    next_rest: Duration,
    owes_explanation: bool,
}

impl Player {
    pub fn new(app: &App) -> Self {
        Self {
            source: Shared::new(),
            stream: Stream::Closed,
            next_rest: FIRST_REST,
            owes_explanation: ["sound", "music", "volume"]
                .iter()
                .any(|name| app.is_set(name)),
        }
    }

    /// Takes all of the app's events.
    pub fn hear(&mut self, app: &mut App) {
        let mut source = self.source.lock();
        while let Some(event) = app.next_event() {
            source.synth.hear(&event);
        }
        let is_silent = source.synth.is_silent();
        let outcome = source.outcome.take();
        drop(source);

        if let Some(outcome) = outcome {
            self.note(outcome);
        }
        let may_open = match self.stream {
            Stream::Closed => true,
            Stream::Open => false,
            Stream::Failed { retry_at } => Instant::now() >= retry_at,
        };
        if may_open && !is_silent {
            self.open();
        }
    }

    fn open(&mut self) {
        let source = self.source.clone();
        let has_backlog = matches!(self.stream, Stream::Failed { .. });
        let work = move || {
            if has_backlog {
                skip_backlog(&source);
            }
            let outcome = card::play(Feed::new(source.clone()));
            source.lock().outcome = Some(outcome);
            // A sound may have begun while the stream was closing.
            system::wake();
        };
        match std::thread::Builder::new().spawn(work) {
            Ok(_) => self.stream = Stream::Open,
            Err(cause) => self.note(Err(refusal!("cannot start a thread: {cause}"))),
        }
    }

    fn note(&mut self, outcome: Result<(), Failure>) {
        let Err(cause) = outcome else {
            self.stream = Stream::Closed;
            self.next_rest = FIRST_REST;
            return;
        };
        let retry_at = Instant::now() + self.next_rest;
        self.stream = Stream::Failed { retry_at };
        self.next_rest = LONGEST_REST.min(self.next_rest * 2);
        if self.owes_explanation {
            self.owes_explanation = false;
            warn(format!("{cause}; the game plays on without sound"));
        }
    }
}

/// A stream that is cut off clicks.
impl Drop for Player {
    fn drop(&mut self) {
        let mut source = self.source.lock();
        source.synth.hear(&AppEvent::Stopped);
        source.is_quitting = true;
        drop(source);

        let start = Instant::now();
        while matches!(self.stream, Stream::Open)
            && self.source.lock().outcome.is_none()
            && start.elapsed() < EXIT_PATIENCE
        {
            std::thread::sleep(EXIT_POLL);
        }
    }
}

/// Effects that had no card to go to would otherwise all sound now.
fn skip_backlog(source: &Shared) {
    let mut samples = [0; 480];
    for _ in 0..BACKLOG_SECONDS * RATE_HZ as usize / samples.len() {
        source.lock().synth.fill(&mut samples);
    }
}
