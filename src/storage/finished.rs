//! Ranks and counts a game that has ended.

use super::entry::{Initials, STATE_BITS};
use super::history::{self, End, Stamp};
use super::ledger::Unsaved;
use super::plays::Played;
use super::saved::Saved;
use super::summary::Summary;
use super::task::Task;
use super::{Storage, names};
use crate::play::Series;

/// On a disk that never works, the oldest plays are given up.
const MAX_UNSENT_PLAYS: usize = 64;

impl Storage {
    /// Keeps all that is to be kept of a game that has just ended. Returns its summary, with its rank.
    pub fn store_finished(
        &mut self,
        game: &Saved,
        summary: Summary,
        series: Option<&Series>,
    ) -> Summary {
        self.retire_replaced_by(game);
        let end = End::of(summary.reason);
        let summary = self.record(game, summary, series, end);
        self.remove_save(game, &summary);
        self.store_replay(game);
        summary
    }

    /// Every game that is over for good comes through here, to be ranked and counted.
    pub(super) fn record(
        &mut self,
        game: &Saved,
        mut summary: Summary,
        series: Option<&Series>,
        end: End,
    ) -> Summary {
        let is_replaced = end == End::Replaced;
        if let Some(mut entry) = game.entry(self.date) {
            // With no saves, no game is ranked twice. One that opens as another did, because the host
            // has used a seed again, must then not pass for a later state of it.
            if self.slots.is_empty() {
                entry.id = entry.id.rotate_left(STATE_BITS);
            }
            // A replaced game has no results screen to give it the player's initials.
            if is_replaced && self.keeps.initials {
                entry.initials = self.choices.initials().unwrap_or(Initials::NONE);
            }
            self.store_entry(Unsaved {
                entry: entry.clone(),
                replay: self.keeps.replays.then(|| game.replay_text()),
                sets_initials: false,
            });
            (summary.place, summary.place_today) = self.places(&entry);
            // A winner gives initials for the operator's sake, even with no place.
            let is_named = summary.has_prize || summary.place.or(summary.place_today).is_some();
            summary.entry = is_named.then(|| entry.into());
        }
        if summary.ticks > 0 || summary.stats.presses() > 0 {
            // Only a game that has had a save can come here twice.
            let game_id = game.game_id().filter(|_| !self.slots.is_empty());
            self.count_play(Played::of(&summary, self.date, game_id, is_replaced));
            self.count_day(game);
            if self.keeps.has_records() {
                let stamp = self.stamp();
                self.add_to_history(history::line(game, &summary, series, end, stamp));
            }
        }
        summary
    }

    fn stamp(&mut self) -> Stamp {
        self.serial = self.serial.wrapping_add(1);
        Stamp {
            date: self.date,
            moment: self.clock,
            serial: self.serial,
        }
    }

    fn count_play(&mut self, played: Played) {
        if self.unsent_plays.len() == MAX_UNSENT_PLAYS {
            self.unsent_plays.remove(0);
        }
        played.add_to(&mut self.unsent_plays);
        self.send_plays();
    }

    pub(super) fn send_plays(&mut self) {
        if let Some(first) = self.unsent_plays.first().filter(|_| !self.are_plays_out) {
            let year = first.tally.date.year;
            let of_year = self
                .unsent_plays
                .extract_if(.., |it| it.tally.date.year == year);
            self.queue
                .ask(&names::plays(year), Task::Plays(of_year.collect()));
            self.are_plays_out = true;
        }
    }
}
