//! The thin front that a host drives.

mod files;
mod pictures;
mod pointer;
mod scores;
mod stack;
mod timestep;

pub use scores::HighScore;

use crate::blocks::DEFAULT_CELL_PX;
use crate::clock::soonest;
use crate::config::{Setting, Settings};
use crate::error::{Error, error};
use crate::game::{Game, Mode, Rules, Setup, seconds};
use crate::input::{Hand, Hit, KEYBOARD, Key};
use crate::play::{Rival, Round};
use crate::raster::{Canvas, Rect};
use crate::replay::Replay;
use crate::screens::{demo, join, learn, play, viewer};
use crate::storage::{Moment, Reason, Request, names};
use crate::ui::{AppEvent, Command, FaultKind, Input, Role, Screen, Services, Start};
use crate::view;
use crate::view::display::{self, Display};
use alloc::string::{String, ToString};
use alloc::{boxed::Box, format, vec::Vec};
use core::{fmt, mem, time::Duration};
use stack::ScreenStack;
use timestep::Timestep;

/// After a stall or a suspend, the rest of the time is forgotten.
const MAX_LATE_TICKS: u32 = 6;
/// For this long after a key, a host that polls reads the keys much faster than the tick.
const ALERT_TICKS: u32 = seconds(4);
const ALERT_SLEEP: Duration = Duration::from_micros(1500);
/// With nobody at the keys, 20 frames a second are smooth enough.
const UNATTENDED_SLEEP_TICKS: u32 = 3;
/// On a screen up to this high, a first window has cells of the usual size.
const USUAL_SCREEN_PX: usize = 1440;
/// On a higher one it takes as much of the screen as it does of one this high.
const REFERENCE_SCREEN_PX: usize = 1080;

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
    /// These two are boxed to spare a microcontroller's stack.
    stack: Box<ScreenStack>,
    pub(crate) display: Box<Display>,
    timestep: Timestep,
    /// The size of the canvas last drawn.
    canvas_size: (usize, usize),
}

impl App {
    /// Opens on the title, or a kiosk's attract cycle. `seed` deals the games, so vary it, as by the
    /// clock. Otherwise two games may open alike and, where games are saved, only the better is ranked.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            stack: Box::new(ScreenStack::new(Services::new(settings, seed))),
            display: Box::new(Display::new()),
            timestep: Timestep::new(),
            canvas_size: (0, 0),
        }
    }

    /// Starts a game, as the title menu would. Here and in [`demo`](Self::demo) and
    /// [`watch`](Self::watch), a game in progress is saved or, in a kiosk, ranked.
    ///
    /// `versus` is against the level of the `bot` setting or, with none, against a friend. `puzzle`
    /// opens the lessons.
    pub fn play(&mut self, mode: Mode) {
        if Rules::of(mode).is_puzzle() {
            return self.show(learn::open);
        }
        self.show(|services| {
            let start = match services.settings.bot() {
                _ if !Rules::of(mode).has_rival => Start::Game(services.offers().setup(mode)),
                Some(level) => Start::Match(Rival::Bot(level)),
                None if services.hand() == Hand::Finger && !services.seats_two() => {
                    Start::Match(Rival::Bot(join::FIRST_BOT))
                }
                None => return join::open(services),
            };
            play::open(start, services)
        });
    }

    /// Starts exactly this game, with its seed, handling and any position, and so does each restart.
    /// As in a [`challenge`](Self::challenge), it ranks in its seed's own top ten or, if it has rows,
    /// pieces or a hold, in none.
    ///
    /// # Errors
    /// As for [`Game::new`]; or the mode is `versus`, which [`play`](Self::play) starts.
    pub fn start(&mut self, setup: &Setup) -> Result<(), Error> {
        setup.check()?;
        if setup.rules().has_rival {
            return Err(error!("a set-up has one player; App::play starts a match"));
        }
        self.show(|services| play::open(Start::Exact(setup.clone()), services));
        Ok(())
    }

    /// Starts from a replay's header, with the player's own handling. If it has input, that plays
    /// beside them as a race or, in a puzzle, is the solution that they may ask for.
    pub fn challenge(&mut self, replay: Replay) {
        self.show(|services| play::open(Start::Challenge(Box::new(replay)), services));
    }

    /// Starts the game that everyone has on the date of [`set_clock`](Self::set_clock).
    pub fn daily(&mut self) {
        self.challenge(self.stack.services.offers().daily());
    }

    /// Shows the game playing itself.
    pub fn demo(&mut self, mode: Mode) {
        self.show(|services| demo::open(mode, services));
    }

    /// Opens a replay in the viewer.
    pub fn watch(&mut self, replay: Replay) {
        self.show(|_| viewer::open(replay));
    }

    /// A host's call counts as a visitor's key.
    fn show(&mut self, open: impl FnOnce(&mut Services) -> Box<dyn Screen>) {
        self.stack.services.idle.restart();
        self.stack.show_alone(Reason::Ended, open);
    }

    /// A key went down. It acts at once; the system's key repeat is ignored.
    pub fn key_down(&mut self, key: Key) {
        self.device_key_down(KEYBOARD, key);
    }

    /// A key came up.
    pub fn key_up(&mut self, key: Key) {
        self.device_key_up(KEYBOARD, key);
    }

    /// A key went down on one of several keyboards and pads, which you number as you like.
    /// [`key_down`](Self::key_down) is device 0. A key that sticks on one still works on the others.
    pub fn device_key_down(&mut self, device: u32, key: Key) {
        self.stack.key_down(device, key);
    }

    /// A key came up on that device.
    pub fn device_key_up(&mut self, device: u32, key: Key) {
        self.stack.release(device, key.canonical());
    }

    /// This device is a pad, and is plugged in.
    pub fn pad_connected(&mut self, device: u32) {
        self.stack.services.devices.plug_in(device);
        self.stack.send(Input::Updated);
    }

    /// A pad was pulled out: releases its keys and, except in a kiosk, pauses.
    pub fn pad_disconnected(&mut self, device: u32) {
        self.stack.services.devices.pull_out(device);
        self.stack.interrupt();
        self.device_failed("a pad or joystick was pulled out");
    }

    /// Any other device has gone or failed, such as the sound card. It is [reported](Self::next_report),
    /// and shown to a kiosk's staff.
    pub fn device_failed(&mut self, message: &str) {
        let services = &mut self.stack.services;
        services
            .reports
            .fault(FaultKind::Device, message.into(), services.storage.now());
    }

    /// A finger or the mouse's button went down on this pixel of the canvas last drawn. Give each
    /// finger that is down an `id` of its own.
    pub fn pointer_down(&mut self, id: u32, x: i32, y: i32) {
        self.stack.pointer_down(id, self.hit(x, y));
    }

    /// It moved, perhaps off the canvas. One that is not down hovers.
    pub fn pointer_move(&mut self, id: u32, x: i32, y: i32) {
        self.stack.pointer_move(id, self.hit(x, y));
    }

    /// It came up here.
    pub fn pointer_up(&mut self, id: u32, x: i32, y: i32) {
        self.stack.pointer_up(id, self.hit(x, y));
    }

    fn hit(&self, x: i32, y: i32) -> Hit {
        let mut hit = self.display.shown.hit(x, y);
        hit.target
            .take_if(|target| self.stack.is_picture_stale && target.is_numbered());
        hit
    }

    /// The mouse's wheel turned. A positive number is down.
    pub fn wheel(&mut self, notches: i32) {
        self.stack.wheel(notches);
    }

    /// There is a touch screen, so prompts speak of it before anyone has touched it.
    pub fn touch_screen_connected(&mut self) {
        self.stack.services.pointers.set_touch(true);
        self.stack.send(Input::Updated);
    }

    /// Keys now go elsewhere: releases them all and, except in a kiosk, pauses.
    pub fn focus_lost(&mut self) {
        self.stack.services.devices.held.release_all();
        self.stack.services.pointers.clear();
        self.stack.interrupt();
    }

    /// Runs the ticks that are due, at 60 a second. After a stall it catches up six at most.
    pub fn advance(&mut self, elapsed: Duration) {
        let due = self.timestep.ticks_due(elapsed);
        self.run(due.min(MAX_LATE_TICKS));
    }

    /// As [`advance`](Self::advance), for a host that sleeps as [`until_change`](Self::until_change)
    /// allows: only what is slept beyond that counts as a stall. Call it first on waking.
    pub fn catch_up(&mut self, elapsed: Duration) {
        let mut due = self.timestep.ticks_due(elapsed);
        if due > MAX_LATE_TICKS {
            due = due.min(self.ticks_to_change().unwrap_or(0) + MAX_LATE_TICKS);
        }
        self.run(due);
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.stack.tick();
        }
    }

    /// Does the bot's work for the next tick now. Call it once the picture is shown, and no key waits
    /// for the bot. If you never do, the tick does that work, and the game is the same.
    pub fn think(&mut self) {
        self.stack.top.screen.think();
    }

    /// How long to sleep before the next [`advance`](Self::advance): under 2 ms while someone is at
    /// the keys, up to 50 ms while nobody is. A loop with a fixed rate may ignore it.
    pub fn sleep_time(&self) -> Duration {
        let tick = self.timestep.until(1);
        let is_alert = self.stack.services.idle.ticks() < ALERT_TICKS;
        match self.stack.status().role {
            Role::Attract => self.timestep.until(UNATTENDED_SLEEP_TICKS),
            _ if is_alert => tick.min(ALERT_SLEEP),
            Role::Play | Role::Replay | Role::Demo => tick,
            Role::Menu => self.timestep.until(UNATTENDED_SLEEP_TICKS),
        }
    }

    /// For a host that input can wake: with no input, nothing new is to be drawn, heard or stored for
    /// this long. `None` is for ever. Ask last before sleeping, and then [`catch_up`](Self::catch_up).
    pub fn until_change(&self) -> Option<Duration> {
        Some(self.timestep.until(self.ticks_to_change()?))
    }

    fn ticks_to_change(&self) -> Option<u32> {
        match self.stack.ticks_to_change() {
            Some(1) => Some(1),
            ticks => soonest([ticks, self.display.ticks_to_change(&*self.stack)]),
        }
    }

    /// The wall clock, as the time since 1970 began. It dates scores and plays, picks the daily game, and ends a
    /// kiosk's day: add your time zone's offset, or the dates are those of UTC.
    pub fn set_clock(&mut self, since_epoch: Duration) {
        if self
            .stack
            .services
            .storage
            .set_clock(Moment(since_epoch.as_secs()))
        {
            self.stack.send(Input::Updated);
        }
    }

    /// The oldest thing that has happened and has not been read. Each comes once and in order,
    /// whatever your frame rate. The attract cycle has none.
    ///
    /// The latest 512 are kept; until the first call, only the latest 32.
    ///
    /// ```
    /// # use tetraframe::{App, AppEvent, Event, Key, Mode, Settings};
    /// let mut app = App::new(Settings::default(), 7);
    /// app.play(Mode::Classic);
    /// app.key_down(Key::Space);
    /// let mut locks = 0;
    /// while let Some(event) = app.next_event() {
    ///     match event {
    ///         AppEvent::Game { event: Event::Locked(_), .. } => locks += 1,
    ///         AppEvent::Finished(game) => println!("{} points", game.stats().score()),
    ///         _ => {}
    ///     }
    /// }
    /// assert_eq!(locks, 1);
    /// ```
    pub fn next_event(&mut self) -> Option<AppEvent> {
        self.stack.services.events.pop()
    }

    /// With `events = on`, the oldest thing that an operator's script has yet to be told, as one line of
    /// JSON with no line break. Ask once a frame, since its `time` is that of the call. The latest 64 are kept.
    ///
    /// ```
    /// # use tetraframe::{App, Mode, Settings};
    /// let mut app = App::new(Settings::default(), 7);
    /// app.set("events", "on")?;
    /// app.play(Mode::Dig);
    /// let line = app.next_report().unwrap();
    /// assert_eq!(line, r#"{"event":"started","time":"1970-01-01T00:00:00","mode":"dig"}"#);
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn next_report(&mut self) -> Option<String> {
        let services = &mut self.stack.services;
        services.reports.pop(services.storage.now())
    }

    /// Whether the picture may differ from the one last drawn.
    pub fn changed(&self) -> bool {
        self.display.has_changed(&*self.stack)
    }

    /// Paints the whole canvas, at the largest size that fits. 320x240 or 240x320 is enough.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.display.forget();
        self.draw_changes(canvas);
    }

    /// Paints only what has changed, and returns where: a few rectangles that do not overlap, or none.
    ///
    /// The canvas must still hold all of the picture last drawn. On one of another size, all is painted.
    pub fn draw_changes(&mut self, canvas: &mut Canvas<'_>) -> &[Rect] {
        // A phone that is turned would seem to fling the finger that is on it.
        let is_resized = mem::replace(&mut self.canvas_size, canvas.size()) != canvas.size();
        if is_resized && self.stack.services.pointers.is_steering() {
            self.focus_lost();
        }
        self.stack.is_picture_stale = false;
        self.display.draw(&*self.stack, canvas)
    }

    /// Where a picture of this size has changed since it was last drawn or asked about. It is for a
    /// host that holds no whole picture: [`draw`](Self::draw) each [`Canvas::strip`] that these touch.
    ///
    /// ```
    /// # use tetraframe::{App, Canvas, Settings};
    /// # let mut app = App::new(Settings::default(), 7);
    /// let changes = app.changes(320, 240).to_vec();
    /// let mut rows = [0; 320 * 16];
    /// for top in (0..240).step_by(16) {
    ///     if changes.iter().any(|it| it.y() < top + 16 && top < it.y() + it.height()) {
    ///         app.draw(&mut Canvas::strip(&mut rows, 320, 240, top)?);
    ///         // Send `rows` to the display here.
    ///     }
    /// }
    /// assert!(app.changes(320, 240).is_empty());
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn changes(&mut self, width: usize, height: usize) -> &[Rect] {
        match Canvas::strip(&mut [], width, height, 0) {
            Ok(mut nothing) => self.draw_changes(&mut nothing),
            Err(_) => &[],
        }
    }

    /// The canvas on which every mode has cells of the `cell` setting: 520x480 by default.
    pub fn preferred_size(&self) -> (usize, usize) {
        self.size_for(view::cell_px(&self.stack.services.settings))
    }

    /// The same for a first window on a screen of this height. Unless `cell` is set, it is larger on a
    /// screen over 1440 px high.
    pub fn preferred_size_on(&self, screen_height_px: usize) -> (usize, usize) {
        if self.stack.services.settings.is_given(Setting::Cell)
            || screen_height_px <= USUAL_SCREEN_PX
        {
            return self.preferred_size();
        }
        // Text grows in whole steps, one for every 10 px of a cell.
        let half_steps = (2 * screen_height_px).div_ceil(REFERENCE_SCREEN_PX);
        self.size_for(DEFAULT_CELL_PX * half_steps / 2)
    }

    /// How wide the screen that is up would like a canvas of this height to be, if it needs more room
    /// than a game alone. A match or a race does. A host that sizes its own window can follow this.
    pub fn wanted_width(&self, height: usize) -> Option<usize> {
        let (is_turned, _) = display::turned(&self.stack.services.settings, (false, true));
        (self.rival().is_some() && !is_turned).then(|| view::layout::match_width(height))
    }

    fn size_for(&self, cell_px: usize) -> (usize, usize) {
        let boards = Mode::ALL
            .iter()
            .map(|&mode| self.stack.services.settings.setup(mode).size);
        let largest = boards
            .chain(self.game().map(Game::size))
            .fold((0, 0), |most, size| {
                (size.0.max(most.0), size.1.max(most.1))
            });
        display::turned(
            &self.stack.services.settings,
            view::size_for(largest, cell_px),
        )
    }

    /// A setting's value in force, as [`set`](Self::set) takes it. `None` if there is no such
    /// setting, or it is left to the game. The mute key is no setting: [`AppEvent::Volume`] tells of it.
    pub fn get(&self, name: &str) -> Option<String> {
        Some(
            self.stack
                .services
                .settings
                .get(Setting::from_name(name)?)?
                .to_string(),
        )
    }

    /// Whether the config file, a flag or the player has given a setting, so that it is no mere default.
    pub fn is_set(&self, name: &str) -> bool {
        Setting::from_name(name)
            .is_some_and(|setting| self.stack.services.settings.is_given(setting))
    }

    /// Changes a setting as [`Settings::set`] does, so it is not stored. One that shapes a game,
    /// such as `level` or `das`, applies from the next game, and any other at once. So does handling,
    /// in practice.
    ///
    /// ```
    /// # use tetraframe::{App, Settings};
    /// let mut app = App::new(Settings::default(), 7);
    /// app.set("volume", "20")?;
    /// assert_eq!(app.get("volume").unwrap(), "20");
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    ///
    /// # Errors
    /// As there; or it is a language that the app lacks; or it is `kiosk`, `scoreboard`, `recording`,
    /// `phrases`, `font` or `logo`, which are fixed at the start.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        self.stack.services.set(name, Some(value))?;
        self.stack.send(Input::Updated);
        Ok(())
    }

    /// Takes a `set` back, so that the config file or the default holds again.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn unset(&mut self, name: &str) -> Result<(), Error> {
        self.stack.services.set(name, None)?;
        self.stack.send(Input::Updated);
        Ok(())
    }

    /// What [`Settings::check`] says of the settings in force, for after a [`set`](Self::set).
    pub fn check(&self) -> Vec<Error> {
        self.stack.services.settings.check()
    }

    /// The code of the language on screen, such as `de`.
    pub fn language(&self) -> &str {
        self.stack.services.languages.code()
    }

    /// The `title` setting, for your window. It holds no control character.
    pub fn title(&self) -> &str {
        self.stack.services.settings.title()
    }

    /// Whether the settings ask for the whole screen, with the pointer hidden. F11 and the settings
    /// screen change the answer.
    pub fn wants_fullscreen(&self) -> bool {
        self.stack.services.wants_fullscreen()
    }

    /// Whether it runs unattended. A host then keeps the screen awake, hides the pointer and does not
    /// let a visitor close the window.
    pub fn is_kiosk(&self) -> bool {
        self.stack.services.policy.is_unattended
    }

    /// The game being played, just finished, replayed or demonstrated. The attract cycle's is not one.
    /// Of a match, it is the first seat's.
    pub fn game(&self) -> Option<&Game> {
        self.stack.status().round.map(Round::game)
    }

    /// The second seat's game in a match, or the recording's in a race.
    pub fn rival(&self) -> Option<&Game> {
        Some(self.stack.status().rival()?.game())
    }

    /// Whether a kiosk is in its attract cycle, so that nobody is playing.
    pub fn is_attracting(&self) -> bool {
        self.stack.status().role == Role::Attract
    }

    /// The next piece of storage work; see [`Request`]. With no storage, never call it: scores then
    /// last as long as the `App`.
    pub fn poll(&mut self) -> Option<Request> {
        if mem::take(&mut self.stack.services.is_save_due) {
            self.stack.send(Input::Save);
        }
        self.stack.services.storage.poll()
    }

    /// From now on, also asks for each game to be stored under [`Request::RECORDING`], as it is paused,
    /// left or finished.
    pub fn record_games(&mut self) {
        self.stack.services.storage.records = true;
    }

    /// Takes a request back, in the order they were given. `worked` is false if the read or any
    /// change failed. The player is then told once and the game plays on; the work comes again with
    /// the next thing to be stored, and after [`quit`](Self::quit).
    pub fn finish(&mut self, request: Request, worked: bool) {
        let failure = (!worked).then(|| format!("{} cannot be read or written", request.name()));
        self.take_back(request, failure);
    }

    /// Takes back a request that failed, with a message for the [report](Self::next_report) of it.
    pub fn finish_failed(&mut self, request: Request, message: &str) {
        self.take_back(request, Some(message.into()));
    }

    /// A request has been out for too long, as on a network share that is away. That is
    /// [reported](Self::next_report), and a scoreboard says so until the scores have been read again.
    pub fn storage_stalled(&mut self) {
        let (services, trouble) = (&mut self.stack.services, "storage does not answer".into());
        services
            .reports
            .follow_storage(names::SCORES, Some(trouble), services.storage.now());
    }

    fn take_back(&mut self, request: Request, failure: Option<String>) {
        let (services, name, worked) =
            (&mut self.stack.services, request.name(), failure.is_none());
        let trouble = failure.or_else(|| Some(format!("{name}: {}", request.warning()?)));
        services
            .reports
            .follow_storage(name, trouble, services.storage.now());
        services.notice.report(&request, worked);
        let input = match services.storage.finish(request, worked) {
            Some(replay) => Input::Loaded(replay),
            None => Input::Updated,
        };
        self.stack.send(input);
    }

    /// Takes back a request that failed because storage is not allowed at all, as a browser may decide.
    /// The player is told that, and not that the disk is full.
    pub fn finish_blocked(&mut self, request: Request) {
        self.stack.services.notice.is_blocked = true;
        self.finish_failed(request, "storage is blocked");
    }

    /// Whether every score, save and setting that was to be stored has been. If you serve
    /// [`poll`](Self::poll), ask before you exit.
    pub fn is_stored(&self) -> bool {
        self.stack.services.storage.is_stored()
    }

    /// Quits as the menu does, saving a game in progress. Call it when the window closes.
    pub fn quit(&mut self) {
        self.stack.run(Command::Quit);
    }

    /// Whether to stop. Serve [`poll`](Self::poll) until it is empty first.
    pub fn has_quit(&self) -> bool {
        self.stack.has_quit
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App")
            .field("game", &self.game())
            .finish_non_exhaustive()
    }
}
