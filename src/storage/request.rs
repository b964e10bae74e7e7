//! One trip to the host's storage: read a name, then store and remove what that calls for.

use super::names;
use super::plan::{Change, Plan};
use super::task::{Found, Task};
use crate::error::Error;
use crate::text;
use alloc::{string::String, vec::Vec};

/// A piece of storage work from [`App::poll`](crate::App::poll). It can go to another thread.
///
/// Read what is stored under [`name`](Self::name), pass it to [`changes`](Self::changes), make
/// those in order, stopping at the first that fails, and hand the request to
/// [`App::finish`](crate::App::finish). If several programs share the storage, hold a lock from
/// the read to the last change.
///
/// ```
/// # use tetraframe::{App, Settings};
/// # let mut app = App::new(Settings::default(), 1);
/// let mut stored = std::collections::HashMap::<String, Vec<u8>>::new();
/// while let Some(mut request) = app.poll() {
///     let found = stored.get(request.name()).map(Vec::as_slice);
///     for change in request.changes(found) {
///         match change.bytes() {
///             Some(bytes) => stored.insert(change.name().into(), bytes.into()),
///             None => stored.remove(change.name()),
///         };
///     }
///     app.finish(request, true);
/// }
/// ```
#[derive(Debug)]
pub struct Request {
    pub(super) name: String,
    pub(super) task: Task,
    pub(crate) found: Found,
    /// Whether the changes, once made, complete the task.
    pub(super) accepted: bool,
    pub(super) is_last_try: bool,
    warning: Option<Error>,
    /// How many entries were removed, and the name of the backup that has them.
    pub(crate) removed: Option<(usize, String)>,
}

impl Request {
    /// The name of the config file, which a host may keep apart from the rest.
    pub const CONFIG: &str = names::CONFIG;
    /// The name of the replay that [`App::record_games`](crate::App::record_games) asks for.
    pub const RECORDING: &str = names::RECORDING;
    /// The library takes no file larger than this, so a host need read only one byte more.
    pub const MAX_BYTES: usize = text::MAX_FILE_BYTES;

    pub(crate) fn new(name: &str, task: Task) -> Self {
        Self {
            name: name.into(),
            task,
            found: Found::Nothing,
            accepted: false,
            is_last_try: false,
            warning: None,
            removed: None,
        }
    }

    /// The name to read. [`CONFIG`](Self::CONFIG) is the file that [`Settings::load`](crate::Settings::load) reads.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to store and remove, given the bytes `found` under the name, or `None` if it has none.
    pub fn changes(&mut self, found: Option<&[u8]>) -> Vec<Change> {
        let mut plan = Plan {
            name: &self.name,
            changes: Vec::new(),
            found: Found::Nothing,
            warning: None,
            removed: None,
        };
        let refusal = plan.work_out(&self.task, found.unwrap_or_default()).err();
        self.accepted = refusal.is_none();
        self.found = plan.found;
        self.removed = plan.removed;
        self.warning = refusal.or(plan.warning);
        plan.changes
    }

    pub(crate) fn stores(&self) -> bool {
        self.task.stores()
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.accepted
    }

    /// What was wrong with the bytes found, and what became of them, for your log.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }
}
