//! Serves the app's requests on another thread, so that a slow disk never stalls play.

use super::disk::Disk;
use super::report::{Failure, refusal, refused, warn};
use super::system;
use super::threads::{self, Mailbox};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tetraframe::{App, Request, cli};

/// How long quitting waits for a disk that has stopped getting anything done.
const EXIT_PATIENCE: Duration = Duration::from_secs(4);
const STALLED: &str = "the disk does not answer, or another copy of the game is holding its folder";

/// A request that is back from the disk. An error names the file and the cause.
type Served = (Request, Result<(), Failure>);

/// Somewhere that can fail by itself, and so gets a warning of its own.
#[derive(Clone, Copy)]
enum Place {
    Config,
    Recording,
    DataFolder,
}

impl Place {
    const COUNT: usize = Self::DataFolder as usize + 1;

    fn of(request: &Request) -> Self {
        match request.name() {
            cli::CONFIG => Self::Config,
            cli::RECORDING => Self::Recording,
            _ => Self::DataFolder,
        }
    }
}

/// What the loop and the thread share.
struct Desk {
    disk: Disk,
    request: Mailbox<Request>,
    reply: Mailbox<Served>,
}

impl Desk {
    fn serve_for_ever(&self) {
        loop {
            if let Some(mut request) = self.request.take(Duration::MAX) {
                let outcome = self.disk.serve(&mut request);
                self.reply.put((request, outcome));
                system::wake();
            }
        }
    }
}

/// One request at a time keeps them in order, and lets the app drop those that go stale.
pub struct Worker {
    desk: Arc<Desk>,
    /// The name in the request that the thread has.
    busy_with: Option<String>,
    last_success: Instant,
    has_failed: [bool; Place::COUNT],
    warnings_given: Vec<String>,
    /// What went wrong with each name the last time, if anything did.
    troubles: Vec<(String, Failure)>,
}

impl Worker {
    pub fn start(disk: Disk) -> Result<Self, Failure> {
        let desk = Arc::new(Desk {
            disk,
            request: Mailbox::new(),
            reply: Mailbox::new(),
        });
        let shared = Arc::clone(&desk);
        threads::spawn(Box::new(move || shared.serve_for_ever()))?;
        Ok(Self {
            desk,
            busy_with: None,
            last_success: Instant::now(),
            has_failed: [false; _],
            warnings_given: Vec::new(),
            troubles: Vec::new(),
        })
    }

    /// Passes requests to and fro until none is left, or one is still out after `patience`.
    pub fn serve_for(&mut self, app: &mut App, patience: Duration) {
        let start = Instant::now();
        loop {
            if self.busy_with.is_none() {
                let Some(request) = app.poll() else { return };
                self.busy_with = Some(request.name().into());
                self.desk.request.put(request);
            }
            let time_left = patience.saturating_sub(start.elapsed());
            let Some((request, outcome)) = self.desk.reply.take(time_left) else {
                return;
            };
            self.busy_with = None;
            let worked = outcome.is_ok();
            self.report(&request, outcome);
            app.finish(request, worked);
        }
    }

    /// Serves what is left after the app has quit. Fails if anything of the player's is not stored.
    pub fn close(mut self, app: &mut App) -> Result<(), Failure> {
        self.last_success = Instant::now();
        while let Some(time_left) = EXIT_PATIENCE.checked_sub(self.last_success.elapsed()) {
            self.serve_for(app, time_left);
            if self.busy_with.is_none() {
                break;
            }
        }
        if app.is_stored() {
            return Ok(());
        }
        Err(refusal!("not saved: {}", self.cause_of_loss()))
    }

    fn cause_of_loss(&self) -> String {
        if let Some(name) = &self.busy_with {
            let failure = match self.desk.disk.path(name) {
                Ok(path) => refused(&path, &STALLED),
                Err(failure) => failure,
            };
            return failure.text().into();
        }
        let mut causes = String::new();
        for (_, trouble) in &self.troubles {
            if !causes.is_empty() {
                causes += "; ";
            }
            causes += trouble.text();
        }
        causes
    }

    fn report(&mut self, request: &Request, outcome: Result<(), Failure>) {
        let trouble = match outcome {
            Ok(()) => {
                self.last_success = Instant::now();
                let warning = self.desk.disk.warning(request);
                warning.inspect(|warning| self.warn_once(warning.text()))
            }
            Err(failure) => {
                self.warn_of_failure(Place::of(request), &failure);
                Some(failure)
            }
        };
        self.troubles.retain(|(name, _)| name != request.name());
        if let Some(trouble) = trouble {
            self.troubles.push((request.name().into(), trouble));
        }
    }

    fn warn_once(&mut self, warning: &str) {
        if self.warnings_given.iter().all(|given| given != warning) {
            warn(&warning);
            self.warnings_given.push(warning.into());
        }
    }

    fn warn_of_failure(&mut self, place: Place, failure: &Failure) {
        if !self.has_failed[place as usize] {
            warn(&format_args!("{failure}; the game plays on without saving"));
            self.has_failed[place as usize] = true;
        }
    }
}
