//! The scores screen.

use crate::config::Settings;
use crate::game::Mode;
use crate::storage::{Scores, Table};
use crate::ui::command::Command;
use crate::ui::menu::{Row, neighbour};
use alloc::vec::Vec;

pub struct ScoreList {
    pub table: Table,
}

impl ScoreList {
    pub fn new(mode: Mode, settings: &Settings) -> Self {
        Self {
            table: Table::of(&settings.setup(mode)),
        }
    }

    pub fn turn_page(&mut self, step: i32, settings: &Settings) {
        *self = Self::new(neighbour(Mode::ALL, self.table.mode, step), settings);
    }

    pub fn rows(&self, scores: &Scores) -> Vec<Row> {
        let places = 0..scores.top(&self.table).len();
        places.map(Command::Place).map(Row::of).collect()
    }
}
