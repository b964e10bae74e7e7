//! A game on screen: the board in its frame, with the panels around it.

use super::callout::{self, Advice, Tip};
use super::effects::{self, Behind};
use super::figures::Figures;
use super::frame::Frame;
use super::layout::{FRAME_UNITS, Layout, ROWS_ABOVE, cell_px};
use super::pen::{ALARM, width_of};
use super::theme::Theme;
use super::{feedback, garbage, previews};
use crate::blocks::{Style, Tiles, unit_px};
use crate::config::{Setting, Settings};
use crate::game::{Above, Button, Cell, Game, Levels, Placed, Stats, Status, bits};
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
    pub(super) seat: &'a Seat,
    game: &'a Game,
    settings: &'a Settings,
    pub best: Option<&'a Entry>,
    /// The figures of that game, for the splits.
    pub best_stats: Option<&'a Stats>,
    /// Where the bot would lock the next piece, which may be the one that hold gives.
    pub hint: Option<Placed>,
    pub advice: Option<Advice<'a>>,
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
            advice: None,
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

    /// The same playfield for the other board of a match or a race.
    pub fn of_seat(self, seat: &'a Seat) -> Self {
        let is_own = core::ptr::eq(seat, self.seat);
        Self {
            seat,
            game: seat.game(),
            is_steered: self.is_steered && is_own,
            hint: self.hint.filter(|_| is_own),
            shows_feedback: self.shows_feedback && is_own,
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

    pub fn figures(&self) -> Figures<'a> {
        Figures {
            game: self.game,
            best: self.best,
            limit_ticks: self.limit_ticks,
            is_urgent: self.last_seconds().is_some(),
            best_stats: self.best_stats.filter(|_| self.shows_feedback),
        }
    }

    /// What stands beside the board of a game alone.
    pub fn draw_panels(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let figures = self.figures();
        figures.draw(frame, layout, Phrase::of_game(&self.seat.replay().setup));
        self.expires_in(frame, figures.clock().1);
        if self.shows_feedback {
            feedback::draw(frame, layout, self.game.stats());
        }
        self.draw_warning(frame, layout);
        self.draw_previews(frame, layout);
    }

    pub fn draw_previews(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let look = previews::Look {
            patterns: self.settings.is_on(Setting::Patterns),
            is_hidden: self.is_hidden,
            is_hold_lit: self.hints_at_hold(),
        };
        previews::draw(frame, layout, self.game, look);
    }

    /// The board in its frame.
    pub fn draw_well(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let style = Style {
            cell_px: layout.cell_px,
            // The play screen has a bolder ghost of its own.
            ghost: false,
            patterns: self.settings.is_on(Setting::Patterns),
            is_flat: false,
        };
        if self.is_steered {
            let steer = Target::Steer {
                cell_px: layout.cell_px,
                turn_back_x: layout.board.x + layout.board.width / 4,
            };
            frame.target(frame.bounds, steer);
            if self.game.rules().hold {
                let area = previews::hold_area(frame, layout, self.game);
                frame.target(area, Target::button(Button::Hold));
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
        }
    }

    /// Draws the effects behind every stack on screen. Returns whether any is under way.
    pub fn draw_effects(&self, behind: &mut Behind<'_, '_>, layout: &Layout) -> bool {
        self.has_motion()
            && self.game.rules().effects
            && effects::draw(behind, layout, self.seat)
                | garbage::draw_impact(behind, layout, self.seat)
    }

    /// Draws the words and the hint. Nothing may hide the ghost or the falling piece, so they are
    /// drawn again over those, and over any effects.
    pub fn draw_front(&self, frame: &mut Frame<'_>, layout: &Layout, has_effects: bool) {
        if self.is_hidden {
            return;
        }
        let mut callout_ticks = None;
        if self.game.rules().effects && self.count.is_none() {
            let moves = self.has_motion();
            callout_ticks = callout::draw(frame, layout, self.seat, moves, self.tip());
        }
        if let Some(ticks) = has_effects.then_some(1).or(callout_ticks) {
            self.expires_in(frame, ticks);
        }
        if has_effects || callout_ticks.is_some() || self.hint.is_some() {
            self.draw_pieces(frame, layout);
        }
        if let Some(count) = self.count {
            callout::draw_count(frame, layout, self.game, count);
        }
    }

    fn hints_at_hold(&self) -> bool {
        let pieces = self.hint.zip(self.game.piece());
        !self.is_hidden && pieces.is_some_and(|(hint, at)| hint.piece != at.piece)
    }

    /// A fault stays up until the next lock or a hint, since nothing hurries the player.
    fn tip(&self) -> Option<Tip<'a>> {
        if let Some(advice) = self.advice {
            return self.game.is_playing().then_some(Tip::Advice(advice));
        }
        if self.hint.is_some() {
            return self.hints_at_hold().then_some(Tip::Hold);
        }
        let lock = &self.seat.recent().lock.as_ref()?.lock;
        let teaches = self.shows_feedback && self.game.rules().has_undo;
        (teaches && lock.faults > 0).then_some(Tip::ShorterWay(lock))
    }

    fn ghost(&self) -> Option<Placed> {
        let has_ghost = self.game.rules().ghost && self.settings.is_on(Setting::Ghost);
        let at = self.game.piece().filter(|_| has_ghost)?;
        Some(self.game.field().landing(at))
    }

    /// Puts the ghost into the empty ones of `tiles`, whose first row is the board's row `top`.
    fn put_ghost(&self, tiles: &mut Tiles, top: i32, theme: &Theme) {
        let Some(ghost) = self.ghost() else { return };
        let tile = theme.ghost(ghost.piece);
        for (x, y) in ghost.cells() {
            if y - top < tiles.rows && self.game.cell(x, y) == Cell::Empty {
                tiles.put((x, y - top), tile);
            }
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

    pub fn shake_px(&self, layout: &Layout) -> i32 {
        if self.has_motion() {
            garbage::shake_px(self.seat, layout.cell_px)
        } else {
            0
        }
    }

    pub fn last_seconds(&self) -> Option<u32> {
        let seconds = self.game.seconds_left(self.limit_ticks)?;
        (self.game.is_playing() && (1..=LAST_SECONDS).contains(&seconds)).then_some(seconds)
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
            let spare = pen.room(0, ALARM) - width_of(&pen.words().loud(Phrase::Danger));
            pen.shout(spare.min(0), -11, ALARM, Phrase::Danger);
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
        self.put_ghost(&mut tiles, 0, theme);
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
        self.put_ghost(&mut tiles, -ROWS_ABOVE, &frame.theme);
        let height = ROWS_ABOVE * layout.cell_px;
        frame.blocks(
            layout.board.with_height(height).moved(0, -height),
            layout.cell_px,
            &tiles,
        );
    }

    /// The ghost, the hint and the falling piece, back to front.
    fn draw_pieces(&self, frame: &mut Frame<'_>, layout: &Layout) {
        let draw = |frame: &mut Frame<'_>, at: Placed, tile| {
            frame.piece(layout.cell((at.left(), at.top())), at.shape, tile);
        };
        if let Some(ghost) = self.ghost() {
            draw(frame, ghost, frame.theme.ghost(ghost.piece));
        }
        if let Some(hint) = &self.hint {
            draw_hint(frame, layout, hint);
        }
        if let Some(at) = self.game.piece() {
            let patterns = self.settings.is_on(Setting::Patterns);
            let tile = frame.theme.board().tile(Cell::Falling(at.piece), patterns);
            draw(frame, at, tile);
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
        let (outer, inner) = (
            layout.board.inset(-FRAME_UNITS * unit),
            layout.board.inset(-unit),
        );
        let jolt = effects::jolt(self.seat, layout.cell_px).filter(|_| self.has_motion());
        let mut depth_px = self.shake_px(layout).abs();
        if let Some(jolt) = jolt.filter(|_| self.game.rules().effects) {
            self.expires_in(frame, 1);
            let (tone, alpha) = jolt.light;
            colour = blend(colour, frame.theme.colour(tone), alpha);
            depth_px = depth_px.max(jolt.depth_px);
        }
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

/// A bead in each cell, joined by a string. Nothing else on a board looks like it, and the ghost
/// shows round it once the piece is lined up.
fn draw_hint(frame: &mut Frame<'_>, layout: &Layout, hint: &Placed) {
    let (cells, cell_px) = (hint.cells(), layout.cell_px);
    // An inset keeps each in the very middle of its cell.
    let (bead, string) = (cell_px * 3 / 10, (cell_px * 9 / 20).min((cell_px - 1) / 2));
    for (x, y) in cells {
        let square = layout.cell((x, y));
        frame.fill(square.inset(bead), frame.theme.accent);
        for next in [(x + 1, y), (x, y + 1)] {
            if cells.contains(&next) {
                let both = square.union(layout.cell(next));
                frame.fill(both.inset(string), frame.theme.accent);
            }
        }
    }
}
