//! How well a game is being played: speed, keys, finesse faults and the last split.

use super::frame::Frame;
use super::layout::Layout;
use super::pen::{LABEL, LINE_HEIGHT, VALUE, width_of};
use super::stats;
use super::theme::Tone;
use crate::game::Stats;
use crate::locale::{Hundredths, Line, Phrase};

const LABELS: [Phrase; 3] = [Phrase::Speed, Phrase::Keys, Phrase::Faults];

/// How far apart two races were at the last quarter that both have reached, and whether this one
/// was ahead. Before the first, a dash keeps its place.
pub fn split(stats: &Stats, best: &Stats) -> (Line, Tone) {
    let mut last = None;
    for (ours, theirs) in stats.split_ticks.iter().zip(&best.split_ticks) {
        last = ours.zip(*theirs).or(last);
    }
    let Some((ours, theirs)) = last else {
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

/// Draws speed, keys and faults at the foot of the left panel.
pub fn draw(frame: &mut Frame<'_>, layout: &Layout, stats: &Stats) {
    let (right, floor) = (layout.left.right(), layout.board.bottom());
    for (&label, row) in LABELS.iter().zip(-(LABELS.len() as i32)..) {
        let value = stats::text(stats, label);
        if layout.is_tall {
            let mut pen = layout.pen(frame, right, floor);
            let y = 5 + row * (2 * LINE_HEIGHT + 3);
            pen.shout(0, y, LABEL.right(), label);
            pen.text(0, y + LINE_HEIGHT, VALUE.right(), &value);
        } else {
            let foot = floor.max(layout.left.bottom() - layout.cell_px);
            let mut pen = layout.fine_pen(frame, right, foot);
            let (y, value) = (2 + row * LINE_HEIGHT, format_args!("{value:>4.5}"));
            pen.shout(-width_of(&value) - 3, y, LABEL.right(), label);
            pen.text(0, y, VALUE.right(), &value);
        }
    }
}
