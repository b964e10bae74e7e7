//! Works out what a task must store and remove, given what storage holds, so that nothing is lost.

use super::date::Date;
use super::entry::Entry;
use super::format::Format;
use super::ledger::{Edits, Unsaved};
use super::names;
use super::progress::{self, News, Progress};
use super::saved::Saved;
use super::scores::{self, Scores};
use super::task::{Found, Task};
use super::{choices, history, plays};
use crate::config;
use crate::error::{Error, error};
use crate::replay::{self, Pace, Replay};
use crate::text::{self, hash};
use alloc::{boxed::Box, string::String, vec::Vec};

const REPLAY_FORMAT: Format = Format {
    name: replay::FORMAT,
    version: replay::VERSION,
    max_bytes: text::MAX_FILE_BYTES,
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

pub struct Plan<'a> {
    pub name: &'a str,
    pub changes: Vec<Change>,
    pub found: Found,
    pub warning: Option<Error>,
    /// How many entries were removed, and the name of the backup that has them.
    pub removed: Option<(usize, String)>,
}

impl Plan<'_> {
    fn put(&mut self, text: &str) {
        self.change(self.name, Some(text.as_bytes()));
    }

    fn put_or_remove(&mut self, text: Option<&str>) {
        self.change(self.name, text.map(str::as_bytes));
    }

    fn change(&mut self, name: &str, bytes: Option<&[u8]>) {
        self.changes.push(Change {
            name: name.into(),
            bytes: bytes.map(Vec::from),
        });
    }

    /// Fills in the plan. An error means that what was found must be left as it is.
    pub fn work_out(&mut self, task: &Task, found: &[u8]) -> Result<(), Error> {
        match task {
            Task::Scores(edits) => self.merge_scores(edits, found)?,
            Task::ResetScores => self.reset_scores(found)?,
            Task::Today(date, edits) => self.merge_today(*date, edits, found)?,
            Task::Plays(more) if more.is_empty() => {
                self.found = Found::Plays(plays::read(&plays::FORMAT.decode(found)?).0);
            }
            Task::Plays(more) => {
                let file = self.salvage_text(&plays::FORMAT, found)?;
                self.put(&plays::merge(&file, more));
            }
            Task::Config(edits) => {
                let mut file = found.to_vec();
                for (setting, value) in edits {
                    file = config::rewrite(&file, *setting, value)
                        .map_err(|fault| error!("not saved: {fault}"))?;
                }
                self.change(self.name, Some(&file));
            }
            Task::Choices(fresh) => {
                let file = self.salvage_text(&choices::FORMAT, found)?;
                let (all, new_file) = fresh.merge(&file);
                self.found = Found::Choices(all);
                if let Some(text) = new_file.or(self.is_damaged().then_some(file)) {
                    self.put(&text);
                }
            }
            Task::History(more) => self.merge_history(more, found)?,
            Task::Progress(news) => self.merge_progress(news, found)?,
            Task::Adopt(text) if found.is_empty() => self.put(text),
            Task::Adopt(text) if found == text.as_bytes() => {}
            Task::Adopt(text) => _ = self.keep_copy(text.as_bytes(), "backup"),
            Task::LoadSave => self.load_save(found)?,
            Task::StoreSave { text, known } => self.store_save(text.as_deref(), *known, found)?,
            Task::LoadReplay if found.is_empty() => {
                return Err(error!("this replay is no longer there"));
            }
            Task::LoadReplay => self.found = Found::Replay(Box::new(Replay::parse(found)?)),
            // A game can be played without it, so nothing is said if it is not there.
            Task::LoadPace(id) => {
                if let Some(pace) = Pace::read(found) {
                    self.found = Found::Pace(*id, Box::new(pace));
                }
            }
            Task::StoreReplay(text) => {
                self.read_replay(found)?;
                self.put(text);
            }
            Task::Record { text, has_input } => {
                check_recording_target(found)?;
                if *has_input || found.is_empty() {
                    self.put(text);
                }
            }
        }
        Ok(())
    }

    /// Stores what was found under another name, and returns that.
    fn keep_copy(&mut self, found: &[u8], reason: &str) -> String {
        let name = names::copy(self.name, reason, found);
        self.change(&name, Some(found));
        name
    }

    fn set_aside(&mut self, found: &[u8], line: usize) {
        let aside = self.keep_copy(found, "damaged");
        self.warning = Some(match text::decode(found, usize::MAX) {
            Err(cause) if cause.line() <= Some(line) => error!("{cause}; set aside as {aside}"),
            _ => error!("damaged at line {line}; set aside as {aside}"),
        });
    }

    /// For a file whose unknown lines are passed on: those of its lines that are UTF-8.
    fn salvage_text(&mut self, format: &Format, found: &[u8]) -> Result<String, Error> {
        let text = format.decode(found)?;
        if str::from_utf8(found).is_ok() {
            return Ok(text);
        }
        self.set_aside(found, usize::MAX);
        let lines = text::lines(&text).map(|(_, line)| line);
        let is_sound = |line: &&str| !line.contains([char::REPLACEMENT_CHARACTER, '\0']);
        Ok(lines.filter(is_sound).collect())
    }

    fn is_damaged(&self) -> bool {
        self.warning.is_some()
    }

    /// The game in a stored replay, as far as it can be read.
    fn read_replay(&mut self, found: &[u8]) -> Result<Option<Box<Saved>>, Error> {
        if found.is_empty() {
            return Ok(None);
        }
        let text = REPLAY_FORMAT.decode(found)?;
        let bad_line = match Saved::parse(&text) {
            Ok(saved) => return Ok(Some(saved)),
            Err(fault) => fault.line().unwrap_or(1),
        };
        self.set_aside(found, bad_line);
        let good_lines = text::lines(&text).take(bad_line - 1);
        let good_bytes: usize = good_lines.map(|(_, line)| line.len()).sum();
        let good = &text::without_byte_order_mark(&text)[..good_bytes];
        Ok(Saved::parse(good).ok())
    }

    fn load_save(&mut self, found: &[u8]) -> Result<(), Error> {
        let saved = self.read_replay(found)?;
        let mut file_hash = hash(found);
        if self.is_damaged() {
            let mended = saved.as_deref().map(Saved::save_text);
            file_hash = hash(mended.as_deref().unwrap_or("").as_bytes());
            self.put_or_remove(mended.as_deref());
        }
        if let Some(saved) = saved.filter(|saved| saved.can_be_continued()) {
            self.found = Found::Save(saved, file_hash);
        }
        Ok(())
    }

    fn store_save(
        &mut self,
        text: Option<&str>,
        known: Option<u64>,
        found: &[u8],
    ) -> Result<(), Error> {
        let file_hash = hash(found);
        if known != Some(file_hash)
            && let Some(saved) = self.read_replay(found)?
            && saved.can_be_continued()
        {
            self.found = Found::Save(saved, file_hash);
        } else {
            self.put_or_remove(text);
        }
        Ok(())
    }

    /// The entries that can be read.
    fn salvage_scores(&mut self, found: &[u8]) -> Result<Scores, Error> {
        let (scores, damage) = Scores::parse(&scores::FORMAT.decode(found)?);
        if let Some(line) = damage {
            self.set_aside(found, line);
        }
        Ok(scores)
    }

    /// Says whether any entry went. The replays stay, so that renaming the backup restores everything.
    fn remove_entries(&mut self, edits: &Edits, scores: &mut Scores, found: &[u8]) -> bool {
        let count = edits.remove_from(scores);
        if count > 0 && !found.is_empty() {
            self.removed = Some((count, self.keep_copy(found, "backup")));
        }
        count > 0
    }

    fn merge_scores(&mut self, edits: &Edits, found: &[u8]) -> Result<(), Error> {
        let before = self.salvage_scores(found)?;
        let mut after = before.clone();
        edits.add_to(&mut after);
        // Two tables have one game if a race repeated its recording to the tick.
        let is_gone =
            |old: &&Entry| after.place(old).is_none() && after.entries().all(|it| it.id != old.id);
        let beaten: Vec<_> = before.entries().filter(is_gone).collect();
        self.remove_entries(edits, &mut after, found);
        // In this order, an entry on disk always has its replay, wherever the power fails.
        for Unsaved { entry, replay, .. } in &edits.added {
            if let Some(replay) = replay
                && after.place(entry).is_some()
            {
                self.change(&entry.replay_name(), Some(replay.as_bytes()));
            }
        }
        if self.is_damaged() || after != before {
            self.put(&after.text());
        }
        for entry in beaten {
            self.change(&entry.replay_name(), None);
        }
        self.found = Found::Scores(after);
        Ok(())
    }

    fn merge_today(&mut self, date: Date, edits: &Edits, found: &[u8]) -> Result<(), Error> {
        let before = self.salvage_scores(found)?;
        // Another cabinet has begun the next day, so this one's clock is a little behind.
        let is_tomorrows = |it: &Entry| it.date.days_since_1970() == date.days_since_1970() + 1;
        if before.entries().any(is_tomorrows) && !self.is_damaged() {
            return Ok(());
        }
        let mut after = Scores::default();
        for old in before.entries().filter(|old| old.date == date) {
            after.add_played(old);
        }
        edits.add_to(&mut after);
        let has_removed = self.remove_entries(edits, &mut after, found);
        // Only a game replaces another day, since a clock may be wrong just after a boot.
        if self.is_damaged() || has_removed || !edits.added.is_empty() {
            self.put(&after.text());
        }
        self.found = Found::Today(date, after);
        Ok(())
    }

    fn merge_history(&mut self, more: &[Entry], found: &[u8]) -> Result<(), Error> {
        let file = self.salvage_text(&history::FORMAT, found)?;
        let (mut games, unread) = history::read(&file);
        if history::add(&mut games, more.iter().cloned()) || self.is_damaged() {
            self.put(&history::text(&games, &unread));
        }
        self.found = Found::History(games);
        Ok(())
    }

    fn merge_progress(&mut self, news: &News, found: &[u8]) -> Result<(), Error> {
        let file = self.salvage_text(&progress::FORMAT, found)?;
        let (mut all, unread) = Progress::read(&file);
        // In this order, a game in the list always has its replay, wherever the power fails.
        for (name, replay) in &news.replays {
            if let Some(replay) = replay {
                self.change(name, Some(replay.as_bytes()));
            }
        }
        if news.add_to(&mut all) || self.is_damaged() {
            self.put(&all.text(&unread));
        }
        for (name, _) in news.replays.iter().filter(|(_, replay)| replay.is_none()) {
            self.change(name, None);
        }
        self.found = Found::Progress(Box::new(all));
        Ok(())
    }

    /// The replays stay, so that renaming the backup restores everything.
    fn reset_scores(&mut self, found: &[u8]) -> Result<(), Error> {
        let (before, damage) = Scores::parse(&scores::FORMAT.decode(found)?);
        let after = Scores::default();
        if damage.is_some() || !before.is_empty() {
            let backup = self.keep_copy(found, "backup");
            self.warning = Some(error!("cleared; the old tables are in {backup}"));
            let is_kept = self.name != names::TODAY;
            self.put_or_remove(is_kept.then(|| after.text()).as_deref());
        }
        self.found = Found::Scores(after);
        Ok(())
    }
}

/// Refuses contents that a recording must not replace: anything but a replay.
///
/// # Errors
/// They are something else.
pub fn check_recording_target(found: &[u8]) -> Result<(), Error> {
    let text = String::from_utf8_lossy(found);
    if text.trim().is_empty() || REPLAY_FORMAT.version_of(&text).is_some() {
        return Ok(());
    }
    Err(error!(
        "this is not a replay, so a recording will not replace it"
    ))
}
