//! The one menu that every screen uses: rows as data, and a cursor.

use super::command::Command;
use crate::bot::Level;
use crate::config::Value;
use crate::game::Mode;
use crate::input::Nav;
use alloc::vec::Vec;
use core::ops::Range;

/// What left and right change in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dial {
    Level(u32),
    Goal(u32),
    /// Which of the original modes, from 1.
    Variant(usize),
    /// The mode of the save to continue.
    Save(Mode),
    /// Which of those on offer.
    Language(usize),
    /// The bot, or a friend.
    Rival(Option<Level>),
    Setting(Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub command: Command,
    pub dial: Option<Dial>,
}

impl Row {
    pub fn of(command: Command) -> Self {
        Self {
            command,
            dial: None,
        }
    }
}

/// What a key did to a menu.
pub enum Answer {
    Moved,
    Chosen(Command),
    /// By -1 or 1.
    Turned(i32),
    Back,
}

#[derive(Default)]
pub struct Menu {
    rows: Vec<Row>,
    cursor: usize,
    /// The row that the view is about, while a pointer keeps it from following the cursor.
    anchor: Option<usize>,
    /// Whether the player has used it, after which only the player moves its cursor.
    is_touched: bool,
}

impl Menu {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn current(&self) -> Option<&Row> {
        self.rows.get(self.cursor)
    }

    pub fn selected(&self) -> Option<Command> {
        Some(self.current()?.command)
    }

    /// The cursor stays with its command if that is still there, and else where it is.
    pub fn set_rows(&mut self, rows: Vec<Row>) {
        let selected = self.selected();
        self.rows = rows;
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
        if let Some(command) = selected {
            self.select(command);
        }
    }

    /// Says whether there is such a row.
    pub fn select(&mut self, command: Command) -> bool {
        let found = self.rows.iter().position(|row| row.command == command);
        self.cursor = found.unwrap_or(self.cursor);
        found.is_some()
    }

    /// Selects a row without moving it from under the pointer. Says whether the cursor moved.
    pub fn point_at(&mut self, command: Command) -> bool {
        let before = self.cursor;
        self.is_touched = true;
        self.anchor.get_or_insert(before);
        self.select(command);
        self.cursor != before
    }

    /// Moves the view of `room` rows by `step`, and the cursor only as far as keeps it in view.
    pub fn scroll(&mut self, step: i32, room: usize) {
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

    /// Selects a row for a player who has not chosen one.
    pub fn suggest(&mut self, command: Command) {
        if !self.is_touched {
            self.select(command);
        }
    }

    pub fn navigate(&mut self, nav: Nav) -> Option<Answer> {
        self.is_touched = true;
        self.anchor
            .take_if(|_| nav.across().is_none() && nav != Nav::Confirm);
        match nav {
            Nav::Back => Some(Answer::Back),
            Nav::Confirm => self.selected().map(Answer::Chosen),
            Nav::Left | Nav::Right => nav.across().map(Answer::Turned),
            Nav::Up | Nav::Down => {
                self.cursor = cycle(self.cursor, nav.along()?, self.rows.len());
                (self.rows.len() > 1).then_some(Answer::Moved)
            }
        }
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
