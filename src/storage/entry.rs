//! One line of a top ten.

use super::date::Date;
use crate::game::{Amount, Mode, Param, Rules, Setup};
use crate::text::{append, number, small_number};
use alloc::{format, string::String};
use core::{cmp::Ordering, fmt};

/// Games that differ in one of these do not rank against each other.
const VARIANTS: [Param; 3] = [Param::Size, Param::Interval, Param::Goal];
pub const STATE_BITS: u32 = 32;
const COLUMNS: usize = 7;
const ID_DIGITS: usize = 16;

/// Which top ten a game belongs in. It prints as `sprint` or `sprint,size=6x20,goal=10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub mode: Mode,
    /// `None` where the game is standard.
    variant: [Option<Amount>; VARIANTS.len()],
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        let standard = Setup::new(setup.mode);
        let unusual = |param| {
            setup
                .get(param)
                .filter(|&it| Some(it) != standard.get(param))
        };
        Self {
            mode: setup.mode,
            variant: VARIANTS.map(unusual),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        let mut setup = Setup::new(parts.next()?.parse().ok()?);
        for part in parts {
            let (name, value) = part.split_once('=')?;
            let param = Param::from_name(name).filter(|param| VARIANTS.contains(param))?;
            setup = setup.with(param, param.parse(value).ok()?);
        }
        Some(Self::of(&setup))
    }

    pub fn variant(&self) -> impl Iterator<Item = (Param, Amount)> {
        let amounts = VARIANTS.iter().zip(&self.variant);
        amounts.filter_map(|(&param, &amount)| Some((param, amount?)))
    }

    /// The game that ranks here, with its standard level and handling.
    pub fn setup(&self) -> Setup {
        let with = |setup: Setup, (param, amount)| setup.with(param, amount);
        self.variant().fold(Setup::new(self.mode), with)
    }

    pub fn has_board_and_pace_of(&self, setup: &Setup) -> bool {
        *self == Self::of(&setup.clone().goal(self.setup().goal_lines))
    }

    /// Menu order, with the standard game of a mode first.
    pub fn order(&self, other: &Self) -> Ordering {
        (self.mode as usize, self.variant).cmp(&(other.mode as usize, other.variant))
    }

    pub fn is_race(&self) -> bool {
        Rules::of(self.mode).is_race()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mode.fmt(f)?;
        self.variant()
            .try_for_each(|(param, amount)| write!(f, ",{param}={amount}"))
    }
}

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
            // An id has a fixed length, which shows up a line that was cut short.
            id: u64::from_str_radix(words.next().filter(|id| id.len() == ID_DIGITS)?, 16).ok()?,
            later_columns: String::new(),
        };
        for word in words {
            append!(entry.later_columns, " {word}");
        }
        Some(entry)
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

    /// Whether both are states of one game. A saved game may be ranked twice: by a second copy of the
    /// program, or after a power cut.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.id >> STATE_BITS == other.id >> STATE_BITS
    }

    pub fn beats(&self, other: &Self) -> bool {
        if self.table.is_race() {
            self.ticks < other.ticks
        } else {
            self.score > other.score
        }
    }

    /// The number in a column such as `faults=7`, if the entry has it.
    pub fn figure(&self, name: &str) -> Option<u32> {
        let mut columns = self.later_columns.split(' ');
        small_number(columns.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?)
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
