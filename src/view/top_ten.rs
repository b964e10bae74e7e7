//! A top ten, wherever it is shown.

use super::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use super::theme::Tone;
use crate::locale::{Line, Phrase, Words, result_of};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, PLACES, Scores, Storage, Table};
use core::fmt::Display;

// In font pixels.
/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [24, 50, 115, 156, 224];
/// The same for the first three, in half the width.
const HALF_COLUMNS: [i32; 3] = [18, 42, 106];
const WIDEST_STEP: i32 = 28;

/// The rows of a top ten under their headings, spread over an area.
pub struct TopTen<'a> {
    entries: &'a [Entry],
    table: &'a Table,
    /// Two top tens side by side each have a caption, and room only for who and the result.
    caption: Option<Phrase>,
    /// From the top of the first row's text.
    pub rows: Rect,
    pub step: i32,
}

impl<'a> TopTen<'a> {
    pub fn new(scores: &'a Scores, table: &'a Table, area: Rect) -> Self {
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
    pub fn draw(&self, pen: &mut Pen<'_, '_>, skipped: Option<usize>) {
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
    pub fn draw_entry(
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
    storage: &Storage,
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
            pen.bar(top_ten.row(place));
            let remark = storage.has_stored(entry).then_some(Phrase::Saved);
            top_ten.draw_entry(pen, place, entry, CHOSEN, remark);
        }
        top_ten.draw(pen, lit.map(|(place, _)| place));
    };
    let Some(today) = storage.today() else {
        return draw(storage.scores(), area, None);
    };
    let half = area.with_width(area.width / 2 - 1);
    draw(storage.scores(), half, Some(Phrase::AllTime));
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
