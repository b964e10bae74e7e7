//! The list of settings, with what the selected one does under it.

use super::{SettingsScreen, Topic};
use crate::config::{Kind, Setting};
use crate::input::{Key, Target};
use crate::locale::Phrase;
use crate::raster::GLYPH_HEIGHT;
use crate::ui::{Menu, Services, menu};
use crate::view::Frame;
use crate::view::hints::Hints;
use crate::view::page::{Hue, NOTE_HEIGHT, Page};
use crate::view::pen::{ALARM, CHOSEN, VALUE};

// In font pixels.
const NARROWEST_STEP: i32 = 12;
const WIDEST_STEP: i32 = 20;

pub(super) fn draw(
    frame: &mut Frame<'_>,
    menu: &Menu,
    services: &Services,
    screen: &SettingsScreen,
) {
    let mut page = Page::open(frame, Hue::Violet);
    let body = page.heading(screen.heading);
    let room = body.with_height(body.height - NOTE_HEIGHT);
    let step = (room.height / menu.rows().len() as i32)
        .clamp(NARROWEST_STEP, WIDEST_STEP)
        .max(menu::least_step(page.pen.frame));
    let rows = room.moved(0, (step - GLYPH_HEIGHT) / 2 - 2);
    menu::for_rows(&mut page.pen, menu, rows, step, |pen, row, place| {
        menu::draw_label(pen, menu, row, place);
        if screen.topics[row] == Topic::TryHandling {
            screen.strip.draw(pen, place);
        } else if menu.cursor() == Some(row) && screen.capture.is_some() {
            pen.say(
                place.right() - 9,
                place.y,
                CHOSEN.right(),
                Phrase::PressAKey,
            );
        } else {
            return menu::draw_value(pen, menu, row, place);
        }
        None
    });

    let mut hints = Hints::new(services.words());
    if screen.capture.is_some() {
        // A pointer must not move the cursor off the row that waits for its key.
        page.pen.target(page.body, Target::Inert);
        hints.add_both(Key::Escape, Phrase::HintCancel);
    } else {
        draw_note(&mut page, menu, services, screen);
        add_hints(&mut hints, screen.selected(menu));
    }
    page.footer(&hints);
}

fn draw_note(page: &mut Page<'_, '_>, menu: &Menu, services: &Services, screen: &SettingsScreen) {
    let (words, body) = (services.words(), page.body);
    if let Topic::Setting(setting) = screen.selected(menu) {
        if has_changed_for_next_game(services, screen, setting) {
            return page.note(body, CHOSEN, words.get(Phrase::FromNextGame));
        }
        if let Some((key, rival)) = screen.taken
            && services.settings.keys(setting).contains(&key)
        {
            let note = words.with(Phrase::Taken, &[&words.cap(key), &words.setting(rival)]);
            return page.note(body, ALARM, note.as_str());
        }
    }
    page.note(body, VALUE, menu.selected().map_or("", |row| &row.note));
}

fn add_hints(hints: &mut Hints<'_>, topic: Topic) {
    match topic {
        Topic::TwoPlayers => hints.add_key(Phrase::KeyEnter, Phrase::HintOk),
        Topic::TryHandling => hints.add("←→", Phrase::HintTry),
        Topic::Setting(setting) => {
            if let Kind::Keys(..) = setting.spec().kind {
                hints.add_key(Phrase::KeyEnter, Phrase::HintSet);
                hints.add("→", Phrase::HintAdd);
            } else {
                hints.add("←→", Phrase::HintChange);
            }
            hints.add_both(Key::Delete, Phrase::HintReset);
        }
    }
    hints.add_back();
}

/// Whether the paused game has another value of this setting.
fn has_changed_for_next_game(
    services: &Services,
    screen: &SettingsScreen,
    setting: Setting,
) -> bool {
    let (Some(paused), Some(param)) = (&screen.paused, setting.param()) else {
        return false;
    };
    paused.get(param) != services.settings.setup(paused.mode).get(param)
}
