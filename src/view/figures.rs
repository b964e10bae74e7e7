//! A game's figures: one that leads, at twice the size, and the rest.

use super::frame::Frame;
use super::layout::{HEADER, Layout};
use super::pen::{ALARM, CHOSEN, Ink, LABEL, LINE_HEIGHT, Pen, VALUE, size_for_words, width_of};
use super::previews::hold_height;
use super::theme::Tone;
use super::{feedback, stats};
use crate::game::{Finish, Game, Levels, Stats, seconds};
use crate::locale::{Line, Phrase, Time, result_of};
use crate::raster::Rect;
use crate::storage::Entry;

/// A kiosk's time limit shows in a race only when it is this near.
const LIMIT_WARNING_TICKS: u64 = seconds(30) as u64;
// In font pixels.
const LEAD_HEIGHT: i32 = 31;
const FIGURE_STEP: i32 = 21;
const TALL_WIDTH: i32 = 228;
const TALL_COLUMN: i32 = 62;

pub struct Figures<'a> {
    pub game: &'a Game,
    pub best: Option<&'a Entry>,
    pub limit_ticks: Option<u64>,
    pub is_urgent: bool,
    /// The statistics of the best game, where the splits are shown.
    pub best_stats: Option<&'a Stats>,
}

impl Figures<'_> {
    /// The clock, which counts down where the game has an end, and the ticks until it moves.
    pub fn clock(&self) -> (Time, u32) {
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

    /// The label of the figure that leads, and those that may follow it.
    fn labels(&self) -> (Phrase, &'static [Phrase]) {
        use Phrase::{
            Attack, Best, InARow, Level, Lines, Perfects, Pieces, Quads, Score, Spins, Split, Time,
            ToGo,
        };
        let rules = self.game.rules();
        match rules.finish {
            Finish::Feats => {
                let first = self.game.feats().wanted().next();
                (
                    first.map_or(Lines, |(feat, _)| Phrase::of_feat(feat)),
                    &[Attack, Spins, Perfects, InARow, Pieces],
                )
            }
            _ if rules.has_undo => (Lines, &[Score, Pieces, Attack, Time]),
            Finish::Race(_) if self.game.lines_left().is_some() => (ToGo, &[Time, Best, Split]),
            Finish::Time(_) => (Time, &[Score, Best, Lines]),
            _ => (Score, &[Best, Level, Lines, Quads, Time]),
        }
    }

    /// A figure's text and ink, or `None` if this game does not have it.
    pub fn figure(&self, label: Phrase) -> Option<(Line, Ink)> {
        let (rules, stats) = (self.game.rules(), self.game.stats());
        let value = match label {
            Phrase::Pieces if rules.is_puzzle() => Line::of(&self.game.pieces_in_hand()?),
            _ if rules.is_puzzle() => {
                let mut tasks = self.game.feats().wanted();
                let (feat, wanted) = tasks.find(|&(feat, _)| Phrase::of_feat(feat) == label)?;
                let done = feat.count(stats).min(wanted);
                let ink = if done == wanted {
                    Ink::of(Tone::Good)
                } else {
                    VALUE
                };
                return Some((Line::of(&format_args!("{done}/{wanted}")), ink));
            }
            Phrase::Time if rules.has_undo && self.limit_ticks.is_none() => return None,
            Phrase::Level if rules.levels == Levels::None => return None,
            Phrase::Quads if !rules.retro_look => return None,
            Phrase::Split => {
                let (gap, tone) = feedback::split(stats, self.best_stats?);
                return Some((gap, Ink::of(tone)));
            }
            Phrase::Time => Line::of(&self.clock().0),
            Phrase::Best => result_of(self.best?),
            Phrase::ToGo => Line::of(&self.game.lines_left()?),
            Phrase::Quads => Line::of(&format_args!("{}%", stats.quad_percent())),
            _ => stats::text(stats, label),
        };
        let is_alarming = label == Phrase::Time && self.is_urgent;
        Some((value, if is_alarming { ALARM } else { VALUE }))
    }

    /// The figures that follow the one that leads.
    fn others(&self) -> impl Iterator<Item = (Phrase, Line, Ink)> {
        let (lead, others) = self.labels();
        others
            .iter()
            .filter(move |&&label| label != lead)
            .filter_map(|&label| {
                let (value, ink) = self.figure(label)?;
                Some((label, value, ink))
            })
    }

    pub fn draw(&self, frame: &mut Frame<'_>, layout: &Layout, name: Phrase) {
        if layout.is_tall {
            self.draw_header(
                &mut layout.pen(frame, layout.middle(), layout.whole.y),
                name,
            );
        } else {
            let pen = &mut layout.pen(frame, layout.left.right(), layout.left.y);
            self.draw_panel(pen, layout, name);
        }
    }

    fn draw_header(&self, pen: &mut Pen<'_, '_>, name: Phrase) {
        let (lead, _) = self.labels();
        let (left, right) = (-TALL_WIDTH / 2, TALL_WIDTH / 2);
        pen.shout(left, 12, CHOSEN, name);
        if let Some((value, ink)) = &self.figure(lead) {
            pen.shout(right - 2 * width_of(value) - 4, 12, LABEL.right(), lead);
            pen.text(right, 5, ink.right().times(2), value);
        }
        pen.fill(Rect::new(left, 22, TALL_WIDTH, 1), Tone::Frame);
        let count = self.others().count() as i32;
        let step = (TALL_WIDTH / count).min(TALL_COLUMN);
        // Set from the right, where the last digit stays put.
        let first = right - (count - 1) * step;
        self.draw_others(pen, (first, HEADER - 2 * LINE_HEIGHT), (step, 0));
    }

    fn draw_panel(&self, pen: &mut Pen<'_, '_>, layout: &Layout, name: Phrase) {
        let (lead, _) = self.labels();
        let top = hold_height(layout, self.game) + 2;
        pen.shout(0, -11, CHOSEN.right(), name);
        if let Some((value, ink)) = &self.figure(lead) {
            let size = size_for_words(value.as_str(), layout.side_width(), 2);
            pen.shout(0, top, LABEL.right(), lead);
            pen.text(0, top + LINE_HEIGHT + 1, ink.right().times(size), value);
        }
        self.draw_others(pen, (0, top + LEAD_HEIGHT), (0, FIGURE_STEP));
    }

    /// Draws the other figures, each under its label, from the top right corner of the first.
    fn draw_others(&self, pen: &mut Pen<'_, '_>, (mut x, mut y): (i32, i32), step: (i32, i32)) {
        for (label, value, ink) in self.others() {
            pen.shout(x, y, LABEL.right(), label);
            pen.text(x, y + LINE_HEIGHT, ink.right(), &value);
            x += step.0;
            y += step.1;
        }
    }
}
