//! Which controls to advertise, and what to call them. Only those that work are ever named.

use super::services::Services;
use crate::config::{Panel, Setting};
use crate::game::{Button, Rules};
use crate::input::{Action, Key, Station};
use crate::locale::{Line, Phrase};
use crate::storage::Choice;
use crate::view::hints::Hints;
use crate::view::pen::width_of;

/// A verb, with the one or two actions whose keys stand before it.
type PlayHint = (Phrase, Action, Option<Action>);

#[rustfmt::skip]
const PLAY_HINTS: [PlayHint; 11] = [
    (Phrase::HintMove, Action::Play(Button::Left), Some(Action::Play(Button::Right))),
    (Phrase::HintTurn, Action::Play(Button::Cw), Some(Action::Play(Button::Ccw))),
    (Phrase::HintDown, Action::Play(Button::Down), None),
    (Phrase::HintDrop, Action::Play(Button::Drop), None),
    (Phrase::HintHold, Action::Play(Button::Hold), None),
    (Phrase::HintUndo, Action::Undo, None),
    (Phrase::HintRedo, Action::Redo, None),
    (Phrase::HintHint, Action::Hint, None),
    (Phrase::HintPause, Action::Pause, None),
    (Phrase::HintRetry, Action::Restart, None),
    (Phrase::HintFlip, Action::Play(Button::Flip), None),
];

/// One player's controls.
pub struct Controls<'a> {
    services: &'a Services,
    /// Where they sit in a match. A player alone has none.
    pub station: Option<Station>,
    /// What a cabinet's numbered button is called.
    button: Phrase,
}

impl<'a> Controls<'a> {
    pub fn new(services: &'a Services, button: Phrase) -> Self {
        Self {
            services,
            station: None,
            button,
        }
    }

    /// A desktop's key by its cap, and a cabinet's control by its place.
    fn name(&self, setting: Setting) -> Option<Line> {
        let (services, words) = (self.services, self.services.words());
        let key = services
            .settings
            .keys(setting)
            .iter()
            .find(|key| match self.station {
                Some(Station::Pad(_)) => key.is_on_pad() || key.is_arrow(),
                _ => services.devices.has_pad() || !key.is_on_pad(),
            })?;
        let numbered = |number| Some(words.numbered(self.button, number));
        Some(words.cap(match setting {
            Setting::StickLeft => Key::Left,
            Setting::StickRight => Key::Right,
            Setting::StickDown => Key::Down,
            Setting::StickUp => Key::Up,
            Setting::ButtonStart => Key::PadStart,
            Setting::Button1 => return numbered(1),
            Setting::Button2 => return numbered(2),
            Setting::Button3 => return numbered(3),
            Setting::Button4 => return numbered(4),
            Setting::Button5 => return numbered(5),
            Setting::Button6 => return numbered(6),
            _ => *key,
        }))
    }

    /// The key or the gesture for an action, if it works under these rules.
    pub fn name_for(&self, action: Action, rules: &Rules) -> Option<Line> {
        let (services, words) = (self.services, self.services.words());
        if !action.works_in(rules) {
            return None;
        }
        if services.pointers.is_in_use && self.station.is_none() {
            return Some(words.line(gesture_for(action)?));
        }
        if action == Action::Pause && services.policy.panel == Panel::Desktop {
            return Some(words.cap(Key::Escape));
        }
        // A cabinet's two sides have the same names.
        let (panel, side) = match (services.policy.panel, self.station) {
            (Panel::Desktop, Some(Station::Keys(side))) => (Panel::Halves, side),
            (panel, _) => (panel, 0),
        };
        Setting::controls(panel)
            .filter(|(_, control)| {
                control.action == Some(action) && usize::from(control.side) == side
            })
            .find_map(|(setting, _)| self.name(setting))
    }

    /// Adds a hint for all that works under these rules, each in up to `width` font pixels.
    pub fn add_all(&self, hints: &mut Hints<'_>, rules: &Rules, width: i32) {
        for hint in &PLAY_HINTS {
            self.add(hints, hint, rules, width);
        }
    }

    /// Adds a hint for each control that the player has not used yet.
    pub fn add_unused(&self, hints: &mut Hints<'_>, rules: &Rules, width: i32) {
        let is_known = |action| self.services.storage.choices().has(Choice::Knows(action));
        for hint @ &(_, first, second) in &PLAY_HINTS {
            if !is_known(first) && !second.is_some_and(is_known) {
                self.add(hints, hint, rules, width);
            }
        }
    }

    fn add(&self, hints: &mut Hints<'_>, hint: &PlayHint, rules: &Rules, width: i32) {
        let &(verb, first, second) = hint;
        let first = self.name_for(first, rules);
        let second = second.and_then(|action| self.name_for(action, rules));
        // Two long names would read as one.
        if let (Some(first), Some(second)) = (&first, &second)
            && !second.as_str().contains(' ')
        {
            let both = Line::of(&format_args!("{first} {second}"));
            let said = self.services.words().get(verb);
            if width_of(&format_args!("{both} {said}")) <= width {
                return hints.add(both.as_str(), verb);
            }
        }
        if let Some(name) = first.as_ref().or(second.as_ref()) {
            hints.add(name.as_str(), verb);
        }
    }
}

fn gesture_for(action: Action) -> Option<Phrase> {
    match action {
        Action::Play(Button::Left) => Some(Phrase::Drag),
        Action::Play(Button::Cw) => Some(Phrase::Tap),
        Action::Play(Button::Drop) => Some(Phrase::Flick),
        _ => None,
    }
}

/// Adds the hint for whatever chooses a row of a menu.
pub fn add_confirm(hints: &mut Hints<'_>, services: &Services, verb: Phrase) {
    if services.policy.panel != Panel::Cabinet {
        return hints.add_key(Phrase::KeyEnter, verb);
    }
    let controls = Controls::new(services, Phrase::ButtonN);
    let name = controls
        .name(Setting::Button1)
        .or_else(|| controls.name(Setting::ButtonStart));
    hints.add(name.as_ref().map_or("", Line::as_str), verb);
}
