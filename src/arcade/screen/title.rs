//! The title menu.

use super::Go;
use crate::arcade::controls::{Nav, neighbour};
use crate::arcade::settings::Settings;
use crate::game::{Rules, Setup};
use crate::mode::Mode;
use crate::setting::Setting;
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Play(Mode),
    Scores,
    Settings,
    Help,
    Quit,
}

pub struct Title {
    selected: Item,
    /// The original modes share one entry; this is the one it shows.
    original: Option<Mode>,
    levels: [Option<u32>; Mode::ALL.len()],
}

fn is_original(mode: Mode) -> bool {
    Rules::of(mode).is_original()
}

fn originals(settings: &Settings) -> Vec<Mode> {
    settings
        .modes()
        .iter()
        .copied()
        .filter(|&mode| is_original(mode))
        .collect()
}

impl Title {
    pub fn new(settings: &Settings) -> Self {
        Self {
            selected: Item::Play(settings.modes()[0]),
            original: originals(settings).first().copied(),
            levels: [None; _],
        }
    }

    pub fn offer_to_continue(&mut self) {
        self.selected = Item::Continue;
    }

    pub fn items(&self, settings: &Settings, has_save: bool) -> Vec<Item> {
        let mut items = Vec::from_iter(has_save.then_some(Item::Continue));
        for &mode in settings.modes() {
            let item = Item::Play(self.original.filter(|_| is_original(mode)).unwrap_or(mode));
            if !items.contains(&item) {
                items.push(item);
            }
        }
        if !settings.is_kiosk() {
            items.extend([Item::Scores, Item::Settings, Item::Help, Item::Quit]);
        }
        items
    }

    /// Continue goes once it has been used.
    pub fn selected(&self, items: &[Item]) -> Item {
        if items.contains(&self.selected) {
            self.selected
        } else {
            items[0]
        }
    }

    pub fn has_variants(mode: Mode, settings: &Settings) -> bool {
        is_original(mode) && originals(settings).len() > 1
    }

    /// The game that the entry for `mode` starts, but for its seed.
    pub fn setup(&self, mode: Mode, settings: &Settings) -> Setup {
        let setup = settings.setup(mode);
        match self.levels[mode as usize] {
            Some(level) => setup.level(level),
            None => setup,
        }
    }

    pub(super) fn key(&mut self, nav: Nav, settings: &Settings, has_save: bool) -> Option<Go> {
        let items = self.items(settings, has_save);
        self.selected = self.selected(&items);
        if let Some(step) = nav.along() {
            self.selected = neighbour(&items, self.selected, step);
        }
        match (nav, self.selected) {
            (Nav::Confirm, Item::Continue) => return Some(Go::Continue),
            (Nav::Confirm, Item::Play(mode)) => return Some(Go::Play(mode)),
            (Nav::Confirm, Item::Scores) => {
                return Some(Go::Scores(self.original.unwrap_or(Mode::Classic)));
            }
            (Nav::Confirm, Item::Settings) => return Some(Go::Settings),
            (Nav::Confirm, Item::Help) => return Some(Go::Help),
            (Nav::Confirm, Item::Quit) => return Some(Go::Quit),
            (Nav::Back, _) if items.contains(&Item::Quit) => self.selected = Item::Quit,
            (_, Item::Play(mode)) => self.adjust(mode, nav.across()?, settings),
            _ => {}
        }
        None
    }

    fn adjust(&mut self, mode: Mode, step: i32, settings: &Settings) {
        if is_original(mode) {
            let variant = neighbour(&originals(settings), mode, step);
            (self.original, self.selected) = (Some(variant), Item::Play(variant));
        } else if let Some((min, max)) = Rules::of(mode).levels.starts() {
            let level = self
                .setup(mode, settings)
                .number(Setting::Level)
                .unwrap_or(0) as u32;
            self.levels[mode as usize] = Some(level.saturating_add_signed(step).clamp(min, max));
        }
    }
}
