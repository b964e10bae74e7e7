//! One picture of a game, with nothing under way in it.

use super::arena::Arena;
use super::board::Tiles;
use super::frame::Frame;
use super::layout::{cell_px, size_for};
use super::scene::{Format, Scene};
use super::style::Style;
use super::theme::Theme;
use crate::config::{Setting, Settings};
use crate::game::Game;
use crate::locale::Words;
use crate::play::Round;
use crate::raster::{Canvas, Font};

pub struct Still {
    scene: Scene,
    font: Font,
}

impl Still {
    fn new(
        (width, height): (usize, usize),
        settings: &Settings,
        draw: &dyn Fn(&mut Frame<'_>),
    ) -> Self {
        let theme = Theme::of(settings);
        let format = Format {
            size: (width as i32, height as i32),
            quarters: 0,
            background: theme.background,
        };
        let mut scene = Scene::new();
        scene.clear(format);
        let words = Words::new(settings, settings.languages(false)[0]);
        draw(&mut Frame::new(&mut scene, format.bounds(), theme, &words));
        Self {
            scene,
            font: settings.font.clone(),
        }
    }

    /// As its player saw it.
    pub fn of_screen(round: &Round, settings: &Settings) -> Self {
        Self::new(
            size_for(round.game().size(), cell_px(settings)),
            settings,
            &|frame| {
                Arena::new(round, settings).fill(frame);
            },
        )
    }

    pub fn of_board(game: &Game, settings: &Settings) -> Self {
        let cell_px = cell_px(settings);
        let (columns, rows) = game.size();
        let style = Style::default()
            .cell(cell_px)
            .patterns(settings.is_on(Setting::Patterns));
        Self::new((columns * cell_px, rows * cell_px), settings, &|frame| {
            let mut tiles = Tiles::empty(game);
            tiles.put_game(game, &style, &frame.theme);
            frame.board(frame.bounds, style.cell_px, tiles.as_slice());
        })
    }

    pub fn size(&self) -> (usize, usize) {
        let bounds = self.scene.format.bounds();
        (bounds.width(), bounds.height())
    }

    /// Paints the rows from `top` that `strip` has room for.
    pub fn paint(&self, strip: &mut Canvas<'_>, top: usize) {
        self.scene.paint(strip, (0, top as i32), &self.font);
    }
}
