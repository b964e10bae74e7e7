//! Tells the player, once, of each trouble with storage.

use crate::game::seconds;
use crate::locale::Phrase;
use crate::storage::{Request, names};
use alloc::{format, string::String, vec::Vec};

pub const NOTICE_TICKS: u32 = seconds(6);
const REMEMBERED: usize = 8;

#[derive(PartialEq, Eq)]
pub enum Trouble {
    Failure(Phrase),
    /// The file of this name was set aside, and what could be read was kept.
    Damaged(String),
    /// Why a file was refused, as the log has it.
    Refused(String),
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

    /// How long it has been showing.
    pub fn age_ticks(&self) -> u32 {
        self.shown_ticks
    }

    pub fn report(&mut self, request: &Request, worked: bool) {
        let trouble = match (worked, request.name(), request.warning()) {
            (false, names::CONFIG, _) => Trouble::Failure(Phrase::CannotSaveSettings),
            (false, names::RECORDING, _) => Trouble::Failure(Phrase::CannotRecord),
            (false, ..) => Trouble::Failure(Phrase::CannotSave),
            (true, name, Some(_)) if request.is_accepted() => Trouble::Damaged(name.into()),
            (true, name, Some(warning)) => Trouble::Refused(format!("{name}: {warning}")),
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
        if self.shown_ticks == NOTICE_TICKS {
            self.shown_ticks = 0;
            self.unseen -= 1;
        }
    }

    pub fn ticks_to_change(&self) -> Option<u32> {
        self.showing().map(|_| NOTICE_TICKS - self.shown_ticks)
    }
}
