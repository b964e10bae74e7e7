use super::page::{NOTE_HEIGHT, Page};
use crate::blocks::{Tile, Tiles};
use crate::config::Setting;
use crate::game::Game;
use crate::locale::Phrase;
use crate::raster::{GLYPH_HEIGHT, Rect, times_in};
use crate::ui::screen::SettingsScreen;
use crate::ui::{Command, Ui};
use crate::view::frame::Frame;
use crate::view::hints::Hints;
use crate::view::menu;
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};
use crate::view::theme::Tone;

// In font pixels.
const NARROWEST_STEP: i32 = 12;
const WIDEST_STEP: i32 = 20;
const STRIP_BLOCK: i32 = 9;

pub fn settings(frame: &mut Frame<'_>, ui: &Ui, screen: &SettingsScreen) {
    let mut page = Page::open(frame, 4, false);
    let menu = &ui.page.menu;
    let body = page.heading(if screen.is_for_two {
        Phrase::TwoPlayers
    } else {
        Phrase::Settings
    });
    let room = body.with_height(body.height - NOTE_HEIGHT);
    let step = times_in(room.height, menu.rows().len() as i32)
        .clamp(NARROWEST_STEP, WIDEST_STEP)
        .max(menu::least_step(page.pen.frame));
    let rows = room.moved(0, (step - GLYPH_HEIGHT) / 2 - 2);
    menu::for_rows(
        &mut page.pen,
        menu,
        rows,
        step,
        &mut |pen, row, place, is_selected| {
            menu::draw_label(pen, row, place, is_selected);
            if row.command == Command::TryHandling {
                draw_strip(pen, place, &screen.strip);
                None
            } else if is_selected && screen.capture.is_some() {
                pen.say(
                    place.right() - 9,
                    place.y,
                    CHOSEN.right(),
                    Phrase::PressAKey,
                );
                None
            } else {
                menu::draw_dial(pen, row, place, is_selected, ui.has_pad())
            }
        },
    );

    draw_foot(&mut page, ui, screen);
}

/// What the selected row does, and the keys that work on it.
fn draw_foot(page: &mut Page<'_, '_>, ui: &Ui, screen: &SettingsScreen) {
    let (words, body) = (page.pen.words(), page.body);
    let mut hints = Hints::new(words);
    match ui.page.menu.selected() {
        Some(Command::PlayerSettings) => {
            page.note(body, VALUE, words.get(Phrase::AboutTwoPlayers));
            hints.add_key(Phrase::KeyEnter, Phrase::HintOk);
        }
        Some(Command::Setting(_)) if screen.capture.is_some() => {
            hints.add_key(Phrase::KeyEscape, Phrase::HintCancel);
            return page.footer(&hints);
        }
        Some(Command::Setting(setting)) => {
            if let Some((_, Some(about))) = Phrase::of_setting(setting) {
                let (ink, note) = match has_changed_for_next_game(ui, screen, setting) {
                    true => (CHOSEN, Phrase::FromNextGame),
                    false => (VALUE, about),
                };
                page.note(body, ink, words.get(note));
                hints.add("←→", Phrase::HintChange);
            } else {
                if let Some((key, rival)) = screen.taken
                    && ui.settings.keys(setting).contains(&key)
                {
                    let note = words.with(Phrase::Taken, &[&words.cap(key), &words.setting(rival)]);
                    page.note(body, ALARM, note.as_str());
                }
                hints.add_key(Phrase::KeyEnter, Phrase::HintSet);
                hints.add("→", Phrase::HintAdd);
            }
            hints.add_key(Phrase::KeyDelete, Phrase::HintReset);
        }
        _ => {
            page.note(body, VALUE, words.get(Phrase::AboutTryIt));
            hints.add("←→", Phrase::HintTry);
        }
    }
    hints.add_key(Phrase::KeyEscape, Phrase::HintBack);
    page.footer(&hints);
}

/// Whether the paused game has another value of this setting.
fn has_changed_for_next_game(ui: &Ui, screen: &SettingsScreen, setting: Setting) -> bool {
    let (Some(paused), Some(param)) = (&screen.paused, setting.param()) else {
        return false;
    };
    paused.get(param) != ui.settings.setup(paused.mode).get(param)
}

/// One row of a board, with the piece where the keys have steered it.
fn draw_strip(pen: &mut Pen<'_, '_>, place: Rect, game: &Game) {
    let columns = game.field().width;
    let area = Rect::new(
        place.right() - 9 - columns * STRIP_BLOCK,
        place.y - 1,
        columns * STRIP_BLOCK,
        STRIP_BLOCK,
    );
    let mut tiles = Tiles::empty(columns, 1);
    if let Some(at) = game.piece() {
        for (x, _) in at.cells() {
            tiles.put((x, 0), Tile::block(pen.frame.theme.piece(at.piece), None));
        }
    }
    pen.fill(area.inset(-1), Tone::Frame);
    pen.frame
        .board(pen.in_px(area), STRIP_BLOCK * pen.scale, &tiles);
}
