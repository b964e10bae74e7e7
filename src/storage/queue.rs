//! The requests that wait for the host, and those that wait for another try.

use super::request::Request;
use super::task::Task;
use alloc::{string::String, vec::Vec};

#[derive(Default)]
pub struct Queue {
    waiting: Vec<Request>,
    failed: Vec<Request>,
    /// Requests that store something, and that the host has.
    stores_out: usize,
    is_closing: bool,
}

impl Queue {
    /// A newer request for a name replaces an older, so a slow host builds up no backlog.
    pub fn ask(&mut self, name: &str, task: Task) {
        self.forget(name);
        if task.stores() {
            self.waiting.append(&mut self.failed);
        }
        self.waiting.push(Request::new(name, task));
    }

    /// Asks for work that came back undone. Failed requests are not tried again with it, or that could go
    /// on for ever.
    pub fn ask_again(&mut self, name: &str, task: Task) {
        self.forget(name);
        self.waiting.push(Request::new(name, task));
    }

    pub fn forget(&mut self, name: &str) {
        remove(&mut self.waiting, name);
        remove(&mut self.failed, name);
    }

    pub fn has(&self, name: &str) -> bool {
        self.pending().any(|request| request.name() == name)
    }

    /// The replay that is waiting to be stored under a name.
    pub fn replay_for(&self, name: &str) -> Option<&String> {
        self.pending().find_map(|request| match &request.task {
            Task::StoreReplay(text) if request.name() == name => Some(text),
            _ => None,
        })
    }

    fn pending(&self) -> impl Iterator<Item = &Request> {
        self.waiting.iter().chain(&self.failed)
    }

    /// Gives everything one last try.
    pub fn close(&mut self) {
        self.is_closing = true;
        self.waiting.append(&mut self.failed);
        self.waiting.retain(|request| request.task.stores());
    }

    pub fn take(&mut self, is_ready: impl Fn(&Request) -> bool) -> Option<Request> {
        let mut request = self.waiting.remove(self.waiting.iter().position(is_ready)?);
        request.is_last_try = self.is_closing;
        if request.task.stores() {
            self.stores_out += 1;
        }
        Some(request)
    }

    pub fn give_back(&mut self, request: Request, is_done: bool) {
        if request.task.stores() {
            self.stores_out = self.stores_out.saturating_sub(1);
        }
        remove(&mut self.failed, request.name());
        // Nobody waits for a replay that failed to open.
        if is_done || self.has(request.name()) || matches!(request.task, Task::LoadReplay) {
            return;
        }
        let again = Request::new(&request.name, request.task);
        if self.is_closing && !request.is_last_try {
            self.waiting.push(again);
        } else {
            self.failed.push(again);
        }
    }

    pub fn is_stored(&self) -> bool {
        self.stores_out == 0 && !self.pending().any(|request| request.task.stores())
    }
}

fn remove(requests: &mut Vec<Request>, name: &str) {
    requests.retain(|request| request.name() != name);
}
