//! evdev's key codes as our keys. Codes name places, so letters are those of a US keyboard.

use tetraframe::Key;

pub const BTN_TRIGGER: u16 = 0x120;
pub const BTN_SOUTH: u16 = 0x130;
pub const BTN_START: u16 = 0x13b;
pub const BTN_DPAD_UP: u16 = 0x220;
/// The buttons of a joystick, then those of a gamepad.
pub const PAD_BUTTONS: std::ops::Range<u16> = BTN_TRIGGER..BTN_SOUTH + 16;

/// What each code from 0 types, with a space for the codes that are something else.
const TYPED: &[u8] =
    b"  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./                 789 456 1230";
const FIRST_NUMPAD_CODE: u16 = 71;
/// South, east, C, north, west, Z, the shoulders, the triggers and select: the face buttons first.
const GAMEPAD_NUMBERS: [u8; 11] = [1, 2, 11, 4, 3, 12, 5, 6, 7, 8, 9];

pub fn translate(code: u16) -> Key {
    match (code, TYPED.get(usize::from(code))) {
        (FIRST_NUMPAD_CODE.., Some(digit @ b'0'..=b'9')) => Key::Numpad(digit - b'0'),
        (_, Some(&typed)) if typed != b' ' => Key::Char(typed.into()),
        _ => named(code),
    }
}

fn named(code: u16) -> Key {
    match code {
        1 => Key::Escape,
        14 => Key::Backspace,
        15 => Key::Tab,
        28 | 96 => Key::Enter,
        29 => Key::LeftCtrl,
        42 => Key::LeftShift,
        54 => Key::RightShift,
        56 => Key::LeftAlt,
        57 => Key::Space,
        59..=68 => Key::F(code as u8 - 58),
        87..=88 => Key::F(code as u8 - 76),
        97 => Key::RightCtrl,
        100 => Key::RightAlt,
        102 => Key::Home,
        103 => Key::Up,
        104 => Key::PageUp,
        105 => Key::Left,
        106 => Key::Right,
        107 => Key::End,
        108 => Key::Down,
        109 => Key::PageDown,
        110 => Key::Insert,
        111 => Key::Delete,
        119 => Key::Pause,
        BTN_TRIGGER..BTN_SOUTH => Key::Pad((code - BTN_TRIGGER) as u8 + 1),
        BTN_SOUTH..BTN_START => Key::Pad(GAMEPAD_NUMBERS[usize::from(code - BTN_SOUTH)]),
        BTN_START => Key::PadStart,
        BTN_DPAD_UP..=0x223 => {
            [Key::Up, Key::Down, Key::Left, Key::Right][usize::from(code - BTN_DPAD_UP)]
        }
        _ => Key::Other,
    }
}
