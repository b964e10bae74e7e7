//! The name and the menu, side by side on a wide screen.

use super::languages;
use crate::config::Setting;
use crate::input::Hand;
use crate::locale::Phrase;
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::{Language, Menu, Prompts, Services, menu};
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{LABEL, Pen, VALUE};
use crate::view::{Frame, logo};

// In font pixels.
const MENU_WIDTH: i32 = 140;
const SMALLEST_BLOCK: i32 = 5;
const LARGEST_BLOCK: i32 = 10;
const LOGO_MARGINS: i32 = 9;
const TAGLINE_HEIGHT: i32 = 12;

pub fn draw(frame: &mut Frame<'_>, menu: &Menu, services: &Services, boxes: &[Language]) {
    let mut page = Page::open_wide(frame, Hue::Blue);
    let count = menu.rows().len() as i32;

    let (name, rows) = if page.is_wide && page.pen.frame.is_phone() {
        let rows = page.give_right_column();
        (page.body.with_height(page.body.height - NOTE_HEIGHT), rows)
    } else {
        let (name, rest) = if page.is_wide {
            let (left, right) = page.columns();
            (left, right.centred(right.width, right.height - 12))
        } else {
            // The menu gets what it needs, and the logo half of what is over.
            let spare = page.body.height - NOTE_HEIGHT - count * (menu::least_step(&page.pen) + 1);
            let logo_height =
                logo::ROWS * SMALLEST_BLOCK + LOGO_MARGINS + languages::height(&page.pen, boxes);
            let over = spare - logo_height - TAGLINE_HEIGHT;
            page.body.split_at(if over < 0 {
                logo_height
            } else {
                spare - over / 2
            })
        };
        page.body = Rect {
            y: 0,
            height: rest.bottom(),
            ..rest
        };
        (name, rest.with_height(rest.height - NOTE_HEIGHT - 2))
    };
    let name = languages::draw(&mut page.pen, name, boxes, services.languages.current);
    draw_name(&mut page.pen, name, services);
    menu::draw_centred(&mut page.pen, menu, rows, MENU_WIDTH);
    page.note(page.body, LABEL, menu.note());
    if services.hand() == Hand::Finger {
        let (x, y) = (page.foot.middle_x(), page.foot.y + 3);
        page.pen.say(x, y, VALUE.centred(), Phrase::TapToPlay);
    } else {
        page.footer(&Prompts::new(services).selected_row(menu).hints);
    }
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
    match services.own_line(Setting::Message) {
        None => pen.say(x, y, LABEL.centred(), Phrase::Tagline),
        Some(message) => pen.text(x, y, LABEL.centred(), &message),
    }
}
