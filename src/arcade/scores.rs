//! The top tens, and the file that holds them.

use super::date::Date;
use crate::game::{Rules, Setup};
use crate::mode::Mode;
use crate::setting::{Setting, Value};
use crate::text::{self, number};
use alloc::{format, string::String, vec::Vec};
use core::fmt;

pub const FORMAT: &str = "scores";
pub const VERSION: u64 = 1;
pub const PLACES: usize = 10;
/// Games that differ in one of these do not rank against each other.
const VARIANTS: [Setting; 3] = [Setting::Size, Setting::Interval, Setting::Goal];
const ID_DIGITS: usize = 16;

/// Which top ten a game belongs in. It prints as `sprint` or `sprint,size=6x20,goal=10`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub mode: Mode,
    /// `None` where the game is standard.
    variant: [Option<Value>; VARIANTS.len()],
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        let standard = Setup::new(setup.mode);
        let variant = VARIANTS.map(|setting| {
            setup
                .get(setting)
                .filter(|value| standard.get(setting).as_ref() != Some(value))
        });
        Self {
            mode: setup.mode,
            variant,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        let mut setup = Setup::new(parts.next()?.parse().ok()?);
        for part in parts {
            let (name, value) = part.split_once('=')?;
            let setting = Setting::from_name(name).filter(|setting| VARIANTS.contains(setting))?;
            setup = setup.with(setting, setting.parse(value).ok()?);
        }
        Some(Self::of(&setup))
    }

    pub fn variant(&self) -> impl Iterator<Item = (Setting, &Value)> {
        VARIANTS
            .into_iter()
            .zip(&self.variant)
            .filter_map(|(setting, value)| Some((setting, value.as_ref()?)))
    }

    pub fn is_race(&self) -> bool {
        Rules::of(self.mode).is_race()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mode.fmt(f)?;
        self.variant()
            .try_for_each(|(setting, value)| write!(f, ",{setting}={value}"))
    }
}

/// Three capital letters, or dashes until they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    pub const NONE: Self = Self(*b"---");

    fn parse(text: &str) -> Option<Self> {
        let letters: [u8; 3] = text.as_bytes().try_into().ok()?;
        let initials = Self(letters.map(|letter| letter.to_ascii_uppercase()));
        (initials == Self::NONE || letters.iter().all(u8::is_ascii_alphabetic)).then_some(initials)
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&letter| char::from(letter).fmt(f))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub table: Table,
    pub score: u32,
    pub lines: u32,
    pub ticks: u64,
    pub date: Date,
    pub initials: Initials,
    /// A hash of the game's replay, which it names.
    pub id: u64,
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let entry = Self {
            table: Table::parse(words.next()?)?,
            score: number(words.next()?)?.try_into().ok()?,
            lines: number(words.next()?)?.try_into().ok()?,
            ticks: number(words.next()?)?,
            date: Date::parse(words.next()?)?,
            initials: Initials::parse(words.next()?)?,
            // Its fixed length shows a line that was cut short.
            id: u64::from_str_radix(words.next().filter(|id| id.len() == ID_DIGITS)?, 16).ok()?,
        };
        words.next().is_none().then_some(entry)
    }

    fn beats(&self, other: &Self) -> bool {
        if self.table.is_race() {
            self.ticks < other.ticks
        } else {
            self.score > other.score
        }
    }

    pub fn replay_name(&self) -> String {
        format!("{}-{:016x}.replay", self.table.mode, self.id)
    }
}

/// It prints as the scores file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// Each table's entries stand together, best first.
    pub entries: Vec<Entry>,
}

impl Scores {
    /// The entries that can be read, and the first line that cannot.
    pub fn parse(text: &str) -> (Self, Option<usize>) {
        let (mut scores, mut damage) = (Self::default(), None);
        for (index, (line_number, line)) in text::statements(text).enumerate() {
            let is_header = text::version(line, FORMAT).and_then(number) == Some(VERSION);
            let is_entry = Entry::parse(line).map(|entry| scores.add(entry)).is_some();
            if !(if index == 0 { is_header } else { is_entry }) {
                damage.get_or_insert(line_number);
            }
        }
        (scores, damage)
    }

    pub fn top(&self, table: &Table) -> &[Entry] {
        &self.entries[self.span(table)]
    }

    fn span(&self, table: &Table) -> core::ops::Range<usize> {
        let start = self
            .entries
            .iter()
            .position(|entry| entry.table == *table)
            .unwrap_or(self.entries.len());
        start
            ..start
                + self.entries[start..]
                    .iter()
                    .take_while(|entry| entry.table == *table)
                    .count()
    }

    /// Counted from 0.
    pub fn place(&self, entry: &Entry) -> Option<usize> {
        self.top(&entry.table)
            .iter()
            .position(|known| known.id == entry.id)
    }

    /// Adds a game if it is good enough, or gives a known one its initials. A tie goes to the older.
    pub fn add(&mut self, entry: Entry) {
        let span = self.span(&entry.table);
        if let Some(place) = self.place(&entry) {
            if entry.initials != Initials::NONE {
                self.entries[span.start + place].initials = entry.initials;
            }
            return;
        }
        let better = self.entries[span.clone()]
            .iter()
            .take_while(|known| !entry.beats(known))
            .count();
        self.entries.insert(span.start + better, entry);
        if span.len() == PLACES {
            self.entries.remove(span.end);
        }
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "tetraframe {FORMAT} {VERSION}\n# table score lines ticks date initials id"
        )?;
        self.entries.iter().try_for_each(
            |Entry {
                 table,
                 score,
                 lines,
                 ticks,
                 date,
                 initials,
                 id,
             }| {
                writeln!(
                    f,
                    "{table} {score} {lines} {ticks} {date} {initials} {id:016x}"
                )
            },
        )
    }
}
