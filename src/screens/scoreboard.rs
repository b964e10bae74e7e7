//! A screen with no game: each table in turn, today's beside that of all time, and any new entry at once.

use crate::clock::Stopwatch;
use crate::config::{Seed, Setting};
use crate::game::{Rules, seconds};
use crate::locale::{Line, Phrase};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, Scores, Table, names};
use crate::ui::{Command, Input, Menu, Role, Screen, ScreenStatus, Services};
use crate::view::backdrop::{self, orbit};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, size_for_line};
use crate::view::top_ten::{HALF_WIDTH, draw_half, table_name};
use crate::view::{Frame, Tone, logo};
use alloc::collections::{BTreeSet, VecDeque};
use alloc::{boxed::Box, vec::Vec};

const PAGE_TICKS: u32 = seconds(10);
/// A new entry has at least this long before the next takes its place.
const NEWS_TICKS: u32 = seconds(2);
/// What storage brings within this time of the start was there already.
const START_TICKS: u32 = seconds(1);

// In font pixels.
/// The least screen for the two tables side by side, and for one above the other.
const WIDE: (i32, i32) = (260, 180);
const TALL: (i32, i32) = (150, 320);
const MARGIN: i32 = 7;
const GAP: i32 = 6;
const NAME_HEIGHT: i32 = 34;
const TABLE_HEIGHT: i32 = 114;

struct Scoreboard {
    /// The number of the page, from 0, and the time that it has been up.
    number: usize,
    age: Stopwatch,
    table: Table,
    /// The new entry that the page is up for, and those that wait their turn.
    lit: Option<Entry>,
    news: VecDeque<Entry>,
    /// The ids of today's entries.
    known: BTreeSet<u64>,
}

pub fn open(services: &mut Services) -> Box<dyn Screen> {
    Box::new(Scoreboard {
        number: 0,
        age: Stopwatch::default(),
        table: tables(services)[0],
        lit: None,
        news: VecDeque::new(),
        known: todays_entries(services).map(|entry| entry.id).collect(),
    })
}

fn todays_entries(services: &Services) -> impl Iterator<Item = &Entry> {
    let all = services
        .storage
        .today()
        .into_iter()
        .flat_map(Scores::entries);
    all.filter(|entry| services.policy.modes.contains(&entry.table.mode))
}

/// The tables that have scores, but for those of seeds that nobody has played today. With none, it is
/// that of the first mode.
fn tables(services: &Services) -> Vec<Table> {
    let offers = services.offers();
    let mut tables = services.storage.scores().tables();
    tables.retain(|table| {
        let is_past = matches!(table.seed, Some(Seed::Number(_))) && !offers.has_table(table);
        services.policy.modes.contains(&table.mode) && !is_past
    });
    tables.extend(todays_entries(services).map(|entry| entry.table));
    tables.sort();
    tables.dedup();
    if tables.is_empty() {
        let mut modes = [&services.policy.first_mode]
            .into_iter()
            .chain(&services.policy.modes);
        let ranked = modes.find(|&&mode| Rules::of(mode).is_ranked);
        tables.push(offers.table(*ranked.unwrap_or(&services.policy.first_mode)));
    }
    tables
}

impl Scoreboard {
    fn page_ticks(&self) -> u32 {
        match (self.news.is_empty(), &self.lit) {
            (true, _) => PAGE_TICKS,
            (false, Some(_)) => NEWS_TICKS,
            (false, None) => 0,
        }
    }

    fn follow(&mut self, services: &Services) {
        if self.number == 0 && self.age.ticks() < START_TICKS {
            self.table = tables(services)[0];
        } else {
            for entry in todays_entries(services).filter(|it| !self.known.contains(&it.id)) {
                // After a break, a table may have many.
                self.news.retain(|waiting| waiting.table != entry.table);
                self.news.push_back(entry.clone());
            }
        }
        self.known = todays_entries(services).map(|entry| entry.id).collect();
    }

    fn turn_page(&mut self, services: &mut Services) {
        let tables = tables(services);
        let next = tables.iter().find(|&&table| table > self.table);
        // The language changes with each round, or some tables would never be shown in some languages.
        if next.is_none() {
            services.languages.turn(1, &services.settings);
        }
        self.lit = self.news.pop_front();
        self.table = *self
            .lit
            .as_ref()
            .map(|it| &it.table)
            .or(next)
            .unwrap_or(&tables[0]);
        self.number += 1;
        self.age.restart();
    }
}

impl Screen for Scoreboard {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        match input {
            Input::Updated => self.follow(services),
            Input::Pressed(_) => return Command::Done,
            _ => {}
        }
        Command::Pass
    }

    fn tick(&mut self, _: &Menu, services: &mut Services) -> Command {
        self.age.tick();
        if self.age.ticks() >= self.page_ticks() {
            self.turn_page(services);
        }
        Command::Pass
    }

    fn ticks_to_change(&self, _: &Services) -> Option<u32> {
        Some(self.age.left_of(self.page_ticks()))
    }

    fn status(&self, _: &Services) -> ScreenStatus<'_> {
        ScreenStatus {
            role: Role::Attract,
            shows_scores: true,
            ..ScreenStatus::default()
        }
    }

    fn message(&self, services: &Services) -> Option<Line> {
        let is_away = services.reports.is_troubled(names::SCORES);
        is_away.then(|| services.words().line(Phrase::ScoresAway))
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let bounds = frame.bounds;
        let scale_for =
            |(width, height): (i32, i32)| (bounds.width / width).min(bounds.height / height);
        let (is_wide, scale) = (
            scale_for(WIDE) >= scale_for(TALL),
            scale_for(WIDE).max(scale_for(TALL)).max(1),
        );
        frame.theme.set_hue(self.number);
        let (dx, dy) = orbit(self.number);
        let screen = Rect::new(dx, dy, bounds.width / scale, bounds.height / scale).inset(MARGIN);
        let pen = &mut Pen::new(frame, (0, 0), scale);
        backdrop::draw_for_pen(pen, &[pen.in_px(screen)]);

        // The last line is the status line's.
        let parts = Parts::new(screen.with_height(screen.height - 2), is_wide);
        self.draw_names(pen, &parts, services);
        let storage = &services.storage;
        let sides = [
            (storage.today(), Phrase::Today),
            (Some(storage.scores()), Phrase::AllTime),
        ];
        for ((scores, caption), area) in sides.into_iter().zip(parts.tables) {
            let Some(scores) = scores else { continue };
            pen.panel(area, Tone::Frame);
            let lit = self.lit.as_ref().and_then(|entry| scores.place(entry));
            draw_half(
                pen,
                area.inset(2),
                (scores, &self.table),
                caption,
                lit,
                None,
            );
        }
    }
}

impl Scoreboard {
    fn draw_names(&self, pen: &mut Pen<'_, '_>, parts: &Parts, services: &Services) {
        if parts.logo.height >= logo::ROWS * 3 {
            logo::draw(pen, parts.logo, &services.settings);
        } else {
            logo::draw_small(pen, parts.logo, &services.settings);
        }
        let (area, name) = (parts.name, table_name(pen.words(), &self.table, false));
        let size = size_for_line(&name, area.width, 2);
        let prize = services
            .offers()
            .prize(&self.table)
            .map(|it| pen.words().prize(it));
        let (prize, message) = (
            prize.as_ref().map(Line::as_str),
            services.own_line(Setting::Message),
        );
        // Where there are both, they take turns.
        let line = match pen.frame.beat(self.age.ticks(), PAGE_TICKS / 2) {
            0 => prize.or(message),
            _ => message.or(prize),
        };
        let height = size * GLYPH_HEIGHT + line.map_or(0, |_| 2 * LINE_HEIGHT + 1);
        let (top, rest) = area
            .centred(area.width, height)
            .split_at(size * GLYPH_HEIGHT + 3);
        pen.text(
            top.middle_x(),
            top.y,
            CHOSEN.centred().times(size),
            &name.cut(area.width),
        );
        pen.paragraph(rest, LABEL.centred(), line.unwrap_or(""));
    }
}

/// In font pixels.
struct Parts {
    logo: Rect,
    name: Rect,
    tables: [Rect; 2],
}

impl Parts {
    /// The logo gets half of any height that is over.
    fn new(screen: Rect, is_wide: bool) -> Self {
        let width = HALF_WIDTH + 4;
        if is_wide {
            let spare = screen.height - NAME_HEIGHT - GAP - TABLE_HEIGHT;
            let (head, body) = screen.split_at(NAME_HEIGHT + spare / 2);
            let half = head.with_width(head.width / 2);
            let first = body
                .split_at(GAP)
                .1
                .centred(2 * width + GAP, body.height - GAP)
                .with_width(width);
            return Self {
                logo: half.inset(2),
                name: half.moved(half.width, 0),
                tables: [first, first.moved(width + GAP, 0)],
            };
        }
        let spare = screen.height - 2 * (NAME_HEIGHT + TABLE_HEIGHT) - GAP;
        let (logo, rest) = screen.split_at(NAME_HEIGHT + spare / 2);
        let (name, body) = rest.split_at(NAME_HEIGHT + 2);
        let height = (body.height - GAP) / 2;
        let first = body.centred(width, body.height).with_height(height);
        Self {
            logo: logo.with_height(logo.height - 3),
            name,
            tables: [first, first.moved(0, height + GAP)],
        }
    }
}
