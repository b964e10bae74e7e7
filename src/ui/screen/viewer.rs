//! Shows a replay. Every way of moving through it runs the same steps, so none changes the outcome.

use crate::game::{Mode, seconds};
use crate::input::{Key, Nav, Press};
use crate::play::Round;
use crate::replay::Replay;
use crate::ui::event::Events;
use crate::ui::policy::Policy;

const SEEK_TICKS: i64 = seconds(5) as i64;
const LEAP_TICKS: i64 = seconds(30) as i64;
/// Speeds are in quarters of a tick of the replay for each tick of the clock.
const NORMAL_SPEED: u32 = 4;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

pub const TAKE_OVER_KEYS: [Key; 3] = [Key::Char('t'), Key::Tab, Key::Pad(3)];

pub struct Viewer {
    pub round: Round,
    pub total_ticks: u64,
    pub paused: bool,
    speed: u32,
    spare_quarters: u32,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let mut viewer = Self {
            total_ticks: replay.ticks_to(u64::MAX),
            round: Round::of_recording(replay),
            paused: false,
            speed: NORMAL_SPEED,
            spare_quarters: 0,
        };
        viewer.seek_by(0);
        viewer
    }

    /// As a fraction.
    pub fn speed(&self) -> (u32, u32) {
        let common = self.speed.min(NORMAL_SPEED);
        (self.speed / common, NORMAL_SPEED / common)
    }

    pub fn is_at_end(&self) -> bool {
        self.round.ticks() == self.total_ticks
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_at_end()
    }

    /// Whether the position on screen can be played on in practice.
    pub fn offers_take_over(&self, policy: &Policy) -> bool {
        let is_modern = self.round.game().rules().has_options;
        is_modern && policy.modes.contains(&Mode::Practice)
    }

    /// What is skipped is no event.
    fn seek_by(&mut self, ticks: i64) {
        let tick = self.round.ticks().saturating_add_signed(ticks);
        self.round.seek(tick, &mut |_, _| {});
    }

    /// Goes to `part` of the `whole`.
    pub fn seek_part(&mut self, part: i32, whole: i32) {
        let tick = self.total_ticks * part.min(whole).max(0) as u64 / whole.max(1) as u64;
        self.round.seek(tick, &mut |_, _| {});
    }

    pub fn tick(&mut self, events: &mut Events) {
        if self.paused {
            return;
        }
        self.spare_quarters += self.speed;
        while self.spare_quarters >= NORMAL_SPEED {
            self.spare_quarters -= NORMAL_SPEED;
            self.round
                .seek(self.round.ticks() + 1, &mut events.listener());
        }
    }

    /// Says whether the key was one of the viewer's.
    pub fn key(&mut self, press: Press) -> bool {
        let step_ticks = if self.paused { 1 } else { SEEK_TICKS };
        match (press.key, press.nav) {
            (Key::Space | Key::Char('p'), _) | (_, Some(Nav::Confirm)) => {
                self.paused = self.is_running();
                if self.is_at_end() {
                    self.seek_by(i64::MIN);
                }
            }
            (Key::Home, _) => self.seek_by(i64::MIN),
            (Key::End, _) => self.seek_by(i64::MAX),
            (Key::PageUp, _) => self.seek_by(-LEAP_TICKS),
            (Key::PageDown, _) => self.seek_by(LEAP_TICKS),
            (_, Some(Nav::Left)) => self.seek_by(-step_ticks),
            (_, Some(Nav::Right)) => self.seek_by(step_ticks),
            (_, Some(Nav::Up)) => self.speed = TOP_SPEED.min(self.speed * 2),
            (_, Some(Nav::Down)) => self.speed = (self.speed / 2).max(1),
            (_, Some(Nav::Back) | None) => return false,
        }
        true
    }
}
