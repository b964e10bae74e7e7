//! What each key does: the key settings, and the keys that are fixed.

use super::kind::Panel;
use super::schema::Setting;
use super::settings::Settings;
use crate::input::{Action, Bindings, Control, Key, Nav};
use alloc::vec::Vec;

/// These cannot be rebound, so that no setting can lock a player out of the menus.
const MENU_KEYS: [(Key, Control); 9] = [
    (Key::Left, Control::NONE.with_nav(Nav::Left)),
    (Key::Right, Control::NONE.with_nav(Nav::Right)),
    (Key::Up, Control::NONE.with_nav(Nav::Up)),
    (Key::Down, Control::NONE.with_nav(Nav::Down)),
    (Key::Enter, Control::NONE.with_nav(Nav::Confirm)),
    (Key::Pad(1), Control::NONE.with_nav(Nav::Confirm)),
    (Key::PadStart, Control::NONE.with_nav(Nav::Confirm)),
    (Key::Pad(2), Control::NONE.with_nav(Nav::Back)),
    (Key::Escape, Control::of(Action::Pause).with_nav(Nav::Back)),
];
const FULLSCREEN_KEY: (Key, Control) = (Key::F(11), Control::of(Action::Fullscreen));

impl Settings {
    pub(crate) fn bindings(&self, panel: Panel) -> Bindings {
        let mut rows = Vec::new();
        if panel == Panel::Desktop {
            rows.extend_from_slice(&MENU_KEYS);
        }
        for (setting, control) in Setting::controls(panel) {
            let works = |&&key: &&Key| setting != Setting::StaffKey || !self.is_visitors(key);
            rows.extend(
                self.keys(setting)
                    .iter()
                    .filter(works)
                    .map(|&key| (key, control)),
            );
        }
        match panel {
            Panel::Desktop => rows.push(FULLSCREEN_KEY),
            // Two players share all of a desktop's keys but those that play.
            Panel::Halves => {
                let mut shared = self.bindings(Panel::Desktop).0;
                shared.retain(|(_, control)| !matches!(control.action, Some(Action::Play(_))));
                rows.extend(shared);
            }
            Panel::Cabinet => {}
        }
        Bindings(rows)
    }
}
