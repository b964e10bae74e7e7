//! Tells the player, once, of trouble with storage.

use super::clock::seconds;
use super::shelf::Request;
use alloc::{format, string::String, vec::Vec};

const SHOWN_TICKS: u32 = seconds(6);
const REMEMBERED: usize = 8;

#[derive(Default)]
pub struct Notice {
    /// Newest last.
    told: Vec<String>,
    ticks_left: u32,
}

impl Notice {
    pub fn text(&self) -> Option<&str> {
        self.told
            .last()
            .filter(|_| self.ticks_left > 0)
            .map(String::as_str)
    }

    /// Says whether there is something new to show.
    pub fn report(&mut self, request: &Request, worked: bool) -> bool {
        let text = match request.warning() {
            _ if !worked => "Cannot save: the disk may be full or read-only".into(),
            Some(warning) => format!("{}: {warning}", request.name()),
            None => return false,
        };
        if self.told.contains(&text) {
            return false;
        }
        if self.told.len() == REMEMBERED {
            self.told.remove(0);
        }
        self.told.push(text);
        self.ticks_left = SHOWN_TICKS;
        true
    }

    /// Says whether the notice has just gone.
    pub fn tick(&mut self) -> bool {
        let last = self.ticks_left == 1;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        last
    }
}
