//! One keyboard, joystick or gamepad.

use super::buttons::{self, BTN_C, Numbering, PAD_BUTTONS};
use super::controls::{Axis, Controls, STEERING_AXES, Stroke};
use super::sys::{self, EVENT_BYTES, EVENT_TIME_BYTES, KEY_CNT, KeyBits};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use tetraframe::Key;

pub const EV_SYN: u16 = 0;
pub const EV_KEY: u16 = 1;
pub const EV_ABS: u16 = 3;
pub const SYN_DROPPED: u16 = 3;
pub const ABS_GAS: u16 = 0x09;
const AUTO_REPEAT: i32 = 2;

/// Which devices the game takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// Pads alone, which other programs can still read.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    SharedPads,
    /// Keyboards too, and nobody else hears any of them.
    Everything,
}

pub struct Device {
    file: File,
    controls: Controls,
    pub is_pad: bool,
    pub is_unplugged: bool,
}

impl Device {
    /// `None` for one that is not claimed, such as a mouse or a power button.
    pub fn open(path: &Path, claim: Claim) -> io::Result<Option<Self>> {
        // A window has no business with keyboards, and closing a device again is slow.
        if claim == Claim::SharedPads && listed_keys(path).is_some_and(|keys| !is_pad(&keys)) {
            return Ok(None);
        }
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(path)?;
        let keys = sys::keys_present(&file)?;
        let is_pad = is_pad(&keys);
        if claim == Claim::Everything && has_known_key(&keys) {
            sys::grab(&file)?;
        } else if !is_pad {
            return Ok(None);
        }

        // A keyboard's touchpad has axes too, and is no stick.
        let codes = STEERING_AXES.iter().filter(|_| is_pad);
        let axes = codes.filter_map(|&code| axis(&file, code)).collect();
        // Hardly any pad has a real C button. Those made for Android list one and still keep to
        // the places; they are known by a trigger that is called a gas pedal.
        let numbering = if keys.has(BTN_C) && axis(&file, ABS_GAS).is_none() {
            Numbering::InOrder
        } else {
            Numbering::ByPlace
        };
        Ok(Some(Self {
            file,
            controls: Controls::new(numbering, axes),
            is_pad,
            is_unplugged: false,
        }))
    }

    pub fn fd(&self) -> RawFd {
        self.file.as_raw_fd()
    }

    /// What has happened since the last call.
    pub fn read(&mut self) -> impl Iterator<Item = Stroke> {
        if self.read_events().is_err() {
            self.is_unplugged = true;
            self.controls.release_all();
        }
        self.controls.strokes.drain(..)
    }

    fn read_events(&mut self) -> io::Result<()> {
        let mut buffer = [0; 64 * EVENT_BYTES];
        let mut has_lost_events = false;
        loop {
            let len = match self.file.read(&mut buffer) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(fault) if fault.kind() == ErrorKind::WouldBlock => break,
                read => read?,
            };
            for event in buffer[..len].chunks_exact(EVENT_BYTES) {
                let fields = &event[EVENT_TIME_BYTES..];
                let kind = u16::from_ne_bytes([fields[0], fields[1]]);
                let code = u16::from_ne_bytes([fields[2], fields[3]]);
                let value = i32::from_ne_bytes([fields[4], fields[5], fields[6], fields[7]]);
                match kind {
                    EV_KEY if value != AUTO_REPEAT => self.controls.set_button(code, value != 0),
                    EV_ABS => self.controls.set_axis(code, value),
                    EV_SYN if code == SYN_DROPPED => has_lost_events = true,
                    _ => {}
                }
            }
        }
        // Only now, so that no older event undoes what the kernel says is so.
        if has_lost_events {
            self.read_state()?;
        }
        Ok(())
    }

    fn read_state(&mut self) -> io::Result<()> {
        let down = sys::keys_down(&self.file)?;
        for code in 0..KEY_CNT {
            self.controls.set_button(code, down.has(code));
        }
        for axis in self.controls.axes.clone() {
            let value = sys::axis_info(&self.file, axis.code)?.value;
            self.controls.set_axis(axis.code, value);
        }
        Ok(())
    }
}

fn is_pad(keys: &KeyBits) -> bool {
    PAD_BUTTONS.into_iter().any(|code| keys.has(code))
}

fn has_known_key(keys: &KeyBits) -> bool {
    let is_known = |code| buttons::translate(code, Numbering::InOrder) != Key::Other;
    (0..KEY_CNT).any(|code| keys.has(code) && is_known(code))
}

fn axis(file: &File, code: u16) -> Option<Axis> {
    let info = sys::axis_info(file, code).ok()?;
    (info.minimum < info.maximum).then_some(Axis {
        code,
        minimum: info.minimum,
        maximum: info.maximum,
    })
}

/// The keys that sysfs says a device has: words in hexadecimal, the highest first.
fn listed_keys(path: &Path) -> Option<KeyBits> {
    let folder = Path::new("/sys/class/input").join(path.file_name()?);
    let text = fs::read_to_string(folder.join("device/capabilities/key")).ok()?;
    let mut keys = KeyBits::default();
    for (word, digits) in keys.0.iter_mut().zip(text.split_ascii_whitespace().rev()) {
        *word = libc::c_ulong::from_str_radix(digits, 16).ok()?;
    }
    Some(keys)
}
