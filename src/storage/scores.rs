//! The top tens, and the file that holds them.

use super::entry::{Entry, Initials, Table};
use crate::game::Rules;
use crate::text::{self, number};
use alloc::{string::String, vec::Vec};
use core::fmt;

pub const FORMAT: &str = "scores";
/// The newest; every older one is read too.
pub const VERSION: u64 = 2;
pub const PLACES: usize = 10;

/// It prints as the scores file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// In the order of their tables. Each is best first, and never empty.
    tops: Vec<Vec<Entry>>,
    /// The lines of tables that only a later version knows.
    unknown: Vec<String>,
    /// That of the file which had them.
    unknown_version: u64,
}

impl Scores {
    /// What can be read, and the first line that cannot.
    pub fn parse(text: &str) -> (Self, Option<usize>) {
        let mut scores = Self::default();
        let mut damage = None;
        for (index, (line_number, line)) in text::statements(text).enumerate() {
            let version = text::version(line, FORMAT).and_then(number);
            let is_header = matches!(version, Some(1..=VERSION));
            if is_header {
                scores.unknown_version = version.unwrap_or(1);
            }
            let is_entry = scores.read(line);
            if !(if index == 0 { is_header } else { is_entry }) {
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
            self.unknown.push(line.into());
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

    fn find(&self, table: &Table) -> Result<usize, usize> {
        self.tops.binary_search_by(|top| top[0].table.order(table))
    }

    pub fn top(&self, table: &Table) -> &[Entry] {
        self.find(table).map_or(&[], |index| &self.tops[index])
    }

    /// Counted from 0.
    pub fn place(&self, entry: &Entry) -> Option<usize> {
        self.top(&entry.table)
            .iter()
            .position(|known| known.id == entry.id)
    }

    /// Adds a game if it is good enough, or gives a known one its initials. A tie goes to the older.
    fn add(&mut self, entry: Entry) {
        let index = self.find(&entry.table).unwrap_or_else(|index| {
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

    /// The same for a game of ours, which keeps only one entry: its best, and of equals the last.
    pub fn add_played(&mut self, entry: Entry) {
        let is_other_state = |known: &Entry| known.is_same_game(&entry) && known.id != entry.id;
        if let Ok(index) = self.find(&entry.table)
            && let Some(place) = self.tops[index].iter().position(is_other_state)
        {
            let top = &mut self.tops[index];
            if top[place].beats(&entry) {
                return;
            }
            top.remove(place);
            if top.is_empty() {
                self.tops.remove(index);
            }
        }
        self.add(entry);
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An older release leaves a newer version alone, but would call an unknown mode damage.
        let least = if self.unknown.is_empty() {
            1
        } else {
            self.unknown_version.max(1)
        };
        let versions = self
            .tops
            .iter()
            .map(|top| Rules::of(top[0].table.mode).format_version);
        writeln!(f, "tetraframe {FORMAT} {}", versions.fold(least, u64::max))?;
        writeln!(f, "# table score lines ticks date initials id")?;
        for entry in self.tops.iter().flatten() {
            writeln!(f, "{entry}")?;
        }
        self.unknown
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}
