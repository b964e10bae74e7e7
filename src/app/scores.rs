//! The top tens, for a host that shows them in its own way.

use super::App;
use crate::game::Mode;
use crate::storage::{Entry, Scores};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// One line of a top ten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    place: usize,
    entry: Entry,
}

impl HighScore {
    /// Which top ten: the mode, with anything that is not standard, as in `sprint,goal=20`.
    pub fn table(&self) -> String {
        self.entry.table.to_string()
    }

    /// The mode that was played.
    pub fn mode(&self) -> Mode {
        self.entry.table.mode
    }

    /// From 1.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Up to three capital letters, if they were given and are not `rude`.
    pub fn initials(&self) -> Option<&str> {
        self.entry.initials.letters()
    }

    /// The points, by which all but a race are ranked.
    pub fn score(&self) -> u32 {
        self.entry.score
    }

    /// The lines cleared.
    pub fn lines(&self) -> u32 {
        self.entry.lines
    }

    /// The game's time in sixtieths of a second, by which a race is ranked.
    pub fn ticks(&self) -> u64 {
        self.entry.ticks
    }

    /// Such as `2026-12-25`, or zeros if the host gave no clock.
    pub fn date(&self) -> String {
        self.entry.date.to_string()
    }
}

impl App {
    /// The top tens of all time as storage last showed them, one after another and best first.
    ///
    /// ```
    /// # use tetraframe::{App, Mode, Settings};
    /// let mut app = App::new(Settings::default(), 7);
    /// app.play(Mode::Retro);
    /// // Play on to the end, and then:
    /// for it in app.high_scores() {
    ///     println!("{} {} {:?} {}", it.table(), it.place(), it.initials(), it.score());
    /// }
    /// ```
    pub fn high_scores(&self) -> Vec<HighScore> {
        lines_of(self.stack.services.storage.scores())
    }

    /// The same for today. Only a kiosk has these, once it has been told the time.
    pub fn high_scores_today(&self) -> Vec<HighScore> {
        self.stack
            .services
            .storage
            .today()
            .map_or(Vec::new(), lines_of)
    }
}

fn lines_of(scores: &Scores) -> Vec<HighScore> {
    let placed = scores
        .tops()
        .iter()
        .flat_map(|top| top.iter().cloned().zip(1..));
    placed
        .map(|(entry, place)| HighScore { place, entry })
        .collect()
}
