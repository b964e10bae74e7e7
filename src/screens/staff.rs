//! For a kiosk's floor staff: the entries, today's tables, the volume, the plays and the last fault.

use crate::config::Setting;
use crate::locale::{Line, Phrase, result_of};
use crate::raster::Rect;
use crate::storage::{Date, Entry, Initials, Scores};
use crate::ui::{
    Command, Input, Menu, Prompts, Row, Screen, ScreenStatus, Services, draw_list_page, menu,
};
use crate::view::Frame;
use crate::view::page::{Hue, Page};
use crate::view::pen::{ALARM, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::top_ten::table_name;
use alloc::string::ToString;
use alloc::{boxed::Box, format, vec, vec::Vec};
use core::cmp::Reverse;

const VOLUME_STEP_PERCENT: i32 = 5;
const ROWS: [Phrase; 4] = [
    Phrase::GoBack,
    Phrase::RemoveEntry,
    Phrase::ClearToday,
    Phrase::Volume,
];
// In font pixels.
const FACTS_HEIGHT: i32 = 9 * LINE_HEIGHT + 4;
/// The right edges of the games and the minutes.
const COLUMNS: [i32; 2] = [156, 225];

struct Staff;

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    services.storage.sync_scores();
    services.storage.fetch_plays();
    services.awaits_removal = false;
    services.languages.choose(0, &services.settings);
    Box::new(Staff)
}

impl Screen for Staff {
    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            shows_scores: true,
            ..ScreenStatus::default()
        }
    }

    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let row = |label| {
            let row = Row::new(words.get(label));
            match label {
                Phrase::RemoveEntry => row.with_note(words.get(Phrase::AboutRemoveEntry)),
                Phrase::ClearToday => row.with_note(words.get(Phrase::AboutClearToday)),
                Phrase::Volume => row
                    .with_dial(Some(words.numbered(Phrase::NPercent, services.volume())))
                    .with_note(words.get(Phrase::AboutVolume)),
                _ => row,
            }
        };
        let is_offered =
            |&label: &Phrase| label != Phrase::Volume || services.settings.is_on(Setting::Sound);
        ROWS.into_iter().filter(is_offered).map(row).collect()
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Chosen(row) => match ROWS[row] {
                Phrase::RemoveEntry => Command::Open(Box::new(Entries(entries(services)))),
                Phrase::ClearToday => Command::Open(Box::new(Sure(None))),
                Phrase::Volume => Command::Pass,
                _ => Command::Back,
            },
            Input::Turned { row, step } if ROWS[row] == Phrase::Volume => {
                let percent = services
                    .volume()
                    .saturating_add_signed(step * VOLUME_STEP_PERCENT);
                services.set_staff_volume(percent.min(100));
                Command::Repeat
            }
            Input::Updated if services.awaits_removal && !services.storage.is_removing() => {
                services.awaits_removal = false;
                services.say(Phrase::Removed);
                Command::Pass
            }
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        let (mut page, list) =
            Page::open_list(frame, Hue::Orange, services.words().line(Phrase::Staff));
        let (facts, rest) = page.body.split_at(FACTS_HEIGHT);
        draw_facts(&mut page.pen, facts, services);
        let list = if page.is_wide {
            list
        } else {
            list.intersection(rest)
        };
        menu::draw_with_notes(&mut page, menu, list);
        page.footer(&Prompts::new(services).selected_row(menu).hints);
    }
}

fn draw_facts(pen: &mut Pen<'_, '_>, area: Rect, services: &Services) {
    let today = services.storage.date();
    let line_y = |number| area.y + number * LINE_HEIGHT;
    for (edge, title) in COLUMNS.into_iter().zip([Phrase::Games, Phrase::Minutes]) {
        pen.say(area.x + edge, area.y, LABEL.right(), title);
    }
    let spans: [(Phrase, &dyn Fn(Date) -> bool); 3] = [
        (Phrase::Today, &|date| date == today),
        (Phrase::ThisMonth, &|date| date.month() == today.month()),
        (Phrase::ThisYear, &|date| date.year == today.year),
    ];
    for ((name, holds), number) in spans.into_iter().zip(1..) {
        let tallies = services.storage.plays().iter().filter(|it| holds(it.date));
        let (games, seconds) = tallies.fold((0u64, 0u64), |(games, seconds), it| {
            (
                games.saturating_add(it.games),
                seconds.saturating_add(it.seconds),
            )
        });
        pen.say(area.x, line_y(number), LABEL, name);
        for (edge, figure) in COLUMNS.into_iter().zip([games, seconds.div_ceil(60)]) {
            pen.text(area.x + edge, line_y(number), VALUE.right(), &figure);
        }
    }
    let (_, foot) = area.split_at(4 * LINE_HEIGHT + 4);
    let Some((moment, message)) = &services.reports.last_fault else {
        return pen.say(foot.x, foot.y, LABEL, Phrase::NoFault);
    };
    let when = Line::of(&format_args!("{} {}", moment.date(0), moment.time_of_day()));
    pen.say(foot.x, foot.y, ALARM, Phrase::LastFault);
    pen.text(area.x + COLUMNS[1], foot.y, LABEL.right(), &when);
    pen.paragraph(foot.split_at(LINE_HEIGHT).1, VALUE, message);
}

/// The entries of both tables, to pick one from. The list stands still, whatever is stored meanwhile.
struct Entries(Vec<Entry>);

/// Each once: the latest day first, and within a day by initials.
fn entries(services: &Services) -> Vec<Entry> {
    let storage = &services.storage;
    let tables = [Some(storage.scores()), storage.today()]
        .into_iter()
        .flatten();
    let mut all: Vec<_> = tables.flat_map(Scores::entries).cloned().collect();
    all.sort_by_key(|it| {
        (
            Reverse(it.date),
            it.initials == Initials::NONE,
            it.initials.0,
            it.id,
        )
    });
    all.dedup_by_key(|it| it.id);
    all
}

fn entry_row(entry: &Entry, services: &Services) -> Row {
    let words = services.words();
    let name = words.get(Phrase::of_game(&entry.table.setup()));
    Row::new(format!("{:<3} {name}", entry.initials.shown()))
        .with_aside(result_of(entry))
        .with_note(format!(
            "{}, {}",
            entry.date,
            table_name(words, &entry.table, true)
        ))
}

impl Screen for Entries {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let mut rows = vec![Row::new(services.words().get(Phrase::GoBack))];
        rows.extend(self.0.iter().map(|it| entry_row(it, services)));
        rows
    }

    fn input(&mut self, input: Input, _: &mut Menu, _: &mut Services) -> Command {
        match input {
            Input::Chosen(0) => Command::Back,
            Input::Chosen(row) => Command::Swap(Box::new(Sure(Some(self.0[row - 1].clone())))),
            _ => Command::Pass,
        }
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        draw_list_page(frame, Hue::Orange, Phrase::RemoveEntry, menu, services);
    }
}

/// Asks before it removes this entry or, with none, all of today's.
struct Sure(Option<Entry>);

impl Screen for Sure {
    fn rows(&self, services: &Services) -> Vec<Row> {
        let words = services.words();
        let deed = match &self.0 {
            Some(entry) => Row {
                label: words
                    .with(Phrase::RemoveName, &[&entry.initials.shown()])
                    .to_string(),
                ..entry_row(entry, services)
            },
            None => Row::explained(words, Phrase::ClearToday, Phrase::AboutClearToday),
        };
        vec![Row::new(words.get(Phrase::GoBack)), deed]
    }

    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match (input, &self.0) {
            (Input::Chosen(0), _) => return Command::Back,
            (Input::Chosen(_), Some(entry)) => services.storage.remove_entry(entry.id),
            (Input::Chosen(_), None) => services.storage.clear_today(),
            _ => return Command::Pass,
        }
        services.awaits_removal = true;
        Command::Back
    }

    fn draw(&self, frame: &mut Frame<'_>, menu: &Menu, services: &Services) {
        draw_list_page(frame, Hue::Orange, Phrase::Sure, menu, services);
    }
}
