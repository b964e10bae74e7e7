//! Every input device, as they come and go.

use super::device::Device;
use crate::host::report::{Failure, about, warn};
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirEntryExt;
use std::path::Path;
use std::time::{Duration, Instant};
use tetraframe::{App, Key};

const FOLDER: &str = "/dev/input";
const SCAN_GAP: Duration = Duration::from_millis(500);

pub struct Input {
    /// By inode, since a new device may take an old one's name. `None` is of no use to the game.
    known: Vec<(u64, Option<Device>)>,
    scanned: Instant,
    changes: Vec<(Key, bool)>,
}

impl Input {
    pub fn open() -> Result<Self, Failure> {
        let mut input = Self {
            known: Vec::new(),
            scanned: Instant::now(),
            changes: Vec::new(),
        };
        let fault = input.scan();
        if input.devices().next().is_none() {
            match fault {
                Some(fault) if fault.kind() == ErrorKind::PermissionDenied => {
                    return Err(Failure::Refused(about(
                        Path::new(FOLDER),
                        &"permission denied; add this user to the 'input' group",
                    )));
                }
                Some(fault) => warn(&format!(
                    "waiting for a keyboard or joystick that is free: {FOLDER}: {fault}"
                )),
                None => warn(
                    "no keyboard or joystick yet; plug one in, and check that the evdev module is loaded",
                ),
            }
        }
        Ok(input)
    }

    fn devices(&self) -> impl Iterator<Item = &Device> {
        self.known.iter().filter_map(|(_, device)| device.as_ref())
    }

    /// A device that fails is tried again next time: udev sets its permissions after it appears.
    fn scan(&mut self) -> Option<io::Error> {
        self.scanned = Instant::now();
        let (mut present, mut fault) = (Vec::new(), None);
        for entry in std::fs::read_dir(FOLDER)
            .ok()?
            .flatten()
            .filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"))
        {
            present.push(entry.ino());
            if self.known.iter().all(|&(inode, _)| inode != entry.ino()) {
                match Device::open(&entry.path()) {
                    Ok(device) => self.known.push((entry.ino(), device)),
                    Err(cause) => fault = Some(cause),
                }
            }
        }
        self.known
            .retain(|(inode, device)| device.is_some() || present.contains(inode));
        fault
    }

    pub fn read(&mut self, app: &mut App) {
        if self.scanned.elapsed() >= SCAN_GAP {
            self.scan();
        }
        for index in (0..self.known.len()).rev() {
            let (inode, Some(device)) = &mut self.known[index] else {
                continue;
            };
            let (inode, present) = (*inode, device.read(&mut self.changes));
            for (key, down) in self.changes.drain(..) {
                let held_elsewhere = |(other, device): &(u64, Option<Device>)| {
                    *other != inode
                        && device
                            .as_ref()
                            .is_some_and(|device| device.controls.holds(key))
                };
                if down {
                    app.key_down(key);
                } else if !self.known.iter().any(held_elsewhere) {
                    app.key_up(key);
                }
            }
            if !present {
                self.known.remove(index);
            }
        }
    }
}
