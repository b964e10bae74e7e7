//! A seat's latest events and their ticks. The view draws every effect from these.

use crate::game::{Event, Lock};

/// Keeps the widest flash to three a second.
const MIN_FLASH_GAP_TICKS: u64 = 20;

#[derive(Clone, Copy)]
pub struct TimedLock {
    pub tick: u64,
    pub lock: Lock,
}

#[derive(Clone, Default)]
pub struct Recent {
    pub lock: Option<TimedLock>,
    pub clear: Option<TimedLock>,
    /// The last clear or rise of garbage that was not too soon after another to flash.
    pub flash: Option<TimedLock>,
    /// The last lock with a name to show, such as a double, a spin or a combo.
    pub special: Option<TimedLock>,
    /// The last lock that sent garbage.
    pub attack: Option<TimedLock>,
    /// When the last new level came.
    pub level_tick: Option<u64>,
    /// The last attack that came in: its tick and its rows.
    pub hit: Option<(u64, u32)>,
    /// How many clears in a row have been back to back.
    pub chain: u32,
}

impl Recent {
    /// Ends every effect. The chain is a figure of the game, and stays.
    pub fn forget(&mut self) {
        *self = Self {
            chain: self.chain,
            ..Self::default()
        };
    }

    pub fn note(&mut self, event: Event, tick: u64) {
        match event {
            Event::Locked(lock) => self.note_lock(TimedLock { tick, lock }),
            Event::Level(_) => self.level_tick = Some(tick),
            Event::Received(rows) => self.hit = Some((tick, rows)),
            _ => {}
        }
    }

    fn note_lock(&mut self, timed: TimedLock) {
        let TimedLock { tick, lock } = timed;
        self.lock = Some(timed);
        if lock.lines() > 0 {
            self.clear = Some(timed);
            self.chain = if lock.back_to_back { self.chain + 1 } else { 0 };
        }
        let is_long_ago = |last: TimedLock| tick - last.tick >= MIN_FLASH_GAP_TICKS;
        if lock.lines() + lock.lifted_rows > 0 && self.flash.is_none_or(is_long_ago) {
            self.flash = Some(timed);
        }
        if lock.sent > 0 {
            self.attack = Some(timed);
        }
        if lock.lines() > 1 || lock.spin.is_some() || lock.perfect || lock.combo > 0 {
            self.special = Some(timed);
        }
    }
}
