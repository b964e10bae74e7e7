//! The name and the menu, side by side on a wide screen.

use super::languages;
use crate::locale::Phrase;
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::{Menu, Services, add_confirm, menu};
use crate::view::hints::Hints;
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{LABEL, Pen, VALUE};
use crate::view::{Frame, logo};

// In font pixels.
const MENU_WIDTH: i32 = 140;
const SMALLEST_BLOCK: i32 = 5;
const LARGEST_BLOCK: i32 = 10;
const LOGO_MARGINS: i32 = 9;
const TAGLINE_HEIGHT: i32 = 12;

pub fn draw(frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
    let Some(row) = menu.selected() else { return };
    let mut page = Page::open_wide(frame, Hue::Blue);
    let count = menu.rows().len() as i32;

    let (name, rest) = if page.is_wide {
        let (left, right) = page.columns();
        (left, right.inset(6))
    } else {
        // The menu gets what it needs, and the logo a third of what is over.
        let spare = page.body.height - NOTE_HEIGHT - count * (menu::least_step(page.pen.frame) + 1);
        let logo_height =
            logo::ROWS * SMALLEST_BLOCK + LOGO_MARGINS + languages::height(&services.languages);
        let over = spare - logo_height - TAGLINE_HEIGHT;
        page.body.split_at(if over < 0 {
            logo_height
        } else {
            spare - over * 2 / 3
        })
    };
    let name = languages::draw(&mut page.pen, name, &services.languages);
    draw_name(&mut page.pen, name, services);
    let room = rest.with_height(rest.height - NOTE_HEIGHT - 2);
    menu::draw_centred(&mut page.pen, menu, room, MENU_WIDTH);
    let words = page.pen.words();
    page.note(rest, LABEL, &row.note);

    if services.pointers.is_in_use && services.pointers.has_touch {
        return page.pen.say(
            0,
            page.body.bottom() + 3,
            VALUE.centred(),
            Phrase::TapToPlay,
        );
    }
    let mut hints = Hints::new(words);
    hints.add("↑↓", Phrase::HintPick);
    add_confirm(&mut hints, services, row.verb);
    if row.reading.is_some() {
        hints.add("←→", Phrase::HintChange);
    }
    page.footer(&hints);
}

fn draw_name(pen: &mut Pen<'_, '_>, area: Rect, services: &Services) {
    let side = (area.height - TAGLINE_HEIGHT - LOGO_MARGINS) / logo::ROWS;
    if side < SMALLEST_BLOCK {
        let whole = area.centred(area.width, logo::ROWS * SMALLEST_BLOCK);
        return logo::draw(pen, whole, &services.settings);
    }
    let side = side.min(LARGEST_BLOCK);
    let whole = area.centred(area.width, logo::ROWS * side + TAGLINE_HEIGHT);
    logo::draw(
        pen,
        whole.with_height(logo::ROWS * side),
        &services.settings,
    );
    let (x, y) = (whole.middle_x(), whole.bottom() - GLYPH_HEIGHT);
    match services.policy.message.as_str() {
        "" => pen.say(x, y, LABEL.centred(), Phrase::Tagline),
        message => pen.text(x, y, LABEL.centred(), &message),
    }
}
