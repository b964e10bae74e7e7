//! Serves the app's requests on another thread, so that a slow disk never stalls play.

use super::disk::Disk;
use super::report::{Failure, about, warn};
use super::system;
use super::threads::{self, Mailbox};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tetraframe::{App, Request, cli};

/// How long quitting waits for a disk that has stopped getting anything done.
const EXIT_PATIENCE: Duration = Duration::from_secs(4);
const STALLED: &str = "the disk does not answer, or another copy of the game is holding its folder";

/// A request that is back from the disk. An error names the file and the cause.
type Served = (Request, Result<(), String>);

/// Somewhere that can fail by itself, and so gets a warning of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Config,
    Recording,
    DataFolder,
}

impl Place {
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
    failed_places: Vec<Place>,
    warnings_given: Vec<String>,
    /// What went wrong with each name the last time, if anything did.
    troubles: Vec<(String, String)>,
}

impl Worker {
    pub fn start(disk: Disk) -> Result<Self, Failure> {
        let desk = Arc::new(Desk {
            disk,
            request: Mailbox::new(),
            reply: Mailbox::new(),
        });
        let shared = Arc::clone(&desk);
        threads::spawn(Box::new(move || shared.serve_for_ever())).map_err(Failure::Refused)?;
        Ok(Self {
            desk,
            busy_with: None,
            last_success: Instant::now(),
            failed_places: Vec::new(),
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
            self.report(&request, &outcome);
            app.finish(request, outcome.is_ok());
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
        let cause = match &self.busy_with {
            Some(name) => match self.desk.disk.path(name) {
                Ok(path) => about(&path, &STALLED),
                Err(cause) => cause,
            },
            None => {
                let causes: Vec<&str> = self.troubles.iter().map(|(_, cause)| &**cause).collect();
                causes.join("; ")
            }
        };
        Err(Failure::Refused(format!("not saved: {cause}")))
    }

    fn report(&mut self, request: &Request, outcome: &Result<(), String>) {
        let trouble = match outcome {
            Ok(()) => {
                self.last_success = Instant::now();
                let warning = self.desk.disk.warning(request);
                warning.inspect(|warning| self.warn_once(warning))
            }
            Err(cause) => {
                self.warn_of_failure(Place::of(request), cause);
                Some(cause.clone())
            }
        };
        self.troubles.retain(|(name, _)| name != request.name());
        if let Some(trouble) = trouble {
            self.troubles.push((request.name().into(), trouble));
        }
    }

    fn warn_once(&mut self, warning: &String) {
        if !self.warnings_given.contains(warning) {
            warn(warning);
            self.warnings_given.push(warning.clone());
        }
    }

    fn warn_of_failure(&mut self, place: Place, cause: &str) {
        if !self.failed_places.contains(&place) {
            warn(&format!("{cause}; the game plays on without saving"));
            self.failed_places.push(place);
        }
    }
}
