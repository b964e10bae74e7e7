//! A top ten, wherever it is shown.

use super::pen::{CHOSEN, Ink, LABEL, Pen, VALUE, width_of};
use super::theme::Tone;
use crate::game::seconds;
use crate::input::{Nav, Target};
use crate::locale::{Hundredths, Line, Phrase, Time, Words, result_of};
use crate::raster::{ADVANCE, GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, PLACES, Scores, Storage, Table};
use core::{fmt::Display, ops::Range};

// In font pixels.
/// The right edges of the place, initials, result, lines and date.
const COLUMNS: [i32; 5] = [24, 50, 115, 156, 224];
/// A race has its speed and faults in place of the lines, and a shorter date.
const RACE_COLUMNS: [i32; 6] = [21, 42, 90, 129, 173, 227];
/// The same for the first three, in half the width.
const HALF_COLUMNS: [i32; 3] = [18, 42, 106];
pub const HALF_WIDTH: i32 = 113;
const CENTURY_DIGITS: usize = 2;
const CHOOSER_HEIGHT: i32 = 16;
const WIDEST_STEP: i32 = 28;
/// From ten minutes on, the column has no room for hundredths.
const LONG_RACE_TICKS: u64 = seconds(600) as u64;

/// The rows of a top ten under their headings, spread over an area.
pub struct TopTen<'a> {
    entries: &'a [Entry],
    table: &'a Table,
    /// Two top tens side by side each have a caption, and room only for who and the result.
    caption: Option<Phrase>,
    headings_y: i32,
    /// From the top of the first row's text.
    pub rows: Rect,
    pub step: i32,
    /// The places in view, from 0.
    pub shown: Range<usize>,
}

impl<'a> TopTen<'a> {
    pub fn new(scores: &'a Scores, table: &'a Table, area: Rect) -> Self {
        let step = (area.height / (PLACES as i32 + 1)).min(WIDEST_STEP);
        let top = area.y + step + (step - GLYPH_HEIGHT) / 2;
        Self {
            entries: scores.top(table),
            table,
            caption: None,
            headings_y: top - step,
            rows: Rect::new(area.x, top, area.width, PLACES as i32 * step),
            step,
            shown: 0..PLACES,
        }
    }

    /// Spreads the rows to at least `step`, for a list that scrolls. The headings keep their room.
    pub fn spread(mut self, step: i32) -> Self {
        let (top, height) = (
            self.rows.y - (self.step - GLYPH_HEIGHT) / 2,
            self.rows.height,
        );
        self.step = self.step.max(step);
        self.rows = Rect {
            y: top + (self.step - GLYPH_HEIGHT) / 2,
            height,
            ..self.rows
        };
        self
    }

    fn edges(&self) -> &'static [i32] {
        match self.caption {
            Some(_) => &HALF_COLUMNS,
            None if self.table.is_race() => &RACE_COLUMNS,
            None => &COLUMNS,
        }
    }

    /// The width for a column's heading or a remark. The first heading stands over the places too.
    fn room(&self, column: usize) -> i32 {
        let edge = |column| self.edges().get(column).copied().unwrap_or(0);
        edge(column) - if column > 1 { edge(column - 1) } else { 0 }
    }

    fn row(&self, place: usize) -> Rect {
        self.rows
            .moved(0, (place - self.shown.start) as i32 * self.step)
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
        if let Some(edge) = self.edges().get(column) {
            pen.text(self.rows.x + edge, self.row(place).y, ink.right(), text);
        }
    }

    /// With the entry in one place lit.
    fn draw_lit(&self, pen: &mut Pen<'_, '_>, lit: Option<usize>, remark: Option<Phrase>) {
        if let Some(place) = lit {
            pen.bar(self.row(place));
            self.draw_entry(pen, place, &self.entries[place], CHOSEN, remark);
        }
        self.draw(pen, lit);
    }

    /// All but the entry in `skipped`, which the caller draws lit.
    pub fn draw(&self, pen: &mut Pen<'_, '_>, skipped: Option<usize>) {
        let top = self.headings_y;
        if let Some(caption) = self.caption {
            pen.shout(self.rows.x + 6, top, LABEL, caption);
        } else {
            let titles: &[Phrase] = match self.table.is_race() {
                true => &[
                    Phrase::Who,
                    Phrase::Time,
                    Phrase::Speed,
                    Phrase::Faults,
                    Phrase::Date,
                ],
                false => &[Phrase::Who, Phrase::Score, Phrase::Lines, Phrase::Date],
            };
            for (column, &title) in (1..).zip(titles) {
                let title = pen.words().loud(title).cut(self.room(column));
                pen.text(
                    self.rows.x + self.edges()[column],
                    top,
                    LABEL.right(),
                    &title,
                );
            }
        }
        for place in self.shown.clone().filter(|&place| Some(place) != skipped) {
            match self.entries.get(place) {
                Some(entry) => self.draw_entry(pen, place, entry, VALUE, None),
                None => self.cell(pen, place, 0, LABEL, &(place + 1)),
            }
        }
        if self.entries.is_empty() {
            let room = Rect {
                x: self.rows.x + COLUMNS[0],
                width: self.rows.width - COLUMNS[0] - 4,
                ..self.rows.split_at(self.rows.height * 2 / 5).1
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
        self.cell(pen, place, 1, ink, &entry.initials.shown());
        if self.table.is_race() && entry.ticks >= LONG_RACE_TICKS {
            self.cell(pen, place, 2, ink, &Time::in_seconds(entry.ticks));
        } else {
            self.cell(pen, place, 2, ink, &result_of(entry));
        }
        let date = Line::of(&entry.date);
        let (last, date) = if self.table.is_race() {
            // Entries of older releases have neither figure.
            if let Some(pieces) = entry.figure("pieces") {
                let speed = u64::from(pieces) * u64::from(seconds(100)) / entry.ticks.max(1);
                self.cell(pen, place, 3, LABEL, &Hundredths(speed));
            }
            if let Some(faults) = entry.figure("faults") {
                self.cell(pen, place, 4, LABEL, &faults);
            }
            (5, &date.as_str()[CENTURY_DIGITS..])
        } else {
            self.cell(pen, place, 3, LABEL, &entry.lines);
            (4, date.as_str())
        };
        if let Some(remark) = &remark {
            self.cell(
                pen,
                place,
                last,
                ink,
                &Line::of(remark).cut(self.room(last)),
            );
        } else if entry.date.is_known() {
            self.cell(pen, place, last, LABEL, &date);
        }
        if let (Some(remark), Some(Phrase::Today)) = (remark, self.caption) {
            let x = self.rows.x + HALF_COLUMNS[2];
            let room = HALF_COLUMNS[2] - 2 * ADVANCE - width_of(&pen.words().get(Phrase::Today));
            let remark = Line::of(&remark).cut(room);
            pen.text(x, self.headings_y, ink.right(), &remark);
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
    let lit = |scores: &Scores| scores.place(own?);
    let remark = own
        .filter(|entry| storage.has_stored(entry))
        .map(|_| Phrase::Saved);
    let all_time = storage.scores();
    let Some(today) = storage.today() else {
        return TopTen::new(all_time, table, area).draw_lit(pen, lit(all_time), remark);
    };
    let half = area.with_width(area.width / 2 - 1);
    draw_half(
        pen,
        half,
        (all_time, table),
        Phrase::AllTime,
        lit(all_time),
        remark,
    );
    let half = half.moved(half.width + 2, 0);
    draw_half(pen, half, (today, table), Phrase::Today, lit(today), remark);
    pen.fill(area.centred(1, area.height - 4), Tone::Frame);
}

/// A top ten under a caption, with room only for who and the result.
pub fn draw_half(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    (scores, table): (&Scores, &Table),
    caption: Phrase,
    lit: Option<usize>,
    remark: Option<Phrase>,
) {
    let top_ten = TopTen {
        caption: Some(caption),
        ..TopTen::new(scores, table, area)
    };
    top_ten.draw_lit(pen, lit, remark);
}

/// With `all` false, it leaves out what a kiosk's visitor cannot choose.
pub fn table_name(words: &Words, table: &Table, all: bool) -> Line {
    if let Some(date) = table.daily_date() {
        let (daily, mode) = (
            words.loud(Phrase::Daily),
            words.get(Phrase::of_mode(table.mode)),
        );
        return Line::of(&format_args!("{daily} {date}, {mode}"));
    }
    let mut name = words.loud(Phrase::of_game(&table.setup()));
    let variant = words.variant(table, all);
    if !variant.as_str().is_empty() {
        name.push_after(" ", &variant);
    }
    name
}

/// A table's name between arrows, at the top of `room`. Each half leads to the next table on its side.
/// Returns the rest of `room`.
pub fn draw_table_chooser(pen: &mut Pen<'_, '_>, room: Rect, table: &Table) -> Rect {
    let (area, rest) = room.split_at(CHOOSER_HEIGHT.max(pen.finger()));
    let name = table_name(pen.words(), table, true).cut(area.width - 4 * ADVANCE);
    let middle = area.centred(0, GLYPH_HEIGHT + 2);
    pen.text(
        middle.x,
        middle.y,
        CHOSEN.centred(),
        &format_args!("← {name} →"),
    );
    let half = area.with_width(area.width / 2);
    pen.target(half, Target::nav(Nav::Left));
    pen.target(half.moved(half.width, 0), Target::nav(Nav::Right));
    rest
}
