//! Draws any menu: its rows, their values, its cursor and what a tap on each means.

use super::pen::{ALARM, CHOSEN, LABEL, Pen, VALUE};
use super::scene::Tile;
use super::theme::Tone;
use crate::config::{Kind, Value};
use crate::game::Limits;
use crate::locale::{Caps, Line, Phrase, Words};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::ui::{Choice, Command, Menu, Row};

const LABEL_INDENT: i32 = 13;

/// Calls `draw` with each row that fits in `area`, where it stands and whether it is selected.
pub fn for_rows(
    pen: &mut Pen<'_, '_>,
    menu: &Menu,
    area: Rect,
    step: i32,
    draw: &mut dyn FnMut(&mut Pen<'_, '_>, &Row, Rect, bool),
) {
    let rows = &menu.rows()[menu.visible((area.height / step) as usize)];
    for (row, y) in rows.iter().zip((area.y..).step_by(step as usize)) {
        let place = Rect::new(area.x, y, area.width, GLYPH_HEIGHT);
        let target = Rect::new(area.x, y - (step - GLYPH_HEIGHT) / 2, area.width, step);
        pen.frame.target(pen.in_px(target), row.command);
        draw(pen, row, place, menu.selected() == Some(row.command));
    }
}

pub fn draw(pen: &mut Pen<'_, '_>, menu: &Menu, area: Rect, step: i32) {
    for_rows(pen, menu, area, step, &mut |pen, row, place, selected| {
        draw_label(pen, row, place, selected);
        draw_choice(pen, row, place, selected);
    });
}

/// The selected row gets a bar and a block.
pub fn draw_label(pen: &mut Pen<'_, '_>, row: &Row, place: Rect, selected: bool) {
    if selected {
        let bar = Rect::new(place.x, place.y - 2, place.width, GLYPH_HEIGHT + 4);
        pen.fill(bar, Tone::Highlight);
        let block = Tile::block(pen.frame.theme.accent, None);
        pen.blocks((place.x + 2, place.y), GLYPH_HEIGHT, (1, 1), &|_, _| block);
    }
    let ink = if selected { CHOSEN } else { VALUE };
    pen.text(
        place.x + LABEL_INDENT,
        place.y,
        ink,
        &label(pen.words(), row.command),
    );
}

pub fn draw_choice(pen: &mut Pen<'_, '_>, row: &Row, place: Rect, selected: bool) {
    let words = pen.words();
    let text = match &row.choice {
        None => return,
        Some(Choice::Setting(value)) => {
            let ink = match value {
                Value::Keys(keys) if keys.is_empty() => ALARM,
                _ if selected => CHOSEN,
                _ => LABEL,
            };
            let text = setting_value(words, row.command, value);
            return pen.text(
                place.right() - 3,
                place.y,
                ink.right(),
                &format_args!("{text:.22}"),
            );
        }
        Some(Choice::Variant) if !selected => return,
        Some(Choice::Variant) => Line::of(&words.get(Phrase::Variant)),
        Some(Choice::Level(level)) => words.with(Phrase::LevelN, &[level]),
        Some(Choice::Save(mode)) => Line::of(&words.mode(*mode)),
    };
    if selected {
        pen.text(
            place.right() - 4,
            place.y,
            CHOSEN.right(),
            &format_args!("←{text}→"),
        );
    } else {
        pen.text(place.right() - 10, place.y, LABEL.right(), &text);
    }
}

fn setting_value(words: &Words, command: Command, value: &Value) -> Line {
    match (value, command) {
        (Value::Switch(true), _) => Line::of(&words.get(Phrase::On)),
        (Value::Switch(false), _) => Line::of(&words.get(Phrase::Off)),
        (Value::Keys(keys), _) => Line::of(&Caps(keys, words)),
        (_, Command::Setting(setting)) => match setting.spec().kind {
            Kind::Amount(Limits::Range { unit, .. }) => Line::of(&format_args!("{value} {unit}")),
            _ => Line::of(value),
        },
        _ => Line::of(value),
    }
}

fn label(words: &Words, command: Command) -> &str {
    words.get(match command {
        Command::Continue => Phrase::Continue,
        Command::Play(mode) | Command::Demo(mode) => Phrase::of_mode(mode),
        Command::Scores => Phrase::HighScores,
        Command::Settings => Phrase::Settings,
        Command::Help => Phrase::Help,
        Command::Quit => Phrase::Quit,
        Command::Pause => Phrase::Pause,
        Command::Resume => Phrase::Resume,
        Command::Restart => Phrase::Restart,
        Command::End(_) => Phrase::EndGame,
        Command::Again => Phrase::PlayAgain,
        Command::Watch => Phrase::WatchReplay,
        Command::MainMenu => Phrase::MainMenu,
        Command::Setting(setting) => return words.setting(setting),
        Command::Place(_) | Command::Back | Command::Attract => return "",
    })
}
