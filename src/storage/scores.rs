//! The top tens, and the file that holds them.

use super::entry::{COLUMN_TITLES, Entry, Initials};
use super::format::Format;
use super::table::Table;
use crate::config::Seed;
use crate::game::Rules;
use crate::text::{self, append, number};
use alloc::{string::String, vec::Vec};

const VERSION: u64 = 3;
pub const FORMAT: Format = Format {
    name: "scores",
    version: VERSION,
    max_bytes: text::MAX_SCORES_BYTES,
};
pub const PLACES: usize = 10;
/// There is no end to seeds, so only the tables of those last played are kept.
const MAX_SEED_TABLES: usize = 30;
/// The first release would take a seed's table for damage. The second passes it on.
const SEED_VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The top tens, in the order of their tables. Each is best first, and never empty.
    tops: Vec<Vec<Entry>>,
    /// The lines of tables that only a later version knows.
    unknown: String,
    /// The version of the file that had those lines.
    unknown_version: u64,
}

impl Scores {
    /// What can be read, and the first line that cannot.
    pub fn parse(text: &str) -> (Self, Option<usize>) {
        let mut scores = Self::default();
        let mut damage = None;
        for (index, (line_number, line)) in text::statements(text).enumerate() {
            let version = text::version(line, FORMAT.name).and_then(number);
            let version = version.filter(|it| (1..=VERSION).contains(it));
            if let Some(version) = version {
                scores.unknown_version = version;
            }
            let is_entry = scores.read(line);
            let is_sound = if index == 0 {
                version.is_some()
            } else {
                is_entry
            };
            if !is_sound {
                damage.get_or_insert(line_number);
            }
        }
        (scores, damage)
    }

    /// Says whether the line is an entry.
    fn read(&mut self, line: &str) -> bool {
        if let Some(entry) = Entry::parse(line) {
            self.add(entry);
        } else if Entry::is_of_unknown_table(line) {
            append!(self.unknown, "{line}\n");
        } else {
            return false;
        }
        true
    }

    pub fn is_empty(&self) -> bool {
        self.tops.is_empty() && self.unknown.is_empty()
    }

    /// Each top ten that has an entry.
    pub fn tops(&self) -> &[Vec<Entry>] {
        &self.tops
    }

    /// Each table that has an entry.
    pub fn tables(&self) -> Vec<Table> {
        self.tops.iter().map(|top| top[0].table).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.tops.iter().flatten()
    }

    fn find(&self, table: &Table) -> Result<usize, usize> {
        self.tops.binary_search_by(|top| top[0].table.cmp(table))
    }

    pub fn top(&self, table: &Table) -> &[Entry] {
        self.find(table).map_or(&[], |index| &self.tops[index])
    }

    /// An entry's place in its top ten, from 0.
    pub fn place(&self, entry: &Entry) -> Option<usize> {
        self.top(&entry.table)
            .iter()
            .position(|known| known.id == entry.id)
    }

    /// Adds a game if it is good enough, or gives a known one its initials. A tie goes to the older.
    fn add(&mut self, entry: Entry) {
        let index = self.find(&entry.table).unwrap_or_else(|index| {
            // Many tables never get a second entry.
            self.tops.insert(index, Vec::with_capacity(1));
            index
        });
        let top = &mut self.tops[index];
        match top.iter_mut().find(|known| known.id == entry.id) {
            Some(_) if entry.initials == Initials::NONE => {}
            Some(known) => known.initials = entry.initials,
            None => {
                let better = top.iter().take_while(|known| !entry.beats(known)).count();
                top.insert(better, entry);
                top.truncate(PLACES);
            }
        }
    }

    pub fn set_initials(&mut self, entry: &Entry) {
        let mut all = self.tops.iter_mut().flatten();
        if let Some(known) = all.find(|known| known.id == entry.id) {
            known.initials = entry.initials;
        }
    }

    /// Returns how many entries went.
    pub fn remove(&mut self, is_meant: impl Fn(&Entry) -> bool) -> usize {
        let tops = self.tops.iter_mut();
        let count = tops
            .map(|top| top.extract_if(.., |it| is_meant(it)).count())
            .sum();
        self.tops.retain(|top| !top.is_empty());
        count
    }

    /// For tables that are only shown.
    pub fn hide_initials(&mut self, hidden: &[Initials]) {
        let all = self.tops.iter_mut().flatten();
        for entry in all.filter(|it| hidden.contains(&it.initials)) {
            entry.initials = Initials::NONE;
        }
    }

    /// Adds a game that was just played. It keeps only one entry: its best, and of equals the last.
    pub fn add_played(&mut self, entry: &Entry) {
        let is_other_state =
            |known: &Entry| known.game_id() == entry.game_id() && known.id != entry.id;
        // Two games of one seed may well open alike, and so seem to be states of one.
        if entry.table.seed.is_none()
            && let Ok(index) = self.find(&entry.table)
            && let Some(place) = self.tops[index].iter().position(is_other_state)
        {
            let top = &mut self.tops[index];
            if top[place].beats(entry) {
                return;
            }
            top.remove(place);
            if top.is_empty() {
                self.tops.remove(index);
            }
        }
        self.add(entry.clone());
        self.drop_stale_seeds(&entry.table);
    }

    /// Of the tables that were last played on one day, that day's daily game goes last.
    fn drop_stale_seeds(&mut self, spared: &Table) {
        let first = self
            .tops
            .partition_point(|top| top[0].table.seed <= Some(Seed::Daily));
        while self.tops.len() - first > MAX_SEED_TABLES {
            let freshness = |&index: &usize| {
                let (top, table) = (&self.tops[index], self.tops[index][0].table);
                let last_played = top.iter().map(|entry| entry.date).max();
                (table == *spared, last_played, table.daily_date())
            };
            let stalest = (first..self.tops.len()).min_by_key(freshness);
            self.tops.remove(stalest.unwrap_or(first));
        }
    }

    /// The scores file.
    pub fn text(&self) -> String {
        // An older release leaves a newer version alone, but would call an unknown mode damage.
        let of_entries = self.entries().flat_map(|it| {
            [
                Rules::of(it.table.mode).format_version,
                it.initials.format_version(),
                it.table.seed.map_or(1, |_| SEED_VERSION),
            ]
        });
        let of_unknown = (!self.unknown.is_empty()).then_some(self.unknown_version);
        let version = of_entries.chain(of_unknown).fold(1, u64::max);
        let mut text = Format { version, ..FORMAT }.heading() + COLUMN_TITLES;
        for entry in self.entries() {
            append!(text, "{entry}\n");
        }
        text + &self.unknown
    }
}
