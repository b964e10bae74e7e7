//! Works out what a task must store and remove, given what storage holds, so that nothing is lost.

use super::request::{Change, Found, Task, Unsaved};
use super::saved::Saved;
use crate::arcade::scores::{self, Scores};
use crate::arcade::settings;
use crate::error::{Error, error};
use crate::replay::{self, Replay};
use crate::text;
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

/// FNV-1a, to give contents a name of their own.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub struct Plan<'a> {
    pub name: &'a str,
    pub changes: Vec<Change>,
    pub found: Found,
    pub warning: Option<Error>,
}

impl Plan<'_> {
    fn put(&mut self, text: Option<String>) {
        self.put_as(self.name.into(), text.map(String::into_bytes));
    }

    fn put_as(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.changes.push(Change { name, bytes });
    }

    /// An error means that what was found must be left as it is.
    pub fn work_out(&mut self, task: &Task, found: &[u8]) -> Result<(), Error> {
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
        let text = ours_to_change(found, replay::FORMAT, replay::VERSION, text::MAX_FILE_BYTES)?;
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
        let (before, damage) = read_scores(found)?;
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
        let (before, damage) = read_scores(found)?;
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

/// The entries that can be read, and the first line that cannot.
fn read_scores(found: &[u8]) -> Result<(Scores, Option<usize>), Error> {
    Ok(Scores::parse(&ours_to_change(
        found,
        scores::FORMAT,
        scores::VERSION,
        text::MAX_SCORES_BYTES,
    )?))
}

/// The text of a stored file, unless it must be left as it is.
fn ours_to_change(
    found: &[u8],
    format: &str,
    version: u64,
    max_bytes: usize,
) -> Result<String, Error> {
    text::check_size(found, max_bytes).map_err(|fault| error!("left untouched: {fault}"))?;
    let text = String::from_utf8_lossy(found).into_owned();
    let theirs = text::statements(&text)
        .next()
        .and_then(|(_, line)| text::version(line, format));
    if theirs.and_then(text::number) > Some(version) {
        return Err(error!(
            "left untouched: it is from a newer version of the game"
        ));
    }
    Ok(text)
}
