//! How a match went: who won, and both sides' figures.

use super::Results;
use crate::locale::{Line, Phrase, Time};
use crate::play::{Rival, Series};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::storage::{Reason, Table, Totals};
use crate::ui::Services;
use crate::view::pen::{Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_line};
use crate::view::{Tone, players, stats};

// In font pixels.
const ROOMY_HEIGHT: i32 = 110;
const WIDEST_STEP: i32 = 22;
/// From the middle to each side's figures.
const COLUMN: i32 = 80;

const LABELS: [Phrase; 9] = [
    Phrase::Sent,
    Phrase::AttackAMinute,
    Phrase::PiecesASecond,
    Phrase::Pieces,
    Phrase::Lines,
    Phrase::Dug,
    Phrase::Quads,
    Phrase::Spins,
    Phrase::BestCombo,
];

pub fn draw_news(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    series: &Series,
    services: &Services,
    results: &Results,
) {
    let words = pen.words();
    let (heading, tone) = match (series.leader(), series.rival) {
        (None, _) => (words.loud(Phrase::Draw), Tone::Accent),
        (Some(0), Rival::Bot(_)) => (words.loud(Phrase::YouWin), Tone::Good),
        (Some(seat), _) => {
            let name = players::name(words, Some(series), seat);
            (
                words.with(Phrase::NameWins, &[&name]).upper(),
                players::tone(seat),
            )
        }
    };
    let is_roomy = area.height >= ROOMY_HEIGHT;
    let size = size_for_line(&heading, area.width, if is_roomy { 3 } else { 2 });
    let score_size = if is_roomy { 5 } else { 3 };
    let gap = (area.height - (size + score_size + 1) * GLYPH_HEIGHT) / 4;
    let (x, top) = (area.middle_x(), area.y + gap + 1);
    pen.text(x, top, Ink::of(tone).centred().times(size), &heading);
    let score_middle = top + size * GLYPH_HEIGHT + gap + score_size * GLYPH_HEIGHT / 2;
    players::draw_score(&mut pen.at(x, score_middle), series, score_size);
    let mut time = Line::of(&Time::in_seconds(series.totals[0].ticks));
    if results.summary.reason == Reason::TimeUp {
        time.push_after("  ", &words.loud(Phrase::TimeUp));
    }
    if let Some(Totals { wins, losses, .. }) = record_against(series, services, results) {
        time.push_after("  ", &words.with(Phrase::WonNLostN, &[&wins, &losses]));
    }
    pen.text(
        x,
        area.bottom() - gap - GLYPH_HEIGHT,
        LABEL.centred(),
        &time,
    );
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

/// The greater of each pair is in its player's colour.
pub fn draw_figures(pen: &mut Pen<'_, '_>, area: Rect, series: &Series) {
    let step = (area.height / (LABELS.len() as i32 + 1)).clamp(LINE_HEIGHT, WIDEST_STEP);
    let (middle, top) = (area.middle_x(), area.y + (step - GLYPH_HEIGHT) / 2);
    let [first, second] = &series.totals;
    for seat in 0..2 {
        let (x, ours, theirs) = match seat {
            0 => (middle - COLUMN, first, second),
            _ => (middle + COLUMN, second, first),
        };
        let own = Ink::of(players::tone(seat)).centred();
        pen.text(x, top, own, &players::name(pen.words(), Some(series), seat));
        for (&label, row) in LABELS.iter().zip(1..) {
            let y = top + row * step;
            let is_greater = stats::amount(ours, label) > stats::amount(theirs, label);
            let ink = if is_greater { own } else { VALUE.centred() };
            pen.text(x, y, ink, &stats::text(ours, label));
            if seat == 0 {
                pen.say(middle, y, LABEL.centred(), label);
            }
        }
    }
}
