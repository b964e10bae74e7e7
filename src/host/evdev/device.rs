//! One keyboard, joystick, gamepad or touch screen.

use super::axis::Axis;
use super::buttons::{self, BTN_C, Numbering, PAD_BUTTONS};
use super::controls::{Controls, STEERING_AXES, Stroke};
use super::sys::{
    self, Bits, EV_ABS, EV_KEY, EV_SYN, EVENT_BYTES, Event, INPUT_PROP_DIRECT, KEY_CNT,
};
use super::sysfs;
#[cfg(feature = "console")]
use super::touch::TouchScreen;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use tetraframe::Key;

pub const SYN_DROPPED: u16 = 3;
pub const ABS_GAS: u16 = 0x09;
const AUTO_REPEAT: i32 = 2;

/// Which devices the game takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// Pads alone, which other programs can still read.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    SharedPads,
    /// Keyboards too, and touch screens over a picture of this size. Nobody else hears any of them.
    #[cfg_attr(not(feature = "console"), allow(dead_code))]
    Everything { picture_px: (usize, usize) },
}

pub struct Device {
    file: File,
    controls: Controls,
    #[cfg(feature = "console")]
    touch_screen: Option<TouchScreen>,
    pub is_pad: bool,
    pub is_unplugged: bool,
}

impl Device {
    /// `None` for one that is not claimed, such as a mouse or a power button.
    pub fn open(path: &Path, claim: Claim) -> io::Result<Option<Self>> {
        // A window has no business with keyboards, and closing a device again is slow.
        if claim == Claim::SharedPads
            && sysfs::keys(path).is_some_and(|keys| !has_pad_button(&keys))
        {
            return Ok(None);
        }
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(path)?;
        let keys = sys::keys_present(&file)?;
        let is_pad = has_pad_button(&keys) && !sys::properties(&file)?.has(INPUT_PROP_DIRECT);
        let device = Self {
            controls: controls_of(&file, &keys, is_pad),
            #[cfg(feature = "console")]
            touch_screen: match claim {
                Claim::Everything { picture_px } if !is_pad => {
                    TouchScreen::open(&file, &keys, picture_px)
                }
                _ => None,
            },
            file,
            is_pad,
            is_unplugged: false,
        };
        if claim != Claim::SharedPads && (has_known_key(&keys) || device.is_touch_screen()) {
            sys::grab(&device.file)?;
        } else if !is_pad {
            return Ok(None);
        }
        Ok(Some(device))
    }

    #[cfg(feature = "console")]
    pub fn is_touch_screen(&self) -> bool {
        self.touch_screen.is_some()
    }

    #[cfg(not(feature = "console"))]
    pub fn is_touch_screen(&self) -> bool {
        false
    }

    pub fn fd(&self) -> RawFd {
        self.file.as_raw_fd()
    }

    /// What has happened since the last call.
    pub fn read(&mut self) -> impl Iterator<Item = Stroke> {
        if self.read_events().is_err() {
            self.is_unplugged = true;
            self.controls.release_all();
            #[cfg(feature = "console")]
            if let Some(screen) = &mut self.touch_screen {
                screen.unplug();
            }
        }
        self.controls.strokes.drain(..)
    }

    /// Those that [`read`](Self::read) has found.
    #[cfg(feature = "console")]
    pub fn pass_on_touches(&mut self, app: &mut tetraframe::App, number: u32) {
        if let Some(screen) = &mut self.touch_screen {
            screen.pass_on(&self.file, app, number);
        }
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
            for bytes in buffer[..len].chunks_exact(EVENT_BYTES) {
                let event = Event::from_bytes(bytes);
                let Event { kind, code, value } = event;
                match kind {
                    EV_KEY if value != AUTO_REPEAT => self.controls.set_button(code, value != 0),
                    EV_ABS => self.controls.set_axis(code, value),
                    EV_SYN if code == SYN_DROPPED => has_lost_events = true,
                    _ => {}
                }
                // After a loss, nothing says which finger the values are for.
                #[cfg(feature = "console")]
                if !has_lost_events && let Some(screen) = &mut self.touch_screen {
                    screen.hear(event);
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
        #[cfg(feature = "console")]
        if let Some(screen) = &mut self.touch_screen {
            screen.catch_up(&self.file)?;
        }
        Ok(())
    }
}

fn has_pad_button(keys: &Bits) -> bool {
    PAD_BUTTONS.into_iter().any(|code| keys.has(code))
}

fn has_known_key(keys: &Bits) -> bool {
    let is_known = |code| buttons::translate(code, Numbering::InOrder) != Key::Other;
    (0..KEY_CNT).any(|code| keys.has(code) && is_known(code))
}

fn controls_of(file: &File, keys: &Bits, is_pad: bool) -> Controls {
    // A touch screen or a keyboard's touchpad has axes too, and is no stick.
    let mut axes = Vec::new();
    for code in STEERING_AXES {
        if is_pad && let Some(axis) = Axis::of(file, code) {
            axes.push(axis);
        }
    }
    // Hardly any pad has a real C button. Those made for Android list one and still keep to
    // the places; they are known by a trigger that is called a gas pedal.
    let numbering = if keys.has(BTN_C) && Axis::of(file, ABS_GAS).is_none() {
        Numbering::InOrder
    } else {
        Numbering::ByPlace
    };
    Controls::new(numbering, axes)
}
