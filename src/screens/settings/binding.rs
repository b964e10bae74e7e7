//! Giving an action a key, without leaving another action with none.

use crate::config::{Kind, MAX_KEYS, Setting, Settings, Value};
use crate::input::Key;
use crate::locale::{Line, Phrase, Words};
use crate::storage::Choice;
use crate::ui::Services;
use alloc::vec::Vec;

/// How the next key changes the selected setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    /// The key stands in for the others on its kind of device.
    Replace,
    Add,
}

/// What became of the action that a key was taken from.
#[derive(Clone, Copy)]
pub enum Loss {
    /// It has other keys.
    Spared(Setting, Key),
    /// It got this key in exchange.
    Swapped(Setting, Key),
    Unbound(Setting),
}

/// The setting's keys with `key` among them.
pub fn with_key(key: Key, capture: Capture, setting: Setting, settings: &Settings) -> Vec<Key> {
    let mut keys = settings.keys(setting).to_vec();
    keys.retain(|&old| {
        old != key && (capture == Capture::Add || old.is_on_pad() != key.is_on_pad())
    });
    keys.truncate(MAX_KEYS - 1);
    // The first is the one that hints show, so a keyboard's keys come before a pad's.
    let index = keys.partition_point(|old| key.is_on_pad() || !old.is_on_pad());
    keys.insert(index, key);
    keys
}

/// Gives a setting these keys. An action that loses its last key by it gets one that the setting has
/// given up, if there is any. Returns the worst that became of another action.
pub fn bind(setting: Setting, keys: Vec<Key>, services: &mut Services) -> Option<Loss> {
    let mut freed = services.settings.keys(setting).to_vec();
    freed.retain(|key| !keys.contains(key));
    let clash = |&key: &Key| Some((key, services.settings.clash(setting, key)?));
    let taken: Vec<_> = keys.iter().filter_map(clash).collect();
    store(setting, keys, services);

    let mut worst = None;
    for (key, rival) in taken {
        let is_alike = |other: &Key| other.is_on_pad() == key.is_on_pad();
        let mut kept = services.settings.keys(rival).to_vec();
        let loss = if kept.iter().any(is_alike) {
            Loss::Spared(rival, key)
        } else if let Some(index) = freed.iter().position(is_alike) {
            let given = freed.remove(index);
            kept.insert(if given.is_on_pad() { kept.len() } else { 0 }, given);
            store(rival, kept, services);
            Loss::Swapped(rival, given)
        } else {
            Loss::Unbound(rival)
        };
        if !matches!(worst, Some(Loss::Unbound(_))) {
            worst = Some(loss);
        }
    }
    worst
}

fn store(setting: Setting, keys: Vec<Key>, services: &mut Services) {
    services.change_setting(setting, Value::of_keys(&keys));
    if let Kind::Keys(_, control) = setting.spec().kind
        && let Some(action) = control.action.filter(|_| setting.of_player().is_none())
    {
        services.storage.choose(Choice::Forgot(action));
    }
}

impl Loss {
    pub fn note(self, words: &Words) -> Line {
        let name = |rival: Setting| {
            let player = |(seat, _)| words.numbered(Phrase::ShortPlayerN, seat as u32 + 1);
            let mut name = rival.of_player().map_or(Line::EMPTY, player);
            name.push_after(" ", &words.setting(rival));
            name
        };
        match self {
            Self::Spared(rival, key) => words.with(Phrase::Taken, &[&words.cap(key), &name(rival)]),
            Self::Swapped(rival, key) => {
                words.with(Phrase::Swapped, &[&name(rival), &words.cap(key)])
            }
            Self::Unbound(rival) => words.with(Phrase::HasNoKey, &[&name(rival)]),
        }
    }
}
