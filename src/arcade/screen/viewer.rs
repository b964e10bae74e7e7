//! Shows a replay. Every way of moving through it runs the same steps, so none changes the outcome.

use super::Go;
use crate::arcade::controls::{Nav, Press};
use crate::arcade::{Recent, seconds};
use crate::game::Game;
use crate::key::Key;
use crate::replay::{Playback, Replay};

const SEEK_TICKS: i64 = seconds(5) as i64;
const LEAP_TICKS: i64 = seconds(30) as i64;
/// Quarters of a tick of the replay for each tick of the clock.
const SPEEDS: [(u64, &str); 7] = [
    (1, "1/4"),
    (2, "1/2"),
    (4, "1"),
    (8, "2"),
    (16, "4"),
    (32, "8"),
    (64, "16"),
];
const NORMAL_SPEED: usize = 2;
const QUARTERS_PER_TICK: u64 = 4;

pub struct Viewer {
    replay: Replay,
    playback: Playback,
    pub recent: Recent,
    pub total_ticks: u64,
    pub paused: bool,
    speed: usize,
    spare_quarters: u64,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let mut viewer = Self {
            playback: Playback::new(&replay),
            total_ticks: replay.play().stats().ticks,
            replay,
            recent: Recent::default(),
            paused: false,
            speed: NORMAL_SPEED,
            spare_quarters: 0,
        };
        viewer.seek(0);
        viewer
    }

    pub fn game(&self) -> &Game {
        &self.playback.game
    }

    pub fn now(&self) -> u64 {
        self.game().stats().ticks
    }

    pub fn speed(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub fn is_at_end(&self) -> bool {
        self.now() == self.total_ticks
    }

    pub fn seek(&mut self, tick: u64) {
        // An hour of play runs in milliseconds, so going back simply starts again.
        if tick < self.now() {
            (self.playback, self.recent) = (Playback::new(&self.replay), Recent::default());
        }
        self.playback
            .run_to(&self.replay, tick, &mut |game| self.recent.note(game));
    }

    pub(super) fn tick(&mut self) {
        if self.paused {
            return;
        }
        let quarters = self.spare_quarters + SPEEDS[self.speed].0;
        self.spare_quarters = quarters % QUARTERS_PER_TICK;
        self.seek(self.now() + quarters / QUARTERS_PER_TICK);
    }

    pub(super) fn key(&mut self, press: Press) -> Option<Go> {
        let by_ticks = match (press.key, press.nav) {
            (_, Some(Nav::Back)) => return Some(Go::Back),
            (Key::Space | Key::Char('p'), _) | (_, Some(Nav::Confirm)) => {
                self.paused = !self.paused && !self.is_at_end();
                if self.is_at_end() { i64::MIN } else { 0 }
            }
            (Key::Home, _) => i64::MIN,
            (Key::End, _) => i64::MAX,
            (Key::PageUp, _) => -LEAP_TICKS,
            (Key::PageDown, _) => LEAP_TICKS,
            (_, Some(nav @ (Nav::Up | Nav::Down))) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(-nav.along()? as isize)
                    .min(SPEEDS.len() - 1);
                0
            }
            (_, nav) => i64::from(nav?.across()?) * if self.paused { 1 } else { SEEK_TICKS },
        };
        self.seek(self.now().saturating_add_signed(by_ticks));
        None
    }
}
