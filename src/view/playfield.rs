//! A game on screen: the board in its frame, with the panels around it.

use super::figures::Figures;
use super::frame::Frame;
use super::layout::{Layout, ROWS_ABOVE, cell_px};
use super::pen::{ALARM, CHOSEN, width_of};
use super::theme::{Theme, Tone};
use super::{callout, effects, feedback, previews};
use crate::blocks::{Style, Tile, Tiles, unit_px};
use crate::config::{Setting, Settings};
use crate::game::{
    Above, Button, Cell, Game, Levels, Placed, Stats, Status, TICKS_PER_SECOND, bits,
};
use crate::input::Target;
use crate::locale::Phrase;
use crate::play::Seat;
use crate::raster::{GLYPH_HEIGHT, Rect, blend};
use crate::storage::Entry;

/// A clock that ends the game warns for this long.
pub const LAST_SECONDS: u32 = 10;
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
    /// The game's tick at which a kiosk ends it.
    pub limit_ticks: Option<u64>,
    /// Whether the pieces are hidden, so that a pause gives no time to think.
    pub is_hidden: bool,
    /// Whether game time runs, so that the clock and the effects move on.
    pub is_running: bool,
    /// The ticks since the game ended, where its end is being watched.
    pub over_ticks: Option<u32>,
    /// What the countdown shows.
    pub count: Option<u32>,
    /// Whether gestures anywhere on the screen steer its piece.
    pub is_steered: bool,
}

impl<'a> Playfield<'a> {
    pub fn new(seat: &'a Seat, settings: &'a Settings) -> Self {
        let rules = seat.game().rules();
        let is_wanted = rules.is_for_training || settings.is_given(Setting::Feedback);
        Self {
            seat,
            game: seat.game(),
            settings,
            best: None,
            best_stats: None,
            hint: None,
            shows_motion: settings.is_on(Setting::Effects),
            shows_feedback: settings.is_on(Setting::Feedback) && rules.judges_finesse && is_wanted,
            limit_ticks: None,
            is_hidden: false,
            is_running: false,
            over_ticks: None,
            count: None,
            is_steered: false,
        }
    }

    /// The same playfield for a match's other seat.
    pub fn of_seat(self, seat: &'a Seat) -> Self {
        Self {
            seat,
            game: seat.game(),
            is_steered: self.is_steered && core::ptr::eq(seat, self.seat),
            ..self
        }
    }

    /// Gives a theme the hue of the game's level, or of its mode.
    pub fn tinge(&self, theme: &mut Theme) {
        let (rules, level) = (self.game.rules(), self.game.stats().level() as usize);
        match rules.levels {
            _ if rules.retro_look => theme.set_retro_level(level),
            Levels::None => theme.set_hue(self.game.mode() as usize),
            Levels::ByLines | Levels::FromStart | Levels::ByTime(_) => theme.set_hue(level - 1),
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
            best_stats: self.best_stats.filter(|_| self.shows_feedback),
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
            let field = self.game.field();
            frame.board(
                layout.board,
                layout.cell_px,
                &Tiles::empty(field.width, field.height),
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

    /// Warns of the last seconds or of danger, over the right panel.
    fn draw_warning(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let mut pen = layout.pen(frame, layout.right.x, layout.right.y);
        if let Some(seconds) = self.last_seconds() {
            let room = layout.in_font_pixels(ROWS_ABOVE * layout.cell_px);
            let size = ((room - 1) / (GLYPH_HEIGHT + 1)).clamp(1, 3);
            let top = -size * (GLYPH_HEIGHT + 1) - 1;
            pen.text(0, top, ALARM.times(size), &seconds);
            let after = width_of(&seconds) * size + 4;
            if after + width_of(&pen.words().get(Phrase::Hurry)) <= layout.side_width() {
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
        let first_coloured = self.grey_rows(frame) - ROWS_ABOVE;
        self.draw_above(frame, layout, style, first_coloured);
        let (theme, field) = (&frame.theme, self.game.field());
        let mut tiles = Tiles::empty(field.width, field.height);
        tiles.put_game(self.game, style, &theme.board());
        if let Some(hint) = &self.hint {
            for (x, y) in hint.cells() {
                if self.game.cell(x, y) == Cell::Empty {
                    tiles.put((x, y), Tile::ghost(theme.text));
                }
            }
        }
        for y in 0..first_coloured {
            for x in bits(field.row(y).into()) {
                tiles.put((x, y), theme.board().tile(Cell::Filler, false));
            }
        }
        frame.board(layout.board, layout.cell_px, &tiles);
    }

    /// What stands out of the top of the board.
    fn draw_above(
        &self,
        frame: &mut Frame<'_>,
        layout: &Layout,
        style: &Style,
        first_coloured: i32,
    ) {
        let mut tiles = Tiles::empty(self.game.field().width, ROWS_ABOVE);
        for y in -ROWS_ABOVE..0 {
            for x in 0..tiles.columns {
                let cell = match self.game.cell(x, y) {
                    Cell::Locked(_) if y < first_coloured => Cell::Filler,
                    cell => cell,
                };
                tiles.put(
                    (x, y + ROWS_ABOVE),
                    frame.theme.board().tile(cell, style.patterns),
                );
            }
        }
        let height = ROWS_ABOVE * layout.cell_px;
        frame.blocks(
            layout.board.with_height(height).moved(0, -height),
            layout.cell_px,
            &tiles,
        );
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
            let tile = frame.theme.board().tile(Cell::Falling(at.piece), patterns);
            frame.piece(layout.cell((at.left(), at.top())), at.shape, tile);
        }
    }

    /// The frame is open at the top, unless the mode has a ceiling.
    fn draw_frame(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let mut colour = if self.is_in_danger() || self.last_seconds().is_some() {
            frame.theme.danger
        } else {
            frame.theme.frame
        };
        let unit = unit_px(layout.cell_px);
        let (outer, inner) = (layout.board.inset(-4 * unit), layout.board.inset(-unit));
        let jolt = effects::jolt(self.seat, layout.cell_px).filter(|_| self.has_motion());
        if let Some((light, _)) = jolt {
            self.expires_in(frame, 1);
            colour = blend(colour, frame.theme.text, light);
        }
        let depth_px = jolt.map_or(0, |(_, depth_px)| depth_px);
        // No two parts overlap, or a change to them would be damage to all that lies between.
        let side = Rect::new(outer.x, outer.y, 3 * unit, outer.height + depth_px);
        let ceiling = Rect::new(inner.x, outer.y, inner.width, 3 * unit);
        let gap = inner.with_height(depth_px).moved(0, inner.height);
        frame.fill(inner, frame.theme.background);
        frame.fill(gap, frame.theme.background);
        frame.fill(side, colour);
        frame.fill(side.moved(outer.width - side.width, 0), colour);
        frame.fill(ceiling.moved(0, side.height - ceiling.height), colour);
        if self.game.rules().above == Above::Ceiling {
            frame.fill(ceiling, colour);
        }
    }
}
