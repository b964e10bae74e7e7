//! The three letters, and the alphabet that a finger takes them from.

use crate::input::Key;
use crate::locale::Phrase;
use crate::raster::Rect;
use crate::ui::Target;
use crate::ui::screen::InitialsEntry;
use crate::view::buttons;
use crate::view::frame::Label;
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};
use crate::view::theme::Tone;

const COLUMNS: i32 = 7;
const ROWS: i32 = 4;
/// In font pixels.
const TALLEST_KEY: i32 = 40;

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

/// About the pen's origin.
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
        if is_current && pen.frame.buttons.is_none() {
            pen.text(x, -20, CHOSEN.centred(), &'↑');
            pen.text(x, 13, CHOSEN.centred(), &'↓');
        }
    }
}
