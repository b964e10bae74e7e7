//! Keeps the scene that is on screen, and paints the difference to the next.

use super::frame::Frame;
use super::scene::{Comparison, Damage, Format, Scene, Sink};
use super::screen;
use super::theme::Theme;
use crate::config::Setting;
use crate::raster::{Canvas, Rect};
use crate::ui::Ui;

const DEGREES_PER_QUARTER: u32 = 90;

pub struct View {
    pub shown: Scene,
    /// The one before, kept for its memory.
    spare: Scene,
    has_drawn: bool,
    damage: Damage,
}

/// Clockwise quarter turns of the whole picture.
fn quarters(ui: &Ui) -> u8 {
    (ui.settings.number(Setting::Rotate).unwrap_or(0) / DEGREES_PER_QUARTER) as u8
}

/// Runs the view, and returns how long its picture holds.
fn compose(ui: &Ui, sink: &mut dyn Sink, format: Format) -> Option<u32> {
    let mut frame = Frame::new(
        sink,
        format.bounds(),
        Theme::of(&ui.settings),
        &ui.languages.words,
    );
    screen::draw(&mut frame, ui);
    frame.lifetime
}

impl View {
    pub fn new() -> Self {
        Self {
            shown: Scene::new(),
            spare: Scene::new(),
            has_drawn: false,
            damage: Damage::new(),
        }
    }

    /// A picture's size as a buffer's, or the other way round.
    pub fn turn<T>(ui: &Ui, (width, height): (T, T)) -> (T, T) {
        if quarters(ui).is_multiple_of(2) {
            (width, height)
        } else {
            (height, width)
        }
    }

    pub fn has_changed(&self, ui: &Ui) -> bool {
        let mut comparison = Comparison::with(&self.shown);
        compose(ui, &mut comparison, self.shown.format);
        comparison.differs() || !self.has_drawn
    }

    /// The ticks until a clock or an animation on screen moves on.
    pub fn ticks_to_change(&self, ui: &Ui) -> Option<u32> {
        compose(ui, &mut Comparison::with(&self.shown), self.shown.format)
    }

    /// Makes the next draw paint everything.
    pub fn forget(&mut self) {
        self.has_drawn = false;
    }

    pub fn draw(&mut self, ui: &Ui, canvas: &mut Canvas<'_>) -> &[Rect] {
        let (width, height) = canvas.size();

        let format = Format {
            size: Self::turn(ui, (width as i32, height as i32)),
            quarters: quarters(ui),
            background: Theme::of(&ui.settings).background,
        };
        core::mem::swap(&mut self.shown, &mut self.spare);
        let round = ui.page.screen.round();
        let boards = round.map_or(1, |round| round.seats().len());
        self.shown.clear(format, boards);
        compose(ui, &mut self.shown, format);

        self.damage.clear();
        if self.has_drawn {
            self.shown
                .differences(&self.spare, &mut |rect| self.damage.add(rect));
        } else {
            self.damage.add(format.in_buffer(format.bounds()));
        }
        self.has_drawn = true;
        for rect in self.damage.rects() {
            let mut part = canvas.region(rect.x(), rect.y(), rect.width(), rect.height());
            self.shown
                .paint(&mut part, (rect.x, rect.y), &ui.settings.font);
        }
        self.damage.rects()
    }
}
