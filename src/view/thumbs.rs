//! The large buttons of `touch-buttons`, in the two lower corners.

use super::buttons::{self, Label};
use super::frame::Frame;
use super::layout::page_scale;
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

/// How a screen is shared out, in pixels.
pub struct Thumbs {
    pub game: Rect,
    /// Across the foot of the screen, as high as the buttons.
    pub band: Rect,
    /// The width of one thumb's buttons together.
    width: i32,
    columns: i32,
}

impl Thumbs {
    /// A wide screen gives up its sides, and any other its foot.
    pub fn new(screen: Rect) -> Self {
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
        Self {
            game: if is_wide { between } else { above },
            band,
            width,
            columns,
        }
    }

    /// Draws the buttons that work under these rules.
    pub fn draw(&self, frame: &mut Frame<'_>, rules: &Rules) {
        let scale = page_scale(frame.bounds);
        let rows = 4 / self.columns;
        let width = self.width / (scale * self.columns);
        let height = self.band.height / (scale * rows);
        let right = self.band.width - self.columns * width * scale;
        for (thumb, side) in THUMBS.iter().zip(0..) {
            let mut pen = Pen::new(frame, (side * right, self.band.y), scale);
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
