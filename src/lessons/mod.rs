//! The built-in puzzles. Each is a replay file beside this one, with its words in the table of phrases.

mod course;

pub use course::CHAPTERS;

use crate::game::Setup;
use crate::locale::Phrase;
use crate::replay::Replay;

pub struct Chapter {
    pub name: Phrase,
    pub about: Phrase,
    pub lessons: &'static [Lesson],
}

pub struct Lesson {
    /// The progress file knows it by this, so it never changes.
    pub id: &'static str,
    pub name: Phrase,
    pub advice: Phrase,
    file: &'static str,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
    }

    /// The lesson that a game is, wherever it came from.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        let mut all = Self::all().take_while(|_| setup.rules().is_puzzle());
        all.find(|lesson| lesson.replay().setup.handled_as(setup) == *setup)
    }

    /// The puzzle, with its solution.
    pub fn replay(&self) -> Replay {
        Replay::parse(self.file.as_bytes()).expect("a test plays every lesson")
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}
