use super::page::{NOTE_HEIGHT, Page};
use crate::config::Setting;
use crate::game::{Game, MAX_WIDTH};
use crate::locale::Phrase;
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::screen::SettingsScreen;
use crate::ui::{Command, Ui};
use crate::view::frame::Frame;
use crate::view::menu;
use crate::view::pen::{ALARM, CHOSEN, Pen, VALUE};
use crate::view::scene::Tile;
use crate::view::theme::Tone;

// In font pixels.
const NARROWEST_STEP: i32 = 12;
const WIDEST_STEP: i32 = 20;
const STRIP_BLOCK: i32 = 9;

pub fn settings(frame: &mut Frame<'_>, ui: &Ui, screen: &SettingsScreen) {
    let mut page = Page::open(frame, 4, false);
    let (words, menu) = (page.pen.words(), &ui.page.menu);
    let body = page.heading(&words.loud(if screen.is_for_two {
        Phrase::TwoPlayers
    } else {
        Phrase::Settings
    }));
    let (room, _) = body.split_at(body.height - NOTE_HEIGHT);
    let step = (room.height / menu.rows().len() as i32)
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

    let (reset, back) = (
        (&words.get(Phrase::KeyDelete) as _, Phrase::HintReset),
        (&words.get(Phrase::KeyEscape) as _, Phrase::HintBack),
    );
    if menu.selected() == Some(Command::PlayerSettings) {
        page.note(body, VALUE, &words.get(Phrase::AboutTwoPlayers));
        return page.footer(&[(&words.get(Phrase::KeyEnter), Phrase::HintOk), back]);
    }
    let Some(Command::Setting(setting)) = menu.selected() else {
        page.note(body, VALUE, &words.get(Phrase::AboutTryIt));
        return page.footer(&[(&"←→", Phrase::HintTry), back]);
    };
    if screen.capture.is_some() {
        page.footer(&[(&words.get(Phrase::KeyEscape), Phrase::HintCancel)]);
    } else if let Some((_, Some(about))) = Phrase::of_setting(setting) {
        if has_changed_for_next_game(ui, screen, setting) {
            page.note(body, CHOSEN, &words.get(Phrase::FromNextGame));
        } else {
            page.note(body, VALUE, &words.get(about));
        }
        page.footer(&[(&"←→", Phrase::HintChange), reset, back]);
    } else {
        if let Some((key, rival)) = screen
            .taken
            .filter(|(key, _)| ui.settings.keys(setting).contains(key))
        {
            page.note(
                body,
                ALARM,
                &words.with(Phrase::Taken, &[&words.cap(key), &words.setting(rival)]),
            );
        }
        page.footer(&[
            (&words.get(Phrase::KeyEnter), Phrase::HintSet),
            (&"→", Phrase::HintAdd),
            reset,
            back,
        ]);
    }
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
    let mut tiles = [Tile::EMPTY.0; MAX_WIDTH];
    if let Some(at) = game.piece() {
        for (x, _) in at.cells() {
            tiles[x as usize] = Tile::block(pen.frame.theme.piece(at.piece), None).0;
        }
    }
    pen.fill(area.inset(-1), Tone::Frame);
    pen.frame.board(
        pen.in_px(area),
        STRIP_BLOCK * pen.scale,
        &tiles[..columns as usize],
    );
}
