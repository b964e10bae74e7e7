//! A top ten, wherever it is shown.

use super::page::{self, Page};
use crate::locale::{Line, Phrase, Words, result_of};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, PLACES, Scores, Table};
use crate::ui::screen::ScoreList;
use crate::ui::{Command, Ui};
use crate::view::frame::Frame;
use crate::view::hints::Hints;
use crate::view::menu;
use crate::view::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use crate::view::theme::Tone;
use core::fmt::Display;

// In font pixels.
/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [24, 50, 115, 156, 224];
/// The same for the first three, in half the width.
const HALF_COLUMNS: [i32; 3] = [18, 42, 106];
const NAME_HEIGHT: i32 = 16;
const WIDEST_STEP: i32 = 28;

/// The rows of a top ten under their headings, spread over an area.
struct TopTen<'a> {
    entries: &'a [Entry],
    table: &'a Table,
    /// That of one of two side by side, which have room only for who and the result.
    caption: Option<Phrase>,
    /// From the top of the first row's text.
    rows: Rect,
    step: i32,
}

impl<'a> TopTen<'a> {
    fn new(scores: &'a Scores, table: &'a Table, area: Rect) -> Self {
        let step = (area.height / (PLACES as i32 + 1)).min(WIDEST_STEP);
        let top = area.y + step + (step - GLYPH_HEIGHT) / 2;
        Self {
            entries: scores.top(table),
            table,
            caption: None,
            rows: Rect::new(area.x, top, area.width, PLACES as i32 * step),
            step,
        }
    }

    fn row(&self, place: usize) -> Rect {
        self.rows
            .moved(0, place as i32 * self.step)
            .with_height(GLYPH_HEIGHT)
    }

    /// Writes in a column of the row of `place`, if it has that column.
    fn cell(
        &self,
        pen: &mut Pen<'_, '_>,
        place: usize,
        column: usize,
        ink: Ink,
        text: &dyn Display,
    ) {
        let edges: &[i32] = match self.caption {
            Some(_) => &HALF_COLUMNS,
            None => &COLUMNS,
        };
        if let Some(edge) = edges.get(column) {
            pen.text(self.rows.x + edge, self.row(place).y, ink.right(), text);
        }
    }

    /// All but the entry in `skipped`, which the caller draws lit.
    fn draw(&self, pen: &mut Pen<'_, '_>, skipped: Option<usize>) {
        let result = if self.table.is_race() {
            Phrase::Time
        } else {
            Phrase::Score
        };
        let top = self.rows.y - self.step;
        if let Some(caption) = self.caption {
            pen.shout(self.rows.x + 6, top, LABEL, caption);
        } else {
            let titles = [Phrase::Who, result, Phrase::Lines, Phrase::Date];
            for (edge, &title) in COLUMNS[1..].iter().zip(&titles) {
                pen.shout(self.rows.x + edge, top, LABEL.right(), title);
            }
        }
        for place in (0..PLACES).filter(|&place| Some(place) != skipped) {
            match self.entries.get(place) {
                Some(entry) => self.draw_entry(pen, place, entry, VALUE, None),
                None => self.cell(pen, place, 0, LABEL, &(place + 1)),
            }
        }
        if self.entries.is_empty() {
            let room = Rect {
                x: self.rows.x + COLUMNS[0],
                width: self.rows.width - COLUMNS[0] - 4,
                ..self.rows.split_at(4 * self.step).1
            };
            pen.paragraph(room, VALUE.centred(), pen.words().get(Phrase::NoScores));
        }
    }

    /// A `remark` stands in place of the date, or where there is none beside today's caption.
    fn draw_entry(
        &self,
        pen: &mut Pen<'_, '_>,
        place: usize,
        entry: &Entry,
        ink: Ink,
        remark: Option<Phrase>,
    ) {
        let medal = if place < 3 {
            Ink::of(Tone::rainbow(2 + place))
        } else {
            LABEL
        };
        let remark = remark.map(|remark| pen.words().get(remark));
        self.cell(pen, place, 0, medal, &(place + 1));
        self.cell(pen, place, 1, ink, &entry.initials);
        self.cell(pen, place, 2, ink, &result_of(entry));
        self.cell(pen, place, 3, LABEL, &entry.lines);
        if let Some(remark) = &remark {
            self.cell(pen, place, 4, ink, remark);
        } else if entry.date.is_known() {
            self.cell(pen, place, 4, LABEL, &entry.date);
        }
        if let (Some(remark), Some(Phrase::Today)) = (remark, self.caption) {
            let x = self.rows.x + HALF_COLUMNS[2];
            let room = HALF_COLUMNS[2] - 2 * ADVANCE - width_of(&pen.words().get(Phrase::Today));
            let remark = Line::of(&remark).cut(room);
            pen.text(x, self.rows.y - self.step, ink.right(), &remark);
        }
    }
}

/// A table's top ten, and today's beside it where there is one. The player's `own` entry is lit.
pub fn draw_top_tens(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    ui: &Ui,
    table: &Table,
    own: Option<&Entry>,
) {
    let mut draw = |scores: &Scores, area: Rect, caption| {
        let top_ten = TopTen {
            caption,
            ..TopTen::new(scores, table, area)
        };
        let lit = own.and_then(|entry| Some((scores.place(entry)?, entry)));
        if let Some((place, entry)) = lit {
            menu::draw_bar(pen, top_ten.row(place));
            let remark = ui.storage.has_stored(entry).then_some(Phrase::Saved);
            top_ten.draw_entry(pen, place, entry, CHOSEN, remark);
        }
        top_ten.draw(pen, lit.map(|(place, _)| place));
    };
    let Some(today) = ui.storage.today() else {
        return draw(ui.storage.scores(), area, None);
    };
    let half = area.with_width(area.width / 2 - 1);
    draw(ui.storage.scores(), half, Some(Phrase::AllTime));
    draw(today, half.moved(half.width + 2, 0), Some(Phrase::Today));
    pen.fill(area.centred(1, area.height - 4), Tone::Frame);
}

/// With `all` false, it leaves out what a kiosk's visitor cannot choose.
pub fn table_name(words: &Words, table: &Table, all: bool) -> Line {
    let mut name = words.loud(Phrase::of_game(&table.setup()));
    let variant = words.variant(table, all);
    if !variant.as_str().is_empty() {
        name.push_after(" ", &variant);
    }
    name
}

pub fn scores(frame: &mut Frame<'_>, ui: &Ui, list: &ScoreList) {
    let mut page = Page::open(frame, 1, false);
    let words = page.pen.words();
    let body = page.heading(Phrase::HighScores);
    let pen = &mut page.pen;
    let name = table_name(words, &list.table, true).cut(body.width - 4 * ADVANCE);
    pen.text(0, body.y + 3, CHOSEN.centred(), &format_args!("← {name} →"));

    let top_ten = TopTen::new(
        ui.storage.scores(),
        &list.table,
        body.split_at(NAME_HEIGHT).1,
    );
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
    let mut hints = Hints::new(words);
    hints.add("←→", Phrase::HintMode);
    if selected.is_some() {
        hints.add("↑↓", Phrase::HintPick);
        hints.add_key(Phrase::KeyEnter, Phrase::HintWatch);
    }
    hints.add_key(Phrase::KeyEscape, Phrase::HintBack);
    page.footer(&hints);
}

/// For the attract cycle.
pub fn hall_of_fame(pen: &mut Pen<'_, '_>, area: Rect, ui: &Ui, table: &Table) {
    pen.panel(area.inset(-2), Tone::Frame);
    let body = page::heading(pen, area, Phrase::HighScores);
    let name = table_name(pen.words(), table, false);
    pen.text(area.middle_x(), body.y, CHOSEN.centred(), &name);
    draw_top_tens(pen, body.split_at(NAME_HEIGHT - 6).1, ui, table, None);
}
