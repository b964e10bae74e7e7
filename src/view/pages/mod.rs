//! The screens that show no game. All are laid out on a square page, in font pixels.

mod backdrop;
mod help;
mod results;
mod scores;
mod settings;
mod title;

pub use help::how_to_play;
pub use results::verdict;
pub use scores::top_ten;
pub use title::poster;

use super::layout::PAGE;
use super::sheet::{Hint, Ink, Sheet};
use super::theme::{FRAME, WHITE};
use crate::arcade::screen::Screen;
use crate::arcade::{Settings, Shared};
use crate::raster::{Colour, Rect};

const MIDDLE: i32 = PAGE / 2;
const MARGIN: i32 = 6;
const TEXT_WIDTH: i32 = PAGE - 2 * MARGIN;
pub const FOOTER_Y: i32 = PAGE - 13;

pub fn draw(sheet: &mut Sheet<'_, '_>, screen: &Screen, shared: &Shared) {
    backdrop::draw(sheet);
    match screen {
        Screen::Results(results) => results::draw(sheet, results, shared),
        Screen::Scores(list) => {
            top_ten(sheet, shared, &list.table, Some(list.row));
            footer(
                sheet,
                &[
                    (&"←→", "mode"),
                    (&"↑↓", "pick"),
                    (&"Enter", "watch"),
                    (&"Esc", "back"),
                ],
            );
        }
        Screen::Settings(menu) => settings::draw(sheet, menu, &shared.settings),
        Screen::Help => {
            how_to_play(sheet, &shared.settings);
            footer(sheet, &[(&"Esc", "back")]);
        }
        _ => title::draw(sheet, shared),
    }
}

fn coloured_heading(sheet: &mut Sheet<'_, '_>, text: &str, colour: Colour) {
    sheet.text(MIDDLE, 7, Ink::of(colour).centred().times(2), &text);
    sheet.fill(Rect::new(MARGIN, 26, TEXT_WIDTH, 1), FRAME);
}

fn heading(sheet: &mut Sheet<'_, '_>, text: &str) {
    coloured_heading(sheet, text, WHITE);
}

fn footer(sheet: &mut Sheet<'_, '_>, hints: &[Hint<'_>]) {
    sheet.hints(MIDDLE, FOOTER_Y, hints);
}

fn confirm_key(settings: &Settings) -> &'static str {
    if settings.is_kiosk() {
        "Button 1"
    } else {
        "Enter"
    }
}
