//! The title menu: which games it offers, and what left and right do to them.

use crate::bot::Level;
use crate::config::{Setting, Settings};
use crate::game::{Finish, Mode, Param, Rules, Setup};
use crate::storage::{Choice, Saved, Storage, Table};
use crate::ui::command::{Command, Offer};
use crate::ui::languages::Languages;
use crate::ui::menu::{Dial, Row, cycle, neighbour};
use crate::ui::policy::Policy;
use alloc::vec::Vec;

/// They share one row.
const ORIGINALS: [Mode; 3] = [Mode::Classic, Mode::Matrix, Mode::Table];
const SPRINT_GOALS: [u32; 3] = [20, 40, 100];
const DIG_GOALS: [u32; 3] = [10, 18, 100];

/// What is chosen on the title and is not worth storing.
#[derive(Clone, Copy, Default)]
pub struct Browsing {
    original: Option<Mode>,
    /// Which of the saves is on offer.
    save: Option<usize>,
}

/// What the title is made from.
pub struct Title<'a> {
    pub browsing: Browsing,
    pub settings: &'a Settings,
    pub policy: &'a Policy,
    pub languages: &'a Languages,
    pub storage: &'a Storage,
    /// Whether a friend has something to play with.
    pub seats_two: bool,
}

impl<'a> Title<'a> {
    fn last_played(&self) -> Option<Offer> {
        self.storage
            .choices()
            .iter()
            .find_map(|choice| match choice {
                Choice::Played(mode, is_endless) => Some(Offer { mode, is_endless }),
                _ => None,
            })
    }

    /// The row of the last game, if there still is one, or else the first.
    pub fn usual_offer(&self) -> Offer {
        let offers = self.offers();
        match self.last_played() {
            Some(last) if offers.contains(&last) => last,
            Some(last) if offers.contains(&Offer::of(last.mode)) => Offer::of(last.mode),
            _ => offers[0],
        }
    }

    /// Never none.
    pub fn offers(&self) -> Vec<Offer> {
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

    /// An operator's goal stands.
    fn may_choose_goal(&self, mode: Mode) -> bool {
        self.policy.has_menus || !self.settings.is_given_for(mode, Setting::Goal)
    }

    /// The game that a row starts, but for its seed.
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

    pub fn table(&self, offer: Offer) -> Table {
        Table::of(&self.setup(offer))
    }

    /// Who `versus` is against: the bot, or a friend. It is remembered as a level, with 0 for a friend.
    pub fn rival(&self) -> Option<Level> {
        let given = self.settings.bot();
        let mut choices = self.storage.choices().iter();
        let chosen = choices.find_map(|choice| match choice {
            Choice::Level(Mode::Versus, level)
                if given.is_none() || self.storage.is_fresh(choice) =>
            {
                Some(level)
            }
            _ => None,
        });
        match chosen {
            Some(0) if self.seats_two => None,
            Some(level) => Some(Level::new(level)),
            None => given.or(Some(Level::new(1))),
        }
    }

    /// The goals of a race, in order.
    fn goals(&self, mode: Mode) -> Vec<u32> {
        let given = self.settings.setup(mode).goal_lines;
        let mut goals = Vec::from(if Rules::of(mode).digs {
            DIG_GOALS
        } else {
            SPRINT_GOALS
        });
        if !goals.contains(&given) {
            goals.insert(goals.partition_point(|&goal| goal < given), given);
        }
        goals
    }

    fn originals(&self) -> Vec<Mode> {
        let mut modes = self.policy.modes.clone();
        modes.retain(|mode| ORIGINALS.contains(mode));
        modes
    }

    fn save_index(&self) -> usize {
        let last_mode = self.last_played().map(|offer| offer.mode);
        let last = || {
            self.storage
                .saves()
                .position(|saved| Some(saved.game.mode()) == last_mode)
        };
        let chosen = self
            .browsing
            .save
            .filter(|&index| index < self.storage.saves().count());
        chosen.or_else(last).unwrap_or(0)
    }

    /// The game that Continue opens.
    pub fn save(&self) -> Option<&'a Saved> {
        self.storage.saves().nth(self.save_index())
    }

    /// The row that the title opens on.
    pub fn first_command(&self) -> Command {
        let is_last_played = |saved: &Saved| {
            self.last_played()
                .is_none_or(|last| last.mode == saved.game.mode())
        };
        if self.save().is_some_and(is_last_played) {
            Command::Continue
        } else {
            Command::Play(self.usual_offer())
        }
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if let Some(saved) = self.save() {
            rows.push(Row {
                command: Command::Continue,
                dial: (self.storage.saves().count() > 1).then_some(Dial::Save(saved.game.mode())),
            });
        }
        for &offer in &self.offers() {
            let row = self.row(offer);
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
        if self.languages.has_choice() {
            rows.push(Row {
                command: Command::Language,
                dial: Some(Dial::Language(self.languages.current)),
            });
        }
        if self.policy.has_menus {
            for command in [Command::Scores, Command::Settings, Command::Help] {
                rows.push(Row::of(command));
            }
        }
        if self.policy.offers_quit {
            rows.push(Row::of(Command::Quit));
        }
        rows
    }

    fn row(&self, offer: Offer) -> Row {
        if ORIGINALS.contains(&offer.mode) {
            return self.originals_row();
        }
        let setup = self.setup(offer);
        let dial = if setup.rules().has_rival {
            Some(Dial::Rival(self.rival()))
        } else if setup.rules().is_race() {
            self.may_choose_goal(offer.mode)
                .then_some(Dial::Goal(setup.goal_lines))
        } else {
            setup.number(Param::Level).map(Dial::Level)
        };
        Row {
            command: Command::Play(offer),
            dial,
        }
    }

    fn originals_row(&self) -> Row {
        let originals = self.originals();
        let shown = self.browsing.original.unwrap_or(self.usual_offer().mode);
        let index = originals
            .iter()
            .position(|&mode| mode == shown)
            .unwrap_or(0);
        Row {
            command: Command::Play(Offer::of(originals[index])),
            dial: (originals.len() > 1).then_some(Dial::Variant(index + 1)),
        }
    }

    /// Left or right on a row: what is browsed now, and what was chosen by it.
    pub fn turn(&self, row: &Row, step: i32) -> (Browsing, Option<Choice>) {
        let mut browsing = self.browsing;
        let mut choice = None;
        match (row.command, &row.dial) {
            (Command::Continue, _) => {
                browsing.save = Some(cycle(self.save_index(), step, self.storage.saves().count()));
            }
            (Command::Play(offer), Some(Dial::Variant(_))) => {
                browsing.original = Some(neighbour(&self.originals(), offer.mode, step));
            }
            (Command::Play(offer), &Some(Dial::Level(level))) => {
                let setup = self
                    .setup(offer)
                    .nearest_level(level.saturating_add_signed(step));
                choice = Some(Choice::Level(offer.mode, setup.level));
            }
            (Command::Play(offer), &Some(Dial::Rival(rival))) => {
                let lowest = u32::from(!self.seats_two);
                let place = rival.map_or(0, Level::number).saturating_sub(lowest);
                let count = Level::HIGHEST + 1 - lowest;
                let level = lowest + cycle(place as usize, step, count as usize) as u32;
                choice = Some(Choice::Level(offer.mode, level));
            }
            (Command::Play(offer), &Some(Dial::Goal(lines))) => {
                choice = Some(Choice::Goal(
                    offer.mode,
                    neighbour(&self.goals(offer.mode), lines, step),
                ));
            }
            _ => {}
        }
        (browsing, choice)
    }
}
