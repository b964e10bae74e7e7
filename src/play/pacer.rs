//! The recording that plays beside a person who races it. The two games never touch.

use super::seat::Seat;
use crate::game::{Game, Status};
use crate::replay::Replay;
use alloc::string::String;

/// How far one game is ahead of another, or behind it if negative.
#[derive(Clone, Copy)]
pub enum Lead {
    Ticks(i64),
    Lines(i64),
    Points(i64),
}

impl Lead {
    fn of(ours: &Game, theirs: &Game) -> Self {
        let by = |figure: fn(&Game) -> i64| figure(ours) - figure(theirs);
        if !ours.rules().is_race() {
            Self::Points(by(|game| game.stats().score.into()))
        } else if [ours, theirs].map(Game::status) == [Status::Won; 2] {
            Self::Ticks(-by(|game| game.stats().ticks as i64))
        } else {
            Self::Lines(by(|game| game.lines_done().into()))
        }
    }

    pub fn amount(self) -> i64 {
        let (Self::Ticks(amount) | Self::Lines(amount) | Self::Points(amount)) = self;
        amount
    }
}

pub struct Pacer {
    pub seat: Seat,
    /// Where the recording ends.
    pub end: Game,
    /// The recording as a save holds it, unless it is too long for that.
    pub link: Option<String>,
}

impl Pacer {
    /// Of a match, only the first side runs.
    pub fn new(mut recording: Replay) -> Self {
        recording.rival = None;
        Self {
            end: recording.play(),
            link: recording.link().ok(),
            seat: Seat::for_recording(recording),
        }
    }

    /// Keeps step with a game, through undo too. It makes no sound.
    pub fn follow(&mut self, game: &Game) {
        self.seat.seek(game.stats().ticks, &mut |_, _| {});
    }

    pub fn is_running(&self) -> bool {
        self.seat.game().stats().ticks < self.end.stats().ticks
    }

    pub fn lead_now(&self, game: &Game) -> Lead {
        Lead::of(game, self.seat.game())
    }

    pub fn lead_at_end(&self, game: &Game) -> Lead {
        Lead::of(game, &self.end)
    }
}
