use super::{MARGIN, MIDDLE, TEXT_WIDTH, heading};
use crate::arcade::{PLACES, Shared, Table};
use crate::raster::Rect;
use crate::view::sheet::{CHOSEN, LABEL, Sheet, VALUE};
use crate::view::words::{Line, Time};
use core::fmt::{Display, Write};

/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [30, 56, 124, 162, 230];

/// With a `selected` row, the table can be changed too.
pub fn top_ten(sheet: &mut Sheet<'_, '_>, shared: &Shared, table: &Table, selected: Option<usize>) {
    heading(sheet, "HIGH SCORES");
    let name = Line::of(&table.mode).upper();
    let (before, after) = if selected.is_some() {
        ("← ", " →")
    } else {
        ("", "")
    };
    sheet.text(
        MIDDLE,
        33,
        CHOSEN.centred(),
        &format_args!("{before}{name}{after}"),
    );
    let mut variant = Line::of(&"");
    let _ = table
        .variant()
        .try_for_each(|(setting, value)| write!(variant, " {setting} {value} "));
    sheet.text(MIDDLE, 43, LABEL.centred(), &variant);

    let titles = [
        "",
        "WHO",
        if table.is_race() { "TIME" } else { "SCORE" },
        "LINES",
        "DATE",
    ];
    COLUMNS
        .iter()
        .zip(titles)
        .for_each(|(&x, title)| sheet.text(x, 56, LABEL.right(), &title));
    let entries = shared.shelf.scores.top(table);
    for place in 0..PLACES {
        let y = 70 + 15 * place as i32;
        let Some(entry) = entries.get(place) else {
            sheet.text(COLUMNS[0], y, LABEL.right(), &(place + 1));
            continue;
        };
        let chosen = selected == Some(place);
        sheet.menu_row(Rect::new(MARGIN, y, TEXT_WIDTH, 0), chosen, &"");
        let result: &dyn Display = if table.is_race() {
            &Time::exact(entry.ticks)
        } else {
            &entry.score
        };
        let date: &dyn Display = if entry.date.is_known() {
            &entry.date
        } else {
            &""
        };
        let bright = if chosen { CHOSEN } else { VALUE };
        let cells = [
            (LABEL, &(place + 1) as &dyn Display),
            (bright, &entry.initials),
            (bright, result),
            (LABEL, &entry.lines),
            (LABEL, date),
        ];
        COLUMNS
            .iter()
            .zip(cells)
            .for_each(|(&x, (ink, text))| sheet.text(x, y, ink.right(), text));
    }
    if entries.is_empty() {
        sheet.text(
            MIDDLE,
            130,
            VALUE.centred(),
            &"No scores yet. Be the first!",
        );
    }
}
