use crate::config::Settings;
use crate::error::Error;
use crate::play::Round;
use crate::raster::Canvas;
use crate::replay::Replay;
use crate::view;
use core::fmt;

/// A picture of a replay at one tick. It is painted in strips, since a whole one can be huge.
pub struct Picture {
    round: Round,
    settings: Settings,
    is_board_only: bool,
}

impl Picture {
    pub fn new(replay: &Replay, tick: u64, settings: Settings, is_board_only: bool) -> Self {
        let mut round = Round::of_recording(replay.clone());
        round.seek(tick, &mut |_, _| {});
        round.forget_recent();
        Self {
            round,
            settings,
            is_board_only,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        let ((columns, rows), cell_px) = (self.round.game().size(), view::cell_px(&self.settings));
        if self.is_board_only {
            (columns * cell_px, rows * cell_px)
        } else {
            view::size_for((columns, rows), cell_px)
        }
    }

    /// Fills `pixels`, which are whole rows of it from `top` down.
    pub fn draw_strip(&self, pixels: &mut [u32], top: usize) -> Result<(), Error> {
        let (width, height) = self.size();
        let canvas = &mut Canvas::strip(pixels, width, height, top)?;
        if self.is_board_only {
            view::draw_themed_board(self.round.game(), &self.settings, canvas);
        } else {
            view::draw_round(&self.round, &self.settings, canvas);
        }
        Ok(())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.size()).finish()
    }
}
