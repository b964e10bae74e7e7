//! What a screen offers beside its rows, said once and shown to suit the hand in use: as hints that
//! name keys or a pad's buttons, or as buttons for a pointer.

use super::controls::Controls;
use super::menu::Menu;
use super::services::Services;
use crate::config::{Panel, Setting};
use crate::input::{Hand, Key, Nav, Shortcut, Target};
use crate::locale::{Line, Phrase};
use crate::view::buttons::Label;
use crate::view::hints::Hints;

pub struct Prompts<'a> {
    services: &'a Services,
    pub hints: Hints,
}

impl<'a> Prompts<'a> {
    pub fn new(services: &'a Services) -> Self {
        let hints = Hints::new();
        Self { services, hints }
    }

    /// A hint for the arrows, which a pointer needs no button for.
    pub fn arrows(&mut self, signs: &str, verb: Phrase) -> &mut Self {
        self.hint(Some(Line::of(&signs)), verb)
    }

    /// A hint for the key that chooses a row. A pointer taps the row.
    pub fn confirm(&mut self, verb: Phrase) -> &mut Self {
        let on_cabinet = [Setting::Button1, Setting::ButtonStart];
        self.hint(self.name(Key::Enter, Key::Pad(1), &on_cabinet), verb)
    }

    /// The hints for moving through a menu, and for choosing or turning its selected row.
    pub fn selected_row(&mut self, menu: &Menu) -> &mut Self {
        match menu.selected() {
            Some(row) if row.reading.is_some() => {
                self.confirm(row.verb).arrows("←→", Phrase::HintChange)
            }
            Some(row) => self.arrows("↑↓", Phrase::HintPick).confirm(row.verb),
            None => self,
        }
    }

    /// A hint for the key that goes back.
    pub fn back_key(&mut self, verb: Phrase) -> &mut Self {
        self.hint(
            self.name(Key::Escape, Key::Pad(2), &[Setting::Button2]),
            verb,
        )
    }

    /// That hint, and a button for the same.
    pub fn back(&mut self, verb: Phrase) -> &mut Self {
        self.button(verb, Target::nav(Nav::Back)).back_key(verb)
    }

    /// A hint for a shortcut.
    pub fn shortcut(&mut self, shortcut: Shortcut, verb: Phrase) -> &mut Self {
        self.hint(self.name(shortcut.keys[0], shortcut.button, &[]), verb)
    }

    /// That hint, and a button for the same.
    pub fn extra(&mut self, shortcut: Shortcut, verb: Phrase) -> &mut Self {
        self.button(verb, Target::key(shortcut.keys[0]))
            .shortcut(shortcut, verb)
    }

    /// A hint and a button for going to the screen's other page.
    pub fn other_page(&mut self, name: Phrase) -> &mut Self {
        self.button(name, Target::nav(Nav::Right)).arrows("→", name)
    }

    /// A hint for a key that only a keyboard has.
    pub fn keyboard(&mut self, key: Key, verb: Phrase) -> &mut Self {
        let services = self.services;
        let has_keys = services.hand() == Hand::Keys && services.policy.panel == Panel::Desktop;
        self.hint(has_keys.then(|| services.words().cap(key)), verb)
    }

    pub fn button(&mut self, label: Phrase, target: Target) -> &mut Self {
        self.hints.add_button(Label::Word(label), target);
        self
    }

    fn hint(&mut self, name: Option<Line>, verb: Phrase) -> &mut Self {
        if let Some(name) = name.filter(|_| !self.services.hand().points()) {
            self.hints.add(name.as_str(), verb);
        }
        self
    }

    fn name(&self, key: Key, pad_button: Key, on_cabinet: &[Setting]) -> Option<Line> {
        let services = self.services;
        if services.policy.panel == Panel::Cabinet {
            let controls = Controls::new(services, Phrase::ButtonN);
            return on_cabinet
                .iter()
                .find_map(|&setting| controls.name(setting));
        }
        let is_on_pad = services.hand() == Hand::Pad;
        Some(
            services
                .words()
                .cap(if is_on_pad { pad_button } else { key }),
        )
    }
}
