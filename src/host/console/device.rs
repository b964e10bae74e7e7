//! One evdev keyboard, joystick or gamepad.

use super::keymap::{self, PAD_BUTTONS};
use super::sys::{self, EVENT_BYTES, EVENT_TIME_BYTES, Switch};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use tetraframe::Key;

pub const EV_SYN: u16 = 0;
pub const EV_KEY: u16 = 1;
pub const EV_ABS: u16 = 3;
pub const SYN_DROPPED: u16 = 3;
/// The stick's x and y, then the hat's.
pub const AXES: [u8; 4] = [0x00, 0x01, 0x10, 0x11];
const DIRECTIONS: [[Key; 2]; 2] = [[Key::Left, Key::Right], [Key::Up, Key::Down]];
const AUTO_REPEAT: i32 = 2;
/// Percent of the way from the middle to the end. They differ so that a worn stick does not chatter.
const PUSHED_PERCENT: i64 = 50;
const RELEASED_PERCENT: i64 = 35;

pub struct Device {
    file: File,
    pub controls: Controls,
}

/// Turns events into presses and releases.
#[derive(Default)]
pub struct Controls {
    /// The least and greatest value of each of [`AXES`]; equal if there is none.
    ranges: [(i64, i64); 4],
    /// What is down, by the event type and code that holds it.
    held: Vec<((u16, u16), Key)>,
}

impl Device {
    /// `None` for a mouse, a power button or the like, which are left to the system.
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options()
            .read(true)
            .custom_flags(libc::O_NONBLOCK)
            .open(path)?;
        let bits = sys::key_bits(&file)?;
        let has = |code: &u16| {
            bits[usize::from(*code) / libc::c_ulong::BITS as usize]
                >> (u32::from(*code) % libc::c_ulong::BITS)
                & 1
                == 1
        };
        if !(0..=keymap::BTN_DPAD_UP)
            .filter(has)
            .any(|code| keymap::translate(code) != Key::Other)
        {
            return Ok(None);
        }
        // The grab ends when the file closes, however the game ends.
        sys::set(&file, Switch::Grab, 1)?;
        // A keyboard's touchpad has axes too, and is no stick.
        let is_pad = PAD_BUTTONS.into_iter().any(|code| has(&code));
        let range = |axis| {
            sys::axis_info(&file, axis)
                .ok()
                .filter(|_| is_pad)
                .map_or((0, 0), |info| (info[1].into(), info[2].into()))
        };
        Ok(Some(Self {
            controls: Controls {
                ranges: AXES.map(range),
                held: Vec::new(),
            },
            file,
        }))
    }

    /// Adds what has happened to `changes`. Says whether the device is still there.
    pub fn read(&mut self, changes: &mut Vec<(Key, bool)>) -> bool {
        let mut buffer = [0; 64 * EVENT_BYTES];
        loop {
            match self.file.read(&mut buffer) {
                Ok(len @ 1..) => {
                    for event in buffer[..len].chunks_exact(EVENT_BYTES) {
                        let &[t0, t1, c0, c1, v0, v1, v2, v3] = &event[EVENT_TIME_BYTES..] else {
                            continue;
                        };
                        self.controls.event(
                            u16::from_ne_bytes([t0, t1]),
                            u16::from_ne_bytes([c0, c1]),
                            i32::from_ne_bytes([v0, v1, v2, v3]),
                            changes,
                        );
                    }
                }
                Err(fault)
                    if matches!(fault.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    return true;
                }
                _ => {
                    self.controls.release_all(changes);
                    return false;
                }
            }
        }
    }
}

impl Controls {
    pub fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|&(_, held)| held == key)
    }

    fn release_all(&mut self, changes: &mut Vec<(Key, bool)>) {
        changes.extend(self.held.drain(..).map(|(_, key)| (key, false)));
    }

    fn event(&mut self, kind: u16, code: u16, value: i32, changes: &mut Vec<(Key, bool)>) {
        let place = self
            .held
            .iter()
            .position(|&(source, _)| source == (kind, code));
        let before = place.map(|place| self.held[place].1);
        let after = match (kind, AXES.iter().position(|&axis| u16::from(axis) == code)) {
            (EV_KEY, _) if value != AUTO_REPEAT => (value != 0).then(|| keymap::translate(code)),
            (EV_ABS, Some(axis)) => {
                let (min, max) = self.ranges[axis];
                let percent = (100 * (2 * i64::from(value) - min - max))
                    .checked_div(max - min)
                    .unwrap_or(0);
                let key = DIRECTIONS[axis % 2][usize::from(percent > 0)];
                (percent.abs()
                    >= if before == Some(key) {
                        RELEASED_PERCENT
                    } else {
                        PUSHED_PERCENT
                    })
                .then_some(key)
            }
            // Events were lost, perhaps a release among them.
            (EV_SYN, _) if code == SYN_DROPPED => return self.release_all(changes),
            _ => return,
        };
        if before == after {
            return;
        }
        if let Some((_, key)) = place.map(|place| self.held.remove(place))
            && !self.holds(key)
        {
            changes.push((key, false));
        }
        if let Some(key) = after {
            self.held.push(((kind, code), key));
            changes.push((key, true));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(events: &[(u16, u16, i32)]) -> Vec<(Key, bool)> {
        let mut controls = Controls {
            ranges: [(0, 255), (0, 0), (-1, 1), (-1, 1)],
            held: Vec::new(),
        };
        let mut changes = Vec::new();
        events
            .iter()
            .for_each(|&(kind, code, value)| controls.event(kind, code, value, &mut changes));
        changes
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let seen = changes(&[127, 62, 66, 60, 70, 127, 255, 0].map(|value| (EV_ABS, 0, value)));
        assert_eq!(
            seen,
            [
                (Key::Left, true),
                (Key::Left, false),
                (Key::Right, true),
                (Key::Right, false),
                (Key::Left, true)
            ]
        );
    }

    #[test]
    fn the_hat_steers_and_a_missing_axis_does_not() {
        assert_eq!(
            changes(&[(EV_ABS, 1, 900), (EV_ABS, 0x11, 1), (EV_ABS, 0x11, 0)]),
            [(Key::Down, true), (Key::Down, false)]
        );
    }

    #[test]
    fn repeats_are_ignored_and_lost_events_release_everything() {
        let seen = changes(&[
            (EV_KEY, 0x130, 1),
            (EV_KEY, 0x130, AUTO_REPEAT),
            (EV_SYN, SYN_DROPPED, 0),
        ]);
        assert_eq!(seen, [(Key::Pad(1), true), (Key::Pad(1), false)]);
    }
}
