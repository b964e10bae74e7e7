//! A game's figures: one that leads, at twice the size, and the rest.

use super::frame::Frame;
use super::layout::{HEADER, Layout};
use super::pen::{ALARM, CHOSEN, Ink, LABEL, LINE_HEIGHT, VALUE, fitting_size, width_of};
use super::previews::hold_height;
use super::theme::Tone;
use crate::game::{Finish, Game, Levels, seconds};
use crate::locale::{Line, Phrase, Time, result_of};
use crate::raster::Rect;
use crate::storage::Entry;
use core::fmt::Display;

/// A kiosk's time limit shows in a race only when it is this near.
const LIMIT_WARNING_TICKS: u64 = seconds(30) as u64;
// In font pixels.
const LEAD_HEIGHT: i32 = 31;
const FIGURE_STEP: i32 = 21;
const TALL_WIDTH: i32 = 228;
const TALL_COLUMN: i32 = 62;

struct Figure {
    label: Phrase,
    value: Line,
    ink: Ink,
}

impl Figure {
    fn new(label: Phrase, value: &dyn Display) -> Self {
        Self {
            label,
            value: Line::of(value),
            ink: VALUE,
        }
    }
}

pub struct Figures<'a> {
    pub game: &'a Game,
    pub best: Option<&'a Entry>,
    pub limit_ticks: Option<u64>,
    pub is_urgent: bool,
    pub split: Option<(Line, Tone)>,
}

impl Figures<'_> {
    /// The clock, which counts down where the game has an end, and the ticks until it moves.
    fn clock(&self) -> (Time, u32) {
        let rules = self.game.rules();
        let left = self.game.ticks_left(self.limit_ticks);
        let mut time = Time {
            ticks: self.game.stats().ticks,
            // Every change wakes the host, so tenths show only where they count.
            decimals: rules.is_against_the_clock().into(),
        };
        let step = u64::from(time.step_ticks());
        match left.filter(|&left| !rules.is_race() || left <= LIMIT_WARNING_TICKS) {
            Some(left) => {
                // Rounded up, so that it shows zero only at the end.
                time.ticks = left.next_multiple_of(step);
                (time, (left + step - time.ticks) as u32)
            }
            None => (time, (step - time.ticks % step) as u32),
        }
    }

    fn figures(&self, time: Time) -> (Figure, [Option<Figure>; 5]) {
        let (rules, stats) = (self.game.rules(), self.game.stats());
        let score = Figure::new(Phrase::Score, &stats.score);
        let lines = Figure::new(Phrase::Lines, &stats.lines);
        let mut clock = Figure::new(Phrase::Time, &time);
        if self.is_urgent {
            clock.ink = ALARM;
        }
        let best = self
            .best
            .map(|best| Figure::new(Phrase::Best, &result_of(best)));
        let level =
            (rules.levels != Levels::None).then(|| Figure::new(Phrase::Level, &stats.level));
        let quads = rules
            .retro_look
            .then(|| Figure::new(Phrase::Quads, &format_args!("{}%", stats.quad_percent())));
        let split = self.split.as_ref().map(|(gap, tone)| Figure {
            ink: Ink::of(*tone),
            ..Figure::new(Phrase::Split, gap)
        });
        match (rules.finish, self.game.lines_left()) {
            _ if rules.has_undo => {
                let pieces = Figure::new(Phrase::Pieces, &stats.pieces);
                let attack = Figure::new(Phrase::Attack, &stats.attack);
                (
                    lines,
                    [
                        Some(score),
                        Some(pieces),
                        Some(attack),
                        self.limit_ticks.map(|_| clock),
                        None,
                    ],
                )
            }
            (Finish::Race(_), Some(left)) => (
                Figure::new(Phrase::ToGo, &left),
                [Some(clock), best, split, None, None],
            ),
            (Finish::Time(_), _) => (clock, [Some(score), best, Some(lines), None, None]),
            _ => (score, [best, level, Some(lines), quads, Some(clock)]),
        }
    }

    /// Returns the ticks until the clock moves.
    pub fn draw(&self, frame: &mut Frame<'_>, layout: &Layout, name: Phrase) -> u32 {
        let (time, clock_ticks) = self.clock();
        let (lead, others) = self.figures(time);
        let others = others.iter().flatten();
        if layout.is_tall {
            let pen = &mut layout.pen(frame, layout.middle(), layout.whole.y);
            let (left, right) = (-TALL_WIDTH / 2, TALL_WIDTH / 2);
            pen.shout(left, 12, CHOSEN, name);
            pen.shout(
                right - 2 * width_of(&lead.value) - 4,
                12,
                LABEL.right(),
                lead.label,
            );
            pen.text(right, 5, lead.ink.right().times(2), &lead.value);
            pen.fill(Rect::new(left, 22, TALL_WIDTH, 1), Tone::Frame);
            // Set from the right, where the last digit stays put.
            let count = others.clone().count() as i32;
            for (figure, place) in others.zip(1..) {
                let x = right - (count - place) * (TALL_WIDTH / count).min(TALL_COLUMN);
                pen.shout(x, HEADER - 2 * LINE_HEIGHT, LABEL.right(), figure.label);
                pen.text(x, HEADER - LINE_HEIGHT, figure.ink.right(), &figure.value);
            }
        } else {
            let pen = &mut layout.pen(frame, layout.left.right(), layout.left.y);
            pen.shout(0, -11, CHOSEN.right(), name);
            let top = hold_height(layout, self.game) + 2;
            let size = fitting_size(lead.value.as_str(), layout.left.width / layout.scale, 2);
            pen.shout(0, top, LABEL.right(), lead.label);
            pen.text(
                0,
                top + LINE_HEIGHT + 1,
                lead.ink.right().times(size),
                &lead.value,
            );
            for (figure, y) in others.zip((top + LEAD_HEIGHT..).step_by(FIGURE_STEP as usize)) {
                pen.shout(0, y, LABEL.right(), figure.label);
                pen.text(0, y + LINE_HEIGHT, figure.ink.right(), &figure.value);
            }
        }
        clock_ticks
    }
}
