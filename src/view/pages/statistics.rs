//! All the figures of a finished game.

use crate::game::{Game, TICKS_PER_SECOND};
use crate::locale::{Phrase, Time};
use crate::raster::{GLYPH_HEIGHT, Rect};
use crate::view::pen::{LABEL, Pen, VALUE};
use core::fmt::Display;

/// In font pixels.
const WIDEST_STEP: i32 = 28;

pub fn draw(pen: &mut Pen<'_, '_>, area: Rect, game: &Game) {
    let stats = game.stats();
    let rate = (u64::from(stats.pieces) * u64::from(100 * TICKS_PER_SECOND))
        .checked_div(stats.ticks)
        .unwrap_or(0);
    let left: [(Phrase, &dyn Display); 7] = [
        (Phrase::Score, &stats.score),
        (Phrase::Time, &Time::exact(stats.ticks)),
        (Phrase::Lines, &stats.lines),
        (Phrase::ByQuads, &format_args!("{}%", stats.quad_percent())),
        (Phrase::Pieces, &stats.pieces),
        (
            Phrase::PiecesASecond,
            &format_args!("{}.{:02}", rate / 100, rate % 100),
        ),
        (Phrase::BestCombo, &stats.best_combo),
    ];
    let [singles, doubles, triples, quads] = &stats.clears;
    let right: [(Phrase, &dyn Display); 7] = [
        (Phrase::Singles, singles),
        (Phrase::Doubles, doubles),
        (Phrase::Triples, triples),
        (Phrase::Quads, quads),
        (Phrase::Spins, &stats.spins),
        (Phrase::Minis, &stats.minis),
        (Phrase::Perfects, &stats.perfects),
    ];
    let known = if game.rules().has_chains() {
        right.len()
    } else {
        stats.clears.len()
    };
    let step = (area.height / left.len() as i32).min(WIDEST_STEP);
    for (rows, from, to) in [(&left[..], 6, 118), (&right[..known], 136, area.width - 6)] {
        for (&(label, value), row) in rows.iter().zip(0..) {
            let y = area.y + row * step + (step - GLYPH_HEIGHT) / 2;
            pen.say(area.x + from, y, LABEL, label);
            pen.text(area.x + to, y, VALUE.right(), value);
        }
    }
}
