//! The scores screen.

use super::title::Title;
use crate::game::{Mode, Rules};
use crate::storage::{Scores, Table};
use crate::ui::command::{Command, Offer};
use crate::ui::menu::{Row, neighbour};
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct ScoreList {
    pub table: Table,
}

fn ranked_offers(title: &Title<'_>) -> impl Iterator<Item = Offer> {
    title
        .offers()
        .into_iter()
        .filter(|offer| Rules::of(offer.mode).is_ranked())
}

/// The table of each game on the title, and every other that has scores, in order.
fn tables(title: &Title<'_>) -> Vec<Table> {
    let mut tables = title.storage.scores().tables();
    for table in ranked_offers(title).map(|offer| title.table(offer)) {
        if let Err(index) = tables.binary_search_by(|known| known.order(&table)) {
            tables.insert(index, table);
        }
    }
    tables
}

impl ScoreList {
    pub fn new(title: &Title<'_>) -> Self {
        let usual = ranked_offers(title).find(|&offer| offer == title.usual_offer());
        Self {
            table: title.table(usual.unwrap_or(Offer::of(Mode::Classic))),
        }
    }

    pub fn turned(&self, step: i32, title: &Title<'_>) -> Self {
        Self {
            table: neighbour(&tables(title), self.table, step),
        }
    }

    pub fn rows(&self, scores: &Scores) -> Vec<Row> {
        let mut rows = Vec::new();
        for place in 0..scores.top(&self.table).len() {
            rows.push(Row::of(Command::Place(place)));
        }
        rows
    }
}
