//! The games on offer, as the settings and the player's choices shape them.

use super::policy::Policy;
use crate::config::{Setting, Settings};
use crate::game::{Finish, Mode, Rules, Setup};
use crate::storage::{Choice, Storage};
use alloc::vec::Vec;

/// A game that the title offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub mode: Mode,
    /// Whether it is the mode with its goal taken away.
    pub is_endless: bool,
}

impl Offer {
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            is_endless: false,
        }
    }
}

pub struct Offers<'a> {
    pub(super) settings: &'a Settings,
    pub(super) policy: &'a Policy,
    pub(super) storage: &'a Storage,
}

impl Offers<'_> {
    pub fn last_played(&self) -> Option<Offer> {
        self.storage
            .choices()
            .iter()
            .find_map(|choice| match choice {
                Choice::Played(mode, is_endless) => Some(Offer { mode, is_endless }),
                _ => None,
            })
    }

    /// The game last played, if it is still on offer, or else the first.
    pub fn usual(&self) -> Offer {
        let offers = self.all();
        match self.last_played() {
            Some(last) if offers.contains(&last) => last,
            Some(last) if offers.contains(&Offer::of(last.mode)) => Offer::of(last.mode),
            _ => offers[0],
        }
    }

    /// There is always at least one.
    pub fn all(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        for &mode in &self.policy.modes {
            offers.push(Offer::of(mode));
            let has_finish_line = matches!(Rules::of(mode).finish, Finish::Lines(_));
            if has_finish_line
                && self.may_choose_goal(mode)
                && self.settings.setup(mode).goal_lines > 0
            {
                offers.push(Offer {
                    mode,
                    is_endless: true,
                });
            }
        }
        offers
    }

    /// A kiosk's visitor cannot change a goal that the operator has set.
    pub fn may_choose_goal(&self, mode: Mode) -> bool {
        self.policy.has_menus || !self.settings.is_given_for(mode, Setting::Goal)
    }

    /// The game that an offer starts, but for its seed.
    pub fn setup(&self, offer: Offer) -> Setup {
        let mut setup = self.settings.setup(offer.mode);
        for choice in self.storage.choices().iter() {
            // What was chosen in an earlier run gives way to the settings.
            let holds = |mode, setting| {
                let is_given = self.settings.is_given_for(mode, setting);
                mode == offer.mode && (!is_given || self.storage.is_fresh(choice))
            };
            match choice {
                Choice::Level(mode, level) if holds(mode, Setting::Level) => {
                    setup = setup.nearest_level(level)
                }
                Choice::Goal(mode, lines) if holds(mode, Setting::Goal) => {
                    setup = setup.goal(lines)
                }
                _ => {}
            }
        }
        if offer.is_endless {
            setup.goal(0)
        } else {
            setup
        }
    }
}
