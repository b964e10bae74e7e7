//! What a seat's events were lately, and when. Every effect is a function of this.

use crate::game::{Event, Lock};

/// Keeps the widest flash to three a second.
const MIN_CLEAR_GAP_TICKS: u64 = 20;

#[derive(Clone, Copy)]
pub struct Moment {
    pub tick: u64,
    pub lock: Lock,
}

#[derive(Default)]
pub struct Recent {
    pub lock: Option<Moment>,
    pub clear: Option<Moment>,
    /// The last lock that has a name to show.
    pub special: Option<Moment>,
}

impl Recent {
    pub fn note(&mut self, event: Event, tick: u64) {
        let Event::Locked(lock) = event else { return };
        let moment = Some(Moment { tick, lock });
        self.lock = moment;
        let is_too_soon = self
            .clear
            .is_some_and(|last| tick - last.tick < MIN_CLEAR_GAP_TICKS);
        if lock.lines() > 0 && !is_too_soon {
            self.clear = moment;
        }
        if lock.lines() == 4 || lock.spin.is_some() || lock.perfect || lock.combo > 0 {
            self.special = moment;
        }
    }
}
