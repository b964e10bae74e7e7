//! One keyboard, joystick, gamepad or touch screen.

use super::decoder::KeyDecoder;
use super::layout::{Layout, PAD_BUTTONS};
use super::sys::{
    self, Bits, EV_ABS, EV_KEY, EV_SYN, EVENT_BYTES, INPUT_PROP_DIRECT, InputEvent, KEY_CNT,
    SYN_DROPPED, SYN_REPORT,
};
use super::touch::TouchScreen;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use tetraframe::{App, Key};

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

pub struct InputDevice {
    file: File,
    /// What the app knows it by.
    number: u32,
    decoder: KeyDecoder,
    touch_screen: Option<TouchScreen>,
    is_pad: bool,
    is_announced: bool,
    pub is_unplugged: bool,
}

impl InputDevice {
    /// `None` for one that is not claimed, such as a mouse or a power button.
    pub fn open(path: &Path, claim: Claim, number: u32) -> io::Result<Option<Self>> {
        // A window must not open keyboards, and closing a device again is slow, so it asks sysfs.
        if claim == Claim::SharedPads
            && listed_bits(path, "capabilities/key").is_some_and(|keys| !has_pad_button(&keys))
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
            decoder: KeyDecoder::new(&file, &keys, is_pad)?,
            touch_screen: match claim {
                Claim::Everything { picture_px } if !is_pad => {
                    TouchScreen::open(&file, &keys, picture_px)
                }
                _ => None,
            },
            file,
            number,
            is_pad,
            is_announced: false,
            is_unplugged: false,
        };
        if claim != Claim::SharedPads && (has_known_key(&keys) || device.is_touch_screen()) {
            sys::grab(&device.file)?;
        } else if !is_pad {
            return Ok(None);
        }
        Ok(Some(device))
    }

    pub fn is_touch_screen(&self) -> bool {
        self.touch_screen.is_some()
    }

    pub fn fd(&self) -> RawFd {
        self.file.as_raw_fd()
    }

    /// Tells the app what has happened since the last call, and says whether anything was pressed.
    pub fn pass_on(&mut self, app: &mut App, has_focus: bool) -> bool {
        if self.is_pad && !self.is_announced {
            app.pad_connected(self.number);
            self.is_announced = true;
        }
        if self.read_events().is_err() {
            self.is_unplugged = true;
            self.decoder.controls.release_all();
            if let Some(screen) = &mut self.touch_screen {
                screen.unplug();
            }
        }
        let was_pressed = self.decoder.controls.pass_on(app, self.number, has_focus);
        if let Some(screen) = &mut self.touch_screen {
            screen.pass_on(&self.file, app, self.number);
        }
        if self.is_pad && self.is_unplugged {
            app.pad_disconnected(self.number);
        } else if self.is_unplugged {
            app.device_failed("a keyboard or touch screen was pulled out");
        }
        was_pressed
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
                let event = InputEvent::from_bytes(bytes);
                let InputEvent { kind, code, value } = event;
                match kind {
                    EV_KEY if value != AUTO_REPEAT => self.decoder.set_button(code, value != 0),
                    EV_ABS => self.decoder.set_axis(code, value),
                    EV_SYN if code == SYN_DROPPED => has_lost_events = true,
                    EV_SYN if code == SYN_REPORT && !has_lost_events => self.decoder.end_report(),
                    _ => {}
                }
                // After a loss, nothing says which finger the values are for.
                if !has_lost_events && let Some(screen) = &mut self.touch_screen {
                    screen.hear(event);
                }
            }
        }
        // The kernel's state is read only once the queue is empty, so that no older event undoes it.
        if has_lost_events {
            self.read_state()?;
        }
        Ok(())
    }

    fn read_state(&mut self) -> io::Result<()> {
        self.decoder.catch_up(&self.file)?;
        if let Some(screen) = &mut self.touch_screen {
            screen.catch_up(&self.file)?;
        }
        Ok(())
    }
}

/// Whether sysfs says that a device is a touch screen.
pub fn is_listed_as_screen(device: &Path) -> bool {
    listed_bits(device, "properties").is_some_and(|bits| bits.has(INPUT_PROP_DIRECT))
}

/// An attribute in sysfs, which needs no opening of the device. It is hexadecimal words, highest first.
fn listed_bits(device: &Path, attribute: &str) -> Option<Bits> {
    let name = device.file_name()?.display();
    let text = fs::read_to_string(format!("/sys/class/input/{name}/device/{attribute}")).ok()?;
    let mut bits = Bits::default();
    for (word, digits) in bits.0.iter_mut().zip(text.split_whitespace().rev()) {
        *word = libc::c_ulong::from_str_radix(digits, 16).ok()?;
    }
    Some(bits)
}

fn has_pad_button(keys: &Bits) -> bool {
    PAD_BUTTONS.into_iter().any(|code| keys.has(code))
}

fn has_known_key(keys: &Bits) -> bool {
    let is_known = |code| Layout::InOrder.translate(code) != Key::Other;
    (0..KEY_CNT).any(|code| keys.has(code) && is_known(code))
}
