//! Linux's input devices as they come and go, for the window and the console alike.

#[cfg(test)]
mod abi_test;
mod axis;
mod decoder;
mod device;
mod hotplug;
mod layout;
pub mod sys;
mod touch;

pub use device::Claim;

use device::InputDevice;
use hotplug::Hotplug;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::os::fd::RawFd;
use std::os::unix::fs::DirEntryExt;
use std::time::Duration;
use tetraframe::App;

pub const FOLDER: &str = "/dev/input";

/// Devices are known by their inodes, since a new device may take an old one's name.
pub struct InputDevices {
    claim: Claim,
    hotplug: Hotplug,
    plugged: BTreeMap<u64, InputDevice>,
    /// The devices that are of no use to the game.
    ignored: BTreeSet<u64>,
    /// The app knows each device by a number from 1 up. The window's keyboard is 0.
    last_number: u32,
    /// Whether a touch screen has come that the app has not been told of.
    has_new_touch_screen: bool,
}

impl InputDevices {
    /// It has no devices until the first [`scan`](Self::scan).
    pub fn new(claim: Claim) -> Self {
        Self {
            claim,
            hotplug: Hotplug::new(),
            plugged: BTreeMap::new(),
            ignored: BTreeSet::new(),
            last_number: 0,
            has_new_touch_screen: false,
        }
    }

    /// The pads, for a window.
    #[cfg(feature = "window")]
    pub fn shared_pads() -> Self {
        let mut pads = Self::new(Claim::SharedPads);
        // On a desktop most devices may not be opened, which is not worth a warning.
        let _ = pads.scan();
        pads
    }

    #[cfg(feature = "console")]
    pub fn is_empty(&self) -> bool {
        self.plugged.is_empty()
    }

    /// The files that become readable when there is something to [`read`](Self::read).
    pub fn files(&self) -> impl Iterator<Item = RawFd> {
        let devices = self.plugged.values().map(InputDevice::fd);
        devices.chain(self.hotplug.fd())
    }

    /// The time until a [`read`](Self::read) is due even if the files stay quiet.
    pub fn until_due(&self) -> Duration {
        self.hotplug.until_scan()
    }

    /// Opens the devices that are new. If one cannot be opened, it returns why, and the next scan
    /// tries again.
    pub fn scan(&mut self) -> Option<io::Error> {
        let mut fault = None;
        let ignored_before = std::mem::take(&mut self.ignored);
        for entry in std::fs::read_dir(FOLDER).ok()?.flatten() {
            let inode = entry.ino();
            let is_evdev = entry.file_name().to_string_lossy().starts_with("event");
            if !is_evdev || self.plugged.contains_key(&inode) {
                continue;
            }
            if ignored_before.contains(&inode) {
                self.ignored.insert(inode);
                continue;
            }
            match InputDevice::open(&entry.path(), self.claim, self.last_number + 1) {
                Ok(Some(device)) => {
                    self.has_new_touch_screen |= device.is_touch_screen();
                    self.last_number += 1;
                    self.plugged.insert(inode, device);
                }
                Ok(None) => {
                    // A window gets a touch screen's touches from the window system, as a mouse's.
                    self.has_new_touch_screen |= device::is_listed_as_screen(&entry.path());
                    self.ignored.insert(inode);
                }
                Err(cause) => {
                    // The kernel does not report when another program lets go of a device.
                    if cause.kind() == ErrorKind::ResourceBusy {
                        self.hotplug.scan_again_soon();
                    }
                    fault = Some(cause);
                }
            }
        }
        fault
    }

    /// Passes on what has happened, and says whether anything was pressed. Without the focus,
    /// presses are meant for another program.
    pub fn read(&mut self, app: &mut App, has_focus: bool) -> bool {
        if self.hotplug.take_news() {
            self.scan();
        }
        // Only a kiosk is told: a laptop may have a touch screen too, but its player uses the keys.
        if std::mem::take(&mut self.has_new_touch_screen) && app.is_kiosk() {
            app.touch_screen_connected();
        }
        let mut was_pressed = false;
        for device in self.plugged.values_mut() {
            was_pressed |= device.pass_on(app, has_focus);
        }
        self.plugged.retain(|_, device| !device.is_unplugged);
        was_pressed
    }
}
