//! A top ten, wherever it is shown.

use super::page::{self, Page};
use crate::locale::{Line, Phrase, result_of};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, PLACES, Table};
use crate::ui::screen::ScoreList;
use crate::ui::{Command, Ui};
use crate::view::frame::Frame;
use crate::view::menu;
use crate::view::pen::{CHOSEN, Ink, LABEL, Pen, VALUE};
use crate::view::theme::Tone;

// In font pixels.
/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [24, 50, 118, 156, 224];
const NAME_HEIGHT: i32 = 16;
const WIDEST_STEP: i32 = 28;

/// The rows of a top ten under their headings, spread over an area.
pub struct TopTen<'a> {
    entries: &'a [Entry],
    table: &'a Table,
    /// From the top of the first row's text.
    rows: Rect,
    step: i32,
}

impl<'a> TopTen<'a> {
    pub fn new(ui: &'a Ui, table: &'a Table, area: Rect) -> Self {
        let step = (area.height / (PLACES as i32 + 1)).min(WIDEST_STEP);
        let top = area.y + step + (step - GLYPH_HEIGHT) / 2;
        Self {
            entries: ui.storage.scores().top(table),
            table,
            rows: Rect::new(area.x, top, area.width, PLACES as i32 * step),
            step,
        }
    }

    pub fn row(&self, place: usize) -> Rect {
        Rect {
            height: GLYPH_HEIGHT,
            ..self.rows.moved(0, place as i32 * self.step)
        }
    }

    /// All but the entry in `skipped`, which the caller draws lit.
    pub fn draw(&self, pen: &mut Pen<'_, '_>, skipped: Option<usize>) {
        let result = if self.table.is_race() {
            Phrase::Time
        } else {
            Phrase::Score
        };
        for (x, title) in
            COLUMNS[1..]
                .iter()
                .zip([Phrase::Who, result, Phrase::Lines, Phrase::Date])
        {
            pen.shout(
                self.rows.x + x,
                self.rows.y - self.step,
                LABEL.right(),
                title,
            );
        }
        for place in (0..PLACES).filter(|&place| Some(place) != skipped) {
            match self.entries.get(place) {
                Some(entry) => self.draw_entry(pen, place, entry, VALUE, None),
                None => pen.text(
                    self.rows.x + COLUMNS[0],
                    self.row(place).y,
                    LABEL.right(),
                    &(place + 1),
                ),
            }
        }
        if self.entries.is_empty() {
            pen.say(
                self.rows.x + self.rows.width / 2 + 10,
                self.row(4).y,
                VALUE.centred(),
                Phrase::NoScores,
            );
        }
    }

    /// A `remark` stands in place of the date.
    pub fn draw_entry(
        &self,
        pen: &mut Pen<'_, '_>,
        place: usize,
        entry: &Entry,
        ink: Ink,
        remark: Option<Phrase>,
    ) {
        let y = self.row(place).y;
        let [number, who, result, lines, date] = COLUMNS.map(|x| self.rows.x + x);
        let medal = if place < 3 {
            Ink::of(Tone::rainbow(2 + place))
        } else {
            LABEL
        };
        pen.text(number, y, medal.right(), &(place + 1));
        pen.text(who, y, ink.right(), &entry.initials);
        pen.text(result, y, ink.right(), &result_of(entry));
        pen.text(lines, y, LABEL.right(), &entry.lines);
        match remark {
            Some(remark) => pen.say(date, y, ink.right(), remark),
            None if entry.date.is_known() => pen.text(date, y, LABEL.right(), &entry.date),
            None => {}
        }
    }
}

/// With `all` false, it leaves out what a kiosk's visitor cannot choose.
pub fn table_name(pen: &Pen<'_, '_>, table: &Table, all: bool) -> Line {
    let mut name = pen.words().loud(Phrase::of_game(&table.setup()));
    let variant = pen.words().variant(table, all);
    if !variant.as_str().is_empty() {
        name.push(&format_args!(" {variant}"));
    }
    name
}

pub fn scores(frame: &mut Frame<'_>, ui: &Ui, list: &ScoreList) {
    let mut page = Page::open(frame, 1, false);
    let words = page.pen.words();
    let body = page.heading(&words.loud(Phrase::HighScores));
    let pen = &mut page.pen;
    let name = table_name(pen, &list.table, true).cut(body.width - 4 * ADVANCE);
    pen.text(0, body.y + 3, CHOSEN.centred(), &format_args!("← {name} →"));

    let top_ten = TopTen::new(ui, &list.table, body.split_at(NAME_HEIGHT).1);
    let mut selected = None;
    menu::for_rows(
        pen,
        &ui.page.menu,
        top_ten.rows,
        top_ten.step,
        &mut |pen, row, _, is_selected| {
            if let (Command::Place(place), true) = (row.command, is_selected) {
                top_ten.draw_entry(pen, place, &top_ten.entries[place], CHOSEN, None);
                selected = Some(place);
            }
            None
        },
    );
    top_ten.draw(pen, selected);
    let (mode, back) = (
        (&"←→" as _, Phrase::HintMode),
        (&words.get(Phrase::KeyEscape) as _, Phrase::HintBack),
    );
    match selected {
        Some(_) => page.footer(&[
            mode,
            (&"↑↓", Phrase::HintPick),
            (&words.get(Phrase::KeyEnter), Phrase::HintWatch),
            back,
        ]),
        None => page.footer(&[mode, back]),
    }
}

/// For the attract cycle.
pub fn hall_of_fame(pen: &mut Pen<'_, '_>, area: Rect, ui: &Ui, table: &Table) {
    pen.panel(area.inset(-2), Tone::Frame);
    let body = page::heading(pen, area, &pen.words().loud(Phrase::HighScores));
    let name = table_name(pen, table, false);
    pen.text(area.x + area.width / 2, body.y, CHOSEN.centred(), &name);
    TopTen::new(ui, table, body.split_at(NAME_HEIGHT - 6).1).draw(pen, None);
}
