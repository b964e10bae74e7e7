//! Tells the player, once, of each trouble with storage.

use crate::game::seconds;
use crate::locale::Phrase;
use crate::storage::{Request, names};
use alloc::{format, string::String, vec::Vec};

const SHOWN_TICKS: u32 = seconds(6);
const REMEMBERED: usize = 8;

#[derive(PartialEq, Eq)]
pub enum Trouble {
    Failure(Phrase),
    /// What is wrong with a file, as the log has it.
    Warning(String),
}

#[derive(Default)]
pub struct Notice {
    /// Oldest first. The last `unseen` of them are on screen or waiting their turn.
    troubles: Vec<Trouble>,
    unseen: usize,
    shown_ticks: u32,
}

impl Notice {
    pub fn showing(&self) -> Option<&Trouble> {
        self.troubles.get(self.troubles.len() - self.unseen)
    }

    pub fn report(&mut self, request: &Request, worked: bool) {
        let trouble = match (worked, request.name(), request.warning()) {
            (false, names::CONFIG, _) => Trouble::Failure(Phrase::CannotSaveSettings),
            (false, names::RECORDING, _) => Trouble::Failure(Phrase::CannotRecord),
            (false, ..) => Trouble::Failure(Phrase::CannotSave),
            (true, name, Some(warning)) => Trouble::Warning(format!("{name}: {warning}")),
            (true, _, None) => return,
        };
        if self.troubles.contains(&trouble) {
            return;
        }
        if self.troubles.len() == REMEMBERED {
            self.troubles.remove(0);
        }
        self.troubles.push(trouble);
        self.unseen = REMEMBERED.min(self.unseen + 1);
    }

    pub fn tick(&mut self) {
        if self.unseen == 0 {
            return;
        }
        self.shown_ticks += 1;
        if self.shown_ticks == SHOWN_TICKS {
            self.shown_ticks = 0;
            self.unseen -= 1;
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.showing().map(|_| SHOWN_TICKS - self.shown_ticks)
    }
}
