//! One game's line in a top ten, the history or the list of kept games.

use super::date::Date;
use super::table::Table;
use crate::text::{append, number, small_number};
use alloc::{format, string::String};
use core::fmt;

pub const STATE_BITS: u32 = 32;
pub const COLUMN_TITLES: &str = "# table score lines ticks date initials id\n";
const COLUMNS: usize = 7;
const ID_DIGITS: usize = 16;

/// Up to three capital letters, with dashes in place of the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    pub const NONE: Self = Self(*b"---");

    pub fn parse(text: &str) -> Option<Self> {
        let letters: [u8; 3] = text.as_bytes().try_into().ok()?;
        let is_sound = text
            .trim_end_matches('-')
            .bytes()
            .all(|it| it.is_ascii_alphabetic());
        is_sound.then_some(Self(letters.map(|letter| letter.to_ascii_uppercase())))
    }

    /// Reads one to three letters, as a person types them.
    pub fn of_word(word: &str) -> Option<Self> {
        Self::parse(&format!("{word:-<3}")).filter(|&it| it != Self::NONE)
    }

    /// The letters, if any have been given.
    pub fn letters(&self) -> Option<&str> {
        let letters = str::from_utf8(&self.0).ok()?.trim_end_matches('-');
        (!letters.is_empty()).then_some(letters)
    }

    /// The letters or, with none, the dashes.
    pub fn shown(&self) -> &str {
        self.letters().unwrap_or("---")
    }

    /// The first version of the scores file that can hold them.
    pub fn format_version(self) -> u64 {
        match self.letters().map(str::len) {
            Some(1 | 2) => 3,
            _ => 1,
        }
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&letter| char::from(letter).fmt(f))
    }
}

/// It prints as its line of the scores file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub table: Table,
    pub score: u32,
    pub lines: u32,
    pub ticks: u64,
    pub date: Date,
    pub initials: Initials,
    /// The id names the game's replay. Its high half is the same for every state of one game, and its
    /// low half is a hash of the replay.
    pub id: u64,
    /// The words after the id, each after a space: a race's figures, and whatever a later version wrote.
    pub later_columns: String,
}

impl Entry {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let mut entry = Self {
            table: Table::parse(words.next()?)?,
            score: small_number(words.next()?)?,
            lines: small_number(words.next()?)?,
            ticks: number(words.next()?)?,
            date: Date::parse(words.next()?)?,
            initials: Initials::parse(words.next()?)?,
            id: Self::parse_id(words.next()?)?,
            later_columns: String::new(),
        };
        for word in words {
            append!(entry.later_columns, " {word}");
        }
        Some(entry)
    }

    /// An id has a fixed length, which shows up a line that was cut short.
    pub fn parse_id(word: &str) -> Option<u64> {
        u64::from_str_radix(word, 16)
            .ok()
            .filter(|_| word.len() == ID_DIGITS)
    }

    /// Whether a line that does not parse is whole, and only names a table that we do not know.
    pub fn is_of_unknown_table(line: &str) -> bool {
        let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || b",=-".contains(&byte);
        let is_plain = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
        let mut words = line.split_whitespace();
        let table = words.next().unwrap_or("");
        table.bytes().all(is_in_name)
            && Table::parse(table).is_none()
            && 1 + words.count() >= COLUMNS
            && line.bytes().all(is_plain)
    }

    /// What every state of one game shares. A saved game may be ranked twice: by a second copy of the
    /// program, or after a power cut.
    pub fn game_id(&self) -> u64 {
        self.id >> STATE_BITS
    }

    /// What it is compared by: the ticks of a race, or else the score.
    pub fn measure(&self) -> u64 {
        if self.table.is_race() {
            self.ticks
        } else {
            self.score.into()
        }
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.table.is_better(self.measure(), Some(other.measure()))
    }

    /// What follows the name in a column such as `end=won`, if the entry has it.
    pub fn column(&self, name: &str) -> Option<&str> {
        let mut columns = self.later_columns.split(' ');
        columns.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))
    }

    /// The number in a column such as `faults=7`.
    pub fn figure(&self, name: &str) -> Option<u32> {
        small_number(self.column(name)?)
    }

    pub fn replay_name(&self) -> String {
        format!("{}-{:016x}.replay", self.table.mode, self.id)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} ", self.table, self.score, self.lines)?;
        write!(f, "{} {} {} ", self.ticks, self.date, self.initials)?;
        write!(f, "{:016x}{}", self.id, self.later_columns)
    }
}
