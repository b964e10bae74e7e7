//! The picture of a screen that is a heading and a list of rows.

use super::menu::{self, Menu};
use super::prompts::Prompts;
use super::services::Services;
use crate::locale::Phrase;
use crate::view::Frame;
use crate::view::page::{Hue, Page};

pub fn draw_list_page(
    frame: &mut Frame<'_>,
    hue: Hue,
    heading: Phrase,
    menu: &Menu,
    services: &Services,
) {
    let (mut page, list) = Page::open_list(frame, hue, services.words().line(heading));
    menu::draw_with_notes(&mut page, menu, list);
    draw_list_footer(&mut page, menu, services);
}

/// The prompts for the selected row, and for going back.
pub fn draw_list_footer(page: &mut Page<'_, '_>, menu: &Menu, services: &Services) {
    let mut prompts = Prompts::new(services);
    page.footer(&prompts.selected_row(menu).back(Phrase::HintBack).hints);
}
