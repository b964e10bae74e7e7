//! A game on screen: the board in its frame, with the panels around it.

use super::layout::{Layout, ROWS_ABOVE};
use super::style::Style;
use super::words::Time;
use super::{board, effects, panels, theme};
use crate::arcade::{Entry, Recent, Settings, seconds};
use crate::game::{Above, Finish, Game, Lock};
use crate::raster::{Canvas, Rect};
use crate::setting::Setting;

const CALLOUT_TICKS: i32 = seconds(2) as i32;
/// The stack is in danger within this part of the board's height from the top.
const DANGER_FRACTION: i32 = 4;
/// A kiosk's time limit shows in a race only when it is this near.
const LIMIT_WARNING_TICKS: u64 = seconds(30) as u64;

pub struct Stage<'a> {
    pub game: &'a Game,
    pub recent: &'a Recent,
    pub settings: &'a Settings,
    pub best: Option<&'a Entry>,
    pub limit_ticks: Option<u64>,
    /// A paused game gives no time to think.
    pub hidden: bool,
}

impl<'a> Stage<'a> {
    pub fn new(game: &'a Game, recent: &'a Recent, settings: &'a Settings) -> Self {
        Self {
            game,
            recent,
            settings,
            best: None,
            limit_ticks: None,
            hidden: false,
        }
    }

    /// It counts down where the game has an end.
    pub fn time(&self) -> Time {
        let (rules, now) = (self.game.rules(), self.game.stats().ticks);
        let limit = self
            .limit_ticks
            .filter(|&limit| !rules.is_race() || limit.saturating_sub(now) <= LIMIT_WARNING_TICKS);
        let end = match rules.finish {
            Finish::Time(end) => Some(end.min(limit.unwrap_or(end))),
            _ => limit,
        };
        // Every change costs a blit, so tenths show only where they count.
        let decimals = rules.is_against_the_clock().into();
        Time {
            ticks: end.map_or(now, |end| end.saturating_sub(now)),
            decimals,
        }
    }

    pub fn callout(&self) -> Option<Lock> {
        self.recent
            .special
            .filter(|moment| !self.hidden && moment.age(self.game, CALLOUT_TICKS).is_some())
            .map(|moment| moment.lock)
    }

    pub fn is_in_danger(&self) -> bool {
        let field = self.game.field();
        !self.hidden && self.game.is_playing() && field.top() < field.height / DANGER_FRACTION
    }

    fn shows_effects(&self) -> bool {
        self.settings.is_on(Setting::Effects) && effects::are_running(self.game, self.recent)
    }

    /// Differs whenever the game's own course has changed the picture.
    pub fn fingerprint(&self) -> [u64; 4] {
        let frame = if self.shows_effects() {
            self.game.stats().ticks + 1
        } else {
            0
        };
        [
            self.recent.events,
            self.time().shown(),
            frame,
            self.callout().is_some().into(),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect) -> Layout {
        let field = self.game.field();
        let layout = Layout::new(
            screen,
            (field.width, field.height),
            self.settings.number(Setting::Cell) as i32,
        );
        let style = Style {
            cell_px: layout.cell_px,
            ghost: self.settings.is_on(Setting::Ghost),
            patterns: self.settings.is_on(Setting::Patterns),
        };
        self.draw_frame(canvas, &layout, style.unit_px());
        if self.hidden {
            board::draw_empty(canvas, layout.board, &style);
        } else {
            board::draw_above(canvas, layout.board, &style, self.game, ROWS_ABOVE);
            board::draw(canvas, layout.board, &style, self.game);
            if self.shows_effects() {
                effects::draw(canvas, layout.board, &style, self.game, self.recent);
            }
        }
        panels::draw(canvas, &layout, self);
        layout
    }

    /// Open at the top, unless the mode has a ceiling.
    fn draw_frame(&self, canvas: &mut Canvas<'_>, layout: &Layout, unit: i32) {
        let (outer, width) = (layout.board.inset(-3 * unit), 2 * unit);
        let colour = if self.is_in_danger() {
            theme::DANGER
        } else {
            theme::FRAME
        };
        canvas.fill(Rect { width, ..outer }, colour);
        canvas.fill(
            Rect {
                x: outer.right() - width,
                width,
                ..outer
            },
            colour,
        );
        canvas.fill(
            Rect {
                y: outer.bottom() - width,
                height: width,
                ..outer
            },
            colour,
        );
        if self.game.rules().above == Above::Ceiling {
            canvas.fill(
                Rect {
                    height: width,
                    ..outer
                },
                colour,
            );
        }
    }
}
