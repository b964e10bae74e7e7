//! The loop, which is the same for a window and the console.

use super::report::Failure;
use super::storage::Storage;
use super::store::Store;
use super::watchdog::Watchdog;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};
use tetraframe::App;

const DISK_POLL: Duration = Duration::from_micros(250);
/// How long the first frame waits for the scores and the save.
const START_PATIENCE: Duration = Duration::from_millis(200);

/// A screen and its keys.
pub trait Port {
    /// Passes on the keys and the focus, without waiting. Says whether the user or system asks to close.
    fn read(&mut self, app: &mut App) -> bool;
    /// Draws and shows the picture, if there is need.
    fn show(&mut self, app: &mut App) -> Result<(), Failure>;
}

pub fn run(app: &mut App, mut port: Box<dyn Port>, store: Store) -> Result<(), Failure> {
    let mut storage = Storage::new(store);
    let start = Instant::now();
    while storage.pump(app) && start.elapsed() < START_PATIENCE {
        sleep(DISK_POLL);
    }

    let mut watchdog = Watchdog::new();
    let mut last = Instant::now();
    let mut outcome = Ok(());
    while !app.has_quit() {
        let now = Instant::now();
        app.set_clock(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
        // Time first: the keys came after the ticks that were due.
        app.advance(now - std::mem::replace(&mut last, now));
        let closing = port.read(app);
        outcome = port.show(app);
        if closing || outcome.is_err() {
            app.quit();
        }
        storage.pump(app);
        watchdog.feed(now);
        sleep(app.sleep_time().saturating_sub(now.elapsed()));
    }
    // The screen is given back first, however slow the disk.
    drop(port);
    while storage.pump(app) {
        sleep(DISK_POLL);
    }
    outcome
}
