//! What is on screen, for a test: its pixels and its words.

use super::App;
use crate::error::Error;
use crate::raster::{Picture, Rect};
use alloc::{string::String, vec::Vec};

impl Picture {
    /// What [`App::draw`] paints on a canvas of this size. To the app, it is such a draw.
    ///
    /// # Errors
    /// A side is too long.
    pub fn of_app(app: &mut App, width: usize, height: usize) -> Result<Self, Error> {
        Self::drawn((width, height), |canvas| {
            app.draw(canvas);
            app.display.shown.boards()
        })
    }
}

impl App {
    /// Each text that a draw would show now, on a canvas like the last one or else of the
    /// [`preferred_size`](Self::preferred_size). It is as a player reads it: a line at a time, in
    /// capitals if it is a heading, and cut short where there is no room. The logo's blocks are no text.
    ///
    /// ```
    /// # use tetraframe::{App, Key, Mode, Settings};
    /// let mut app = App::new(Settings::default(), 7);
    /// app.play(Mode::Classic);
    /// app.key_down(Key::Escape);
    /// assert!(app.texts().iter().any(|text| text == "Resume"));
    /// ```
    pub fn texts(&self) -> Vec<String> {
        self.placed_texts()
            .into_iter()
            .map(|(_, text)| text)
            .collect()
    }

    /// Where on the canvas one of the [`texts`](Self::texts) is, the foremost if it is there twice. A
    /// pointer acts on the picture last drawn, so draw before you press there.
    pub fn find_text(&self, text: &str) -> Option<Rect> {
        let found = self
            .placed_texts()
            .into_iter()
            .rfind(|(_, shown)| shown == text);
        found.map(|(area, _)| area)
    }

    fn placed_texts(&self) -> Vec<(Rect, String)> {
        let size = match self.canvas_size {
            (0, 0) => self.preferred_size(),
            size => size,
        };
        crate::view::display::scene_of(&*self.stack, size).texts()
    }
}
