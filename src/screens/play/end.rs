//! The ways out of play. Each one saves the game or records it.

use super::{Play, Stage};
use crate::play::Series;
use crate::screens::results::{Ending, Results};
use crate::storage::{Reason, Saved, Summary};
use crate::ui::{Command, Services};
use alloc::boxed::Box;

impl Play {
    pub(super) fn saved(&self) -> Saved {
        Saved {
            replay: self.round.replay(),
            game: self.round.game().clone(),
            origin: self.origin,
            pacer: self.pacer().and_then(|pacer| pacer.link.clone()),
        }
    }

    /// Counts a round that is over, or was broken off.
    pub(super) fn count_round(&mut self) {
        if let Some(series) = &mut self.series {
            series.count(&self.round);
        }
        if self.round.is_recorded() && (self.round.ticks() > 0 || self.rounds.is_empty()) {
            self.rounds.push(self.round.replay());
        }
    }

    /// Brings up the results, if the game has come to its end or its time limit.
    pub(super) fn end_if_over(&mut self, services: &mut Services) -> Option<Command> {
        // A top-out waits to be undone, where there is another way out of the game.
        let waits = self.practice.is_some() && services.policy.has_menus;
        let reason = match self.series.as_deref().map(Series::winner) {
            Some(Some(0)) => Some(Reason::Won),
            Some(Some(_)) => Some(Reason::ToppedOut),
            Some(None) => None,
            None => Reason::of(&self.round).filter(|&it| it != Reason::ToppedOut || !waits),
        };
        let is_out_of_time = self.limit_ticks(services) == Some(self.round.ticks());
        let reason = reason.or(is_out_of_time.then_some(Reason::TimeUp))?;
        Some(Command::Swap(Box::new(self.end(reason, services))))
    }

    /// Ends the game where it stands, and stores its record.
    pub(super) fn end(&mut self, reason: Reason, services: &mut Services) -> Results {
        self.stage = Stage::Ended;
        let mut summary = Summary::of(self.round.game(), reason);
        summary.has_prize = self
            .prize(services)
            .is_some_and(|it| it.is_won_by(self.round.game()));
        if self.series.is_none() || !self.round.is_over() {
            self.count_round();
        }
        if let Some(series) = &self.series {
            (summary.wins, summary.ticks) = (Some(series.wins), series.totals[0].ticks());
        }
        let summary =
            services
                .storage
                .store_finished(&self.saved(), summary, self.series.as_deref());
        let challenge = self.challenge.take();
        if let Some(lesson) = challenge
            .as_ref()
            .and_then(|it| it.lesson)
            .filter(|_| reason == Reason::Won)
        {
            services.storage.tick_off(lesson.id);
        }
        let ending = Ending {
            round: self.round.still(),
            series: self.series.clone(),
            rounds: core::mem::take(&mut self.rounds),
            challenge,
            table: self.table,
            limit_ticks: self.limit_ticks(services),
        };
        Results::new(ending, summary, services)
    }

    pub(super) fn restart(&mut self, services: &mut Services) -> Command {
        self.end(Reason::Ended, services).again(services)
    }

    /// Saves the game or, if it cannot be saved, ends it.
    pub(super) fn leave(&mut self, reason: Reason, services: &mut Services) -> Command {
        if self.stage == Stage::Ended {
            return Command::Done;
        }
        self.release(|_, _| true, &mut services.events.listener());
        if !services.storage.can_save(&self.saved()) {
            return Command::Swap(Box::new(self.end(reason, services)));
        }
        self.stand_still(true, services);
        Command::Done
    }

    pub(super) fn pause(&mut self, services: &mut Services) {
        if services.policy.has_menus && self.stage != Stage::Paused {
            self.release(|_, _| true, &mut services.events.listener());
            self.stand_still(false, services);
        }
    }

    /// Stops game time, and stores the game so far.
    fn stand_still(&mut self, is_left: bool, services: &mut Services) {
        self.stage = Stage::Paused;
        let saved = self.saved();
        services.storage.store_recording(&saved);
        services.storage.store_save(&saved, is_left);
    }
}
