//! Before a match between friends: each presses a button to take a seat.

use crate::bot::Level;
use crate::game::seconds;
use crate::input::{Key, Lineup, Nav, Press, Station};
use crate::ui::command::Command;

/// Long enough for a look at the keys.
const READY_TICKS: u32 = seconds(3);
const FIRST_BOT: Level = Level::new(1);

pub const KEYS_KEY: Key = Key::Tab;

pub struct Join {
    pub lineup: Lineup,
    /// Since the screen opened, or a player last came or went.
    pub age_ticks: u32,
    /// How long it waits for a player.
    patience_ticks: Option<u32>,
}

impl Join {
    pub fn new(patience_ticks: Option<u32>) -> Self {
        Self {
            lineup: Lineup::default(),
            age_ticks: 0,
            patience_ticks,
        }
    }

    /// Says whether the key's station took a seat by it.
    pub fn admits(&mut self, press: Press) -> bool {
        let before = self.lineup.count();
        if press.plays()
            || press.nav == Some(Nav::Confirm)
            || matches!(press.station, Station::Pad(_))
        {
            self.lineup.seat(press.station);
            self.lineup.arrange();
        }
        let has_joined = self.lineup.count() > before;
        if has_joined {
            self.age_ticks = 0;
        }
        has_joined
    }

    pub fn leave(&mut self, station: Station) {
        self.lineup.leave(station);
        self.age_ticks = 0;
    }

    /// What a key that seated nobody asks for. Those of play may be tried freely.
    pub fn key(&self, press: Press, has_menus: bool) -> Option<Command> {
        match press.nav {
            _ if press.plays() => None,
            Some(Nav::Back) => Some(Command::Back),
            Some(Nav::Confirm) if self.lineup.count() == 2 || has_menus => Some(self.outcome()),
            _ => (press.key == KEYS_KEY && has_menus).then_some(Command::PlayerSettings),
        }
    }

    /// What comes of waiting no longer.
    fn outcome(&self) -> Command {
        match self.lineup.count() {
            0 => Command::Back,
            1 => Command::Match(Some(FIRST_BOT)),
            _ => Command::Joined,
        }
    }

    pub fn ticks_left(&self) -> Option<u32> {
        let wait_ticks = match self.lineup.count() {
            2 => READY_TICKS,
            _ => self.patience_ticks?,
        };
        Some(wait_ticks.saturating_sub(self.age_ticks))
    }

    pub fn tick(&mut self) -> Option<Command> {
        self.age_ticks = self.age_ticks.saturating_add(1);
        (self.ticks_left() == Some(0)).then(|| self.outcome())
    }
}
