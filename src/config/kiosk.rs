//! What the settings of a kiosk come to, and what is doubtful in them.

use super::kind::Panel;
use super::language::without_region;
use super::prize::Prize;
use super::schema::Setting;
use super::settings::Settings;
use super::value::{Offer, Value};
use crate::error::{Error, error};
use crate::game::{Mode, Rules};
use crate::input::Key;
use alloc::vec::Vec;

impl Settings {
    /// A scoreboard is a kiosk that nobody plays at.
    pub(crate) fn is_kiosk(&self) -> bool {
        self.is_on(Setting::Kiosk) || self.is_on(Setting::Scoreboard)
    }

    /// The games that `modes` or `first-mode` lists.
    pub(crate) fn listed(&self, setting: Setting) -> &[Offer] {
        match self.get(setting) {
            Some(Value::Modes(offers)) => offers,
            _ => &[],
        }
    }

    /// The modes that a kiosk offers, each once. There is at least one.
    pub(crate) fn modes(&self) -> Vec<Mode> {
        let mut modes = Vec::new();
        for offer in self.listed(Setting::Modes) {
            if !modes.contains(&offer.mode()) {
                modes.push(offer.mode());
            }
        }
        modes
    }

    pub(crate) fn prize(&self, mode: Mode) -> Option<Prize> {
        match self.given_for(mode, Setting::Prize)? {
            Value::Prize(prize) => prize.filter(|it| it.suits(Rules::of(mode))),
            _ => None,
        }
    }

    /// One of the operator's lines, for a reader of the language with this code.
    pub(crate) fn line_in(&self, code: &str, setting: Setting) -> &str {
        let of = |code| self.translations.get(code)?.get(&setting);
        let translated = of(code).or_else(|| of(without_region(code)));
        let value = self.flags.get(&setting).or(translated);
        value.and_then(Value::text).unwrap_or(self.text(setting))
    }

    /// Whether a visitor can press this key. An I-PAC sends Escape for both start buttons together.
    pub(super) fn is_visitors(&self, key: Key) -> bool {
        let has_key =
            |(setting, _)| setting != Setting::StaffKey && self.keys(setting).contains(&key);
        key == Key::Escape || Setting::controls(Panel::Cabinet).any(has_key)
    }

    pub(crate) fn kiosk_doubts(&self) -> Vec<Error> {
        let staff_keys = self.keys(Setting::StaffKey).iter();
        let mut doubts: Vec<_> = staff_keys
            .filter(|&&key| self.is_visitors(key))
            .map(|key| {
                error!("{key} has another use on a cabinet, so it will not work as staff-key")
            })
            .collect();
        if let Some(Value::Prize(Some(prize))) = self.get(Setting::Prize)
            && !self.modes().iter().any(|&it| prize.suits(Rules::of(it)))
        {
            doubts.push(error!(
                "no mode on offer can win a prize of {prize}; a race takes a time, such as 1:30, and any other a score"
            ));
        }
        doubts
    }
}
