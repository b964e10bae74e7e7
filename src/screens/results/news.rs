//! How a game for one went: its verdict or its place, its result, and how that compares.

use super::Results;
use crate::game::Finish;
use crate::locale::{Line, Phrase, Time, Words};
use crate::play::Lead;
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::storage::{Reason, Table};
use crate::ui::Services;
use crate::view::page::COLUMN;
use crate::view::pen::{Ink, LABEL, Pen, VALUE, size_for_line};
use crate::view::top_ten::table_name;
use crate::view::{Tone, players, stats};

/// In font pixels.
const ROOMY_HEIGHT: i32 = 108;

pub fn verdict(results: &Results) -> (Phrase, Tone) {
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

pub fn draw(pen: &mut Pen<'_, '_>, area: Rect, services: &Services, results: &Results) {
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
    let is_roomy = area.height >= ROOMY_HEIGHT;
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
