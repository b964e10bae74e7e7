//! The scores screen.

use super::Go;
use crate::arcade::controls::{Nav, cycle, neighbour};
use crate::arcade::{Shared, Table};
use crate::mode::Mode;

pub struct ScoreList {
    pub table: Table,
    pub row: usize,
}

impl ScoreList {
    pub fn new(mode: Mode, shared: &mut Shared) -> Self {
        // Another copy of the game may have added some.
        shared.shelf.sync_scores();
        Self {
            table: Table::of(&shared.settings.setup(mode)),
            row: 0,
        }
    }

    pub(super) fn key(&mut self, nav: Nav, shared: &mut Shared) -> Option<Go> {
        let entries = shared.shelf.scores.top(&self.table);
        match nav {
            Nav::Back => return Some(Go::Title),
            Nav::Confirm => {
                let entry = entries.get(self.row)?.clone();
                shared.shelf.fetch_replay(&entry);
            }
            Nav::Up | Nav::Down => self.row = cycle(self.row, nav.along()?, entries.len()),
            Nav::Left | Nav::Right => {
                *self = Self::new(neighbour(Mode::ALL, self.table.mode, nav.across()?), shared)
            }
        }
        None
    }
}
