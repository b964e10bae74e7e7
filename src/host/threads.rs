//! Starting a thread, and handing it work.

use super::report::{Failure, refusal};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

/// The thread is never joined. The work is boxed so that std's machinery is compiled only once.
pub fn spawn(work: Box<dyn FnOnce() + Send>) -> Result<(), Failure> {
    match std::thread::Builder::new().spawn(work) {
        Ok(_) => Ok(()),
        Err(fault) => Err(refusal!("cannot start a thread: {fault}")),
    }
}

/// Holds one thing on its way to one other thread. std's channels would add 20 kB to the program.
pub struct Mailbox<T> {
    item: Mutex<Option<T>>,
    arrival: Condvar,
}

impl<T> Mailbox<T> {
    pub fn new() -> Self {
        Self {
            item: Mutex::new(None),
            arrival: Condvar::new(),
        }
    }

    /// The last item must have been taken.
    pub fn put(&self, item: T) {
        *self.item.lock().unwrap_or_else(PoisonError::into_inner) = Some(item);
        self.arrival.notify_one();
    }

    /// `None` if nothing has come after `patience`.
    pub fn take(&self, patience: Duration) -> Option<T> {
        let item = self.item.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self
            .arrival
            .wait_timeout_while(item, patience, |item| item.is_none());
        let (mut item, _) = waited.unwrap_or_else(PoisonError::into_inner);
        item.take()
    }
}
