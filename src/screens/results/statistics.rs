//! All the figures of a finished game, and a chart of its pace.

use crate::game::Rules;
use crate::locale::Phrase;
use crate::play::Seat;
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::replay::{Pace, SAMPLES};
use crate::view::pen::{CHOSEN, LABEL, LINE_HEIGHT, Pen, VALUE};
use crate::view::{Tone, stats};

const ROWS: i32 = 8;
// In font pixels.
const WIDEST_STEP: i32 = 18;
const LEAST_CHART_HEIGHT: i32 = 36;
const LEGEND_WIDTH: i32 = 40;
const MARGIN: i32 = 6;

#[rustfmt::skip]
const LEFT: [Phrase; ROWS as usize] = [
    Phrase::Score, Phrase::Time, Phrase::Lines, Phrase::Pieces,
    Phrase::PiecesASecond, Phrase::KeysAPiece, Phrase::Faults, Phrase::AttackAMinute,
];
#[rustfmt::skip]
const RIGHT: [Phrase; ROWS as usize] = [
    Phrase::Singles, Phrase::Doubles, Phrase::Triples, Phrase::Quads,
    Phrase::Spins, Phrase::Minis, Phrase::Perfects, Phrase::BestCombo,
];

fn applies(label: Phrase, rules: &Rules) -> bool {
    match label {
        Phrase::Faults => rules.judges_finesse,
        Phrase::AttackAMinute | Phrase::Spins | Phrase::Minis | Phrase::Perfects => {
            rules.has_chains()
        }
        _ => true,
    }
}

pub fn draw(
    pen: &mut Pen<'_, '_>,
    area: Rect,
    seat: &Seat,
    pace: Option<&Pace>,
    best: Option<&Pace>,
) {
    let (stats, rules) = (seat.game().stats(), seat.game().rules());
    let step = ((area.height - LEAST_CHART_HEIGHT) / ROWS).clamp(LINE_HEIGHT, WIDEST_STEP);
    let mut column = |from: i32, to: i32, labels: &[Phrase]| {
        let mut y = area.y + (step - GLYPH_HEIGHT) / 2;
        for &label in labels {
            if applies(label, rules) {
                pen.say(area.x + from, y, LABEL, label);
                pen.text(area.x + to, y, VALUE.right(), &stats::text(stats, label));
                y += step;
            }
        }
    };
    column(MARGIN, 126, &LEFT);
    column(140, area.width - MARGIN, &RIGHT);

    let (_, below) = area.split_at(ROWS * step + 3);
    let (below, foot) = below.split_at(below.height - LINE_HEIGHT + 2);
    if !rules.is_puzzle() {
        let seed = pen
            .words()
            .with(Phrase::SeedN, &[&seat.replay().setup.seed]);
        pen.text(foot.right() - MARGIN, foot.y, LABEL.right(), &seed);
    }
    let Some(pace) = pace else { return };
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
    let legend = &mut pen.at(below.x + MARGIN, plot.y + 2);
    legend.say(0, 0, VALUE, measure);
    legend.say(0, LINE_HEIGHT, CHOSEN, Phrase::You);
    if best.is_some() {
        legend.say(0, 2 * LINE_HEIGHT, LABEL, Phrase::Best);
    }
    draw_chart(pen, plot, pace, best);
}

/// Progress against time, both games on the same axes.
fn draw_chart(pen: &mut Pen<'_, '_>, plot: Rect, pace: &Pace, best: Option<&Pace>) {
    let other = best.unwrap_or(pace);
    let longest = pace.stats.ticks.max(other.stats.ticks).max(1);
    let highest = u64::from(pace.progress[SAMPLES - 1].max(other.progress[SAMPLES - 1])).max(1);
    pen.axes(plot);
    let mut draw_line = |pace: &Pace, tone| {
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
    };
    if let Some(best) = best {
        draw_line(best, Tone::Dim);
    }
    draw_line(pace, Tone::Accent);
}
