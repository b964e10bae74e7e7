//! Serves the app's requests on another thread, so that a slow disk never stalls play.

use super::disk::Disk;
use super::outlet::Outlet;
use super::report::{self, Failure, refusal, refused};
use super::system;
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use tetraframe::{App, Request};

/// How long quitting waits for a disk that has stopped getting anything done.
const EXIT_PATIENCE: Duration = Duration::from_secs(4);
/// A network share that is away may hold a request for as long as it is. After this, that is a fault.
const STALL_PATIENCE: Duration = Duration::from_secs(10);
const STALLED: &str = "the disk does not answer, or another copy of the game is holding its folder";

/// One request at a time keeps them in order, and lets the app drop those that go stale.
pub struct Worker {
    disk: Disk,
    requests: Sender<Request>,
    replies: Receiver<(Request, Result<(), Failure>)>,
    /// The name in the request that the thread is serving.
    busy_with: Option<String>,
    /// When that request went out, until the app is told that it is overdue.
    asked_at: Option<Instant>,
    last_success: Instant,
    warnings: Outlet,
    /// What has been warned about, so that nothing is said twice.
    warned_about: HashSet<String>,
    /// Each name whose last request went wrong, with the cause.
    troubles: Vec<(String, String)>,
}

impl Worker {
    pub fn start(disk: &Disk, is_kiosk: bool) -> Result<Self, Failure> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let its_disk = disk.clone();
        let serve = move || {
            let mut has_had_folder = false;
            for mut request in inbox {
                // A kiosk's folder may be a share that has been unmounted. It is not empty, and must not be made anew.
                let folder = is_kiosk.then(|| its_disk.check_folder());
                has_had_folder |= matches!(folder, Some(Ok(())));
                let outcome = match folder {
                    Some(Err(failure)) if has_had_folder => Err(failure),
                    _ => its_disk.serve(&mut request),
                };
                // Nobody takes the reply if quitting has given up on the disk.
                let _ = outbox.send((request, outcome));
                system::wake();
            }
        };
        let started = thread::Builder::new().spawn(serve);
        started.map_err(|fault| refusal!("cannot start a thread: {fault}"))?;
        Ok(Self {
            disk: disk.clone(),
            requests,
            replies,
            busy_with: None,
            asked_at: None,
            last_success: Instant::now(),
            warnings: report::warnings(),
            warned_about: HashSet::new(),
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
                self.asked_at = Some(Instant::now());
                let sent = self.requests.send(request);
                sent.expect("the thread lasts as long as its channel");
            }
            let time_left = patience.saturating_sub(start.elapsed());
            let Ok((request, outcome)) = self.replies.recv_timeout(time_left) else {
                if self
                    .asked_at
                    .is_some_and(|at| at.elapsed() > STALL_PATIENCE)
                {
                    self.asked_at = None;
                    app.storage_stalled();
                }
                return;
            };
            self.busy_with = None;
            self.report(&request, &outcome);
            match outcome {
                Ok(()) => app.finish(request, true),
                Err(failure) => app.finish_failed(request, &failure.to_string()),
            }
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
        let causes: Vec<_> = match &self.busy_with {
            Some(name) => vec![refused(&self.disk.path(name)?, STALLED).to_string()],
            None => self.troubles.into_iter().map(|(_, cause)| cause).collect(),
        };
        Err(refusal!("not saved: {}", causes.join("; ")))
    }

    fn report(&mut self, request: &Request, outcome: &Result<(), Failure>) {
        let name = request.name();
        self.troubles.retain(|(troubled, _)| troubled != name);
        if let Err(failure) = outcome {
            // The files of the data folder fail together, so one warning does for them all.
            let place = match name {
                Request::CONFIG | Request::RECORDING => name,
                _ => "the data folder",
            };
            if self.warned_about.insert(place.into()) {
                self.warnings
                    .send(format!("{failure}; the game plays on without saving"));
            }
            self.troubles.push((name.into(), failure.to_string()));
            return;
        }
        self.last_success = Instant::now();
        if let Some(warning) = self.disk.warning(request) {
            if self.warned_about.insert(warning.to_string()) {
                self.warnings.send(warning.to_string());
            }
            self.troubles.push((name.into(), warning.to_string()));
        }
    }
}
