//! Three letters: typed, picked with the arrows, or tapped in an alphabet.

use crate::config::Panel;
use crate::input::{Key, Nav, Press, Station, Target};
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::storage::Initials;
use crate::ui::Policy;
use crate::ui::menu::cycle;
use crate::view::Tone;
use crate::view::buttons::{self, Label};
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};

const LETTERS: usize = 26;
const LAST_PLACE: usize = 2;
const COLUMNS: i32 = 7;
const ROWS: i32 = 4;
/// In font pixels.
const TALLEST_KEY: i32 = 40;

pub struct InitialsEntry {
    initials: Initials,
    place: usize,
    /// Whether the last try was refused as rude.
    refused: bool,
}

/// What a key did.
pub enum Typed {
    Nothing,
    Moved,
    /// A letter was put in.
    Changed,
    /// The initials are settled: as [`Initials::NONE`], if the player gave none.
    Done(Initials),
}

impl InitialsEntry {
    pub fn new(last: Option<Initials>) -> Self {
        Self {
            initials: last.unwrap_or(Initials(*b"AAA")),
            place: 0,
            refused: false,
        }
    }

    pub fn initials(&self) -> Initials {
        self.initials
    }

    pub fn key(&mut self, press: Press, policy: &Policy) -> Typed {
        let has_letters = policy.panel == Panel::Desktop || press.station == Station::Pointer;
        let typed_key = has_letters.then_some(press.key);
        match (typed_key, press.nav) {
            (Some(Key::Char(letter @ 'a'..='z')), _) => {
                self.initials.0[self.place] = letter.to_ascii_uppercase() as u8;
                self.step(1);
                Typed::Changed
            }
            (Some(Key::Escape), _) => Typed::Done(Initials::NONE),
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
        Typed::Moved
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
            Typed::Moved
        } else {
            Typed::Done(self.initials)
        }
    }
}

pub fn draw_alphabet(pen: &mut Pen<'_, '_>, area: Rect) {
    let (width, height) = (area.width / COLUMNS, (area.height / ROWS).min(TALLEST_KEY));
    let grid = area.centred(COLUMNS * width, ROWS * height);
    for number in 0..COLUMNS * ROWS {
        let (label, key) = match char::from(b'a' + number as u8) {
            letter @ 'a'..='z' => (Label::Icon(letter.to_ascii_uppercase()), Key::Char(letter)),
            _ if number < COLUMNS * ROWS - 1 => (Label::Icon('←'), Key::Backspace),
            _ => (Label::Word(Phrase::HintOk), Key::Enter),
        };
        let (column, row) = (number % COLUMNS, number / COLUMNS);
        let place = Rect::new(
            grid.x + column * width,
            grid.y + row * height,
            width,
            height,
        );
        buttons::draw(pen, place, label, Target::key(key));
    }
}

/// Draws the three letters around the pen's origin.
pub fn draw_letters(pen: &mut Pen<'_, '_>, entry: &InitialsEntry) {
    let (ink, phrase) = if entry.refused {
        (ALARM, Phrase::OtherLetters)
    } else {
        (VALUE, Phrase::YourInitials)
    };
    pen.paragraph(
        Rect::new(-100, -7, 72, 18),
        ink.right(),
        pen.words().get(phrase),
    );
    for (place, &letter) in entry.initials.0.iter().enumerate() {
        let (x, is_current) = (place as i32 * 26 - 6, place == entry.place);
        let border = if is_current {
            Tone::Accent
        } else {
            Tone::Frame
        };
        pen.panel(Rect::new(x - 11, -11, 22, 22), border);
        pen.text(x, -7, VALUE.centred().times(2), &char::from(letter));
        if is_current && !pen.frame.is_pointing {
            pen.text(x, -20, CHOSEN.centred(), &'↑');
            pen.text(x, 13, CHOSEN.centred(), &'↓');
        }
    }
}
