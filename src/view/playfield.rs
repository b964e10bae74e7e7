//! A game on screen: the board in its frame, with the panels around it.

use super::board::Tiles;
use super::figures::Figures;
use super::frame::Frame;
use super::layout::{Layout, ROWS_ABOVE, cell_px};
use super::pen::{ALARM, CHOSEN, width_of};
use super::scene::{Tile, unit_px};
use super::style::Style;
use super::theme::{Theme, Tone};
use super::{callout, effects, feedback, previews};
use crate::config::{Setting, Settings};
use crate::game::{
    Above, Button, Cell, Game, Levels, Placed, Stats, Status, TICKS_PER_SECOND, bits,
};
use crate::locale::Phrase;
use crate::play::Seat;
use crate::raster::{GLYPH_HEIGHT, Rect, blend};
use crate::storage::Entry;
use crate::ui::{LAST_SECONDS, Target};

/// How long a top-out takes to grey the stack.
const GREYING_TICKS: u32 = 36;

#[derive(Clone, Copy)]
pub struct Playfield<'a> {
    seat: &'a Seat,
    game: &'a Game,
    settings: &'a Settings,
    pub best: Option<&'a Entry>,
    /// The figures of that game, for the splits.
    pub best_stats: Option<&'a Stats>,
    /// Where the bot would put the piece.
    pub hint: Option<Placed>,
    pub shows_feedback: bool,
    pub shows_motion: bool,
    pub limit_ticks: Option<u64>,
    /// A paused game gives no time to think.
    pub is_hidden: bool,
    /// Whether game time runs, so that the clock and the effects move on.
    pub is_running: bool,
    /// Since the game ended, where that is being watched.
    pub over_ticks: Option<u32>,
    /// What the countdown shows.
    pub count: Option<u32>,
    /// Whether gestures anywhere on the screen steer its piece.
    pub is_steered: bool,
}

impl<'a> Playfield<'a> {
    pub fn new(seat: &'a Seat, settings: &'a Settings) -> Self {
        Self {
            seat,
            game: seat.game(),
            settings,
            best: None,
            best_stats: None,
            hint: None,
            shows_motion: settings.is_on(Setting::Effects),
            shows_feedback: settings.is_on(Setting::Feedback) && seat.game().rules().judges_finesse,
            limit_ticks: None,
            is_hidden: false,
            is_running: false,
            over_ticks: None,
            count: None,
            is_steered: false,
        }
    }

    /// The same, of the other board of a match.
    pub fn of_seat(self, seat: &'a Seat) -> Self {
        Self {
            seat,
            game: seat.game(),
            is_steered: self.is_steered && core::ptr::eq(seat, self.seat),
            ..self
        }
    }

    pub fn theme(&self, theme: Theme) -> Theme {
        let (rules, level) = (self.game.rules(), self.game.stats().level());
        match rules.levels {
            _ if rules.retro_look => theme.in_palette(level),
            Levels::None => theme.in_hue(self.game.mode() as usize),
            Levels::ByLines | Levels::FromStart | Levels::ByTime(_) => {
                theme.in_hue(level as usize - 1)
            }
        }
    }

    pub fn layout(&self, screen: Rect) -> Layout {
        let field = self.game.field();
        Layout::new(
            screen,
            (field.width, field.height),
            cell_px(self.settings) as i32,
        )
    }

    pub fn draw(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let figures = Figures {
            game: self.game,
            best: self.best,
            limit_ticks: self.limit_ticks,
            is_urgent: self.last_seconds().is_some(),
            split: self
                .best_stats
                .filter(|_| self.shows_feedback)
                .map(|best| feedback::split(self.game.stats(), best)),
        };
        let clock_ticks = figures.draw(frame, layout, Phrase::of_game(&self.seat.replay().setup));
        self.expires_in(frame, clock_ticks);
        if self.shows_feedback {
            feedback::draw(frame, layout, self.game.stats());
        }
        self.draw_warning(frame, layout);
        self.draw_previews(frame, layout);
        self.draw_well(frame, layout);
    }

    pub fn draw_previews(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let patterns = self.settings.is_on(Setting::Patterns);
        previews::draw(frame, layout, self.game, patterns, self.is_hidden);
    }

    /// The board in its frame.
    pub fn draw_well(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let style = Style {
            cell_px: layout.cell_px,
            ghost: self.settings.is_on(Setting::Ghost),
            patterns: self.settings.is_on(Setting::Patterns),
            is_flat: false,
        };
        if self.is_steered {
            let cell_px = layout.cell_px;
            frame.target(frame.bounds, Target::Steer { cell_px });
            if self.game.rules().hold {
                frame.target(
                    previews::hold_area(layout, self.game),
                    Target::button(Button::Hold),
                );
            }
        }
        self.draw_frame(frame, layout);
        if self.is_hidden {
            frame.board(
                layout.board,
                layout.cell_px,
                Tiles::empty(self.game).as_slice(),
            );
        } else {
            self.draw_board(frame, layout, &style);
            self.draw_rewards(frame, layout);
        }
        if let Some(count) = self.count {
            let mut pen = layout.overlay(frame);
            pen.panel(Rect::new(-22, -24, 44, 48), Tone::Frame);
            pen.text(0, -17, CHOSEN.centred().times(5), &count);
        }
    }

    pub fn expires_in(&self, frame: &mut Frame<'_>, ticks: u32) {
        if self.is_running {
            frame.expires_in(ticks);
        }
    }

    pub fn has_motion(&self) -> bool {
        self.shows_motion && !self.is_hidden
    }

    pub fn last_seconds(&self) -> Option<u32> {
        let seconds = self
            .game
            .ticks_left(self.limit_ticks)?
            .div_ceil(TICKS_PER_SECOND.into());
        (self.game.is_playing() && (1..=LAST_SECONDS.into()).contains(&seconds))
            .then_some(seconds as u32)
    }

    fn is_in_danger(&self) -> bool {
        self.game.is_in_danger() && !self.is_hidden
    }

    /// Over the right panel.
    fn draw_warning(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let mut pen = layout.pen(frame, layout.right.x, layout.right.y);
        if let Some(seconds) = self.last_seconds() {
            let room = ROWS_ABOVE * layout.cell_px / layout.scale;
            let size = ((room - 1) / (GLYPH_HEIGHT + 1)).clamp(1, 3);
            let top = -size * (GLYPH_HEIGHT + 1) - 1;
            pen.text(0, top, ALARM.times(size), &seconds);
            let after = width_of(&seconds) * size + 4;
            if after + width_of(&pen.words().get(Phrase::Hurry))
                <= layout.right.width / layout.scale
            {
                pen.shout(after, -GLYPH_HEIGHT - size - 1, ALARM, Phrase::Hurry);
            }
        } else if self.is_in_danger() {
            pen.shout(0, -11, ALARM, Phrase::Danger);
        }
    }

    /// The rows that a top-out has greyed, from the top of those above the board.
    fn grey_rows(&self, frame: &mut Frame<'_>) -> i32 {
        let rows = self.game.field().height + ROWS_ABOVE;
        let has_topped_out = self.game.status() == Status::Over && self.game.rules().effects;
        match self.over_ticks.filter(|_| has_topped_out) {
            None => 0,
            Some(ticks) if ticks < GREYING_TICKS && self.has_motion() => {
                frame.expires_in(1);
                rows * ticks as i32 / GREYING_TICKS as i32
            }
            Some(_) => rows,
        }
    }

    fn draw_board(&self, frame: &mut Frame<'_>, layout: &Layout, style: &Style) {
        let (theme, field) = (frame.theme, self.game.field());
        let first_coloured = self.grey_rows(frame) - ROWS_ABOVE;
        let height = ROWS_ABOVE * layout.cell_px;
        let above = Rect {
            height,
            ..layout.board
        }
        .moved(0, -height);
        frame.blocks(
            above,
            layout.cell_px,
            &|x, y| match self.game.cell(x, y - ROWS_ABOVE) {
                Cell::Locked(_) if y - ROWS_ABOVE < first_coloured => {
                    theme.tile(Cell::Filler, false)
                }
                cell => theme.tile(cell, style.patterns),
            },
        );
        let mut tiles = Tiles::empty(self.game);
        tiles.put_game(self.game, style, &theme);
        for (x, y) in self.hint.iter().flat_map(Placed::cells) {
            if self.game.cell(x, y) == Cell::Empty {
                tiles.put((x, y), Tile::ghost(theme.text));
            }
        }
        for y in 0..first_coloured {
            for x in bits(field.row(y).into()) {
                tiles.put((x, y), theme.tile(Cell::Filler, false));
            }
        }
        frame.board(layout.board, layout.cell_px, tiles.as_slice());
    }

    fn draw_rewards(&self, frame: &mut Frame<'_>, layout: &Layout) {
        if !self.game.rules().effects {
            return;
        }
        let is_moving = self.has_motion() && effects::draw(frame, layout, self.seat);
        let callout_ticks = callout::draw(
            frame,
            layout,
            self.seat,
            self.has_motion(),
            self.shows_feedback,
        );
        let Some(ticks) = is_moving.then_some(1).or(callout_ticks) else {
            return;
        };
        self.expires_in(frame, ticks);
        self.draw_piece(frame, layout);
    }

    /// Nothing may hide the falling piece, so it is drawn again over an effect.
    pub fn draw_piece(&self, frame: &mut Frame<'_>, layout: &Layout) {
        if let Some(at) = self.game.piece() {
            let patterns = self.settings.is_on(Setting::Patterns);
            let tile = frame.theme.tile(Cell::Falling(at.piece), patterns);
            let area = Rect {
                width: i32::from(at.shape.width) * layout.cell_px,
                height: i32::from(at.shape.height) * layout.cell_px,
                ..layout.board.cell(layout.cell_px, (at.left(), at.top()))
            };
            frame.blocks(area, layout.cell_px, &|x, y| {
                if at.shape.has(x, y) {
                    tile
                } else {
                    Tile::EMPTY
                }
            });
        }
    }

    /// Open at the top, unless the mode has a ceiling.
    fn draw_frame(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let mut colour = if self.is_in_danger() || self.last_seconds().is_some() {
            frame.theme.danger
        } else {
            frame.theme.frame
        };
        let unit = unit_px(layout.cell_px);
        let mut outer = layout.board.inset(-4 * unit);
        let mut inner = layout.board.inset(-unit);
        if let Some((light, depth_px)) =
            effects::jolt(self.seat, layout.cell_px).filter(|_| self.has_motion())
        {
            self.expires_in(frame, 1);
            colour = blend(colour, frame.theme.text, light);
            outer.height += depth_px;
            inner.height += depth_px;
        }
        let side = Rect {
            width: 3 * unit,
            ..outer
        };
        let end = Rect {
            height: 3 * unit,
            ..outer
        };
        frame.fill(inner, frame.theme.background);
        frame.fill(side, colour);
        frame.fill(side.moved(outer.width - side.width, 0), colour);
        frame.fill(end.moved(0, outer.height - end.height), colour);
        if self.game.rules().above == Above::Ceiling {
            frame.fill(end, colour);
        }
    }
}
