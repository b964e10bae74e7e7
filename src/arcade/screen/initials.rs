//! Three letters, typed or picked with the arrows.

use crate::arcade::controls::{Nav, Press, cycle};
use crate::arcade::scores::Initials;
use crate::arcade::{Settings, kiosk};
use crate::key::Key;

const LETTERS: usize = 26;
const LAST_PLACE: usize = 2;

pub struct InitialsEntry {
    pub initials: Initials,
    pub place: usize,
    /// Whether the last try was refused as rude.
    pub refused: bool,
}

impl InitialsEntry {
    pub fn new(last: Option<Initials>) -> Self {
        Self {
            initials: last.unwrap_or(Initials(*b"AAA")),
            place: 0,
            refused: false,
        }
    }

    /// Once the player is done: the initials, or `Some(None)` if they gave none.
    pub fn key(&mut self, press: Press, settings: &Settings) -> Option<Option<Initials>> {
        // On a cabinet, letter keys are buttons.
        let typed = !settings.is_kiosk();
        let letter = &mut self.initials.0[self.place];
        let step = match (press.key, press.nav) {
            (Key::Char(c @ 'a'..='z'), _) if typed => {
                *letter = c.to_ascii_uppercase() as u8;
                1
            }
            (Key::Backspace, _) if typed => -1,
            (Key::Escape, _) if typed => return Some(None),
            (key, Some(Nav::Confirm)) if self.place == LAST_PLACE || typed && key == Key::Enter => {
                (self.refused, self.place) = (kiosk::is_rude(self.initials, settings), 0);
                return (!self.refused).then_some(Some(self.initials));
            }
            (_, Some(Nav::Confirm | Nav::Right)) => 1,
            (_, Some(Nav::Back | Nav::Left)) => -1,
            (_, nav) => {
                *letter = b'A' + cycle(usize::from(*letter - b'A'), -nav?.along()?, LETTERS) as u8;
                0
            }
        };
        self.place = self.place.saturating_add_signed(step).min(LAST_PLACE);
        None
    }
}
