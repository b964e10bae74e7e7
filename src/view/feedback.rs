//! How well a game is being played: speed, keys, finesse faults and the last split.

use super::frame::Frame;
use super::layout::Layout;
use super::pen::{LABEL, LINE_HEIGHT, VALUE, width_of};
use super::theme::Tone;
use crate::game::Stats;
use crate::locale::{Hundredths, Line, Phrase};

/// How far apart two races were at the last quarter that both have reached, and whether this one
/// was ahead. Before the first, a dash keeps its place.
pub fn split(stats: &Stats, best: &Stats) -> (Line, Tone) {
    let quarters = stats.split_ticks.iter().zip(best.split_ticks);
    let Some((ours, theirs)) = quarters.rev().find_map(|(&ours, theirs)| ours.zip(theirs)) else {
        return (Line::of(&'-'), Tone::Dim);
    };
    let (sign, tone) = if ours <= theirs {
        ('-', Tone::Good)
    } else {
        ('+', Tone::Danger)
    };
    let gap = Hundredths::of_seconds(ours.abs_diff(theirs));
    (Line::of(&format_args!("{sign}{gap}")), tone)
}

/// At the foot of the left panel.
pub fn draw(frame: &mut Frame<'_>, layout: &Layout, stats: &Stats) {
    let figures = [
        (
            Phrase::Speed,
            Line::of(&Hundredths(stats.pieces_per_100_seconds())),
        ),
        (
            Phrase::Keys,
            Line::of(&Hundredths(stats.presses_per_100_pieces())),
        ),
        (Phrase::Faults, Line::of(&stats.faults)),
    ];
    let bottom = layout
        .board
        .bottom()
        .max(layout.left.bottom() - layout.cell_px);
    if layout.is_tall {
        let mut pen = layout.pen(frame, layout.left.right(), layout.board.bottom());
        for ((label, value), up) in figures.iter().zip((1..=3).rev()) {
            let y = 5 - up * (2 * LINE_HEIGHT + 3);
            pen.shout(0, y, LABEL.right(), *label);
            pen.text(0, y + LINE_HEIGHT, VALUE.right(), value);
        }
        return;
    }
    let mut pen = layout.fine_pen(frame, layout.left.right(), bottom);
    for ((label, value), up) in figures.iter().zip((1..=3).rev()) {
        let y = 2 - up * LINE_HEIGHT;
        let value = format_args!("{value:>4.5}");
        pen.shout(-width_of(&value) - 3, y, LABEL.right(), *label);
        pen.text(0, y, VALUE.right(), &value);
    }
}
