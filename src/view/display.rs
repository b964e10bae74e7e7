//! Keeps the scene that is on screen, and paints the difference to the next.

use super::frame::Frame;
use super::scene::{Comparison, Damage, Format, Scene, Sink};
use super::theme::Theme;
use crate::config::{Setting, Settings};
use crate::locale::Words;
use crate::raster::{Canvas, Rect};

const DEGREES_PER_QUARTER: u32 = 90;

/// Whatever is to be shown.
pub trait Subject {
    fn settings(&self) -> &Settings;
    fn words(&self) -> &Words;
    /// How many boards it shows, so that a scene can make room for them ahead of play.
    fn boards(&self) -> usize;
    fn draw(&self, frame: &mut Frame<'_>);
}

pub struct Display {
    pub shown: Scene,
    /// The scene before that, kept for its memory.
    spare: Scene,
    has_drawn: bool,
    damage: Damage,
}

/// Clockwise quarter turns of the whole picture.
fn quarters(settings: &Settings) -> u8 {
    (settings.number(Setting::Rotate).unwrap_or(0) / DEGREES_PER_QUARTER) as u8
}

/// A picture's size as a buffer's, or the other way round.
pub fn turned<T>(settings: &Settings, (width, height): (T, T)) -> (T, T) {
    if quarters(settings).is_multiple_of(2) {
        (width, height)
    } else {
        (height, width)
    }
}

fn format(settings: &Settings, (width, height): (usize, usize)) -> Format {
    Format {
        size: turned(settings, (width as i32, height as i32)),
        quarters: quarters(settings),
        background: Theme::of(settings).background,
    }
}

/// Draws into `sink`, and returns how many ticks the picture holds.
fn compose(subject: &impl Subject, sink: &mut dyn Sink, format: Format) -> Option<u32> {
    let theme = Theme::of(subject.settings());
    let mut frame = Frame::new(sink, format.bounds(), theme, subject.words());
    subject.draw(&mut frame);
    frame.lifetime
}

/// The scene that would be drawn now on a canvas of this size.
pub fn scene_of(subject: &impl Subject, size: (usize, usize)) -> Scene {
    let (mut scene, format) = (Scene::new(), format(subject.settings(), size));
    scene.format = format;
    compose(subject, &mut scene, format);
    scene
}

impl Display {
    pub fn new() -> Self {
        Self {
            shown: Scene::new(),
            spare: Scene::new(),
            has_drawn: false,
            damage: Damage::new(),
        }
    }

    pub fn has_changed(&self, subject: &impl Subject) -> bool {
        let mut comparison = Comparison::with(&self.shown);
        compose(subject, &mut comparison, self.shown.format);
        let is_turned = quarters(subject.settings()) != self.shown.format.quarters;
        comparison.differs() || is_turned || !self.has_drawn
    }

    /// The ticks until a clock or an animation on screen moves on.
    pub fn ticks_to_change(&self, subject: &impl Subject) -> Option<u32> {
        compose(
            subject,
            &mut Comparison::with(&self.shown),
            self.shown.format,
        )
    }

    /// Makes the next draw paint everything.
    pub fn forget(&mut self) {
        self.has_drawn = false;
    }

    /// Paints what has changed, and returns where.
    pub fn draw(&mut self, subject: &impl Subject, canvas: &mut Canvas<'_>) -> &[Rect] {
        let settings = subject.settings();
        let format = format(settings, canvas.size());
        core::mem::swap(&mut self.shown, &mut self.spare);
        self.shown.clear(format, subject.boards());
        compose(subject, &mut self.shown, format);

        self.damage.clear();
        if self.has_drawn {
            self.shown
                .differences(&self.spare, |rect| self.damage.add(rect));
        } else {
            self.damage.add(format.in_buffer(format.bounds()));
        }
        self.has_drawn = true;
        for rect in self.damage.rects() {
            let mut part = canvas.region(rect.x(), rect.y(), rect.width(), rect.height());
            self.shown.paint(&mut part, (rect.x, rect.y), settings);
        }
        self.damage.rects()
    }
}
