//! The one menu that every screen uses: rows as data, and a cursor.

mod picture;

pub use picture::{draw, draw_centred, draw_list, draw_row, draw_with_notes, for_rows, least_step};

use crate::locale::{Phrase, Words};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt::Display, ops::Range};

const LEADS_ON: &str = "›";

/// What stands at the right of a row.
#[derive(Clone, PartialEq, Eq)]
pub enum Reading {
    /// A value that left and right turn.
    Dial(String),
    /// The keys of an action, or the word for none.
    Keys { caps: String, is_unbound: bool },
}

#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub label: String,
    pub reading: Option<Reading>,
    /// Dim text at the far right, such as a best score.
    pub aside: String,
    /// What the row does, in a sentence.
    pub note: String,
    /// The same in a word, for the hint of the key that chooses it.
    pub verb: Phrase,
    /// Whether the cursor goes here, until the player moves it.
    pub is_suggested: bool,
}

impl Row {
    pub fn new(label: impl Display) -> Self {
        Self {
            label: label.to_string(),
            reading: None,
            aside: String::new(),
            note: String::new(),
            verb: Phrase::HintOk,
            is_suggested: false,
        }
    }

    pub fn explained(words: &Words, label: Phrase, note: Phrase) -> Self {
        Self::new(words.get(label)).with_note(words.get(note))
    }

    pub fn with_dial(mut self, value: Option<impl Display>) -> Self {
        self.reading = value.map(|value| Reading::Dial(value.to_string()));
        self
    }

    /// Marks a row that leads to more rows.
    pub fn leading_on(mut self) -> Self {
        self.aside += LEADS_ON;
        self
    }

    pub fn leads_on(&self) -> bool {
        self.aside.ends_with(LEADS_ON)
    }

    pub fn with_aside(mut self, aside: impl Display) -> Self {
        self.aside = aside.to_string();
        self
    }

    pub fn with_note(mut self, note: impl Display) -> Self {
        self.note = note.to_string();
        self
    }
}

#[derive(Default)]
pub struct Menu {
    rows: Vec<Row>,
    cursor: usize,
    /// The row in the middle of the view, while a pointer keeps the view from following the cursor.
    anchor: Option<usize>,
    /// The row that a pointer last chose or turned. The cursor goes back there when it leaves the rows.
    used: Option<usize>,
    /// Whether the player has used it, after which only the player moves its cursor.
    is_touched: bool,
}

impl Menu {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The number of the selected row, if there are any rows.
    pub fn cursor(&self) -> Option<usize> {
        (self.cursor < self.rows.len()).then_some(self.cursor)
    }

    pub fn selected(&self) -> Option<&Row> {
        self.rows.get(self.cursor)
    }

    /// The note of the selected row.
    pub fn note(&self) -> &str {
        self.selected().map_or("", |row| &row.note)
    }

    /// The cursor stays with its label if that is still there, and else where it is.
    pub fn set_rows(&mut self, rows: Vec<Row>) {
        let label = self.selected().map(|row| &row.label);
        let has_label = |row: &Row| Some(&row.label) == label;
        let suggested = rows.iter().position(|row| row.is_suggested);
        self.cursor = match suggested.filter(|_| !self.is_touched) {
            Some(row) => row,
            None if rows.get(self.cursor).is_some_and(has_label) => self.cursor,
            None => rows.iter().position(has_label).unwrap_or(self.cursor),
        };
        self.cursor = self.cursor.min(rows.len().saturating_sub(1));
        self.rows = rows;
    }

    /// Marks the menu as used, so that no suggestion moves its cursor.
    pub fn touch(&mut self) {
        self.is_touched = true;
    }

    /// Selects a row, and brings it into the middle of the view.
    pub fn select(&mut self, row: usize) {
        self.touch();
        (self.anchor, self.used) = (None, None);
        self.cursor = row;
    }

    /// Moves the cursor up or down by -1 or 1, and round at the ends.
    pub fn step(&mut self, step: i32) {
        self.select(cycle(self.cursor, step, self.rows.len()));
    }

    /// Selects a row without moving it from under the pointer. Returns false if there is no such row.
    pub fn point_at(&mut self, row: usize) -> bool {
        let is_there = row < self.rows.len();
        if is_there {
            self.touch();
            self.anchor.get_or_insert(self.cursor);
            self.cursor = row;
        }
        is_there
    }

    /// Notes that the selected row has been chosen or turned.
    pub fn use_selected(&mut self) {
        self.used = self.cursor();
    }

    /// The pointer is on no row. The rows that it crossed on its way out were not meant.
    pub fn point_away(&mut self) {
        if let Some(row) = self.used {
            self.point_at(row);
        }
    }

    /// Moves the view of `room` rows by `step`, and the cursor only as far as keeps it in view.
    pub fn scroll(&mut self, step: i32, room: usize) {
        self.used = None;
        let first = self
            .visible(room)
            .start
            .saturating_add_signed(step as isize);
        self.anchor = Some(first + room / 2);
        let visible = self.visible(room);
        self.cursor = self
            .cursor
            .min(visible.end.saturating_sub(1))
            .max(visible.start);
    }

    /// The rows to show where only `room` fit: those around the cursor.
    pub fn visible(&self, room: usize) -> Range<usize> {
        let count = room.min(self.rows.len());
        let first = self.anchor.unwrap_or(self.cursor).saturating_sub(room / 2);
        let first = first.min(self.rows.len() - count);
        first..first + count
    }
}

/// `index` moved by `step` in a ring of `len`.
pub fn cycle(index: usize, step: i32, len: usize) -> usize {
    (index as i32 + step).rem_euclid(len.max(1) as i32) as usize
}

/// The item `step` places from `current` in a ring, which is not empty.
pub fn neighbour<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[cycle(index, step, items.len())]
}
