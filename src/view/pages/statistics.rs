//! All the figures of a finished game, and a chart of its pace.

use crate::game::Game;
use crate::locale::{Hundredths, Phrase, Time};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::replay::{Pace, SAMPLES};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::theme::Tone;
use core::fmt::Display;

const ROWS: i32 = 8;
// In font pixels.
const WIDEST_STEP: i32 = 18;
const LEAST_CHART_HEIGHT: i32 = 36;
const LEGEND_WIDTH: i32 = 40;
const MARGIN: i32 = 6;

type Figure<'a> = Option<(Phrase, &'a dyn Display)>;

pub fn draw(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    game: &Game,
    pace: Option<&Pace>,
    best: Option<&Pace>,
) {
    let (stats, rules) = (game.stats(), game.rules());
    let step = ((area.height - LEAST_CHART_HEIGHT) / ROWS).clamp(LINE_HEIGHT, WIDEST_STEP);
    let mut column = |from: i32, to: i32, figures: &[Figure<'_>]| {
        for (&(label, value), row) in figures.iter().flatten().zip(0..) {
            let y = area.y + row * step + (step - GLYPH_HEIGHT) / 2;
            pen.say(area.x + from, y, LABEL, label);
            pen.text(area.x + to, y, VALUE.right(), value);
        }
    };
    column(
        MARGIN,
        126,
        &[
            Some((Phrase::Score, &stats.score)),
            Some((Phrase::Time, &Time::exact(stats.ticks))),
            Some((Phrase::Lines, &stats.lines)),
            Some((Phrase::Pieces, &stats.pieces)),
            Some((
                Phrase::PiecesASecond,
                &Hundredths(stats.pieces_per_100_seconds()),
            )),
            Some((
                Phrase::KeysAPiece,
                &Hundredths(stats.presses_per_100_pieces()),
            )),
            rules
                .judges_finesse
                .then_some((Phrase::Faults, &stats.faults)),
            rules.has_chains().then_some((
                Phrase::AttackAMinute,
                &Hundredths(stats.attack_per_100_minutes()),
            )),
        ],
    );
    let [singles, doubles, triples, quads] = &stats.clears;
    let chains = rules.has_chains();
    column(
        140,
        area.width - MARGIN,
        &[
            Some((Phrase::Singles, singles)),
            Some((Phrase::Doubles, doubles)),
            Some((Phrase::Triples, triples)),
            Some((Phrase::Quads, quads)),
            chains.then_some((Phrase::Spins, &stats.spins)),
            chains.then_some((Phrase::Minis, &stats.minis)),
            chains.then_some((Phrase::Perfects, &stats.perfects)),
            Some((Phrase::BestCombo, &stats.best_combo)),
        ],
    );

    let Some(pace) = pace else { return };
    let (_, below) = area.split_at(ROWS * step + 3);
    let plot = Rect::new(
        below.x + MARGIN + LEGEND_WIDTH,
        below.y,
        below.width - 2 * MARGIN - LEGEND_WIDTH,
        below.height - 3,
    );
    let measure = if rules.is_race() {
        Phrase::Lines
    } else {
        Phrase::Score
    };
    pen.say(below.x + MARGIN, plot.y + 2, VALUE, measure);
    pen.say(
        below.x + MARGIN,
        plot.y + 2 + LINE_HEIGHT,
        CHOSEN,
        Phrase::You,
    );
    if best.is_some() {
        pen.say(
            below.x + MARGIN,
            plot.y + 2 + 2 * LINE_HEIGHT,
            LABEL,
            Phrase::Best,
        );
    }
    draw_chart(pen, plot, pace, best);
}

/// Progress against time, both games on the same axes.
fn draw_chart(pen: &mut Pen<'_, '_>, plot: Rect, pace: &Pace, best: Option<&Pace>) {
    let lines = [
        best.map(|best| (best, Tone::Dim)),
        Some((pace, Tone::Accent)),
    ];
    let most = |of: fn(&Pace) -> u64| {
        lines
            .iter()
            .flatten()
            .map(|line| of(line.0))
            .max()
            .unwrap_or(0)
            .max(1)
    };
    let (longest, highest) = (
        most(|pace| pace.stats.ticks),
        most(|pace| pace.progress[SAMPLES - 1].into()),
    );
    pen.fill(Rect { width: 1, ..plot }, Tone::Frame);
    pen.fill(plot.split_at(plot.height - 1).1, Tone::Frame);
    for (pace, tone) in lines.into_iter().flatten() {
        let point = |sample: usize| {
            let x = (plot.width as u64 - 2) * pace.stats.ticks * sample as u64
                / (longest * (SAMPLES as u64 - 1));
            let y = (plot.height.max(2) as u64 - 2) * u64::from(pace.progress[sample]) / highest;
            (plot.x + 1 + x as i32, plot.bottom() - 2 - y as i32)
        };
        for sample in 1..SAMPLES {
            let ((from_x, from_y), (x, y)) = (point(sample - 1), point(sample));
            pen.fill(Rect::new(from_x, from_y, x - from_x, 1), tone);
            pen.fill(Rect::new(x, y, 1, from_y - y + 1), tone);
        }
    }
}
