//! Everything around the game but its picture: screens, keys, time, settings and scores.

mod clock;
mod controls;
mod date;
mod keyboard;
mod kiosk;
mod live;
mod notice;
mod precharge;
mod scores;
pub mod screen;
mod settings;
pub mod shelf;

pub use clock::seconds;
pub use controls::DESKTOP;
pub use kiosk::time_limit_ticks;
pub use live::{Moment, Recent};
pub use scores::{Entry, PLACES, Table};
pub use settings::Settings;

use crate::game::Setup;
use crate::key::Key;
use crate::mode::Mode;
use crate::replay::Recorder;
use crate::setting::Setting;
use alloc::boxed::Box;
use clock::Clock;
use controls::Press;
use core::{mem, time::Duration};
use keyboard::Keyboard;
use notice::Notice;
use screen::{
    Attract, Demo, Go, Outcome, Play, Results, ScoreList, Screen, SettingsMenu, Title, Viewer,
};
use shelf::{Request, Shelf};

/// For this long after a key, keys are read much faster than the tick.
const ALERT_TICKS: u32 = seconds(4);
const ALERT_SLEEP: Duration = Duration::from_micros(1500);
/// With nobody at the keys, 20 frames a second are smooth enough.
const UNATTENDED_SLEEP_TICKS: u64 = 3;

/// What every screen may use.
pub struct Shared {
    pub settings: Settings,
    pub shelf: Shelf,
    /// It outlives its screen, so that it stays as the player left it.
    pub title: Title,
    keyboard: Keyboard,
    rng: fastrand::Rng,
    last_initials: Option<scores::Initials>,
}

impl Shared {
    /// The next game of `mode`, with the chosen seed or a fresh one.
    pub fn deal(&mut self, mode: Mode) -> Setup {
        let setup = self.title.setup(mode, &self.settings);
        if self.settings.has_chosen_seed() {
            setup
        } else {
            setup.seed(self.rng.u64(..))
        }
    }
}

pub struct Arcade {
    pub shared: Shared,
    pub screen: Screen,
    /// The screen that a replay was opened from.
    beneath: Option<Screen>,
    pub notice: Notice,
    /// Rises when anything on screen may have changed, but for a running game and the time.
    pub revision: u64,
    pub has_quit: bool,
    clock: Clock,
    /// Since a key last went down.
    idle_ticks: u32,
}

impl Arcade {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let kiosk = settings.is_kiosk();
        let shared = Shared {
            title: Title::new(&settings),
            settings,
            shelf: Shelf::new(!kiosk),
            keyboard: Keyboard::new(),
            rng: fastrand::Rng::with_seed(seed),
            last_initials: None,
        };
        let screen = if kiosk {
            Screen::Attract(Attract::new())
        } else {
            Screen::Title
        };
        Self {
            shared,
            screen,
            beneath: None,
            notice: Notice::default(),
            revision: 0,
            has_quit: false,
            clock: Clock::new(),
            idle_ticks: 0,
        }
    }

    pub fn key_down(&mut self, key: Key) {
        let press = Press::new(key.canonical(), &self.shared.settings);
        if self.shared.keyboard.press(press) {
            self.idle_ticks = 0;
            self.act(press);
        }
    }

    fn act(&mut self, press: Press) {
        let was_in_play = self.screen.is_in_play();
        if let Some(go) = self.screen.key(press, &mut self.shared) {
            self.go(go);
        }
        // In play, the game's events say whether a key changed anything.
        self.revision += u64::from(!(was_in_play && self.screen.is_in_play()));
    }

    pub fn key_up(&mut self, key: Key) {
        self.shared.keyboard.release(key.canonical());
        self.follow_releases();
    }

    fn follow_releases(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.follow_releases(&self.shared.keyboard);
        }
    }

    pub fn focus_lost(&mut self) {
        self.shared.keyboard.release_all();
        self.follow_releases();
        // A kiosk has no pause screen, which would offer a way out.
        if !self.shared.settings.is_kiosk() {
            self.pause();
        }
    }

    fn pause(&mut self) {
        self.revision += 1;
        if let Screen::Play(play) = &mut self.screen {
            play.pause(&mut self.shared);
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.ticks_due(elapsed) {
            self.tick();
        }
    }

    fn tick(&mut self) {
        let kiosk = self.shared.settings.is_kiosk();
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if let Some(press) = self.shared.keyboard.tick(kiosk)
            && self.screen.takes_repeats()
        {
            self.act(press);
        }
        self.follow_releases();
        if let Some(go) = self.screen.tick(&mut self.shared) {
            self.go(go);
        }
        if kiosk {
            self.mind_the_kiosk();
        }
        self.revision += u64::from(self.notice.tick());
    }

    pub fn sleep_time(&self) -> Duration {
        let tick = self.clock.until(1);
        match self.screen {
            Screen::Attract(_) => self.clock.until(UNATTENDED_SLEEP_TICKS),
            _ if self.idle_ticks < ALERT_TICKS => tick.min(ALERT_SLEEP),
            Screen::Viewer(_) | Screen::Demo(_) => tick,
            _ if self.screen.is_in_play() => tick,
            _ => self.clock.until(UNATTENDED_SLEEP_TICKS),
        }
    }

    pub fn go(&mut self, go: Go) {
        let shared = &mut self.shared;
        let next = match go {
            Go::Title => Screen::Title,
            Go::Back => self.beneath.take().unwrap_or(Screen::Title),
            Go::Play(mode) => {
                let recorder = Recorder::new(shared.deal(mode));
                Screen::Play(Box::new(Play::new(
                    recorder,
                    !shared.settings.has_chosen_seed(),
                )))
            }
            Go::Continue => {
                let Some(saved) = shared.shelf.saved.take() else {
                    return;
                };
                let mut play = Play::new(Recorder::resume(saved.replay), saved.ranked);
                play.pause(shared);
                Screen::Play(Box::new(play))
            }
            Go::Results(outcome) => match mem::replace(&mut self.screen, Screen::Title) {
                Screen::Play(play) => {
                    Screen::Results(Box::new(Results::new(*play, outcome, shared)))
                }
                other => other,
            },
            Go::Scores(mode) => Screen::Scores(ScoreList::new(mode, shared)),
            Go::Settings => Screen::Settings(SettingsMenu::default()),
            Go::Help => Screen::Help,
            Go::Watch(replay) => Screen::Viewer(Box::new(Viewer::new(*replay))),
            Go::Demo(mode) => Screen::Demo(Box::new(Demo::new(shared.deal(mode)))),
            Go::Attract => {
                (shared.title, shared.last_initials) = (Title::new(&shared.settings), None);
                Screen::Attract(Attract::new())
            }
            Go::Quit => {
                if shared.settings.is_kiosk() {
                    self.end_game();
                } else {
                    self.pause();
                }
                self.has_quit = true;
                return;
            }
        };
        let last = mem::replace(&mut self.screen, next);
        let returns = matches!(
            (&last, &self.screen),
            (Screen::Scores(_) | Screen::Results(_), Screen::Viewer(_))
        );
        self.beneath = returns.then_some(last);
        self.shared.keyboard.stop_repeating();
        self.revision += 1;
    }

    /// A game in progress ends where it stands, and its score is kept.
    fn end_game(&mut self) {
        self.go(Go::Results(Outcome::Ended));
    }

    pub fn poll(&mut self) -> Option<Request> {
        // The save is written out here, not when it falls due, so that a tick allocates nothing.
        if let Screen::Play(play) = &mut self.screen {
            play.save_if_due(&mut self.shared);
        }
        self.shared.shelf.poll()
    }

    pub fn finish(&mut self, request: Request, worked: bool) {
        let noticed = self.notice.report(&request, worked);
        // An autosave changes nothing on screen, and a blit is dear.
        self.revision +=
            u64::from(noticed || !self.screen.is_in_play() || request.name() == shelf::SCORES);

        let had_save = self.shared.shelf.saved.is_some();
        let replay = self.shared.shelf.finish(request, worked);
        if !had_save && self.shared.shelf.saved.is_some() {
            self.shared.title.offer_to_continue();
        }
        if let (Some(replay), Screen::Scores(_)) = (replay, &self.screen) {
            self.go(Go::Watch(Box::new(replay)));
        }
    }

    /// Clockwise quarter turns of the whole picture.
    pub fn quarters(&self) -> u8 {
        (self.shared.settings.number(Setting::Rotate) / 90) as u8
    }
}
