//! A round on screen, over its backdrop: one playfield, or the two boards of a match or a race.
//!
//! From back to front: the boards, the effects, the panels, words, and the falling pieces.

use super::backdrop::Backdrop;
use super::effects::Behind;
use super::frame::Frame;
use super::layout::Layout;
use super::match_layout::MatchLayout;
use super::pen::{ALARM, CHOSEN, LABEL, LINE_HEIGHT, width_of};
use super::players::Plate;
use super::playfield::Playfield;
use super::{garbage, players};
use crate::config::Settings;
use crate::locale::Phrase;
use crate::play::{Pacer, Round, Seat, Series};
use crate::raster::{ADVANCE, Rect};
use core::fmt::Display;

pub struct Arena<'a> {
    round: &'a Round,
    /// The first seat's playfield. The second seat's has the same options.
    pub playfield: Playfield<'a>,
    pub series: Option<&'a Series>,
    pub pacer: Option<&'a Pacer>,
}

impl<'a> Arena<'a> {
    pub fn new(round: &'a Round, settings: &'a Settings) -> Self {
        Self {
            round,
            playfield: Playfield::new(round.first(), settings),
            series: None,
            pacer: None,
        }
    }

    /// Draws the round on the whole frame.
    pub fn fill(&self, frame: &mut Frame<'_>) -> Layout {
        self.draw(frame, frame.bounds, Rect::new(0, 0, 0, 0))
    }

    /// Draws the round in `area`, and its backdrop everywhere but in `clear`.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, clear: Rect) -> Layout {
        self.playfield.tinge(&mut frame.theme);
        match (self.round.seats(), self.pacer) {
            ([first, second], _) | ([first], Some(Pacer { seat: second, .. })) => {
                self.draw_match(frame, area, clear, [first, second])
            }
            _ => self.draw_solo(frame, area, clear),
        }
    }

    fn draw_solo(&self, frame: &mut Frame<'_>, area: Rect, clear: Rect) -> Layout {
        let (playfield, game) = (&self.playfield, self.round.game());
        let mut layout = playfield.layout(area);
        if game.rules().has_rival {
            layout.left = layout.left.moved(-garbage::METER_WIDTH * layout.scale, 0);
        }
        draw_backdrop(frame, &layout, &[layout.whole, clear]);
        playfield.draw_well(frame, &layout);
        let stacks = [layout.stack(game.field())];
        let has_effects = playfield.draw_effects(&mut Behind::new(frame, &stacks), &layout);
        playfield.draw_panels(frame, &layout);
        if game.rules().has_rival {
            garbage::draw_meter(frame, &layout, game);
        }
        playfield.draw_front(frame, &layout, has_effects);
        layout
    }

    fn draw_match(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        clear: Rect,
        seats: [&'a Seat; 2],
    ) -> Layout {
        let fields = seats.map(|seat| seat.game().field());
        let sizes = fields.map(|field| (field.width, field.height));
        let is_for_one =
            self.pacer.is_some() || self.series.is_some_and(|it| !it.is_between_friends());
        let MatchLayout {
            seats: layouts,
            shared,
        } = MatchLayout::new(area, sizes, is_for_one);
        let scoreboard = players::scoreboard(area, &shared).filter(|_| self.series.is_some());
        let whole = shared.whole.union(scoreboard.unwrap_or(shared.whole));
        draw_backdrop(frame, &layouts[0], &[whole, clear]);

        let sides = [0, 1].map(|number| (self.playfield.of_seat(seats[number]), &layouts[number]));
        let stacks = [0, 1].map(|number| layouts[number].stack(fields[number]));
        for (playfield, layout) in &sides {
            playfield.draw_well(frame, layout);
        }
        // The effects of one side may fly over the other.
        let behind = &mut Behind::new(frame, &stacks);
        let mut has_effects = false;
        for ((playfield, layout), (rival, its_layout)) in sides.iter().zip(sides.iter().rev()) {
            has_effects |= playfield.draw_effects(behind, layout);
            has_effects |= playfield.has_motion()
                && self.pacer.is_none()
                && garbage::draw_attack(behind, (playfield.seat, layout), (rival.seat, its_layout));
        }
        for (number, (playfield, layout)) in sides.iter().enumerate() {
            self.draw_panels(frame, playfield, layout, number);
        }
        for (number, (playfield, layout)) in sides.iter().enumerate() {
            playfield.draw_front(frame, layout, has_effects);
            if self.is_judged() {
                players::draw_verdict(frame, layout, self.winner(), number);
            }
        }

        if let (Some(series), Some(area)) = (self.series, scoreboard) {
            let pen = &mut shared.pen(frame, area.middle_x(), area.middle_y());
            players::draw_score(pen, series, 5);
        }
        if let Some(seconds) = self.playfield.last_seconds() {
            let mut pen = shared.pen(frame, shared.middle(), shared.whole.y);
            pen.text(0, 2, ALARM.centred().times(2), &seconds);
        }
        shared
    }

    /// Whether each of two boards shows a verdict.
    pub fn is_judged(&self) -> bool {
        match self.pacer {
            // A game with undo may top out and yet go on.
            Some(_) => self.playfield.over_ticks.is_some(),
            None => self.round.seats().len() > 1 && self.round.is_over(),
        }
    }

    fn winner(&self) -> Option<usize> {
        let Some(pacer) = self.pacer else {
            return self.round.winner();
        };
        let lead = pacer.lead_at_end(self.round.game()).amount();
        (lead != 0).then_some(usize::from(lead < 0))
    }

    /// What stands beside one of two boards. An attack shakes all of it but the meter.
    fn draw_panels(
        &self,
        frame: &mut Frame<'_>,
        playfield: &Playfield<'_>,
        layout: &Layout,
        number: usize,
    ) {
        if playfield.seat.game().rules().has_rival {
            garbage::draw_meter(frame, layout, playfield.seat.game());
        }
        let shake_px = playfield.shake_px(layout);
        let shaken = Layout {
            left: layout.left.moved(0, shake_px),
            right: layout.right.moved(0, shake_px),
            ..*layout
        };
        let plate = match self.pacer {
            Some(pacer) => {
                let figures = playfield.figures();
                playfield.expires_in(frame, figures.clock().1);
                Plate::in_race(frame.words, &figures, pacer, number)
            }
            None => Plate::in_match(frame.words, playfield.seat, self.series, number),
        };
        players::draw_plate(frame, &shaken, playfield.seat, plate, self.series, number);
        playfield.draw_previews(frame, &shaken);
    }
}

fn draw_backdrop(frame: &mut Frame<'_>, layout: &Layout, clear: &[Rect]) {
    let backdrop = Backdrop {
        cell_px: layout.cell_px,
        corner: (layout.board.x, layout.board.y),
        clear,
    };
    backdrop.draw(frame);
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
