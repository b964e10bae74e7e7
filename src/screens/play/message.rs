//! What a game says in the status line, the most pressing first.

use super::{Play, Stage};
use crate::config::Setting;
use crate::input::Action;
use crate::locale::{Line, Phrase};
use crate::ui::{Controls, Services};

/// For this many pieces, a game says what its prize takes, or that one of its buttons has no key.
const OPENING_PIECES: u32 = 3;

impl Play {
    pub(super) fn status_line(&self, services: &Services) -> Option<Line> {
        let words = services.words();
        if self.stage == Stage::Paused {
            return Some(words.line(services.notice.data_failure()?));
        }
        if self.since_restart_key.is_some() {
            let key = Controls::new(services, Phrase::ButtonN)
                .name_for(Action::Restart, self.round.game().rules())?;
            return Some(words.with(Phrase::AgainToRestart, &[&key]));
        }
        if self.may_end_a_save && self.round.game().stats().pieces() == 0 {
            return Some(words.line(Phrase::FirstPieceEndsSave));
        }
        match self.prize(services) {
            Some(prize) if prize.is_won_by(self.round.game()) => {
                return Some(words.line(Phrase::PrizeWon));
            }
            Some(prize) if self.round.game().stats().pieces() < OPENING_PIECES => {
                return Some(words.prize(prize));
            }
            _ => {}
        }
        match self.unbound(services) {
            Some(setting) => Some(words.with(Phrase::HasNoKey, &[&words.setting(setting)])),
            None => self.caption(),
        }
    }

    /// A file's name and note, until a piece has locked. A puzzle has them over its board.
    fn caption(&self) -> Option<Line> {
        let (setup, mut line) = (&self.round.first().replay().setup, Line::EMPTY);
        for text in [&setup.name, &setup.note]
            .into_iter()
            .filter(|it| !it.is_empty())
        {
            line.push_after(": ", text);
        }
        let is_due = self.round.game().stats().pieces() == 0 && !setup.rules().is_puzzle();
        (is_due && !line.as_str().is_empty()).then_some(line)
    }

    /// The setting of a button that this game needs and that has no key, until a few pieces have locked.
    fn unbound(&self, services: &Services) -> Option<Setting> {
        let has_keys =
            services.policy.has_menus && !services.hand().points() && !self.is_between_friends();
        let game = self.round.game();
        let is_early = has_keys && game.stats().pieces() < OPENING_PIECES;
        is_early.then(|| Controls::new(services, Phrase::ButtonN).first_unbound(game.rules()))?
    }
}
