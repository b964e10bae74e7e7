//! Windows' scan codes as our keys. They name places, so letters are those of a US keyboard.

use crate::host::keycode;
use tetraframe::Key;

/// Up to here, scan codes are Linux's key codes.
const F12: u16 = 0x58;

/// Bit 8 of `code` marks an extended key.
pub fn translate(code: u16) -> Key {
    match code {
        0x045 => Key::Pause,
        0..=F12 => keycode::translate(code),
        0x11c => Key::Enter,
        0x11d => Key::RightCtrl,
        0x138 => Key::RightAlt,
        0x147 => Key::Home,
        0x148 => Key::Up,
        0x149 => Key::PageUp,
        0x14b => Key::Left,
        0x14d => Key::Right,
        0x14f => Key::End,
        0x150 => Key::Down,
        0x151 => Key::PageDown,
        0x152 => Key::Insert,
        0x153 => Key::Delete,
        _ => Key::Other,
    }
}
