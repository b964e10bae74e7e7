//! One page of the history: its averages, its totals, a chart and the latest games.

use crate::input::Nav;
use crate::locale::{Line, Phrase, Time, Words};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::storage::{Entry, Table, Totals};
use crate::ui::menu::neighbour;
use crate::ui::{AppEvent, Command, Input, Menu, Prompts, Screen, Services};
use crate::view::page::{Hue, Page};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE, width_of};
use crate::view::top_ten::draw_table_chooser;
use crate::view::{Frame, Tone};
use alloc::{boxed::Box, vec::Vec};

const AVERAGES: [usize; 2] = [5, 12];
const CHARTED_GAMES: usize = 50;
// In font pixels.
const FIGURE_STEP: i32 = 2 * LINE_HEIGHT + 3;
const GAME_STEP: i32 = LINE_HEIGHT + 1;
const WIDEST_DOT_STEP: i32 = 16;

#[derive(Default)]
struct History {
    /// There is none until a game has been played.
    page: Option<Table>,
    totals: Totals,
    /// The results of the games that have been read, oldest first.
    dots: Vec<Dot>,
}

#[derive(Clone, Copy)]
struct Dot {
    result: u64,
    /// Whether no game before it was as good.
    was_best: bool,
}

/// It opens on the mode last played, if that has a page.
pub fn open(services: &mut Services) -> Box<dyn Screen> {
    let (pages, usual) = (
        services.storage.progress().pages(),
        services.offers().usual(),
    );
    let wanted = services.offers().table(usual).with_seed(None);
    let likeness = |page: &Table| (*page != wanted, page.mode != usual);
    let mut history = History::default();
    history.turn_to(pages.into_iter().min_by_key(likeness), services);
    Box::new(history)
}

impl History {
    fn turn_to(&mut self, page: Option<Table>, services: &mut Services) {
        self.page = page;
        services.storage.fetch_history(page);
        self.follow(services);
    }

    /// Works the figures out afresh, as each month is read.
    fn follow(&mut self, services: &Services) {
        let Some(page) = self.page else { return };
        let (progress, games) = (services.storage.progress(), services.storage.history());
        let first_month = games.first().map(|game| game.date.month());
        let earlier = progress
            .months_of(page)
            .take_while(|&(month, _)| Some(month) < first_month);
        let mut best = earlier
            .fold(Totals::default(), |sum, (_, more)| sum.plus(more, &page))
            .best;
        let dot = |result| {
            let was_best = page.is_better(result, best);
            if was_best {
                best = Some(result);
            }
            Dot { result, was_best }
        };
        self.dots = games.iter().filter_map(Entry::result).map(dot).collect();
        self.totals = progress.totals(page);
    }

    fn average(&self, count: usize) -> Option<u64> {
        let last = &self.dots[self.dots.len().checked_sub(count)?..];
        let sum = last
            .iter()
            .fold(0, |sum, dot| dot.result.saturating_add(sum));
        Some(sum / count as u64)
    }

    /// The results in one row, and the totals in the next.
    fn figures(&self, page: &Table, words: &Words) -> [[(Line, Line); 3]; 2] {
        let Totals {
            games,
            wins,
            losses,
            ticks,
            lines,
            best,
        } = self.totals;
        let [five, twelve] = AVERAGES.map(|count| {
            let label = words.numbered(Phrase::LastN, count as u32).upper();
            (label, result_text(page, self.average(count)))
        });
        let figure = |label, value: &dyn core::fmt::Display| (words.loud(label), Line::of(value));
        let (best, third) = match page.setup().rules().has_rival {
            true => (
                figure(Phrase::MostSent, &result_text(page, best)),
                figure(Phrase::WonLost, &format_args!("{wins}–{losses}")),
            ),
            false => (
                figure(Phrase::Best, &result_text(page, best)),
                figure(Phrase::Lines, &lines),
            ),
        };
        [
            [best, five, twelve],
            [
                figure(Phrase::Games, &games),
                third,
                figure(Phrase::Time, &Time::in_hours(ticks)),
            ],
        ]
    }

    /// Better is higher, also in a race.
    fn draw_chart(&self, pen: &mut Pen<'_, '_>, area: Rect, page: &Table) {
        let dots = &self.dots[self.dots.len().saturating_sub(CHARTED_GAMES)..];
        let results = || dots.iter().map(|dot| dot.result);
        let Some((least, most)) = results().min().zip(results().max()) else {
            return;
        };
        let ends = if page.is_race() {
            [least, most]
        } else {
            [most, least]
        };
        let [top, bottom] = ends.map(|result| result_text(page, Some(result)));
        let x = area.x + width_of(&top).max(width_of(&bottom));
        pen.text(x, area.y, LABEL.right(), &top);
        pen.text(x, area.bottom() - GLYPH_HEIGHT, LABEL.right(), &bottom);
        let axes = Rect::new(x + 3, area.y, area.right() - x - 3, area.height);
        pen.axes(axes);

        let plot = axes.inset(4);
        let gaps = (dots.len() as i32 - 1).max(1);
        let width = plot.width.min(gaps * WIDEST_DOT_STEP);
        for (dot, number) in dots.iter().zip(0..) {
            let below_top = u128::from(dot.result.abs_diff(ends[0])) * plot.height.max(0) as u128;
            let y = plot.y + below_top.checked_div((most - least).into()).unwrap_or(0) as i32;
            let middle = Rect::new(plot.x + width * number / gaps, y, 0, 0);
            let (side, tone) = if dot.was_best {
                (4, Tone::Accent)
            } else {
                (2, Tone::Text)
            };
            pen.fill(middle.centred(side, side), tone);
        }
    }

    /// Newest first, as many as fit. A best is lit.
    fn draw_games(&self, pen: &mut Pen<'_, '_>, area: Rect, games: &[Entry]) {
        let mut dots = self.dots.iter().rev();
        for (game, row) in games.iter().rev().zip(0..area.height / GAME_STEP) {
            let ink = match game.result().and_then(|_| dots.next()) {
                Some(dot) if dot.was_best => CHOSEN,
                Some(_) => VALUE,
                None => LABEL,
            };
            let y = area.y + row * GAME_STEP;
            if game.date.is_known() {
                let time = game.time_of_day();
                pen.text(area.x, y, LABEL, &format_args!("{} {time:.5}", game.date));
            }
            pen.text(area.right(), y, ink.right(), &pen.words().outcome(game));
        }
    }
}

fn result_text(page: &Table, result: Option<u64>) -> Line {
    match result {
        None => Line::of(&'-'),
        Some(ticks) if page.is_race() => Line::of(&Time::exact(ticks)),
        Some(score) => Line::of(&score),
    }
}

impl Screen for History {
    fn input(&mut self, input: Input, _: &mut Menu, services: &mut Services) -> Command {
        let pages = || services.storage.progress().pages();
        match (input, self.page) {
            (Input::Pressed(press), Some(page)) => {
                let Some(step) = press.nav.and_then(Nav::across) else {
                    return Command::Pass;
                };
                self.turn_to(Some(neighbour(&pages(), page, step)), services);
                services.events.push(AppEvent::MenuMoved);
                return Command::Done;
            }
            (Input::Updated, Some(_)) => self.follow(services),
            (Input::Updated, None) => self.turn_to(pages().first().copied(), services),
            (Input::Leaving(_), _) => services.storage.fetch_history(None),
            _ => {}
        }
        Command::Pass
    }

    fn draw(&self, frame: &mut Frame<'_>, _: &Menu, services: &Services) {
        let words = services.words();
        let (mut sheet, beside) = Page::open_list(frame, Hue::Cyan, words.line(Phrase::History));
        let (mut prompts, pen) = (Prompts::new(services), &mut sheet.pen);
        if let Some(page) = &self.page {
            let rest = draw_table_chooser(pen, sheet.body, page);
            let (figures, rest) = rest.split_at(2 * FIGURE_STEP + 2);
            for (row, line) in self.figures(page, words).into_iter().zip(0..) {
                for ((label, value), column) in row.into_iter().zip(0..) {
                    let x = figures.x + figures.width * (2 * column + 1) / 6;
                    let y = figures.y + line * FIGURE_STEP;
                    pen.text(x, y, LABEL.centred(), &label);
                    pen.text(
                        x,
                        y + LINE_HEIGHT,
                        VALUE.centred(),
                        &value.cut(figures.width / 3),
                    );
                }
            }
            let (chart, games) = if sheet.is_wide {
                (rest, beside.inset(4))
            } else {
                rest.split_at(rest.height / 2)
            };
            self.draw_chart(pen, chart.with_height(chart.height - 6), page);
            self.draw_games(pen, games, services.storage.history());
            prompts.arrows("←→", Phrase::HintMode);
        } else {
            let (_, room) = beside.split_at(beside.height / 3);
            pen.paragraph(room, VALUE.centred(), words.get(Phrase::NoHistory));
        }
        sheet.footer(&prompts.back(Phrase::HintBack).hints);
    }
}
