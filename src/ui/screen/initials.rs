//! Three letters, typed or picked with the arrows.

use crate::config::Panel;
use crate::input::{Key, Nav, Press, Station};
use crate::storage::Initials;
use crate::ui::menu::cycle;
use crate::ui::policy::Policy;

const LETTERS: usize = 26;
const LAST_PLACE: usize = 2;

pub struct InitialsEntry {
    pub initials: Initials,
    pub place: usize,
    /// Whether the last try was refused as rude.
    pub refused: bool,
}

/// What a key did.
pub enum Typed {
    Nothing,
    Changed,
    /// With no initials, if the player gave none.
    Done(Option<Initials>),
}

impl InitialsEntry {
    pub fn new(last: Option<Initials>) -> Self {
        Self {
            initials: last.unwrap_or(Initials(*b"AAA")),
            place: 0,
            refused: false,
        }
    }

    pub fn key(&mut self, press: Press, policy: &Policy) -> Typed {
        let has_letters = policy.panel == Panel::Desktop || press.station == Station::Pointer;
        let typed_key = has_letters.then_some(press.key);
        match (typed_key, press.nav) {
            (Some(Key::Char(letter @ 'a'..='z')), _) => {
                self.initials.0[self.place] = letter.to_ascii_uppercase() as u8;
                self.step(1)
            }
            (Some(Key::Escape), _) => Typed::Done(None),
            (Some(Key::Enter), _) => self.submit(policy),
            (_, Some(Nav::Confirm)) if self.place == LAST_PLACE => self.submit(policy),
            (_, Some(Nav::Confirm | Nav::Right)) => self.step(1),
            (Some(Key::Backspace), _) | (_, Some(Nav::Back | Nav::Left)) => self.step(-1),
            (_, Some(Nav::Up)) => self.roll(1),
            (_, Some(Nav::Down)) => self.roll(-1),
            (_, None) => Typed::Nothing,
        }
    }

    fn step(&mut self, by: isize) -> Typed {
        self.place = self.place.saturating_add_signed(by).min(LAST_PLACE);
        Typed::Changed
    }

    fn roll(&mut self, by: i32) -> Typed {
        let letter = &mut self.initials.0[self.place];
        *letter = b'A' + cycle(usize::from(*letter - b'A'), by, LETTERS) as u8;
        Typed::Changed
    }

    fn submit(&mut self, policy: &Policy) -> Typed {
        self.refused = policy.refuses(self.initials);
        self.place = 0;
        if self.refused {
            Typed::Changed
        } else {
            Typed::Done(Some(self.initials))
        }
    }
}
