//! Which controls to advertise, and what to call them. Only those that work are ever named.

use super::services::Services;
use crate::config::{Panel, Setting};
use crate::game::{Button, Rules};
use crate::input::{Action, Hand, Key, Station};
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
    (Phrase::HintDrop, Action::Play(Button::Drop), None),
    (Phrase::HintDown, Action::Play(Button::Down), None),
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
    pub fn name(&self, setting: Setting) -> Option<Line> {
        let (services, words) = (self.services, self.services.words());
        let keys = services.settings.keys(setting);
        let key = match services.policy.panel {
            Panel::Cabinet => keys.first(),
            _ => keys.iter().find(|key| key.is_at_hand(self.is_on_pad())),
        }?;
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

    fn is_on_pad(&self) -> bool {
        match self.station {
            Some(station) => matches!(station, Station::Pad(_)),
            None => self.services.hand() == Hand::Pad,
        }
    }

    /// The key or the button for an action, if it has one and works under these rules.
    pub fn name_for(&self, action: Action, rules: &Rules) -> Option<Line> {
        let panel = self.services.policy.panel;
        if !action.works_in(rules) {
            return None;
        }
        if action == Action::Pause && panel == Panel::Desktop && !self.is_on_pad() {
            return Some(self.services.words().cap(Key::Escape));
        }
        // A cabinet's two sides have the same names.
        let (panel, side) = match (panel, self.station) {
            (Panel::Desktop, Some(Station::Keys(side))) => (Panel::Halves, side),
            _ => (panel, 0),
        };
        Setting::controls(panel)
            .filter(|(_, control)| {
                control.action == Some(action) && usize::from(control.side) == side
            })
            .find_map(|(setting, _)| self.name(setting))
    }

    /// The first button of play that these rules need and that no key of this player's presses.
    pub fn first_unbound(&self, rules: &Rules) -> Option<Setting> {
        let is_unbound = |action: Action| {
            let is_needed = matches!(action, Action::Play(_)) && action.works_in(rules);
            is_needed && self.name_for(action, rules).is_none()
        };
        let mut all = Setting::controls(Panel::Desktop);
        Some(
            all.find(|(_, control)| control.action.is_some_and(is_unbound))?
                .0,
        )
    }

    /// Adds a hint for all that works under these rules, each in up to `width` font pixels.
    pub fn add_all(&self, hints: &mut Hints, rules: &Rules, width: i32) {
        for hint in &PLAY_HINTS {
            self.add(hints, hint, rules, width);
        }
    }

    /// Adds a hint for each control that the player has not used yet. A cabinet's visitor tries every
    /// button at once and learns nothing by it, so there the hints stay.
    pub fn add_unused(&self, hints: &mut Hints, rules: &Rules, width: i32) {
        let services = self.services;
        let stay = services.policy.panel == Panel::Cabinet && !services.hand().points();
        let is_known = |action| !stay && services.storage.choices().has(Choice::Knows(action));
        for hint @ &(_, first, second) in &PLAY_HINTS {
            // In a puzzle that key shows the solution, which the screen offers if there is one.
            let is_offered = first != Action::Hint || !rules.is_puzzle();
            if is_offered && !is_known(first) && !second.is_some_and(is_known) {
                self.add(hints, hint, rules, width);
            }
        }
    }

    /// A finger is told the gesture, and the mouse both that and the key.
    fn add(&self, hints: &mut Hints, hint: &PlayHint, rules: &Rules, width: i32) {
        let &(verb, action, _) = hint;
        let hand = self.station.map_or(self.services.hand(), |_| Hand::Keys);
        let gesture = gesture_for(action, hand).filter(|_| hand.points() && action.works_in(rules));
        // A hint goes once its action is used, so one that the mouse cannot use would stay for good.
        if !hand.points() || (hand == Hand::Mouse && gesture.is_some()) {
            self.add_keys(hints, hint, rules, width);
        }
        if let Some(gesture) = gesture {
            hints.add(self.services.words().get(gesture), verb);
        }
    }

    fn add_keys(&self, hints: &mut Hints, hint: &PlayHint, rules: &Rules, width: i32) {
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

fn gesture_for(action: Action, hand: Hand) -> Option<Phrase> {
    match action {
        Action::Play(Button::Left) => Some(Phrase::Drag),
        Action::Play(Button::Cw) if hand == Hand::Mouse => Some(Phrase::Click),
        Action::Play(Button::Cw) => Some(Phrase::Tap),
        Action::Play(Button::Drop) => Some(Phrase::Flick),
        Action::Play(Button::Hold) => Some(Phrase::SwipeUp),
        _ => None,
    }
}
