//! A round on screen, over its backdrop: one playfield, or the two boards of a match.

use super::backdrop::Backdrop;
use super::frame::Frame;
use super::layout::Layout;
use super::pen::{ALARM, CHOSEN, LABEL, LINE_HEIGHT, width_of};
use super::playfield::Playfield;
use super::{garbage, players};
use crate::config::Settings;
use crate::locale::Phrase;
use crate::play::{Round, Seat, Series};
use crate::raster::{ADVANCE, Rect};
use core::fmt::Display;

pub struct Arena<'a> {
    round: &'a Round,
    /// The first seat's playfield. The second seat's has the same options.
    pub playfield: Playfield<'a>,
    pub series: Option<&'a Series>,
}

impl<'a> Arena<'a> {
    pub fn new(round: &'a Round, settings: &'a Settings) -> Self {
        Self {
            round,
            playfield: Playfield::new(round.first(), settings),
            series: None,
        }
    }

    /// Draws the round on the whole frame.
    pub fn fill(&self, frame: &mut Frame<'_>) -> Layout {
        self.draw(frame, frame.bounds, Rect::new(0, 0, 0, 0))
    }

    /// Draws the round in `area`, and its backdrop everywhere but in `clear`.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, clear: Rect) -> Layout {
        self.playfield.tinge(&mut frame.theme);
        let mut draw_backdrop = |layout: &Layout, whole: Rect| {
            let backdrop = Backdrop {
                cell_px: layout.cell_px,
                corner: (layout.board.x, layout.board.y),
                clear: &[whole, clear],
            };
            backdrop.draw(frame);
        };
        let [first, second] = self.round.seats() else {
            let has_meter = self.round.game().rules().has_rival;
            let mut layout = self.playfield.layout(area);
            if has_meter {
                layout.left = layout.left.moved(-garbage::METER_WIDTH * layout.scale, 0);
            }
            draw_backdrop(&layout, layout.whole);
            self.playfield.draw(frame, &layout);
            if has_meter {
                garbage::draw_meter(frame, &layout, self.round.game());
            }
            return layout;
        };
        let half = |number, seat: &Seat| {
            let field = seat.game().field();
            Layout::of_half(area, number, (field.width, field.height))
        };
        let halves = [half(0, first), half(1, second)];
        let shared = Layout::shared(&halves);
        let scoreboard = players::scoreboard(area, &shared).filter(|_| self.series.is_some());
        draw_backdrop(
            &halves[0],
            shared.whole.union(scoreboard.unwrap_or(shared.whole)),
        );
        self.draw_match(frame, &halves);
        if let (Some(series), Some(area)) = (self.series, scoreboard) {
            players::draw_score(
                &mut shared.pen(frame, area.middle_x(), area.middle_y()),
                series,
                5,
            );
        }
        if let Some(seconds) = self.playfield.last_seconds() {
            let mut pen = shared.pen(frame, shared.middle(), shared.whole.y);
            pen.text(0, 2, ALARM.centred().times(2), &seconds);
        }
        shared
    }

    fn draw_match(&self, frame: &mut Frame<'_>, halves: &[Layout; 2]) {
        let seats = self.round.seats();
        for (number, (seat, layout)) in seats.iter().zip(halves).enumerate() {
            let playfield = self.playfield.of_seat(seat);
            players::draw_plate(frame, layout, seat, self.series, number);
            garbage::draw_meter(frame, layout, seat.game());
            // The pause menu stands between the boards, where these would be.
            if !self.playfield.is_hidden {
                players::draw_sent(frame, layout, seat.game());
                playfield.draw_previews(frame, layout);
            }
            playfield.draw_well(frame, layout);
            if !self.playfield.is_hidden {
                players::draw_verdict(frame, layout, self.round, number);
            }
        }
        let [left, right] = halves;
        let mut is_crossing = false;
        if let [first, second] = seats
            && self.playfield.has_motion()
        {
            is_crossing |= garbage::draw_attack(frame, first, left, right);
            is_crossing |= garbage::draw_attack(frame, second, right, left);
        }
        if is_crossing {
            self.playfield.expires_in(frame, 1);
            for (seat, layout) in seats.iter().zip(halves) {
                self.playfield.of_seat(seat).draw_piece(frame, layout);
            }
        }
    }
}

/// Names a round that nobody is playing live, such as a replay.
pub fn draw_caption(frame: &mut Frame<'_>, layout: &Layout, name: Phrase, rest: &dyn Display) {
    let name = frame.words.loud(name);
    let (mut pen, y) = if layout.is_tall && !layout.is_shared {
        (layout.footer(frame), 2 * LINE_HEIGHT)
    } else {
        (layout.fine_pen(frame, layout.middle(), layout.whole.y), 2)
    };
    let gap = width_of(rest).min(ADVANCE);
    let x = (width_of(&name) - gap - width_of(rest)) / 2;
    pen.text(x, y, CHOSEN.right(), &name);
    pen.text(x + gap, y, LABEL, rest);
}
