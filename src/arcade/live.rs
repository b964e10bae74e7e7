//! A game that someone is watching: what it did lately, for the effects and the redraw.

use crate::game::{Button, Event, Game, Lock};
use crate::replay::Recorder;

/// Keeps the widest flash to three a second.
const MIN_CLEAR_GAP_TICKS: u64 = 20;

#[derive(Clone, Copy)]
pub struct Moment {
    tick: u64,
    pub lock: Lock,
}

impl Moment {
    /// The ticks since it happened, if fewer than `duration_ticks`.
    pub fn age(&self, game: &Game, duration_ticks: i32) -> Option<i32> {
        i32::try_from(game.stats().ticks - self.tick)
            .ok()
            .filter(|&age| age < duration_ticks && game.is_playing())
    }
}

#[derive(Default)]
pub struct Recent {
    pub lock: Option<Moment>,
    pub clear: Option<Moment>,
    /// The last lock that has a name to show.
    pub special: Option<Moment>,
    /// Rises with every event.
    pub events: u64,
}

impl Recent {
    pub fn note(&mut self, game: &Game) {
        self.events += game.events().len() as u64;
        for event in game.events() {
            let &Event::Locked(lock) = event else {
                continue;
            };
            let tick = game.stats().ticks;
            let moment = Some(Moment { tick, lock });
            self.lock = moment;
            if lock.lines() > 0
                && self
                    .clear
                    .is_none_or(|last| tick - last.tick >= MIN_CLEAR_GAP_TICKS)
            {
                self.clear = moment;
            }
            if lock.lines() == 4 || lock.spin.is_some() || lock.perfect || lock.combo > 0 {
                self.special = moment;
            }
        }
    }
}

pub struct Live {
    pub recorder: Recorder,
    pub recent: Recent,
}

impl Live {
    pub fn new(recorder: Recorder) -> Self {
        Self {
            recorder,
            recent: Recent::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn set(&mut self, button: Button, pressed: bool) {
        self.recorder.set(button, pressed);
        self.recent.note(self.recorder.game());
    }

    pub fn tick(&mut self) {
        self.recorder.tick();
        self.recent.note(self.recorder.game());
    }
}
