//! One trip to the host's storage: read a name, then store and remove what that calls for.

use super::saved::Saved;
use crate::arcade::scores::{self, Entry, Scores};
use crate::arcade::settings;
use crate::error::{Error, error};
use crate::replay::{self, Replay};
use crate::setting::{Setting, Value};
use crate::text;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

/// Bytes to store under a name, or a name to remove.
///
/// Names hold only lower-case letters, digits, `-` and `.`, and never text that a user gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    name: String,
    bytes: Option<Vec<u8>>,
}

impl Change {
    /// What to store or remove.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The new contents, or `None` to remove the name. Removing a missing name is no failure.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }
}

/// A score that storage has not confirmed.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub entry: Entry,
    pub replay: Option<String>,
}

#[derive(Debug)]
pub enum Task {
    /// Merges with what other copies of the game have stored.
    Scores(Vec<Unsaved>),
    ResetScores,
    Config(Vec<(Setting, Value)>),
    LoadSave,
    /// Removes the save, if it is still that of the game with this seed.
    ForgetSave(Option<u64>),
    LoadReplay,
    StoreReplay(String),
    /// A file that the user named, and so may hold anything.
    Overwrite(String),
}

#[derive(Debug)]
pub enum Found {
    Nothing,
    Scores(Scores),
    Save(Saved),
    Replay(Replay),
}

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
    name: String,
    pub(super) task: Task,
    pub(crate) found: Found,
    /// Whether the changes, once made, complete the task.
    pub(super) accepted: bool,
    warning: Option<Error>,
    changes: Vec<Change>,
}

/// FNV-1a, to give contents a name of their own.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl Request {
    pub(crate) fn new(name: &str, task: Task) -> Self {
        Self {
            name: name.into(),
            task,
            found: Found::Nothing,
            accepted: false,
            warning: None,
            changes: Vec::new(),
        }
    }

    /// The name to read. `config` is the file that [`Settings::load`](crate::Settings::load) reads.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to store and remove, given the bytes `found` under the name, or `None` if it has none.
    pub fn changes(&mut self, found: Option<&[u8]>) -> Vec<Change> {
        let task = core::mem::replace(&mut self.task, Task::LoadReplay);
        let outcome = self.work_out(&task, found.unwrap_or_default());
        self.task = task;
        self.accepted = outcome.is_ok();
        if let Err(fault) = outcome {
            self.warning = Some(fault);
        }
        core::mem::take(&mut self.changes)
    }

    /// What was wrong with the bytes found, and what became of them, for your log.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }

    fn put(&mut self, text: Option<String>) {
        self.put_as(self.name.clone(), text.map(String::into_bytes));
    }

    fn put_as(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.changes.push(Change { name, bytes });
    }

    fn work_out(&mut self, task: &Task, found: &[u8]) -> Result<(), Error> {
        match task {
            Task::Scores(unsaved) => self.merge_scores(unsaved, found)?,
            Task::ResetScores => self.reset_scores(found)?,
            Task::Config(edits) => {
                let old = text::decode(found, text::MAX_CONFIG_BYTES)
                    .map_err(|fault| error!("not saved: {fault}"))?;
                self.put(Some(
                    edits
                        .iter()
                        .fold(old.into(), |text: String, (setting, value)| {
                            settings::rewrite(&text, *setting, value)
                        }),
                ));
            }
            Task::LoadSave => {
                let saved = self.read_replay(found)?;
                if self.warning.is_some() {
                    self.put(saved.as_ref().map(|saved| saved.text()));
                }
                self.found = saved.map_or(Found::Nothing, Found::Save);
            }
            Task::ForgetSave(seed) => {
                if self
                    .read_replay(found)?
                    .is_some_and(|saved| saved.seed() == *seed)
                {
                    self.put(None);
                }
            }
            Task::LoadReplay if found.is_empty() => {
                return Err(error!("this replay is no longer there"));
            }
            Task::LoadReplay => self.found = Found::Replay(Replay::parse(found)?),
            Task::StoreReplay(text) => {
                self.read_replay(found)?;
                self.put(Some(text.clone()));
            }
            Task::Overwrite(text) => self.put(Some(text.clone())),
        }
        Ok(())
    }

    fn set_aside(&mut self, found: &[u8], line: usize) {
        let aside = format!("{}.damaged-{:08x}", self.name, hash(found) as u32);
        self.warning = Some(error!("damaged at line {line}; set aside as {aside}"));
        self.put_as(aside, Some(found.into()));
    }

    /// The game in a stored replay, as far as it can be read.
    fn read_replay(&mut self, found: &[u8]) -> Result<Option<Saved>, Error> {
        if found.is_empty() {
            return Ok(None);
        }
        let text = ours_to_change(found, replay::FORMAT, replay::VERSION)?;
        Ok(Saved::parse(&text)
            .or_else(|fault| {
                let line = fault.line().unwrap_or(1);
                self.set_aside(found, line);
                Saved::parse(
                    &text::lines(&text)
                        .take(line - 1)
                        .map(|(_, line)| line)
                        .collect::<String>(),
                )
            })
            .ok())
    }

    fn merge_scores(&mut self, unsaved: &[Unsaved], found: &[u8]) -> Result<(), Error> {
        let (before, damage) =
            Scores::parse(&ours_to_change(found, scores::FORMAT, scores::VERSION)?);
        if let Some(line) = damage {
            self.set_aside(found, line);
        }
        let mut after = before.clone();
        unsaved.iter().for_each(|new| after.add(new.entry.clone()));
        // In this order, an entry on disk always has its replay, wherever the power fails.
        for Unsaved { entry, replay } in unsaved {
            if let Some(replay) = replay
                && after.place(entry).is_some()
            {
                self.put_as(entry.replay_name(), Some(replay.clone().into_bytes()));
            }
        }
        if damage.is_some() || after != before {
            self.put(Some(after.to_string()));
        }
        self.remove_replays(&before, &after);
        self.found = Found::Scores(after);
        Ok(())
    }

    fn reset_scores(&mut self, found: &[u8]) -> Result<(), Error> {
        let (before, damage) =
            Scores::parse(&ours_to_change(found, scores::FORMAT, scores::VERSION)?);
        if damage.is_some() || !before.entries.is_empty() {
            let backup = format!("{}.backup-{:08x}", self.name, hash(found) as u32);
            self.warning = Some(error!("cleared; the old tables are in {backup}"));
            self.put_as(backup, Some(found.into()));
            self.put(Some(Scores::default().to_string()));
            self.remove_replays(&before, &Scores::default());
        }
        self.found = Found::Scores(Scores::default());
        Ok(())
    }

    fn remove_replays(&mut self, before: &Scores, after: &Scores) {
        for entry in before
            .entries
            .iter()
            .filter(|entry| after.place(entry).is_none())
        {
            self.put_as(entry.replay_name(), None);
        }
    }
}

/// The text of a stored file, unless it must be left as it is.
fn ours_to_change(found: &[u8], format: &str, version: u64) -> Result<String, Error> {
    text::check_size(found, text::MAX_FILE_BYTES)
        .map_err(|fault| error!("left untouched: {fault}"))?;
    let text = String::from_utf8_lossy(found).into_owned();
    let theirs = text::statements(&text)
        .next()
        .and_then(|(_, line)| text::version(line, format));
    if theirs.is_some_and(|theirs| text::number(theirs).is_none_or(|theirs| theirs > version)) {
        return Err(error!(
            "left untouched: it is from a newer version of the game"
        ));
    }
    Ok(text)
}
