use super::page::{self, MARGIN, MIDDLE, TEXT_WIDTH, footer, heading};
use crate::locale::{Line, Phrase, Time};
use crate::raster::Rect;
use crate::storage::{PLACES, Table};
use crate::ui::screen::ScoreList;
use crate::ui::{Command, Menu, Ui};
use crate::view::frame::Frame;
use crate::view::menu;
use crate::view::pen::{CHOSEN, LABEL, Pen, VALUE};
use crate::view::theme::Tone;
use core::fmt::Display;

/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [30, 56, 124, 162, 230];
const ROW_STEP: i32 = 15;
const ROWS: Rect = Rect::new(MARGIN, 70, TEXT_WIDTH, PLACES as i32 * ROW_STEP);

pub fn scores(frame: &mut Frame<'_>, ui: &Ui, list: &ScoreList) {
    let pen = &mut page::open(frame);
    top_ten(pen, ui, &list.table, Some(&ui.page.menu));
    footer(
        pen,
        &[
            (&"←→", Phrase::HintMode),
            (&"↑↓", Phrase::HintPick),
            (&"Enter", Phrase::HintWatch),
            (&"Esc", Phrase::HintBack),
        ],
    );
}

/// With a `menu`, a row is selected and the table can be changed.
pub fn top_ten(pen: &mut Pen<'_, '_>, ui: &Ui, table: &Table, menu: Option<&Menu>) {
    heading(pen, Phrase::HighScores, Tone::Text);
    let name = pen.words().loud(Phrase::of_mode(table.mode));
    match menu {
        Some(menu) => {
            pen.text(MIDDLE, 33, CHOSEN.centred(), &format_args!("← {name} →"));
            menu::for_rows(pen, menu, ROWS, ROW_STEP, &mut menu::draw_label);
        }
        None => pen.text(MIDDLE, 33, CHOSEN.centred(), &name),
    }
    let mut variant = Line::default();
    for (param, amount) in table.variant() {
        variant.push(&format_args!(" {param} {amount} "));
    }
    pen.text(MIDDLE, 43, LABEL.centred(), &variant);

    let result = if table.is_race() {
        Phrase::Time
    } else {
        Phrase::Score
    };
    for (&x, title) in COLUMNS[1..]
        .iter()
        .zip([Phrase::Who, result, Phrase::Lines, Phrase::Date])
    {
        pen.shout(x, 56, LABEL.right(), title);
    }
    let entries = ui.storage.scores().top(table);
    for place in 0..PLACES {
        let y = ROWS.y + ROW_STEP * place as i32;
        pen.text(COLUMNS[0], y, LABEL.right(), &(place + 1));
        let Some(entry) = entries.get(place) else {
            continue;
        };
        let is_selected = menu.and_then(Menu::selected) == Some(Command::Place(place));
        let bright = if is_selected { CHOSEN } else { VALUE };
        let result: &dyn Display = if table.is_race() {
            &Time::exact(entry.ticks)
        } else {
            &entry.score
        };
        pen.text(COLUMNS[1], y, bright.right(), &entry.initials);
        pen.text(COLUMNS[2], y, bright.right(), result);
        pen.text(COLUMNS[3], y, LABEL.right(), &entry.lines);
        if entry.date.is_known() {
            pen.text(COLUMNS[4], y, LABEL.right(), &entry.date);
        }
    }
    if entries.is_empty() {
        pen.say(MIDDLE, 130, VALUE.centred(), Phrase::NoScores);
    }
}
