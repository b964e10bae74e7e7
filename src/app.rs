//! The thin front over the arcade and the view that a host drives.

use crate::arcade::screen::{Go, Screen};
use crate::arcade::shelf::Request;
use crate::arcade::{Arcade, Settings};
use crate::game::Game;
use crate::key::Key;
use crate::mode::Mode;
use crate::raster::Canvas;
use crate::replay::Replay;
use crate::setting::Setting;
use crate::view::{self, Fingerprint};
use alloc::boxed::Box;
use core::{fmt, time::Duration};

/// The whole product: menus, play, scores, replays and the kiosk. You own the loop, the clock, the
/// pixels and the storage.
///
/// ```
/// # use tetraframe::{App, Canvas, Key, Settings};
/// # use std::time::Duration;
/// let mut app = App::new(Settings::default(), 7);
/// let (width, height) = app.preferred_size();
/// let mut pixels = vec![0u32; width * height];
///
/// // Once a frame: time, then keys, then pixels, then storage.
/// app.advance(Duration::from_millis(16));
/// app.key_down(Key::Enter);
/// app.key_up(Key::Enter);
/// if app.changed() {
///     app.draw(&mut Canvas::new(&mut pixels, width, height)?);
/// }
/// assert!(app.game().is_some() && !app.changed());
/// # Ok::<(), tetraframe::Error>(())
/// ```
pub struct App {
    pub(crate) arcade: Box<Arcade>,
    drawn: Option<Fingerprint>,
}

impl App {
    /// Opens on the title, or a kiosk's attract cycle. `seed` deals the games, so vary it.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            arcade: Box::new(Arcade::new(settings, seed)),
            drawn: None,
        }
    }

    /// Starts a game, as the title menu would.
    pub fn play(&mut self, mode: Mode) {
        self.arcade.go(Go::Play(mode));
    }

    /// Shows the game playing itself.
    pub fn demo(&mut self, mode: Mode) {
        self.arcade.go(Go::Demo(mode));
    }

    /// Opens a replay in the viewer.
    pub fn watch(&mut self, replay: Replay) {
        self.arcade.go(Go::Watch(Box::new(replay)));
    }

    /// A key went down. It acts at once; the system's key repeat is ignored.
    pub fn key_down(&mut self, key: Key) {
        self.arcade.key_down(key);
    }

    /// A key came up.
    pub fn key_up(&mut self, key: Key) {
        self.arcade.key_up(key);
    }

    /// Keys now go elsewhere: releases them all and, except in a kiosk, pauses.
    pub fn focus_lost(&mut self) {
        self.arcade.focus_lost();
    }

    /// Runs the ticks that are due, at 60 a second. After a stall it catches up six at most.
    pub fn advance(&mut self, elapsed: Duration) {
        self.arcade.advance(elapsed);
    }

    /// How long to sleep before the next [`advance`](Self::advance): under 2 ms while someone is at
    /// the keys, up to 50 ms while nobody is. A loop with a fixed rate may ignore it.
    pub fn sleep_time(&self) -> Duration {
        self.arcade.sleep_time()
    }

    /// The wall clock, as the time since 1970 began (UTC). It dates the high scores.
    pub fn set_clock(&mut self, since_epoch: Duration) {
        self.arcade.shared.shelf.unix_seconds = Some(since_epoch.as_secs());
    }

    /// Whether the picture may differ from the one last drawn.
    pub fn changed(&self) -> bool {
        self.drawn != Some(view::fingerprint(&self.arcade))
    }

    /// Paints the whole canvas, at the largest size that fits. 320x240 or 240x320 is enough.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        view::draw(&self.arcade, canvas);
        self.drawn = Some(view::fingerprint(&self.arcade));
    }

    /// The canvas on which every mode has cells of the `cell` setting: 520x480 by default.
    pub fn preferred_size(&self) -> (usize, usize) {
        let settings = &self.arcade.shared.settings;
        let boards = Mode::ALL
            .iter()
            .map(|&mode| settings.setup(mode).board_size())
            .chain(self.game().map(Game::size));
        let (width, height) = view::size_for(
            boards.fold((0, 0), |a, b| (b.0.max(a.0), b.1.max(a.1))),
            settings,
        );
        if self.arcade.quarters().is_multiple_of(2) {
            (width, height)
        } else {
            (height, width)
        }
    }

    /// Whether the settings ask for the whole screen, with the pointer hidden.
    pub fn wants_fullscreen(&self) -> bool {
        let settings = &self.arcade.shared.settings;
        settings.is_kiosk() || settings.is_on(Setting::Fullscreen)
    }

    /// The game being played, just finished, replayed or demonstrated. The attract cycle's is not one.
    pub fn game(&self) -> Option<&Game> {
        match &self.arcade.screen {
            Screen::Play(play) => Some(play.live.game()),
            Screen::Results(results) => Some(results.play.live.game()),
            Screen::Viewer(viewer) => Some(viewer.game()),
            Screen::Demo(demo) => Some(demo.live.game()),
            _ => None,
        }
    }

    /// Whether a kiosk is in its attract cycle, so that nobody is playing.
    pub fn is_attracting(&self) -> bool {
        matches!(self.arcade.screen, Screen::Attract(_))
    }

    /// The next piece of storage work; see [`Request`]. With no storage, never call it: scores then
    /// last as long as the `App`.
    pub fn poll(&mut self) -> Option<Request> {
        self.arcade.poll()
    }

    /// Takes a request back, in the order they were given. `worked` is false if the read or any
    /// change failed; the player is told once, and the game plays on.
    pub fn finish(&mut self, request: Request, worked: bool) {
        self.arcade.finish(request, worked);
    }

    /// Quits as the menu does, saving a game in progress. Call it when the window closes.
    pub fn quit(&mut self) {
        self.arcade.go(Go::Quit);
    }

    /// Whether to stop. Serve [`poll`](Self::poll) until it is empty first.
    pub fn has_quit(&self) -> bool {
        self.arcade.has_quit
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App")
            .field("game", &self.game())
            .finish_non_exhaustive()
    }
}
