//! The scores screen.

use super::title::Title;
use crate::storage::{Scores, Table};
use crate::ui::command::Command;
use crate::ui::menu::{Row, neighbour};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct ScoreList {
    pub table: Table,
}

/// The table of each game on the title, and every other that has scores, in order.
fn tables(title: &Title<'_>) -> Vec<Table> {
    let tops = title.storage.scores().tops().iter();
    let mut tables: Vec<_> = tops.map(|top| top[0].table).collect();
    for table in title.offers().into_iter().map(|offer| title.table(offer)) {
        if let Err(index) = tables.binary_search_by(|known| known.order(&table)) {
            tables.insert(index, table);
        }
    }
    tables
}

impl ScoreList {
    pub fn new(title: &Title<'_>) -> Self {
        Self {
            table: title.table(title.usual_offer()),
        }
    }

    pub fn turned(&self, step: i32, title: &Title<'_>) -> Self {
        Self {
            table: neighbour(&tables(title), self.table, step),
        }
    }

    pub fn rows(&self, scores: &Scores) -> Vec<Row> {
        let places = 0..scores.top(&self.table).len();
        places.map(Command::Place).map(Row::of).collect()
    }
}
