//! The languages on offer, each in its own name, for a visitor who cannot read the one on screen.
//! A finger is given a box for each, and any other hand a row of the menu.

use crate::input::{Hand, Target};
use crate::locale::Line;
use crate::raster::{GLYPH_HEIGHT, Rect, text_width};
use crate::ui::{Language, Languages, Services};
use crate::view::Tone;
use crate::view::page::COLUMN;
use crate::view::pen::{CHOSEN, Pen, VALUE};

// In font pixels.
const ROW_HEIGHT: i32 = 20;
/// On each side of a name, within its box.
const PADDING: i32 = 3;
const GAP: i32 = 3;
/// So many always fit in two rows.
const MOST_BOXES: usize = 6;

pub fn suit_boxes(services: &Services) -> bool {
    services.hand() == Hand::Finger && (2..=MOST_BOXES).contains(&services.languages.offered.len())
}

fn row_height(pen: &Pen<'_, '_>) -> i32 {
    ROW_HEIGHT.max(pen.finger() + 1)
}

fn box_width(pen: &Pen<'_, '_>, name: &str) -> i32 {
    (text_width(name) + 1 + 2 * PADDING).max(pen.finger())
}

/// Where the row that starts with `first` ends, and how wide it is.
fn row(pen: &Pen<'_, '_>, languages: &[Language], first: usize) -> (usize, i32) {
    let (mut end, mut width) = (first, -GAP);
    for language in languages.iter().skip(first) {
        let wider = width + GAP + box_width(pen, &language.name);
        if wider > COLUMN && end > first {
            break;
        }
        (end, width) = (end + 1, wider);
    }
    (end, width)
}

/// The height of the boxes, if there are any.
pub fn height(pen: &Pen<'_, '_>, languages: &[Language]) -> i32 {
    let (mut rows, mut first) = (0, 0);
    while first < languages.len() {
        first = row(pen, languages, first).0;
        rows += 1;
    }
    rows * row_height(pen)
}

/// At the foot of `area`. Returns the rest of it.
pub fn draw(pen: &mut Pen<'_, '_>, area: Rect, languages: &[Language], current: usize) -> Rect {
    let (rest, foot) = area.split_at(area.height - height(pen, languages));
    let row_height = row_height(pen);
    let mut first = 0;
    for number in 0..foot.height / row_height {
        let y = foot.y + number * row_height;
        let (end, width) = row(pen, languages, first);
        let mut x = foot.centred(width, 0).x;
        for (Language { name, .. }, index) in languages[first..end].iter().zip(first..) {
            let place = Rect::new(x, y, box_width(pen, name), row_height - GAP);
            let (ink, border) = match index == current {
                true => (CHOSEN, Tone::Accent),
                false => (VALUE, Tone::Frame),
            };
            pen.panel(place, border);
            let middle = place.centred(0, GLYPH_HEIGHT);
            pen.text(middle.x, middle.y, ink.centred(), name);
            pen.target(place.inset(-GAP / 2), Target::Own(index));
            x += place.width + GAP;
        }
        first = end;
    }
    rest
}

pub fn names(languages: &Languages) -> Line {
    let mut names = Line::EMPTY;
    for language in &languages.offered {
        names.push_after(", ", &language.name);
    }
    names
}
