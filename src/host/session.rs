//! The loop, which is the same for a window and the console.

use super::disk::Disk;
use super::outlet::Outlet;
use super::report::{self, Failure};
use super::sound::Speaker;
use super::system;
use super::watchdog::Watchdog;
use super::worker::Worker;
use std::time::{Duration, Instant, SystemTime};
use tetraframe::App;

/// How long the first frame waits for the scores and the saves.
const START_PATIENCE: Duration = Duration::from_millis(200);

/// A screen and its input devices: a window, or the console.
pub trait Port {
    /// Passes on the input that has come, without waiting.
    fn read(&mut self, app: &mut App);
    /// Draws and shows what has changed.
    fn show(&mut self, app: &mut App) -> Result<(), Failure>;
    /// Sleeps until input comes, [`system::wake`] is called or `limit` has passed. It may end sooner.
    fn wait(&mut self, app: &App, limit: Duration) -> Result<(), Failure>;
}

pub fn run(app: &mut App, mut port: Box<dyn Port>, disk: &Disk) -> Result<(), Failure> {
    let mut worker = Worker::start(disk, app.is_kiosk())?;
    worker.serve_for(app, START_PATIENCE);

    let mut speaker = Speaker::new(app);
    let mut events = report::events();
    let played = play(app, port.as_mut(), &mut worker, &mut speaker, &mut events);
    if let Err(failure) = &played {
        app.device_failed(&failure.to_string());
    }
    if !app.has_quit() {
        app.quit();
    }
    // The screen is given back first, so that a slow disk does not keep it.
    drop(port);
    let stored = worker.close(app);
    tell(app, &mut events);
    played.and(stored)
}

fn tell(app: &mut App, events: &mut Outlet) {
    while let Some(line) = app.next_report() {
        events.send(line);
    }
}

fn play(
    app: &mut App,
    port: &mut dyn Port,
    worker: &mut Worker,
    speaker: &mut Speaker,
    events: &mut Outlet,
) -> Result<(), Failure> {
    let mut watchdog = Watchdog::new();
    let mut last_wake = Instant::now();
    loop {
        let now = Instant::now();
        app.set_clock(local_time());
        // Time comes before input, because the keys that woke the loop came after the ticks now due.
        app.catch_up(now - last_wake);
        last_wake = now;

        // The flag is read before the input, so that every key pressed before a signal still counts.
        let must_stop = system::is_asked_to_stop();
        port.read(app);
        if must_stop || app.has_quit() {
            return Ok(());
        }
        worker.serve_for(app, Duration::ZERO);
        port.show(app)?;
        speaker.hear(app);
        tell(app, events);
        app.think();

        let until_feeding = watchdog.feed(now);
        let until_change = app.until_change().unwrap_or(Duration::MAX);
        let limit = until_change.min(until_feeding);
        port.wait(app, limit.saturating_sub(now.elapsed()))?;
    }
}

/// The time since 1970 began on the player's own clock.
pub fn local_time() -> Duration {
    let utc = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let offset_seconds = system::utc_offset_seconds();
    Duration::from_secs(utc.as_secs().saturating_add_signed(offset_seconds))
}
