//! The games on offer, as the settings and the player's choices shape them.

use super::policy::Policy;
use crate::config::{Prize, Setting, Settings};
use crate::game::{Finish, Mode, Rules, Setup};
use crate::replay::Replay;
use crate::storage::{Choice, Storage, Table};

pub struct Offers<'a> {
    pub(super) settings: &'a Settings,
    pub(super) policy: &'a Policy,
    pub(super) storage: &'a Storage,
}

impl Offers<'_> {
    /// The mode last played, and whether that was with no goal.
    fn last_game(&self) -> Option<(Mode, bool)> {
        self.storage
            .choices()
            .iter()
            .find_map(|choice| match choice {
                Choice::Played(mode, is_endless) => Some((mode, is_endless)),
                _ => None,
            })
    }

    pub fn last_played(&self) -> Option<Mode> {
        Some(self.last_game()?.0)
    }

    /// The mode last played, if it is still on offer, or else the one to begin with.
    pub fn usual(&self) -> Mode {
        let last = self
            .last_played()
            .filter(|mode| self.policy.modes.contains(mode));
        last.unwrap_or(self.policy.first_mode)
    }

    /// A kiosk's visitor cannot change a goal that the operator has set, or that a prize is timed over.
    pub fn may_choose_goal(&self, mode: Mode) -> bool {
        let has_choice = match Rules::of(mode).finish {
            Finish::Lines(_) => self.policy.has_both_marathons,
            _ => self.settings.prize(mode).is_none(),
        };
        self.policy.has_menus || (has_choice && !self.settings.is_given_for(mode, Setting::Goal))
    }

    /// The prize for a game that ranks in this table. A time counts only over the operator's own race.
    pub fn prize(&self, table: &Table) -> Option<Prize> {
        let is_usual = table.with_seed(None) == Table::of(&self.settings.setup(table.mode));
        let applies = self.policy.is_unattended && (is_usual || !table.is_race());
        self.settings.prize(table.mode).filter(|_| applies)
    }

    /// Whether a visitor can play for this table.
    pub fn has_table(&self, table: &Table) -> bool {
        let mut setup = self.setup(table.mode);
        if self.may_choose_goal(table.mode) {
            setup = setup.goal(table.setup().goal_lines);
        }
        self.policy.modes.contains(&table.mode)
            && *table == Table::of(&setup).with_seed(self.settings.chosen_seed())
    }

    /// The table that the game of a mode's row ranks in.
    pub fn table(&self, mode: Mode) -> Table {
        Table::of(&self.setup(mode)).with_seed(self.settings.chosen_seed())
    }

    /// Today's daily game, with nothing to race.
    pub fn daily(&self) -> Replay {
        Replay::new(Table::daily(self.storage.date()).setup())
    }

    /// The game that a mode's row starts, but for its seed.
    pub fn setup(&self, mode: Mode) -> Setup {
        let mut setup = self.settings.setup(mode);
        // Older releases kept no goal for Endless, but only that it was the last game played.
        let has_goal = |choice| matches!(choice, Choice::Goal(of, _) if of == mode);
        let is_endless = match self.last_game() {
            Some((last, is_endless)) if last == mode => is_endless,
            _ => self.policy.is_endless_first,
        };
        if is_endless
            && matches!(setup.rules().finish, Finish::Lines(_))
            && !self.settings.is_given_for(mode, Setting::Goal)
            && !self.storage.choices().iter().any(has_goal)
        {
            setup = setup.goal(0);
        }
        for choice in self.storage.choices().iter() {
            // What was chosen in an earlier run gives way to the settings.
            let holds = |of, setting| {
                let is_given = self.settings.is_given_for(mode, setting);
                of == mode && (!is_given || self.storage.is_fresh(choice))
            };
            match choice {
                Choice::Level(of, level) if holds(of, Setting::Level) => {
                    setup = setup.nearest_level(level)
                }
                Choice::Goal(of, lines) if holds(of, Setting::Goal) => setup = setup.goal(lines),
                _ => {}
            }
        }
        setup
    }
}
