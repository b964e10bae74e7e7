//! Serves the app's requests on another thread, so that a slow disk never stalls play.

use super::disk::Disk;
use super::report::{Failure, refusal, refused, warn};
use super::system;
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};
use tetraframe::{App, Request};

/// How long quitting waits for a disk that has stopped getting anything done.
const EXIT_PATIENCE: Duration = Duration::from_secs(4);
const STALLED: &str = "the disk does not answer, or another copy of the game is holding its folder";

/// One request at a time keeps them in order, and lets the app drop those that go stale.
pub struct Worker {
    disk: Disk,
    requests: Sender<Request>,
    replies: Receiver<(Request, Result<(), Failure>)>,
    /// The name in the request that the thread is serving.
    busy_with: Option<String>,
    last_success: Instant,
    /// What has been warned about, so that nothing is said twice.
    warned_about: HashSet<String>,
    /// Each name whose last request went wrong, with the cause.
    troubles: Vec<(String, String)>,
}

impl Worker {
    pub fn start(disk: &Disk) -> Result<Self, Failure> {
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        let its_disk = disk.clone();
        let serve = move || {
            for mut request in inbox {
                let outcome = its_disk.serve(&mut request);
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
            last_success: Instant::now(),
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
                let sent = self.requests.send(request);
                sent.expect("the thread lasts as long as its channel");
            }
            let time_left = patience.saturating_sub(start.elapsed());
            let Ok((request, outcome)) = self.replies.recv_timeout(time_left) else {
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
        let causes: Vec<_> = match &self.busy_with {
            Some(name) => vec![refused(&self.disk.path(name)?, STALLED).to_string()],
            None => self.troubles.into_iter().map(|(_, cause)| cause).collect(),
        };
        Err(refusal!("not saved: {}", causes.join("; ")))
    }

    fn report(&mut self, request: &Request, outcome: Result<(), Failure>) {
        let name = request.name();
        self.troubles.retain(|(troubled, _)| troubled != name);
        if let Err(failure) = outcome {
            // The files of the data folder fail together, so one warning does for them all.
            let place = match name {
                Request::CONFIG | Request::RECORDING => name,
                _ => "the data folder",
            };
            if self.warned_about.insert(place.into()) {
                warn(format!("{failure}; the game plays on without saving"));
            }
            self.troubles.push((name.into(), failure.to_string()));
            return;
        }
        self.last_success = Instant::now();
        if let Some(warning) = self.disk.warning(request) {
            if self.warned_about.insert(warning.to_string()) {
                warn(&warning);
            }
            self.troubles.push((name.into(), warning.to_string()));
        }
    }
}
