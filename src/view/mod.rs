//! State in, pixels out.

mod attract;
mod block;
mod board;
mod effects;
mod grid;
mod layout;
mod pages;
mod panels;
mod play;
mod sheet;
mod stage;
mod style;
mod theme;
mod words;

pub use board::draw_board;
pub use style::Style;
pub use words::{Line, Time};

use crate::arcade::screen::{Attract, Play, Screen, Slide};
use crate::arcade::{Arcade, Recent, Settings, time_limit_ticks};
use crate::game::Game;
use crate::raster::{Canvas, Rect};
use crate::setting::Setting;
use layout::PAGE;
use stage::Stage;

/// Equal for two states that look the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    revision: u64,
    game: Option<[u64; 4]>,
    screen: [u64; 2],
}

pub fn fingerprint(arcade: &Arcade) -> Fingerprint {
    let screen = match &arcade.screen {
        Screen::Play(play) => {
            [play.count(), arcade.idle_warning()].map(|count| count.map_or(0, u64::from))
        }
        Screen::Results(results) => [results.shows_board().into(), results.takes_keys().into()],
        Screen::Viewer(viewer) => [
            play::progress(viewer),
            Time::in_seconds(viewer.now()).shown(),
        ],
        Screen::Attract(attract) => [
            attract::orbit_step(attract),
            attract::is_prompt_lit(attract).into(),
        ],
        _ => [0; 2],
    };
    Fingerprint {
        revision: arcade.revision,
        game: stage(arcade).map(|stage| stage.fingerprint()),
        screen,
    }
}

/// The game on screen, if there is one.
fn stage(arcade: &Arcade) -> Option<Stage<'_>> {
    let settings = &arcade.shared.settings;
    let of_play = |play: &'_ Play| {
        (
            play.table
                .as_ref()
                .and_then(|table| arcade.shared.shelf.scores.top(table).first()),
            time_limit_ticks(settings),
        )
    };
    let (live, (best, limit_ticks)) = match &arcade.screen {
        Screen::Play(play) => (&play.live, of_play(play)),
        Screen::Results(results) if results.shows_board() => {
            (&results.play.live, of_play(&results.play))
        }
        Screen::Demo(demo)
        | Screen::Attract(Attract {
            slide: Slide::Demo(demo),
            ..
        }) => (&demo.live, (None, None)),
        Screen::Viewer(viewer) => return Some(Stage::new(viewer.game(), &viewer.recent, settings)),
        _ => return None,
    };
    let hidden = matches!(&arcade.screen, Screen::Play(play) if play.is_paused());
    Some(Stage {
        best,
        limit_ticks,
        hidden,
        ..Stage::new(live.game(), &live.recent, settings)
    })
}

pub fn draw(arcade: &Arcade, canvas: &mut Canvas<'_>) {
    let canvas = &mut canvas.turned(arcade.quarters());
    let screen = canvas.bounds();
    canvas.fill(screen, theme::BLACK);
    match (&arcade.screen, stage(arcade)) {
        (Screen::Attract(attract), stage) => {
            attract::draw(canvas, attract, &arcade.shared, stage.as_ref())
        }
        (shown, Some(stage)) => {
            let layout = stage.draw(canvas, screen);
            match shown {
                Screen::Play(play) => {
                    play::draw_play(canvas, &layout, &stage, play, arcade.idle_warning())
                }
                Screen::Results(results) => play::draw_last_look(canvas, &layout, results),
                Screen::Viewer(viewer) => play::draw_viewer(canvas, &layout, &stage, viewer),
                _ => play::draw_demo(canvas, &layout, &stage),
            }
        }
        (shown, None) => pages::draw(&mut layout::page(canvas, screen), shown, &arcade.shared),
    }
    if let Some(text) = arcade.notice.text() {
        let mut sheet = layout::page(canvas, screen);
        sheet.panel(Rect::new(2, PAGE - 36, PAGE - 4, 34), theme::ACCENT);
        sheet.paragraph(
            PAGE / 2,
            PAGE - 32,
            PAGE - 12,
            sheet::CHOSEN.centred(),
            &text,
        );
    }
}

/// A game as its player saw it, with nothing under way.
pub fn draw_still(game: &Game, settings: &Settings, canvas: &mut Canvas<'_>) {
    let recent = Recent::default();
    let stage = Stage::new(game, &recent, settings);
    let layout = stage.draw(canvas, canvas.bounds());
    play::draw_play_keys(canvas, &layout, &stage);
}

/// The canvas on which a board of this size has cells of the size that the settings ask for.
pub fn size_for((columns, rows): (usize, usize), settings: &Settings) -> (usize, usize) {
    let (width, height) = layout::size_for(
        (columns as i32, rows as i32),
        settings.number(Setting::Cell) as i32,
    );
    (width as usize, height as usize)
}
