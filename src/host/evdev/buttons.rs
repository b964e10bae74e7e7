//! A pad's button codes as our keys.

use crate::host::keycode;
use std::ops::Range;
use tetraframe::Key;

pub const BTN_TRIGGER: u16 = 0x120;
pub const BTN_SOUTH: u16 = 0x130;
pub const BTN_C: u16 = 0x132;
pub const BTN_START: u16 = 0x13b;
pub const BTN_DIGI: u16 = 0x140;
pub const BTN_DPAD_UP: u16 = 0x220;
pub const BTN_DPAD_DOWN: u16 = 0x221;
pub const BTN_DPAD_LEFT: u16 = 0x222;
pub const BTN_DPAD_RIGHT: u16 = 0x223;
/// The Xbox driver puts some d-pads on these.
pub const BTN_TRIGGER_HAPPY1: u16 = 0x2c0;
pub const BTN_TRIGGER_HAPPY2: u16 = 0x2c1;
pub const BTN_TRIGGER_HAPPY3: u16 = 0x2c2;
pub const BTN_TRIGGER_HAPPY4: u16 = 0x2c3;
/// The buttons of a joystick, then those of a gamepad.
pub const PAD_BUTTONS: Range<u16> = BTN_TRIGGER..BTN_DIGI;

/// Our numbers for the codes from `BTN_SOUTH` on: south, east, C, north, west, Z, the shoulders, the
/// triggers and select. They make the four face buttons 1 to 4.
const NUMBERS_BY_PLACE: [u8; 11] = [1, 2, 11, 4, 3, 12, 5, 6, 7, 8, 9];

/// How a gamepad's codes were given out.
#[derive(Clone, Copy)]
pub enum Numbering {
    /// By where each button is, which a driver that knows the pad can tell.
    ByPlace,
    /// One after another, as the generic HID driver does.
    InOrder,
}

pub fn translate(code: u16, numbering: Numbering) -> Key {
    let counted_from = |first: u16| Key::Pad((code - first) as u8 + 1);
    match (code, numbering) {
        (BTN_START, _) => Key::PadStart,
        (BTN_TRIGGER..BTN_SOUTH, _) => counted_from(BTN_TRIGGER),
        (BTN_SOUTH..BTN_DIGI, Numbering::InOrder) => counted_from(BTN_SOUTH),
        (BTN_SOUTH..BTN_START, Numbering::ByPlace) => {
            Key::Pad(NUMBERS_BY_PLACE[usize::from(code - BTN_SOUTH)])
        }
        (BTN_DPAD_LEFT | BTN_TRIGGER_HAPPY1, _) => Key::Left,
        (BTN_DPAD_RIGHT | BTN_TRIGGER_HAPPY2, _) => Key::Right,
        (BTN_DPAD_UP | BTN_TRIGGER_HAPPY3, _) => Key::Up,
        (BTN_DPAD_DOWN | BTN_TRIGGER_HAPPY4, _) => Key::Down,
        _ => keycode::translate(code),
    }
}
