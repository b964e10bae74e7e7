//! All that is stored in one file, and merging such a file into what is there.

use super::choices::{self, Choices};
use super::ledger::Unsaved;
use super::progress::{self, Progress};
use super::saved::Saved;
use super::scores::{self, Scores};
use super::task::Task;
use super::{Storage, history, names};
use crate::error::{Error, error};
use crate::text::{self, Quoted, append};
use alloc::{collections::BTreeMap, format, string::String};

const FORMAT: &str = "backup";
const VERSION: &str = "1";
/// Begins each line of a stored file, so that none can be taken for the backup's own.
const QUOTE: char = '|';

/// One file that holds all that is stored, for [`App::restore`](crate::App::restore). Give it each name
/// with its contents. A name that is not the game's is left out.
pub fn backup(stored: &[(&str, &[u8])]) -> String {
    let mut file = format!("tetraframe {FORMAT} {VERSION}\n");
    for (name, bytes) in stored.iter().filter(|(name, _)| names::is_ours(name)) {
        append!(file, "file {name}\n");
        for (_, line) in text::lines(&String::from_utf8_lossy(bytes)) {
            append!(file, "{QUOTE}{}\n", line.trim_end_matches(['\r', '\n']));
        }
    }
    file + "end\n"
}

/// The text under each name.
pub struct Backup(BTreeMap<String, String>);

impl Backup {
    fn version(text: &str) -> Option<&str> {
        text::version(text::statements(text).next()?.1, FORMAT)
    }

    pub fn is_one(bytes: &[u8]) -> bool {
        str::from_utf8(bytes).is_ok_and(|text| Self::version(text).is_some())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let text = text::decode(bytes, text::MAX_FILE_BYTES)?;
        match Self::version(text) {
            Some(VERSION) => {}
            Some(_) => return Err(error!("the backup is from a newer version of the game")),
            None => return Err(error!("this is not a backup")),
        }
        let (mut files, mut open) = (BTreeMap::new(), None::<&mut String>);
        for (number, line) in text::lines(text) {
            let line = line.trim_start().trim_end_matches(['\r', '\n']);
            if let (Some(quoted), Some(file)) = (line.strip_prefix(QUOTE), &mut open) {
                append!(**file, "{quoted}\n");
                continue;
            }
            match text::first_word(text::split(line, '#').0.trim_end()) {
                ("", _) => {}
                ("end", "") => return Self(files).checked(),
                ("file", name) if names::is_ours(name) => {
                    open = Some(files.entry(name.into()).or_default())
                }
                _ if Self::version(line).is_some() => {}
                _ => return Err(error!("a backup cannot hold {}", Quoted(line)).on_line(number)),
            }
        }
        Err(error!("the backup is cut short"))
    }

    /// Refuses the whole if a file in it is one that this release could not merge.
    fn checked(self) -> Result<Self, Error> {
        for (name, file) in &self.0 {
            let format = match name.as_str() {
                names::SCORES => scores::FORMAT,
                names::CHOICES => choices::FORMAT,
                names::PROGRESS => progress::FORMAT,
                _ if names::is_history(name) => history::FORMAT,
                _ => continue,
            };
            let checked = format.check_version(file);
            checked.map_err(|fault| error!("{name}: {fault}"))?;
        }
        Ok(self)
    }

    /// Takes a file out. It is empty if there is none.
    pub fn take(&mut self, name: &str) -> String {
        self.0.remove(name).unwrap_or_default()
    }
}

impl Storage {
    /// Where both have an answer, such as a save of one mode, what is here stands and the other is kept
    /// beside it.
    pub fn restore(&mut self, mut backup: Backup) {
        let (scores, _) = Scores::parse(&backup.take(names::SCORES));
        for entry in scores.entries() {
            let is_here = self.scores().place(entry).is_some();
            let replay = backup.0.remove(&entry.replay_name());
            if !is_here {
                self.all_time.add(Unsaved {
                    entry: entry.clone(),
                    replay,
                    sets_initials: false,
                });
            }
        }
        self.sync_scores();

        let (mut progress, _) = Progress::read(&backup.take(names::PROGRESS));
        for entry in core::mem::take(&mut progress.kept) {
            if let Some(replay) = backup.0.remove(&entry.kept_name()) {
                self.keep(entry, replay);
            }
        }
        self.add_progress(&progress);

        let (choices, _) = Choices::default().merge(&backup.take(names::CHOICES));
        for choice in choices.iter() {
            if !self.choices.answers(choice) {
                self.choose(choice);
            }
        }

        for (name, file) in backup.0 {
            if names::is_history(&name) {
                self.restore_history(history::read(&file).0);
            } else if let Some(slot) = self.slot_named(&name) {
                self.restore_save(slot, &name, file);
            } else {
                self.adopt(&name, file);
            }
        }
    }

    fn restore_save(&mut self, slot: usize, name: &str, file: String) {
        let Some(game) = Saved::parse(&file).ok().filter(|it| it.can_be_continued()) else {
            return self.adopt(&names::copy(name, "backup", file.as_bytes()), file);
        };
        match &self.slots[slot].saved {
            Some(ours) if ours.replay.is_at_or_past(&game.replay) => {}
            Some(ours) if !game.replay.is_at_or_past(&ours.replay) => {
                self.keep(self.kept_entry(&game, None), file);
            }
            _ => self.fill_slot(slot, game, true),
        }
    }

    /// A request that is already waiting for the name must not be replaced.
    fn adopt(&mut self, name: &str, file: String) {
        let name = match self.queue.has(name) {
            true => names::copy(name, "backup", file.as_bytes()),
            false => name.into(),
        };
        self.queue.ask(&name, Task::Adopt(file));
    }
}
