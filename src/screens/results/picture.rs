//! What happened, then where it ranks, then what to do next.

use super::{Results, initials, series, statistics};
use crate::config::Panel;
use crate::game::Finish;
use crate::input::{Hand, Key, Target};
use crate::locale::{Line, Phrase, Time, Words};
use crate::play::{Lead, Rival, Series};
use crate::raster::{GLYPH_HEIGHT, Rect, line_count};
use crate::storage::{Reason, Table, Totals};
use crate::ui::{Menu, Prompts, Services, menu};
use crate::view::effects::confetti;
use crate::view::layout::dialog;
use crate::view::page::{COLUMN, Hue, Page};
use crate::view::pen::{Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_line, size_for_words};
use crate::view::top_ten::{draw_top_tens, table_name};
use crate::view::{Frame, Tone, players, stats};

const MOST_ROWS: i32 = 4;
// In font pixels, on the smallest page.
const NEWS_HEIGHT: i32 = 59;
const MENU_HEIGHT: i32 = 45;
const TABLE_HEIGHT: i32 = 115;
const MENU_WIDTH: i32 = 100;

fn verdict(results: &Results) -> (Phrase, Tone) {
    if let Some(lead) = results.lead() {
        let phrase = match lead.amount() {
            ..0 => Phrase::ReplayWins,
            0 => Phrase::Draw,
            1.. => Phrase::YouWin,
        };
        return (phrase, players::lead_tone(lead));
    }
    match (
        results.summary.reason,
        results.ending.round.game().rules().finish,
    ) {
        (Reason::Won, Finish::Time(_)) => (Phrase::TimeUp, Tone::Good),
        (Reason::Won, Finish::Feats) => (Phrase::Solved, Tone::Good),
        (Reason::Won, _) => (Phrase::YouWin, Tone::Good),
        (Reason::ToppedOut, _) => (Phrase::GameOver, Tone::Danger),
        (Reason::TimeUp, _) => (Phrase::TimeUp, Tone::Accent),
        (Reason::Ended | Reason::LeftIdle, _) => (Phrase::GameOver, Tone::Text),
    }
}

/// The board as the game left it, with the verdict across it.
pub fn draw_last_look(frame: &mut Frame<'_>, services: &Services, results: &Results) {
    let ending = &results.ending;
    let mut arena = services.arena(&ending.round, ending.series.as_deref(), ending.table);
    arena.pacer = results.pacer();
    arena.playfield.limit_ticks = ending.limit_ticks;
    arena.playfield.over_ticks = Some(results.age.ticks());
    // The game that has just ended is not the best to beat.
    let own_id = results.entry().map(|entry| entry.id);
    let top = ending
        .table
        .map_or(&[][..], |table| services.storage.scores().top(&table));
    arena.playfield.best = top.iter().find(|entry| Some(entry.id) != own_id);
    let surround = services.surround(frame, &ending.round, ending.series.as_deref());
    let layout = surround.draw(frame, &arena);
    if results.has_won() {
        confetti(
            frame,
            &services.settings,
            layout.cell_px,
            results.age.ticks(),
        );
    }
    if arena.is_judged() {
        return;
    }
    let (phrase, tone) = verdict(results);
    let text = frame.words.loud(phrase);
    let width = dialog(0).width - 2;
    let size = size_for_words(text.as_str(), width, 2);
    let height = line_count(text.as_str(), width / size) * LINE_HEIGHT * size;
    let mut pen = layout.overlay(frame);
    pen.panel(dialog(height + 14), tone);
    let area = dialog(0).centred(width, height).moved(0, size);
    pen.paragraph(area, Ink::of(tone).centred().times(size), text.as_str());
}

pub fn draw(frame: &mut Frame<'_>, menu: &Menu, services: &Services, results: &Results) {
    let is_record = results.is_record(services);
    let mut page = Page::open_wide(frame, if is_record { Hue::Violet } else { Hue::Blue });
    // The room is the same with the initials as with the menu, so that nothing jumps between them.
    let is_phone = page.pen.frame.is_phone();
    let menu_height = if is_phone {
        MOST_ROWS * page.pen.finger() + 4
    } else {
        MENU_HEIGHT
    };
    let (news, table, actions) = if page.is_wide {
        let (left, right) = page.columns();
        let left = if is_phone {
            left.with_height(page.foot.bottom())
        } else {
            left.inset(8)
        };
        let (news, actions) = left.split_at(left.height - menu_height.max(left.height / 3));
        if is_phone {
            page.foot.x = right.x;
        }
        (
            news,
            right.centred(right.width, right.height - if is_phone { 8 } else { 32 }),
            actions,
        )
    } else {
        let spare = page.body.height - NEWS_HEIGHT - TABLE_HEIGHT - menu_height;
        let (news, rest) = page.body.split_at(NEWS_HEIGHT + spare / 3);
        let (table, actions) =
            rest.split_at(TABLE_HEIGHT + spare * if is_phone { 3 } else { 2 } / 5);
        (news, table, actions)
    };

    let pen = &mut page.pen;
    match &results.ending.series {
        Some(series) => {
            let record = record_against(series, services, results);
            series::draw_news(
                pen,
                news,
                series,
                results.summary.reason == Reason::TimeUp,
                record,
            )
        }
        None => draw_news(pen, news, services, results),
    }
    pen.panel(
        Rect::new(table.x - 2, table.y, table.width + 4, table.height - 1),
        Tone::Frame,
    );
    let table = table.moved(0, 2).with_height(table.height - 5);
    match (&results.ending.series, &results.ending.table) {
        _ if results.typing.is_some() && results.takes_keys() && pen.frame.is_pointing => {
            initials::draw_alphabet(pen, table)
        }
        (Some(series), _) => series::draw_figures(pen, table, series),
        (_, Some(ranked_in)) if !results.shows_statistics => {
            draw_top_tens(pen, table, &services.storage, ranked_in, results.entry())
        }
        _ => statistics::draw(
            pen,
            table,
            results.ending.round.first(),
            results.pace.as_ref(),
            services.storage.best_pace(),
        ),
    }
    if results.takes_keys() {
        draw_actions(&mut page, actions, menu, services, results);
    }
    if is_record || results.has_won() {
        let (cell_px, frame) = (page.cell_px(), page.pen.frame);
        confetti(frame, &services.settings, cell_px, results.age.ticks());
    }
}

/// The matches won and lost against this bot, where a history is kept.
fn record_against(series: &Series, services: &Services, results: &Results) -> Option<Totals> {
    let Rival::Bot(level) = series.rival else {
        return None;
    };
    let mut page = Table::of(results.setup());
    page.bot = Some(level);
    Some(services.storage.progress().totals(page)).filter(|totals| totals.games > 0)
}

fn draw_news(pen: &mut Pen<'_, '_>, area: Rect, services: &Services, results: &Results) {
    let is_record = results.is_record(services);
    let (game, words) = (results.ending.round.game(), pen.words());
    let is_timed = game.rules().is_race() && results.summary.reason == Reason::Won;
    let goal = game.goal_lines();
    let result = match game
        .lines_left()
        .filter(|_| game.rules().is_race() && !is_timed)
    {
        Some(left) => words.with(Phrase::NOfNLines, &[&(goal - left), &goal]),
        None => stats::text(
            game.stats(),
            if is_timed {
                Phrase::Time
            } else {
                Phrase::Score
            },
        ),
    };
    let is_roomy = area.height >= 2 * NEWS_HEIGHT - 10;
    let (place, place_today) = results.places(services);
    let (phrase, tone) = match (place, place_today) {
        _ if results.summary.has_prize => (Phrase::Prize, Tone::Accent),
        _ if results.lead().is_some() => verdict(results),
        (Some(1), _) => (Phrase::NewRecord, Tone::Accent),
        (Some(_), _) => (Phrase::NumberN, Tone::Accent),
        (None, Some(1)) => (Phrase::BestToday, Tone::Accent),
        (None, Some(_)) => (Phrase::NumberNToday, Tone::Accent),
        (None, None) => verdict(results),
    };
    let number = place.or(place_today).unwrap_or(0) as u32;
    let heading = words.numbered(phrase, number).upper();
    let heading_size = size_for_line(&heading, area.width, if is_roomy { 3 } else { 2 });
    let result_size = size_for_line(&result, area.width, if is_roomy { 4 } else { 2 });

    // Four lines, with what is over shared out around them.
    let gap = (area.height - (heading_size + result_size + 2) * GLYPH_HEIGHT) / 5;
    let (x, mut y) = (area.middle_x(), area.y + gap + 1);
    if is_record || results.summary.has_prize {
        pen.rainbow(x, y, heading_size, &heading);
    } else {
        pen.text(x, y, Ink::of(tone).centred().times(heading_size), &heading);
    }
    y += heading_size * GLYPH_HEIGHT + gap;
    let table = results.ending.table.unwrap_or(Table::of(results.setup()));
    let name = table_name(words, &table, services.policy.has_menus);
    pen.text(x, y, LABEL.centred(), &name.cut(COLUMN));
    y += GLYPH_HEIGHT + gap;
    pen.text(x, y, VALUE.centred().times(result_size), &result);
    y += result_size * GLYPH_HEIGHT + gap;
    pen.text(
        x,
        y,
        VALUE.centred(),
        &standing(words, services, results, is_record),
    );
}

/// How the game compares with the best of the others.
fn standing(words: &Words, services: &Services, results: &Results, is_record: bool) -> Line {
    let game = results.ending.round.game();
    let stats = game.stats();
    if let Some(lead) = results.lead().filter(|lead| lead.amount() != 0) {
        let gap = lead.amount().unsigned_abs();
        let gap = match lead {
            Lead::Ticks(_) => Line::of(&Time::exact(gap)),
            Lead::Lines(_) => words.with(Phrase::NLines, &[&gap]),
            Lead::Points(_) => Line::of(&gap),
        };
        return words.with(
            if lead.amount() > 0 {
                Phrase::NAheadOfReplay
            } else {
                Phrase::NBehindReplay
            },
            &[&gap],
        );
    }
    let Some(table) = &results.ending.table else {
        return match results.lesson() {
            Some(lesson) => words.line(lesson.name),
            None if game.rules().is_puzzle() => Line::of(&results.setup().name).cut(COLUMN),
            None if game.rules().has_undo => words.line(Phrase::NeverRanked),
            None => words.line(Phrase::NotRanked),
        };
    };
    if table.is_race() && results.summary.reason != Reason::Won {
        return game.lines_left().map_or(Line::EMPTY, |left| {
            words.numbered(Phrase::NLinesShort, left)
        });
    }
    let gap = match services
        .storage
        .scores()
        .top(table)
        .get(usize::from(is_record))
    {
        None if is_record => return words.line(Phrase::FirstScore),
        None => return words.line(Phrase::NoPoints),
        Some(best) if table.is_race() => best.ticks.abs_diff(stats.ticks),
        Some(best) => best.score.abs_diff(stats.score).into(),
    };
    let phrase = if is_record {
        Phrase::NBetter
    } else {
        Phrase::NBehind
    };
    match gap {
        0 => words.line(Phrase::TiedWithBest),
        ticks if table.is_race() => words.with(phrase, &[&Time::exact(ticks)]),
        points => words.with(phrase, &[&points]),
    }
}

fn draw_actions(
    page: &mut Page<'_, '_>,
    area: Rect,
    menu: &Menu,
    services: &Services,
    results: &Results,
) {
    let mut prompts = Prompts::new(services);
    if let Some((typing, _)) = &results.typing {
        initials::draw_letters(&mut page.pen.at(area.middle_x(), area.middle_y()), typing);
        if services.policy.panel == Panel::Desktop && services.hand() == Hand::Keys {
            let keys = Line::of(&format_args!(
                "{} ↑↓",
                services.words().get(Phrase::KeyLetters)
            ));
            prompts
                .arrows(keys.as_str(), Phrase::HintLetter)
                .confirm(Phrase::HintOk)
                .back_key(Phrase::HintSkip);
        } else {
            let verb = if typing.is_on_last() {
                Phrase::HintOk
            } else {
                Phrase::HintNext
            };
            prompts.arrows("↑↓", Phrase::HintLetter).confirm(verb);
            if !typing.is_on_first() {
                prompts.arrows("←", Phrase::HintBack);
            }
        }
        prompts.button(Phrase::HintSkip, Target::key(Key::Escape));
    } else {
        menu::draw_centred(&mut page.pen, menu, area.inset(2), MENU_WIDTH);
        prompts.selected_row(menu);
        if results.ending.table.is_some() {
            prompts.other_page(if results.shows_statistics {
                Phrase::TopTen
            } else {
                Phrase::Statistics
            });
        }
    }
    page.footer(&prompts.hints);
}
