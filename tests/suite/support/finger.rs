//! A finger on a rig's screen. It finds its way by the words there, as a visitor does.

use super::{Edges, Rig};

pub type Point = (i32, i32);

pub struct Finger {
    pub rig: Rig,
    /// Of the canvas.
    pub size: (usize, usize),
    /// The `rotate` setting, which the rig was given too.
    pub degrees: u32,
}

impl Finger {
    pub fn new(rig: Rig, size: (usize, usize)) -> Self {
        Self {
            rig,
            size,
            degrees: 0,
        }
    }

    /// The edges of each text on screen, back to front.
    pub fn texts(&mut self) -> Vec<(Edges, String)> {
        self.rig.picture_at(self.size);
        let parts = self.rig.outline(self.size).into_iter();
        parts
            .filter_map(|(edges, text)| Some((edges, text?)))
            .collect()
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(_, text)| text.contains(words))
    }

    pub fn edges_of(&mut self, words: &str) -> Edges {
        let texts = self.texts();
        let found = texts.iter().rfind(|(_, text)| text == words);
        found
            .unwrap_or_else(|| panic!("no {words:?} in {texts:?}"))
            .0
    }

    pub fn find(&mut self, words: &str) -> Point {
        let [left, top, right, bottom] = self.edges_of(words);
        ((left + right) / 2, (top + bottom) / 2)
    }

    /// Where a pixel of the picture is on the canvas.
    pub fn on_canvas(&self, (x, y): Point) -> Point {
        let (right, bottom) = (self.size.0 as i32 - 1, self.size.1 as i32 - 1);
        match self.degrees {
            0 => (x, y),
            90 => (right - y, x),
            180 => (right - x, bottom - y),
            _ => (y, bottom - x),
        }
    }

    pub fn down(&mut self, id: u32, at: Point) -> &mut Self {
        self.rig.picture_at(self.size);
        let (x, y) = self.on_canvas(at);
        self.rig.app.pointer_down(id, x, y);
        self
    }

    pub fn go(&mut self, id: u32, to: Point) -> &mut Self {
        let (x, y) = self.on_canvas(to);
        self.rig.app.pointer_move(id, x, y);
        self
    }

    pub fn up(&mut self, id: u32, at: Point) -> &mut Self {
        let (x, y) = self.on_canvas(at);
        self.rig.app.pointer_up(id, x, y);
        self.rig.serve();
        self
    }

    pub fn tap_at(&mut self, at: Point) -> &mut Self {
        self.down(0, at).up(0, at)
    }

    pub fn tap(&mut self, words: &str) -> &mut Self {
        let at = self.find(words);
        self.tap_at(at)
    }

    /// In a straight line, over some ticks, and then at rest for some more.
    pub fn drag(&mut self, from: Point, by: Point, ticks: i32, rest_ticks: u32) -> &mut Self {
        let at = |tick| (from.0 + by.0 * tick / ticks, from.1 + by.1 * tick / ticks);
        self.down(0, from);
        for tick in 1..=ticks {
            self.wait(1).go(0, at(tick));
        }
        self.wait(rest_ticks).up(0, at(ticks))
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.rig.wait(ticks);
        self
    }

    #[track_caller]
    pub fn wait_for_play(&mut self) -> &mut Self {
        self.rig.wait_for_play();
        self
    }

    #[track_caller]
    pub fn wait_for_results(&mut self) -> &mut Self {
        self.rig.wait_for_results();
        self
    }
}
