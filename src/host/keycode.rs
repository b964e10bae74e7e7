//! Linux's key codes as our keys. X and Windows number keys much the same way.
//!
//! Codes name places, so letters are those of a US keyboard.

use tetraframe::Key;

/// What each code from 0 types, with a space for the codes that are something else.
const TYPED: &[u8] =
    b"  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./                 789 456 1230";
const FIRST_NUMPAD_CODE: u16 = 71;

pub fn translate(code: u16) -> Key {
    match TYPED.get(usize::from(code)) {
        None | Some(b' ') => named(code),
        Some(digit) if code >= FIRST_NUMPAD_CODE => Key::Numpad(digit - b'0'),
        Some(&typed) => Key::Char(typed.into()),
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
