//! The game playing itself. It never reaches the scores.

use crate::game::seconds;
use crate::play::Round;
use crate::ui::event::{AppEvent, Events, Reason, Summary};

const LAST_LOOK_TICKS: u32 = seconds(2);

pub struct Demo {
    pub round: Round,
    pub ticks_since_end: u32,
}

impl Demo {
    pub fn new(round: Round) -> Self {
        Self {
            round: round.unrecorded(),
            ticks_since_end: 0,
        }
    }

    /// The attract cycle gives no `events`: nothing happens there that a host should count or sound.
    pub fn tick(&mut self, events: Option<&mut Events>) {
        if self.round.is_over() {
            self.ticks_since_end += 1;
            return;
        }
        let Some(events) = events else {
            return self.round.tick(&mut |_, _| {});
        };
        self.round.tick(&mut events.listener());
        if let Some(reason) = Reason::of(&self.round) {
            let summary = Summary {
                is_demo: true,
                ..Summary::of(&self.round, reason)
            };
            events.push(AppEvent::Ended(summary.clone()));
            events.push(AppEvent::Finished(summary));
        }
    }

    /// Whether it is time for something else.
    pub fn is_done(&self) -> bool {
        self.ticks_since_end >= LAST_LOOK_TICKS
    }
}
