//! Draws any menu: its rows, their values, its cursor and what a tap on each means.

use super::{Menu, Reading, Row};
use crate::input::Target;
use crate::locale::Line;
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect, text_width};
use crate::view::Tone;
use crate::view::page::{NOTE_HEIGHT, Page};
use crate::view::pen::{ALARM, CHOSEN, LABEL, Pen, VALUE};

// In font pixels.
const LABEL_INDENT: i32 = 13;
const NARROWEST_STEP: i32 = 10;
const ROOMY_STEP: i32 = 11;
const WIDEST_STEP: i32 = 20;
const DIAL_MARGIN: i32 = 3;
/// The least room between a label and what follows it.
const GAP: i32 = 4;

pub fn least_step(pen: &Pen<'_, '_>) -> i32 {
    NARROWEST_STEP.max(pen.finger())
}

/// Lays out the rows that fit in `area`, with the cursor and a scroll bar if that is not all of them.
/// `draw_row` is given the number and the place of each, and returns where its dial is.
pub fn for_rows(
    pen: &mut Pen<'_, '_>,
    menu: &Menu,
    area: Rect,
    step: i32,
    mut draw_row: impl FnMut(&mut Pen<'_, '_>, usize, Rect) -> Option<Rect>,
) {
    let visible = menu.visible((area.height / step) as usize);
    let top = area.y - (step - GLYPH_HEIGHT) / 2;
    for (row, line) in visible.clone().zip(0..) {
        let whole = Rect::new(area.x, top + line * step, area.width, step);
        lay_out_row(pen, menu, (row, visible.len()), whole, &mut draw_row);
    }
    if visible.len() < menu.rows().len() {
        let track = Rect::new(area.right() + 1, top, 2, visible.len() as i32 * step);
        let part = |rows: usize| track.height * rows as i32 / menu.rows().len() as i32;
        let height = part(visible.end) - part(visible.start);
        pen.fill(track, Tone::Highlight);
        pen.fill(
            track.with_height(height).moved(0, part(visible.start)),
            Tone::Dim,
        );
    }
}

/// One row, of which `shown` are in view, with its targets.
fn lay_out_row(
    pen: &mut Pen<'_, '_>,
    menu: &Menu,
    (row, shown): (usize, usize),
    whole: Rect,
    draw_row: impl FnOnce(&mut Pen<'_, '_>, usize, Rect) -> Option<Rect>,
) {
    pen.target(whole, Target::Row { row, shown });
    if pen.frame.has_touch && whole.height > ROOMY_STEP + 2 {
        pen.fill(
            whole.centred(whole.width, whole.height - 2),
            Tone::Highlight,
        );
    }
    let place = whole.centred(whole.width, GLYPH_HEIGHT);
    if menu.cursor() == Some(row) {
        pen.bar(place);
        let square = Rect::new(place.x + 2, place.y, GLYPH_HEIGHT, GLYPH_HEIGHT);
        pen.frame.block(pen.in_px(square), pen.frame.theme.accent);
    }
    if let Some(dial) = draw_row(pen, row, place) {
        let half = (dial.width / 2 + DIAL_MARGIN).max(pen.finger());
        let up = Rect::new(dial.middle_x(), whole.y, half, whole.height);
        pen.target(
            up.moved(-half, 0),
            Target::Dial {
                row,
                shown,
                step: -1,
            },
        );
        pen.target(
            up,
            Target::Dial {
                row,
                shown,
                step: 1,
            },
        );
    }
}

/// Draws the menu in the middle of `room`, at least `width` wide, and half as large again if there is
/// room for that. Short rows that would not all fit go in two columns.
pub fn draw_centred(pen: &mut Pen<'_, '_>, menu: &Menu, room: Rect, width: i32) {
    let widths = menu.rows().iter().map(|row| least_width(pen, menu, row));
    let width = widths.fold(width, i32::max).min(room.width);
    let (count, room_px) = (menu.rows().len().max(1) as i32, pen.in_px(room));
    let larger = pen.scale * 3 / 2;
    let larger_step = Pen::new(pen.frame, (0, 0), larger).finger().max(ROOMY_STEP);
    let fits_larger =
        room_px.width >= width * larger && room_px.height >= count * larger_step * larger;
    let scale = if fits_larger { larger } else { pen.scale };
    let pen = &mut Pen::new(pen.frame, (room_px.middle_x(), room_px.middle_y()), scale);
    let (height, middle) = (room_px.height / scale, Rect::new(0, 0, 0, 0));
    let step = (height / count).min(WIDEST_STEP).max(least_step(pen));
    let lines = (count + 1) / 2;
    if count * step > height && lines * step <= height && 2 * (width + GAP) <= room.width {
        let grid = middle.centred(2 * width + GAP, lines * step);
        for row in 0..count {
            let whole = Rect::new(grid.x, grid.y, width, step)
                .moved(row / lines * (width + GAP), row % lines * step);
            let draw = |pen: &mut Pen<'_, '_>, row, place| draw_row(pen, menu, row, place);
            lay_out_row(pen, menu, (row as usize, count as usize), whole, draw);
        }
        return;
    }
    let area = middle.centred(width, height.min(count * step));
    draw(pen, menu, area.moved(0, (step - GLYPH_HEIGHT) / 2), step);
}

/// Lays out the rows as a list from the top of `room`, as [`for_rows`] does.
pub fn draw_list(
    pen: &mut Pen<'_, '_>,
    menu: &Menu,
    room: Rect,
    draw_row: impl FnMut(&mut Pen<'_, '_>, usize, Rect) -> Option<Rect>,
) {
    let count = menu.rows().len().max(1) as i32;
    let step = (room.height / count)
        .clamp(ROOMY_STEP, WIDEST_STEP)
        .max(pen.finger());
    for_rows(
        pen,
        menu,
        room.moved(0, (step - GLYPH_HEIGHT) / 2 - 2),
        step,
        draw_row,
    );
}

/// Draws the list of a page, and the note of its selected row. A finger cannot select a row without
/// choosing it, so where there is room it is shown every row's note.
pub fn draw_with_notes(page: &mut Page<'_, '_>, menu: &Menu, room: Rect) {
    let (pen, count) = (&mut page.pen, menu.rows().len());
    let step = pen.finger() + NOTE_HEIGHT + GAP;
    if !pen.frame.is_phone() || count as i32 * step > room.height {
        draw_list(pen, menu, room, |pen, row, place| {
            draw_row(pen, menu, row, place)
        });
        return page.note(page.body, LABEL, menu.note());
    }
    for (number, row) in menu.rows().iter().enumerate() {
        let whole = room.with_height(step).moved(0, number as i32 * step);
        let (place, note) = whole.split_at(pen.finger());
        let draw = |pen: &mut Pen<'_, '_>, row, place| draw_row(pen, menu, row, place);
        lay_out_row(pen, menu, (number, count), place, draw);
        pen.paragraph(note.moved(0, 2).with_height(NOTE_HEIGHT), LABEL, &row.note);
    }
}

/// Draws the rows from the top of `area`, one every `step`.
pub fn draw(pen: &mut Pen<'_, '_>, menu: &Menu, area: Rect, step: i32) {
    for_rows(pen, menu, area, step, |pen, row, place| {
        draw_row(pen, menu, row, place)
    });
}

/// The room that the asides take at the right of every row that has a dial.
fn aside_width(menu: &Menu) -> i32 {
    let beside_dials = menu.rows().iter().filter(|row| row.reading.is_some());
    beside_dials
        .map(|row| text_width(&row.aside))
        .max()
        .unwrap_or(0)
}

/// The width of a row's reading, with the room for a dial's arrows or its two halves.
fn reading_width(pen: &Pen<'_, '_>, row: &Row) -> i32 {
    match &row.reading {
        None => 0,
        Some(Reading::Keys { caps, .. }) => text_width(caps) + ADVANCE,
        Some(Reading::Dial(text)) => {
            (text_width(text) + 2 * ADVANCE).max(2 * (pen.finger() - DIAL_MARGIN))
        }
    }
}

/// The width of all that follows a row's label.
fn right_width(pen: &Pen<'_, '_>, menu: &Menu, row: &Row) -> i32 {
    let aside = if row.reading.is_some() {
        aside_width(menu)
    } else {
        text_width(&row.aside)
    };
    reading_width(pen, row) + aside + aside.min(GAP) + DIAL_MARGIN
}

fn least_width(pen: &Pen<'_, '_>, menu: &Menu, row: &Row) -> i32 {
    LABEL_INDENT + text_width(&row.label) + GAP + right_width(pen, menu, row)
}

/// Draws a row's label, its reading and its aside. Returns where its dial is, if it has one.
pub fn draw_row(pen: &mut Pen<'_, '_>, menu: &Menu, number: usize, place: Rect) -> Option<Rect> {
    let (row, is_selected) = (&menu.rows()[number], menu.cursor() == Some(number));
    let (label_ink, ink) = if is_selected {
        (CHOSEN, CHOSEN)
    } else {
        (VALUE, LABEL)
    };
    let mut left = place.right() - right_width(pen, menu, row);
    let label_end = place.x + LABEL_INDENT + text_width(&row.label) + GAP;
    // Dials line up, unless a label needs the room that is kept for other rows' asides.
    if row.reading.is_some() && row.aside.is_empty() {
        left = label_end.clamp(left, left + aside_width(menu));
    }
    let right = left + reading_width(pen, row);
    // A long list of keys gives way to its label, and any other label to its reading.
    if let Some(Reading::Keys { .. }) = row.reading {
        left = left.max(place.middle_x().min(label_end));
    }
    let label = Line::of(&row.label).cut(left - place.x - LABEL_INDENT);
    pen.text(place.x + LABEL_INDENT, place.y, label_ink, &label);
    pen.text(
        place.right() - DIAL_MARGIN,
        place.y,
        LABEL.right(),
        &row.aside,
    );
    match row.reading.as_ref()? {
        Reading::Keys { caps, is_unbound } => {
            let ink = if *is_unbound { ALARM } else { ink };
            let caps = Line::of(caps).cut(right - ADVANCE - left);
            pen.text(right - ADVANCE, place.y, ink.right(), &caps);
            None
        }
        Reading::Dial(text) => {
            let dial = Rect::new(left, place.y, right - left, place.height);
            // A finger cannot hover to find the arrows.
            if pen.frame.has_touch {
                pen.text(dial.x, dial.y, ink, &'←');
                pen.text(dial.middle_x(), dial.y, ink.centred(), text);
                pen.text(right, dial.y, ink.right(), &'→');
            } else if is_selected {
                pen.text(right, dial.y, ink.right(), &format_args!("←{text}→"));
            } else {
                pen.text(right - ADVANCE, dial.y, ink.right(), text);
            }
            Some(dial)
        }
    }
}
