//! Serves the app's requests on another thread, so that a slow disk never stalls play.

use super::report::warn;
use super::store::Store;
use std::sync::Arc;
use std::thread::{Builder, JoinHandle};
use tetraframe::{App, Request};

/// One request at a time keeps them in order, and lets the app drop those that go stale.
pub struct Storage {
    store: Arc<Store>,
    busy: Option<JoinHandle<(Request, Result<(), String>)>>,
    told: Vec<String>,
    has_failed: bool,
}

impl Storage {
    pub fn new(store: Store) -> Self {
        Self {
            store: Arc::new(store),
            busy: None,
            told: Vec::new(),
            has_failed: false,
        }
    }

    /// Never waits. Says whether work is left.
    pub fn pump(&mut self, app: &mut App) -> bool {
        if let Some(Ok((request, served))) = self
            .busy
            .take_if(|busy| busy.is_finished())
            .map(JoinHandle::join)
        {
            if let Err(cause) = &served {
                self.fail(cause);
            } else if let Some(warning) = self
                .store
                .warning(&request)
                .filter(|warning| !self.told.contains(warning))
            {
                warn(&warning);
                self.told.push(warning);
            }
            app.finish(request, served.is_ok());
        }
        if self.busy.is_none()
            && let Some(mut request) = app.poll()
        {
            let store = Arc::clone(&self.store);
            let work = move || {
                let served = store.serve(&mut request);
                (request, served)
            };
            self.busy = Builder::new()
                .spawn(work)
                .map_err(|fault| self.fail(&fault.to_string()))
                .ok();
        }
        self.busy.is_some()
    }

    fn fail(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_failed, true) {
            warn(&format!("{cause}; the game plays on without saving"));
        }
    }
}
