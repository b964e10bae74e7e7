//! Linux's key codes as our keys. X and Windows number keys much the same way.
//!
//! Codes name places, so letters are those of a US keyboard.

use tetraframe::Key;

pub fn translate(code: u16) -> Key {
    // The keys of one row have codes that follow each other.
    let in_row = |first: u16, row: &[u8]| Key::Char(row[usize::from(code - first)].into());
    let on_numpad = |first: u16, digit: u8| Key::Numpad(digit + (code - first) as u8);
    match code {
        2..=13 => in_row(2, b"1234567890-="),
        16..=27 => in_row(16, b"qwertyuiop[]"),
        30..=41 => in_row(30, b"asdfghjkl;'`"),
        43..=53 => in_row(43, b"\\zxcvbnm,./"),
        71..=73 => on_numpad(71, 7),
        75..=77 => on_numpad(75, 4),
        79..=81 => on_numpad(79, 1),
        82 => Key::Numpad(0),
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
        87 => Key::F(11),
        88 => Key::F(12),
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
        _ => Key::Other,
    }
}

/// Windows' scan codes are Linux's key codes as far as F12. Bit 8 marks an extended key.
#[cfg(windows)]
pub fn from_scan_code(code: u16) -> Key {
    const F12: u16 = 0x58;
    match code {
        0x045 => Key::Pause,
        0..=F12 => translate(code),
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
