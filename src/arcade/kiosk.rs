//! What an unattended cabinet does by itself.

use super::Arcade;
use super::clock::seconds;
use super::controls::Action;
use super::scores::Initials;
use super::screen::{Go, Screen};
use super::settings::Settings;
use crate::game::TICKS_PER_SECOND;
use crate::setting::Setting;

const QUIT_HOLD_TICKS: u32 = seconds(3);
const IDLE_WARNING_TICKS: u32 = seconds(10);
const RUDE: &str = "ASS CUM COK DIC DIK FAG FCK FUC FUK FUQ KKK NAZ NGR NIG PIS SEX SHT TIT WTF";

pub fn is_rude(initials: Initials, settings: &Settings) -> bool {
    let mut words = RUDE
        .split(' ')
        .chain(settings.text(Setting::Rude).split(' '));
    settings.is_kiosk() && words.any(|word| word.as_bytes() == initials.0)
}

pub fn time_limit_ticks(settings: &Settings) -> Option<u64> {
    Some(seconds(settings.number(Setting::TimeLimit)).into())
        .filter(|&ticks| ticks > 0 && settings.is_kiosk())
}

impl Arcade {
    fn idle_limit_ticks(&self) -> u32 {
        seconds(self.shared.settings.number(Setting::Idle))
    }

    /// The seconds that a game has left before it is taken for abandoned, once they are few.
    pub fn idle_warning(&self) -> Option<u32> {
        let left = self.idle_limit_ticks().saturating_sub(self.idle_ticks);
        let in_game = self.shared.settings.is_kiosk() && matches!(self.screen, Screen::Play(_));
        (in_game && left <= IDLE_WARNING_TICKS.min(self.idle_limit_ticks() / 2))
            .then(|| left.div_ceil(TICKS_PER_SECOND))
    }

    pub(super) fn mind_the_kiosk(&mut self) {
        if self.shared.keyboard.has_held(Action::Quit, QUIT_HOLD_TICKS) {
            self.go(Go::Quit);
        } else if self.idle_ticks >= self.idle_limit_ticks()
            && !matches!(self.screen, Screen::Attract(_))
        {
            self.end_game();
            self.go(Go::Attract);
        }
    }
}
