//! Linux's input devices as they come and go, for the window and the console alike.

#[cfg(test)]
mod abi_test;
mod axis;
mod buttons;
mod controls;
mod device;
mod hotplug;
mod sys;
mod sysfs;
#[cfg(feature = "console")]
mod touch;

pub use device::Claim;

use controls::Stroke;
use device::Device;
use hotplug::Hotplug;
use std::io::{self, ErrorKind};
use std::os::fd::RawFd;
use std::os::unix::fs::DirEntryExt;
use std::time::Duration;
use tetraframe::App;

pub const FOLDER: &str = "/dev/input";

struct Plugged {
    device: Device,
    /// A new device may take an old one's name, but not its inode.
    inode: u64,
    /// What the app knows it by; 0 is the window's keyboard.
    number: u32,
    is_announced: bool,
}

pub struct Devices {
    claim: Claim,
    hotplug: Hotplug,
    plugged: Vec<Plugged>,
    /// The inodes of those that are of no use to the game.
    ignored: Vec<u64>,
    last_number: u32,
    /// Whether one has come that the app is yet to hear of.
    has_new_touch_screen: bool,
}

impl Devices {
    /// It has none until the first [`scan`](Self::scan).
    pub fn new(claim: Claim) -> Self {
        Self {
            claim,
            hotplug: Hotplug::new(),
            plugged: Vec::new(),
            ignored: Vec::new(),
            last_number: 0,
            has_new_touch_screen: false,
        }
    }

    #[cfg(feature = "console")]
    pub fn is_empty(&self) -> bool {
        self.plugged.is_empty()
    }

    /// What to sleep on.
    pub fn files(&self) -> impl Iterator<Item = RawFd> {
        let devices = self.plugged.iter().map(|plugged| plugged.device.fd());
        devices.chain(self.hotplug.fd())
    }

    /// How long it can do without a [`read`](Self::read), if its files stay quiet.
    pub fn until_look(&self) -> Duration {
        self.hotplug.until_look()
    }

    /// Opens the devices that are new. Returns why one could not be, if so; it is tried again.
    pub fn scan(&mut self) -> Option<io::Error> {
        let mut fault = None;
        let ignored_before = std::mem::take(&mut self.ignored);
        for entry in std::fs::read_dir(FOLDER).ok()?.flatten() {
            let (inode, path) = (entry.ino(), entry.path());
            let is_evdev = entry.file_name().as_encoded_bytes().starts_with(b"event");
            if !is_evdev || self.plugged.iter().any(|plugged| plugged.inode == inode) {
                continue;
            }
            if ignored_before.contains(&inode) {
                self.ignored.push(inode);
                continue;
            }
            match Device::open(&path, self.claim) {
                Ok(Some(device)) => self.add(device, inode),
                Ok(None) => {
                    // Its touches come through the window system, which passes them off as a mouse.
                    self.has_new_touch_screen |= sysfs::is_touch_screen(&path);
                    self.ignored.push(inode);
                }
                Err(cause) => {
                    // Nothing tells when another program lets go of a device.
                    if cause.kind() == ErrorKind::ResourceBusy {
                        self.hotplug.look_again_soon();
                    }
                    fault = Some(cause);
                }
            }
        }
        fault
    }

    fn add(&mut self, device: Device, inode: u64) {
        self.has_new_touch_screen |= device.is_touch_screen();
        self.last_number += 1;
        self.plugged.push(Plugged {
            device,
            inode,
            number: self.last_number,
            is_announced: false,
        });
    }

    /// Passes on what has happened; without the focus, presses are meant for another program.
    /// Says whether anything was pressed.
    pub fn read(&mut self, app: &mut App, has_focus: bool) -> bool {
        if self.hotplug.take_news() {
            self.scan();
        }
        // A laptop may have one too, but its player is at the keys.
        if std::mem::take(&mut self.has_new_touch_screen) && app.is_kiosk() {
            app.touch_screen_connected();
        }
        let mut was_pressed = false;
        for plugged in &mut self.plugged {
            if plugged.device.is_pad && !plugged.is_announced {
                app.pad_connected(plugged.number);
                plugged.is_announced = true;
            }
            for stroke in plugged.device.read() {
                match stroke {
                    Stroke::Down(key) if has_focus => {
                        app.device_key_down(plugged.number, key);
                        was_pressed = true;
                    }
                    Stroke::Down(_) => {}
                    Stroke::Up(key) => app.device_key_up(plugged.number, key),
                }
            }
            #[cfg(feature = "console")]
            plugged.device.pass_on_touches(app, plugged.number);
            if plugged.device.is_pad && plugged.device.is_unplugged {
                app.pad_disconnected(plugged.number);
            }
        }
        self.plugged.retain(|plugged| !plugged.device.is_unplugged);
        was_pressed
    }
}
