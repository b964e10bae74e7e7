//! What is kept between runs. The library does no I/O: it queues requests for the host.

mod plan;
mod request;
mod saved;

pub use request::{Change, Found, Request, Task};
pub use saved::Saved;

use super::date::Date;
use super::scores::{Entry, Initials, Scores, Table};
use crate::game::Status;
use crate::replay::{Recorder, Replay};
use crate::setting::{Setting, Value};
use alloc::{string::String, vec::Vec};
use request::Unsaved;

pub const SCORES: &str = "scores.txt";
/// The name of the config file.
pub const CONFIG: &str = "config";
/// The name of the file that `--record` writes.
pub const RECORDING: &str = "recording";
const SAVE: &str = "save.replay";
const LAST: &str = "last.replay";

#[derive(Default)]
pub struct Shelf {
    /// What storage last showed, with the unsaved entries added.
    pub scores: Scores,
    /// The game that the title offers to continue.
    pub saved: Option<Saved>,
    pub unix_seconds: Option<u64>,
    /// Whether the host wants each game under [`RECORDING`].
    pub records: bool,
    /// Both go with every request of their kind until one works.
    unsaved: Vec<Unsaved>,
    edits: Vec<(Setting, Value)>,
    queue: Vec<Request>,
}

impl Shelf {
    pub fn new(resumes: bool) -> Self {
        let mut shelf = Self::default();
        shelf.sync_scores();
        if resumes {
            shelf.ask(SAVE, Task::LoadSave);
        }
        shelf
    }

    /// A newer request for a name replaces a waiting one, so a slow host builds up no backlog.
    fn ask(&mut self, name: &str, task: Task) {
        self.queue.retain(|request| request.name() != name);
        self.queue.push(Request::new(name, task));
    }

    pub fn poll(&mut self) -> Option<Request> {
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }

    pub fn sync_scores(&mut self) {
        self.ask(SCORES, Task::Scores(self.unsaved.clone()));
    }

    pub fn fetch_replay(&mut self, entry: &Entry) {
        self.ask(&entry.replay_name(), Task::LoadReplay);
    }

    pub fn store_settings(&mut self, edits: Vec<(Setting, Value)>) {
        self.edits
            .retain(|(old, _)| edits.iter().all(|(new, _)| new != old));
        self.edits.extend(edits);
        self.ask(CONFIG, Task::Config(self.edits.clone()));
    }

    pub fn store_save(&mut self, recorder: &Recorder, ranked: bool) {
        self.saved = None;
        self.ask(SAVE, Task::StoreReplay(saved::text(recorder, ranked)));
    }

    pub fn forget_save(&mut self, recorder: &Recorder) {
        self.ask(
            SAVE,
            Task::ForgetSave(recorder.replay().setup().number(Setting::Seed)),
        );
    }

    pub fn store_recording(&mut self, recorder: &Recorder) {
        if self.records {
            self.ask(RECORDING, Task::Overwrite(recorder.text()));
        }
    }

    /// Keeps a finished game. Returns its entry if it made the top ten.
    pub fn store_game(&mut self, recorder: &Recorder, ranked: bool) -> Option<Entry> {
        let (game, text) = (recorder.game(), recorder.text());
        let entry = Entry {
            table: Table::of(recorder.replay().setup()),
            score: game.stats().score,
            lines: game.stats().lines,
            ticks: game.stats().ticks,
            date: self.unix_seconds.map(Date::from_unix).unwrap_or_default(),
            initials: Initials::NONE,
            id: plan::hash(text.as_bytes()),
        };
        let counts = ranked
            && if entry.table.is_race() {
                game.status() == Status::Won
            } else {
                entry.score > 0
            };
        if counts {
            self.store_entry(entry.clone(), Some(text.clone()));
        }
        self.store_recording(recorder);
        self.ask(LAST, Task::StoreReplay(text));
        Some(entry).filter(|entry| counts && self.scores.place(entry).is_some())
    }

    pub fn store_entry(&mut self, entry: Entry, replay: Option<String>) {
        self.scores.add(entry.clone());
        match self
            .unsaved
            .iter_mut()
            .find(|known| known.entry.id == entry.id)
        {
            Some(known) => known.entry = entry,
            None => self.unsaved.push(Unsaved { entry, replay }),
        }
        self.sync_scores();
        // On a disk that never works, only the top tens wait for it.
        self.unsaved
            .retain(|known| self.scores.place(&known.entry).is_some());
    }

    pub fn is_stored(&self, entry: &Entry) -> bool {
        self.unsaved.iter().all(|known| known.entry.id != entry.id)
    }

    /// Takes a request back. Returns the replay in it, if it was for one.
    pub fn finish(&mut self, request: Request, worked: bool) -> Option<Replay> {
        match request.task {
            _ if !(worked && request.accepted) => {}
            Task::Scores(sent) => self
                .unsaved
                .retain(|known| sent.iter().all(|sent| sent.entry != known.entry)),
            Task::Config(sent) => self.edits.retain(|edit| !sent.contains(edit)),
            _ => {}
        }
        match request.found {
            Found::Scores(scores) => {
                self.scores = scores;
                self.unsaved
                    .iter()
                    .for_each(|known| self.scores.add(known.entry.clone()));
            }
            Found::Save(saved) => {
                self.saved = Some(saved).filter(|saved| saved.replay.play().is_playing())
            }
            Found::Replay(replay) => return Some(replay),
            Found::Nothing => {}
        }
        None
    }
}
