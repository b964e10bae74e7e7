//! A game on screen: the board in its frame, with the panels around it.

use super::board::Tiles;
use super::effects;
use super::frame::Frame;
use super::layout::{Layout, ROWS_ABOVE, cell_px};
use super::panels::Panels;
use super::scene::unit_px;
use super::style::Style;
use crate::config::{Setting, Settings};
use crate::game::{Above, Finish, Game, Lock, seconds};
use crate::locale::Time;
use crate::play::Seat;
use crate::raster::Rect;
use crate::storage::Entry;

const CALLOUT_TICKS: i32 = seconds(2) as i32;
/// A kiosk's time limit shows in a race only when it is this near.
const LIMIT_WARNING_TICKS: u64 = seconds(30) as u64;

pub struct Playfield<'a> {
    seat: &'a Seat,
    pub game: &'a Game,
    pub settings: &'a Settings,
    pub best: Option<&'a Entry>,
    pub limit_ticks: Option<u64>,
    /// A paused game gives no time to think.
    pub hidden: bool,
    /// Whether game time runs, so that the clock and the effects move on.
    pub is_running: bool,
}

impl<'a> Playfield<'a> {
    pub fn new(seat: &'a Seat, settings: &'a Settings) -> Self {
        Self {
            seat,
            game: seat.game(),
            settings,
            best: None,
            limit_ticks: None,
            hidden: false,
            is_running: false,
        }
    }

    fn expires_in(&self, frame: &mut Frame<'_>, ticks: u32) {
        if self.is_running {
            frame.expires_in(ticks);
        }
    }

    /// It counts down where the game has an end.
    fn time(&self, frame: &mut Frame<'_>) -> Time {
        let (rules, now) = (self.game.rules(), self.game.stats().ticks);
        let limit = self
            .limit_ticks
            .filter(|&limit| !rules.is_race() || limit.saturating_sub(now) <= LIMIT_WARNING_TICKS);
        let end = match rules.finish {
            Finish::Time(end) => Some(end.min(limit.unwrap_or(end))),
            _ => limit,
        };
        let time = Time {
            ticks: end.map_or(now, |end| end.saturating_sub(now)),
            // Every change wakes the host, so tenths show only where they count.
            decimals: rules.is_against_the_clock().into(),
        };
        let step = time.step_ticks();
        let into_step = (time.ticks % u64::from(step)) as u32;
        self.expires_in(
            frame,
            if end.is_some() {
                into_step + 1
            } else {
                step - into_step
            },
        );
        time
    }

    pub fn callout(&self, frame: &mut Frame<'_>) -> Option<Lock> {
        let moment = self.seat.recent().special.filter(|_| !self.hidden)?;
        let ticks_left = effects::ticks_left(self.seat, moment, CALLOUT_TICKS)?;
        self.expires_in(frame, ticks_left as u32);
        Some(moment.lock)
    }

    pub fn draw(&self, frame: &mut Frame<'_>, screen: Rect) -> Layout {
        let field = self.game.field();
        let layout = Layout::new(
            screen,
            (field.width, field.height),
            cell_px(self.settings) as i32,
        );
        let style = Style {
            cell_px: layout.cell_px,
            ghost: self.settings.is_on(Setting::Ghost),
            patterns: self.settings.is_on(Setting::Patterns),
        };
        let in_danger = !self.hidden && self.game.is_in_danger();
        self.draw_frame(frame, &layout, in_danger);
        let mut tiles = Tiles::empty(self.game);
        if !self.hidden {
            self.draw_above(frame, &layout, &style);
            tiles.put_game(self.game, &style, frame.theme);
        }
        frame.board(layout.board, layout.cell_px, tiles.as_slice());
        let has_effects = self.game.rules().effects && self.settings.is_on(Setting::Effects);
        if has_effects && !self.hidden && effects::draw(frame, &layout, self.seat) {
            self.expires_in(frame, 1);
        }
        let panels = Panels {
            game: self.game,
            best: self.best,
            time: self.time(frame),
            callout: self.callout(frame),
            patterns: style.patterns,
            hidden: self.hidden,
            in_danger,
        };
        panels.draw(frame, &layout);
        layout
    }

    /// The cells where a piece enters.
    fn draw_above(&self, frame: &mut Frame<'_>, layout: &Layout, style: &Style) {
        let (board, height) = (layout.board, ROWS_ABOVE * layout.cell_px);
        let area = Rect::new(board.x, board.y - height, board.width, height);
        let theme = frame.theme;
        frame.blocks(area, layout.cell_px, &|x, y| {
            theme.tile(self.game.cell(x, y - ROWS_ABOVE), style.patterns)
        });
    }

    /// Open at the top, unless the mode has a ceiling.
    fn draw_frame(&self, frame: &mut Frame<'_>, layout: &Layout, in_danger: bool) {
        let width = 2 * unit_px(layout.cell_px);
        let outer = layout.board.inset(-3 * width / 2);
        let colour = if in_danger {
            frame.theme.danger
        } else {
            frame.theme.frame
        };
        let side = Rect { width, ..outer };
        let end = Rect {
            height: width,
            ..outer
        };
        frame.fill(side, colour);
        frame.fill(side.moved(outer.width - width, 0), colour);
        frame.fill(end.moved(0, outer.height - width), colour);
        if self.game.rules().above == Above::Ceiling {
            frame.fill(end, colour);
        }
    }
}
