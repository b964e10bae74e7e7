//! One picture of a game, with nothing under way in it.

use super::arena::Arena;
use super::frame::Frame;
use super::scene::{Format, Scene};
use super::theme::Theme;
use crate::blocks::{Style, Tiles};
use crate::config::{Setting, Settings};
use crate::error::Error;
use crate::game::Game;
use crate::locale::Words;
use crate::play::Round;
use crate::raster::{Canvas, Picture};

/// Draws a game's play screen on the whole canvas: the board, hold, the previews and the figures.
///
/// It follows the settings for the look, such as `theme`, `language` and `ghost`, but not `rotate`.
///
/// ```
/// # use tetraframe::{Canvas, Game, Mode, Piece, Settings, Setup, draw_screen};
/// let game = Game::new(&Setup::new(Mode::Marathon))?;
/// let mut pixels = vec![0u32; 320 * 240];
/// draw_screen(&game, &Settings::default(), &mut Canvas::new(&mut pixels, 320, 240)?);
/// assert!(pixels.contains(&game.next()[0].colour()));
/// # Ok::<(), tetraframe::Error>(())
/// ```
pub fn draw_screen(game: &Game, settings: &Settings, canvas: &mut Canvas<'_>) {
    draw_round(&Round::showing(game), settings, canvas);
}

impl Picture {
    /// What [`draw_screen`] paints on a canvas of this size.
    ///
    /// # Errors
    /// A side is too long.
    pub fn of_screen(
        game: &Game,
        settings: &Settings,
        width: usize,
        height: usize,
    ) -> Result<Self, Error> {
        Self::drawn((width, height), |canvas| {
            draw_round(&Round::showing(game), settings, canvas).boards()
        })
    }
}

/// Draws a round as its player saw it, and returns the scene.
pub fn draw_round(round: &Round, settings: &Settings, canvas: &mut Canvas<'_>) -> Scene {
    draw(canvas, settings, |frame| {
        Arena::new(round, settings).fill(frame);
    })
}

/// The board alone, as wide as the canvas and in the colours of the settings.
pub fn draw_themed_board(game: &Game, settings: &Settings, canvas: &mut Canvas<'_>) {
    let style = Style::default()
        .cell(canvas.size().0 / game.size().0)
        .patterns(settings.is_on(Setting::Patterns));
    draw(canvas, settings, |frame| {
        let mut tiles = Tiles::empty(game.field().width, game.field().height);
        tiles.put_game(game, &style, &frame.theme.board());
        frame.board(frame.bounds, style.cell_px, &tiles);
    });
}

fn draw(
    canvas: &mut Canvas<'_>,
    settings: &Settings,
    compose: impl FnOnce(&mut Frame<'_>),
) -> Scene {
    let (width, height) = canvas.size();
    let theme = Theme::of(settings);
    let format = Format {
        size: (width as i32, height as i32),
        quarters: 0,
        background: theme.background,
    };
    let mut scene = Scene::new();
    scene.format = format;
    let words = Words::new(settings, settings.languages(false)[0]);
    compose(&mut Frame::new(&mut scene, format.bounds(), theme, &words));
    scene.paint(canvas, (0, 0), settings);
    scene
}
