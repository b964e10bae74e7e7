//! Says when to look for new devices.

use super::sys;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::time::{Duration, Instant};

const SCAN_GAP: Duration = Duration::from_secs(1);

pub struct Hotplug {
    /// `None` if the user has run out of inotify instances.
    watcher: Option<File>,
    /// When to scan even if the watcher reports nothing.
    next_scan: Option<Instant>,
}

impl Hotplug {
    pub fn new() -> Self {
        let mut hotplug = Self {
            watcher: sys::new_watcher().ok(),
            next_scan: None,
        };
        hotplug.watch();
        hotplug
    }

    pub fn fd(&self) -> Option<RawFd> {
        self.watcher.as_ref().map(File::as_raw_fd)
    }

    pub fn until_scan(&self) -> Duration {
        match self.next_scan {
            Some(time) => time.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    /// Asks for a scan after a change that inotify cannot report.
    pub fn scan_again_soon(&mut self) {
        self.next_scan = Some(Instant::now() + SCAN_GAP);
    }

    /// Whether anything may have changed since the last call.
    pub fn take_news(&mut self) -> bool {
        let mut has_news = self.until_scan().is_zero();
        if let Some(watcher) = &mut self.watcher {
            // Room for an event with the longest file name.
            while let Ok(1..) = watcher.read(&mut [0; 512]) {
                has_news = true;
            }
        }
        if has_news {
            self.watch();
        }
        has_news
    }

    fn watch(&mut self) {
        self.next_scan = None;
        if self.add_watches().is_err() {
            self.scan_again_soon();
        }
    }

    fn add_watches(&self) -> io::Result<()> {
        let watcher = self.watcher.as_ref().ok_or(ErrorKind::Unsupported)?;
        // The folder itself comes and goes with the first and last device.
        sys::watch(watcher, c"/dev", libc::IN_CREATE)?;
        // udev sets a device's permissions a moment after it appears.
        match sys::watch(watcher, c"/dev/input", libc::IN_CREATE | libc::IN_ATTRIB) {
            Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(()),
            watched => watched,
        }
    }
}
