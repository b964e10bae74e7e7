//! What stands around a game on a touch screen: a bar of buttons, and the thumbs' buttons in the two
//! lower corners.

use super::arena::Arena;
use super::buttons::{self, Label};
use super::frame::Frame;
use super::layout::{Layout, page_scale, rim};
use super::pen::Pen;
use crate::game::{Button, Rules};
use crate::input::{Action, Target};
use crate::locale::Phrase;
use crate::raster::Rect;

/// Each thumb's four buttons, row by row. The most used are the lowest.
#[rustfmt::skip]
const THUMBS: [[(Button, char); 4]; 2] = [
    [(Button::Hold, '⇄'), (Button::Down, '↓'), (Button::Left, '←'), (Button::Right, '→')],
    [(Button::Flip, '↕'), (Button::Drop, '⤓'), (Button::Ccw, '↺'), (Button::Cw, '↻')],
];

/// The sign on the thumb button for an action, if it has one.
pub fn thumb_icon(action: Action) -> Option<char> {
    let mut all = THUMBS.iter().flatten();
    Some(all.find(|&&(button, _)| Action::Play(button) == action)?.1)
}

/// In font pixels: a bar at the side has room for a word.
const SIDE_BAR_WIDTH: i32 = 56;

/// How a screen with a game on it is shared out, in pixels.
pub struct Surround {
    game: Rect,
    bar: Option<Rect>,
    thumbs: Option<Thumbs>,
}

struct Thumbs {
    /// Across the foot of the screen, as high as the buttons.
    band: Rect,
    /// The width of one thumb's buttons together.
    width: i32,
    columns: i32,
}

impl Surround {
    /// On a phone, any buttons get a bar along the top or, if it is held sideways, down the right.
    pub fn new(frame: &Frame<'_>, has_buttons: bool, has_thumbs: bool) -> Self {
        let screen = frame.bounds;
        let (mut game, thumbs) = match has_thumbs.then(|| Thumbs::new(screen)) {
            Some((game, thumbs)) => (game, Some(thumbs)),
            None => (screen, None),
        };
        let scale = page_scale(screen);
        let bar = (has_buttons && frame.is_phone()).then(|| {
            let side = frame.finger_px() + scale;
            if screen.height > screen.width {
                let (bar, rest) = game.split_at(side);
                game = rest;
                return bar;
            }
            let width = side.max(SIDE_BAR_WIDTH * scale);
            game = game.centred(game.width.min(screen.width - 2 * width), game.height);
            screen.with_width(width).moved(screen.width - width, 0)
        });
        Self { game, bar, thumbs }
    }

    /// Draws the round in the room that is left for it.
    pub fn draw(&self, frame: &mut Frame<'_>, arena: &Arena<'_>) -> Layout {
        frame.button_bar = self.bar;
        let clear = self.thumbs.as_ref().map(|thumbs| thumbs.band).or(self.bar);
        arena.draw(frame, self.game, clear.unwrap_or(Rect::new(0, 0, 0, 0)))
    }

    pub fn draw_thumbs(&self, frame: &mut Frame<'_>, rules: &Rules) {
        if let Some(thumbs) = &self.thumbs {
            thumbs.draw(frame, rules);
        }
    }
}

impl Thumbs {
    /// Returns the room for the game too. A wide screen gives up its sides, and any other its foot.
    fn new(screen: Rect) -> (Rect, Self) {
        let is_wide = 2 * screen.width >= 3 * screen.height;
        let (width, height, columns) = if is_wide {
            (screen.width / 5, screen.height / 2, 2)
        } else if screen.height > screen.width {
            (screen.width * 9 / 20, screen.height / 5, 2)
        } else {
            (screen.width * 12 / 25, screen.height / 7, 4)
        };
        let (above, band) = screen.split_at(screen.height - height);
        let between = screen.centred(screen.width - 2 * width, screen.height);
        let thumbs = Self {
            band,
            width,
            columns,
        };
        (if is_wide { between } else { above }, thumbs)
    }

    /// Draws the buttons that work under these rules.
    fn draw(&self, frame: &mut Frame<'_>, rules: &Rules) {
        let scale = page_scale(frame.bounds);
        let rows = 4 / self.columns;
        let rim_px = rim(frame.bounds) * scale;
        let width = (self.width - rim_px) / (scale * self.columns);
        let height = (self.band.height - rim_px) / (scale * rows);
        let lefts = [
            rim_px,
            self.band.width - rim_px - self.columns * width * scale,
        ];
        for (thumb, left) in THUMBS.iter().zip(lefts) {
            let mut pen = Pen::new(frame, (left, self.band.y), scale);
            for (&(button, icon), number) in thumb.iter().zip(0..) {
                let (column, row) = (number % self.columns, number / self.columns);
                if Action::Play(button).works_in(rules) {
                    let place = Rect::new(column * width, row * height, width, height);
                    // Hold has no sign that everyone knows, so it shows its word where that fits.
                    let label = match button {
                        Button::Hold if self.columns == 2 => Label::Word(Phrase::Hold),
                        _ => Label::Icon(icon),
                    };
                    buttons::draw(&mut pen, place, label, Target::button(button));
                }
            }
        }
    }
}
