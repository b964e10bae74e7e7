//! Up to three letters: typed, picked with the arrows, or tapped in an alphabet.

use crate::config::Panel;
use crate::input::{Key, Nav, Press, Station, Target};
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::storage::Initials;
use crate::ui::Policy;
use crate::ui::menu::neighbour;
use crate::view::Tone;
use crate::view::buttons::{self, Label};
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};
use core::mem;

const PLACES: usize = 3;
const LAST_PLACE: usize = PLACES - 1;
const BLANK: u8 = b'-';
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const COLUMNS: i32 = 7;
const ROWS: i32 = 4;
/// In font pixels.
const TALLEST_KEY: i32 = 40;

pub struct InitialsEntry {
    /// The letters so far, with a blank in each place that has none.
    letters: [u8; PLACES],
    /// Where the next letter goes. It is past the end once the last has been typed.
    place: usize,
    /// Whether the letters are still those that it began with, which typing replaces.
    is_untouched: bool,
    /// The letters of the last try, if they were refused as rude.
    refused: Option<Initials>,
}

/// What a key did.
pub enum Typed {
    Nothing,
    Moved,
    /// A letter was put in or taken out.
    Changed,
    Done,
    Skipped,
}

impl InitialsEntry {
    pub fn new(known: Initials) -> Self {
        Self {
            letters: if known == Initials::NONE {
                *b"AAA"
            } else {
                known.0
            },
            place: 0,
            is_untouched: true,
            refused: None,
        }
    }

    /// The letters, with any blanks moved to the end.
    pub fn initials(&self) -> Initials {
        let mut letters = self.letters;
        letters.sort_by_key(|&letter| letter == BLANK);
        Initials(letters)
    }

    pub fn key(&mut self, press: Press, policy: &Policy) -> Typed {
        let has_letters = policy.panel == Panel::Desktop || press.station == Station::Pointer;
        match (has_letters.then_some(press.key), press.nav) {
            (Some(Key::Char(letter @ 'a'..='z')), _) => self.put(letter.to_ascii_uppercase() as u8),
            (Some(Key::Backspace), _) => self.erase(),
            (Some(Key::Escape), _) => Typed::Skipped,
            (Some(Key::Enter), _) => self.submit(policy),
            (_, Some(Nav::Confirm)) if self.is_on_last() => self.submit(policy),
            (_, Some(Nav::Back)) if self.is_on_first() => Typed::Skipped,
            (_, Some(Nav::Confirm | Nav::Right)) => self.step(1),
            (_, Some(Nav::Back | Nav::Left)) => self.step(-1),
            (_, Some(Nav::Up)) => self.roll(1),
            (_, Some(Nav::Down)) => self.roll(-1),
            (_, None) => Typed::Nothing,
        }
    }

    pub fn is_on_first(&self) -> bool {
        self.place == 0
    }

    pub fn is_on_last(&self) -> bool {
        self.place >= LAST_PLACE
    }

    /// The place that the arrows work on.
    fn current(&self) -> usize {
        self.place.min(LAST_PLACE)
    }

    fn put(&mut self, letter: u8) -> Typed {
        if mem::take(&mut self.is_untouched) {
            self.letters = [BLANK; _];
        }
        // Whoever types a longer name means its first letters.
        if let Some(free) = self.letters.get_mut(self.place) {
            *free = letter;
            self.place += 1;
        }
        Typed::Changed
    }

    /// Takes out the last letter.
    fn erase(&mut self) -> Typed {
        self.is_untouched = false;
        self.place = self
            .letters
            .iter()
            .rposition(|&letter| letter != BLANK)
            .unwrap_or(0);
        self.letters[self.place] = BLANK;
        Typed::Changed
    }

    fn step(&mut self, by: isize) -> Typed {
        self.is_untouched = false;
        self.place = self.current().saturating_add_signed(by).min(LAST_PLACE);
        Typed::Moved
    }

    fn roll(&mut self, by: i32) -> Typed {
        (self.is_untouched, self.place) = (false, self.current());
        self.letters[self.place] = neighbour(ALPHABET, self.letters[self.place], by);
        Typed::Changed
    }

    fn submit(&mut self, policy: &Policy) -> Typed {
        self.refused = Some(self.initials()).filter(|&it| policy.refuses(it));
        if self.refused.is_none() {
            return Typed::Done;
        }
        (self.place, self.is_untouched) = (0, true);
        Typed::Moved
    }
}

pub fn draw_alphabet(pen: &mut Pen<'_, '_>, area: Rect) {
    let (width, height) = (area.width / COLUMNS, (area.height / ROWS).min(TALLEST_KEY));
    let (width, height) = (width.max(pen.finger()), height.max(pen.finger()));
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
    let (ink, phrase) = if entry.refused == Some(entry.initials()) {
        (ALARM, Phrase::OtherLetters)
    } else {
        (VALUE, Phrase::YourInitials)
    };
    pen.paragraph(
        Rect::new(-100, -7, 72, 18),
        ink.right(),
        pen.words().get(phrase),
    );
    for (place, &letter) in entry.letters.iter().enumerate() {
        let (x, is_current) = (place as i32 * 26 - 6, place == entry.current());
        let border = if is_current {
            Tone::Accent
        } else {
            Tone::Frame
        };
        pen.panel(Rect::new(x - 11, -11, 22, 22), border);
        if letter != BLANK {
            pen.text(x, -7, VALUE.centred().times(2), &char::from(letter));
        }
        if is_current && !pen.frame.is_pointing {
            pen.text(x, -20, CHOSEN.centred(), &'↑');
            pen.text(x, 13, CHOSEN.centred(), &'↓');
        }
    }
}
