//! What is kept between runs. The library does no I/O: it queues requests for the host.

mod backup;
mod choices;
mod date;
mod entry;
mod finished;
mod format;
pub mod history;
mod journal;
mod kept;
mod ledger;
pub mod names;
mod plan;
pub mod plays;
mod progress;
mod queue;
mod replays;
mod request;
mod saved;
mod saves;
mod scores;
mod staff;
mod summary;
mod table;
mod task;
mod tops;

pub use backup::{Backup, backup};
pub use choices::{Choice, Choices};
pub use date::{Date, Moment};
pub use entry::{Entry, Initials};
pub use history::End;
pub use ledger::{Edits, Removal};
pub use plan::{Change, check_recording_target};
pub use progress::Totals;
pub use request::Request;
pub use saved::{Origin, Saved};
pub use scores::{PLACES, Scores};
pub use summary::{Reason, Summary};
pub use table::Table;
pub use task::{Found, Task};

use crate::config::{Setting, Value};
use crate::replay::{Pace, Replay};
use crate::text::hash;
use alloc::{boxed::Box, vec::Vec};
use journal::Journal;
use ledger::Ledger;
use plays::Played;
use progress::{News, Progress};
use queue::Queue;
use saves::Slot;
use staff::Staff;

/// What is kept besides the scores, the plays and the settings.
#[derive(Clone, Copy, Default)]
pub struct Keeps {
    /// A player's choices and progress.
    pub choices: bool,
    /// Top tens of the day.
    pub days: bool,
    pub replays: bool,
    pub initials: bool,
    /// What a kiosk's staff choose.
    pub staff: bool,
}

impl Keeps {
    /// Whether a player's saves and history are kept. Both grow, so a host that is too small for
    /// replays has neither.
    pub fn has_records(self) -> bool {
        self.choices && self.replays
    }
}

#[derive(Default)]
pub struct Storage {
    pub keeps: Keeps,
    all_time: Ledger,
    /// Changed settings, which go with every request for the config file until one works.
    edits: Vec<(Setting, Value)>,
    /// The stored choices, with this run's laid over them.
    choices: Choices,
    /// The choices of this run alone.
    fresh_choices: Choices,
    are_choices_due: bool,
    /// The id of the game to beat, and its pace once that has been read.
    best_id: Option<u64>,
    best_pace: Option<Box<Pace>>,
    /// Empty where no save is kept.
    slots: Vec<Slot>,
    queue: Queue,
    /// The stored progress, with the news added.
    progress: Progress,
    news: News,
    journal: Journal,
    /// The number of the next line of the history. It starts at random.
    serial: u32,
    clock: Moment,
    /// The hour at which a day begins, and the day that it is by that: as a count, and as a date.
    pub day_starts_hour: u32,
    day: Option<u64>,
    date: Date,
    /// Initials that are not shown, though the files may hold them.
    pub hidden: Vec<Initials>,
    staff: Staff,
    /// A kiosk's top tens of the day, once the host has told the date. A visitor can get into them
    /// however high the others have grown. They keep no replays.
    today: Option<Ledger>,
    /// Counts add up, so each is sent only once, and only one request for them is out at a time.
    unsent_plays: Vec<Played>,
    are_plays_out: bool,
    /// Whether the host wants each game under [`names::RECORDING`].
    pub records: bool,
}

impl Storage {
    pub fn new(keeps: Keeps, seed: u64) -> Self {
        let mut storage = Self {
            keeps,
            serial: hash(&seed.to_le_bytes()) as u32,
            are_choices_due: keeps.choices,
            ..Self::default()
        };
        storage.sync_scores();
        storage.sync_due_choices();
        if keeps.has_records() {
            storage.load_saves();
        }
        storage.sync_progress();
        if keeps.staff {
            storage.sync_staff_volume();
        }
        storage
    }

    /// Says whether the day is another.
    pub fn set_clock(&mut self, now: Moment) -> bool {
        self.clock = now;
        let day = now.day(self.day_starts_hour);
        let is_new_day = self.day.replace(day) != Some(day);
        if is_new_day {
            self.date = now.date(self.day_starts_hour);
            self.today = self.keeps.days.then(Ledger::default);
            self.sync_today();
        }
        is_new_day
    }

    pub fn now(&self) -> Moment {
        self.clock
    }

    /// It is not [known](Date::is_known) until the host has told the time.
    pub fn date(&self) -> Date {
        self.date
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// Whether a choice was made in this run.
    pub fn is_fresh(&self, choice: Choice) -> bool {
        self.fresh_choices.has(choice)
    }

    /// The request to store it is made in [`poll`](Self::poll), so that a key in play allocates nothing.
    pub fn choose(&mut self, choice: Choice) {
        self.are_choices_due |= !self.choices.has(choice) && self.keeps.choices;
        self.choices.set(choice);
        self.fresh_choices.set(choice);
    }

    /// A kiosk's next visitor starts afresh.
    pub fn forget_choices(&mut self) {
        self.choices = Choices::default();
        self.fresh_choices = Choices::default();
    }

    fn sync_due_choices(&mut self) {
        if core::mem::take(&mut self.are_choices_due) {
            let task = Task::Choices(self.fresh_choices.clone());
            self.queue.ask(names::CHOICES, task);
        }
    }

    pub fn store_settings(&mut self, edits: Vec<(Setting, Value)>) {
        let is_edited = |setting| edits.iter().any(|(new, _)| *new == setting);
        self.edits.retain(|&(old, _)| !is_edited(old));
        self.edits.extend(edits);
        let task = Task::Config(self.edits.clone());
        self.queue.ask(names::CONFIG, task);
    }

    /// Whether an entry that staff have removed may still be in a file.
    pub fn is_removing(&self) -> bool {
        let is_removing = |ledger: &Ledger| !ledger.edits.removed.is_empty();
        is_removing(&self.all_time) || self.today.as_ref().is_some_and(is_removing)
    }

    pub fn is_stored(&self) -> bool {
        self.queue.is_stored()
    }

    /// Tries once more whatever has failed.
    pub fn close(&mut self) {
        self.sync_due_choices();
        self.queue.close();
    }

    pub fn poll(&mut self) -> Option<Request> {
        self.sync_due_choices();
        for slot in &mut self.slots {
            slot.awaited_entry
                .take_if(|id| self.all_time.has_stored(*id));
        }
        self.queue.take(|request| {
            let mut waiting = self
                .slots
                .iter()
                .filter(|slot| slot.awaited_entry.is_some());
            waiting.all(|slot| slot.name != request.name())
        })
    }

    /// Takes a request back. Returns the replay in it, if it was for one.
    pub fn finish(&mut self, mut request: Request, worked: bool) -> Option<Box<Replay>> {
        let is_done = worked && request.accepted;
        let found = core::mem::replace(&mut request.found, Found::Nothing);
        let slot = self
            .slots
            .iter()
            .position(|slot| slot.name == request.name());
        let is_staffs = request.name() == names::STAFF;
        let was_storing = request.task.stores();
        if is_done {
            let written_slot = slot.filter(|_| matches!(found, Found::Nothing));
            self.confirm(&request.task, written_slot);
        }
        self.queue.give_back(request, is_done);
        self.send_plays();
        match (found, slot) {
            (Found::Scores(scores), _) => self.all_time.follow(scores, &self.hidden),
            (Found::Today(date, scores), _) if date == self.date => {
                if let Some(today) = &mut self.today {
                    today.follow(scores, &self.hidden);
                }
            }
            (Found::Save(found, hash), Some(index)) if was_storing => {
                self.resolve_clash(index, found, hash)
            }
            (Found::Save(found, hash), Some(index)) => self.take_loaded(index, found, hash),
            (Found::Plays(tallies), _) => self.staff.plays = tallies,
            (Found::Choices(stored), _) if is_staffs => self.follow_staff_volume(&stored),
            (Found::Choices(mut all), _) => {
                all.set_all(&self.fresh_choices);
                self.choices = all;
            }
            (Found::History(games), _) => self.follow_history(games),
            (Found::Progress(stored), _) => {
                self.progress = *stored;
                self.news.add_to(&mut self.progress);
            }
            (Found::Replay(replay), _) => return Some(replay),
            (Found::Pace(id, pace), _) if self.best_id == Some(id) => self.best_pace = Some(pace),
            _ => {}
        }
        None
    }

    fn confirm(&mut self, task: &Task, slot: Option<usize>) {
        match (task, slot) {
            (Task::Scores(sent), _) => self.all_time.confirm(sent),
            (Task::Today(_, sent), _) => {
                self.today.iter_mut().for_each(|today| today.confirm(sent))
            }
            (Task::History(sent), _) => self.journal.confirm(sent),
            (Task::Progress(sent), _) if **sent == self.news => self.news = News::default(),
            (Task::Plays(sent), _) if !sent.is_empty() => self.are_plays_out = false,
            (Task::Config(sent), _) => self.edits.retain(|edit| !sent.contains(edit)),
            (Task::StoreSave { text, .. }, Some(index)) => {
                self.slots[index].known = text.as_ref().map(|text| hash(text.as_bytes()));
            }
            _ => {}
        }
    }
}
