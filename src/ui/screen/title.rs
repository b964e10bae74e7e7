//! The title menu, and what the player has chosen on it.

use crate::config::Settings;
use crate::game::{Mode, Param, Setup};
use crate::storage::{Initials, Saved, Storage};
use crate::ui::command::Command;
use crate::ui::menu::{Choice, Row, cycle, neighbour};
use crate::ui::policy::Policy;
use alloc::vec::Vec;

/// They share one row.
const ORIGINALS: [Mode; 3] = [Mode::Classic, Mode::Matrix, Mode::Table];

#[derive(Default)]
pub struct Choices {
    pub initials: Option<Initials>,
    last_played: Option<Mode>,
    original: Option<Mode>,
    /// Which of the saves is on offer.
    save: Option<usize>,
    levels: [Option<u32>; Mode::ALL.len()],
}

fn originals(policy: &Policy) -> Vec<Mode> {
    let modes = policy.modes.iter().copied();
    modes.filter(|mode| ORIGINALS.contains(mode)).collect()
}

impl Choices {
    pub fn played(&mut self, mode: Mode) {
        self.last_played = Some(mode);
        self.save = None;
        if ORIGINALS.contains(&mode) {
            self.original = Some(mode);
        }
    }

    /// The one that the originals' row shows.
    pub fn original(&self, policy: &Policy) -> Mode {
        let offered = originals(policy);
        let chosen = self.original.filter(|mode| offered.contains(mode));
        chosen.or(offered.first().copied()).unwrap_or(Mode::Classic)
    }

    /// The game that the row for `mode` starts, but for its seed.
    pub fn setup(&self, mode: Mode, settings: &Settings) -> Setup {
        let setup = settings.setup(mode);
        match self.levels[mode as usize] {
            Some(level) => setup.level(level),
            None => setup,
        }
    }

    fn save_index(&self, storage: &Storage) -> usize {
        let is_last_played = |saved: &Saved| Some(saved.game.mode()) == self.last_played;
        let chosen = self.save.filter(|&index| index < storage.saves().count());
        chosen
            .or_else(|| storage.saves().position(is_last_played))
            .unwrap_or(0)
    }

    /// The game that Continue opens.
    pub fn save<'a>(&self, storage: &'a Storage) -> Option<&'a Saved> {
        storage.saves().nth(self.save_index(storage))
    }

    /// The row that the title opens on.
    pub fn first_command(&self, policy: &Policy, storage: &Storage) -> Command {
        match (self.save(storage), self.last_played) {
            (Some(saved), last) if last.is_none_or(|mode| mode == saved.game.mode()) => {
                Command::Continue
            }
            (_, last) => Command::Play(last.unwrap_or(policy.modes[0])),
        }
    }

    pub fn rows(&self, settings: &Settings, policy: &Policy, storage: &Storage) -> Vec<Row> {
        let mut rows = Vec::new();
        if let Some(saved) = self.save(storage) {
            rows.push(Row {
                command: Command::Continue,
                choice: (storage.saves().count() > 1).then_some(Choice::Save(saved.game.mode())),
            });
        }
        for &mode in &policy.modes {
            let row = self.row(mode, settings, policy);
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
        if policy.has_menus {
            let others = [
                Command::Scores,
                Command::Settings,
                Command::Help,
                Command::Quit,
            ];
            rows.extend(others.map(Row::of));
        }
        rows
    }

    fn row(&self, mode: Mode, settings: &Settings, policy: &Policy) -> Row {
        if ORIGINALS.contains(&mode) {
            return Row {
                command: Command::Play(self.original(policy)),
                choice: (originals(policy).len() > 1).then_some(Choice::Variant),
            };
        }
        Row {
            command: Command::Play(mode),
            choice: self
                .setup(mode, settings)
                .number(Param::Level)
                .map(Choice::Level),
        }
    }

    /// Left or right on a row.
    pub fn adjust(
        &mut self,
        row: Command,
        step: i32,
        settings: &Settings,
        policy: &Policy,
        storage: &Storage,
    ) {
        match row {
            Command::Continue => {
                self.save = Some(cycle(
                    self.save_index(storage),
                    step,
                    storage.saves().count(),
                ));
            }
            Command::Play(mode) if ORIGINALS.contains(&mode) => {
                self.original = Some(neighbour(&originals(policy), mode, step));
            }
            Command::Play(mode) => {
                let setup = self.setup(mode, settings);
                if let Some((min, max)) = setup.rules().levels.starts() {
                    let level = setup.level.saturating_add_signed(step);
                    self.levels[mode as usize] = Some(level.clamp(min, max));
                }
            }
            _ => {}
        }
    }
}
