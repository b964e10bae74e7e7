//! Draws any menu: its rows, their values, its cursor and what a tap on each means.

use super::{Menu, Reading};
use crate::input::Target;
use crate::locale::Line;
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect, text_width};
use crate::view::pen::{ALARM, CHOSEN, LABEL, Pen, VALUE};
use crate::view::{Frame, Tone};

// In font pixels.
const LABEL_INDENT: i32 = 13;
const NARROWEST_STEP: i32 = 10;
/// A twelfth of the screen's short side: 7 mm on a 7-inch screen.
const FINGER_STEP: i32 = 20;
const ROOMY_STEP: i32 = 11;
const WIDEST_STEP: i32 = 20;
const DIAL_MARGIN: i32 = 3;
const CAPS_WIDTH: i32 = 119;

pub fn least_step(frame: &Frame<'_>) -> i32 {
    if frame.has_touch {
        FINGER_STEP
    } else {
        NARROWEST_STEP
    }
}

/// Lays out the rows that fit in `area`, with the cursor and a scroll bar if that is not all of them.
/// `draw_row` is given the number and the place of each, and returns the width of its dial.
pub fn for_rows(
    pen: &mut Pen<'_, '_>,
    menu: &Menu,
    area: Rect,
    step: i32,
    mut draw_row: impl FnMut(&mut Pen<'_, '_>, usize, Rect) -> Option<i32>,
) {
    let visible = menu.visible((area.height / step) as usize);
    let top = area.y - (step - GLYPH_HEIGHT) / 2;
    for (row, line) in visible.clone().zip(0..) {
        let whole = Rect::new(area.x, top + line * step, area.width, step);
        let shown = visible.len();
        pen.target(whole, Target::Row { row, shown });
        if pen.frame.has_touch && step > ROOMY_STEP + 2 {
            pen.fill(whole.centred(whole.width, step - 2), Tone::Highlight);
        }
        let place = Rect::new(area.x, area.y + line * step, area.width, GLYPH_HEIGHT);
        if menu.cursor() == Some(row) {
            draw_cursor(pen, place);
        }
        if let Some(width) = draw_row(pen, row, place) {
            let half = width / 2 + DIAL_MARGIN;
            let up = Rect::new(whole.right() - half, whole.y, half, step);
            pen.target(up.moved(-half, 0), Target::Dial { row, step: -1 });
            pen.target(up, Target::Dial { row, step: 1 });
        }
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

/// Draws the menu in the middle of `room`, and half as large again if there is room for that.
pub fn draw_centred(pen: &mut Pen<'_, '_>, menu: &Menu, room: Rect, width: i32) {
    let (count, room_px) = (menu.rows().len().max(1) as i32, pen.in_px(room));
    let larger = pen.scale * 3 / 2;
    let least_px = least_step(pen.frame) * pen.scale;
    let fits_larger = room_px.width >= width * larger
        && room_px.height >= count * least_px.max(ROOMY_STEP * larger);
    let scale = if fits_larger { larger } else { pen.scale };
    let pen = &mut Pen::new(pen.frame, (room_px.middle_x(), room_px.middle_y()), scale);
    let height = room_px.height / scale;
    let least = NARROWEST_STEP.max(least_px / scale);
    let step = (height / count).min(WIDEST_STEP).max(least);
    let area = Rect::new(0, 0, 0, 0).centred(width, height.min(count * step));
    draw(pen, menu, area.moved(0, (step - GLYPH_HEIGHT) / 2), step);
}

/// Draws the rows from the top of `area`, one every `step`.
pub fn draw(pen: &mut Pen<'_, '_>, menu: &Menu, area: Rect, step: i32) {
    for_rows(pen, menu, area, step, |pen, row, place| {
        draw_label(pen, menu, row, place);
        draw_value(pen, menu, row, place)
    });
}

fn draw_cursor(pen: &mut Pen<'_, '_>, place: Rect) {
    pen.bar(place);
    let square = Rect::new(place.x + 2, place.y, GLYPH_HEIGHT, GLYPH_HEIGHT);
    pen.frame.block(pen.in_px(square), pen.frame.theme.accent);
}

pub fn draw_label(pen: &mut Pen<'_, '_>, menu: &Menu, row: usize, place: Rect) {
    let ink = if menu.cursor() == Some(row) {
        CHOSEN
    } else {
        VALUE
    };
    pen.text(
        place.x + LABEL_INDENT,
        place.y,
        ink,
        &menu.rows()[row].label,
    );
}

/// Draws a row's [`Reading`]. Returns its width, if it is a dial.
pub fn draw_value(pen: &mut Pen<'_, '_>, menu: &Menu, row: usize, place: Rect) -> Option<i32> {
    let is_selected = menu.cursor() == Some(row);
    let (right, ink) = (
        place.right() - DIAL_MARGIN,
        if is_selected { CHOSEN } else { LABEL },
    );
    match menu.rows()[row].reading.as_ref()? {
        Reading::Keys { caps, is_unbound } => {
            let ink = if *is_unbound { ALARM } else { ink };
            pen.text(
                right - ADVANCE,
                place.y,
                ink.right(),
                &Line::of(caps).cut(CAPS_WIDTH),
            );
            None
        }
        Reading::Dial(text) => {
            // A finger cannot hover to find the arrows.
            if is_selected || pen.frame.has_touch {
                pen.text(right, place.y, ink.right(), &format_args!("←{text}→"));
            } else {
                pen.text(right - ADVANCE, place.y, ink.right(), text);
            }
            Some(text_width(text) + 2 * ADVANCE)
        }
    }
}
