//! Names keys by the layout in use, and by their place on a US keyboard where that gives no name.

use crate::host::keycode;
use tetraframe::Key;
use x11_dl::keysym::*;

/// An X key code is Linux's plus this.
const CODE_OFFSET: u8 = 8;
/// The marks that have names, which are those of a US keyboard unshifted.
const MARKS: &[u8] = b"'`\\,=[]-.;/";

/// What each key was called when it went down: the layout may change before it comes up.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(u8, Key)>,
}

impl Keyboard {
    /// `None` for the system's key repeat.
    pub fn press(&mut self, code: u8, symbol: u32) -> Option<Key> {
        if self.held.iter().any(|held| held.0 == code) {
            return None;
        }
        let by_place = || keycode::translate(code.saturating_sub(CODE_OFFSET).into());
        let key = by_symbol(symbol).unwrap_or_else(by_place);
        self.held.push((code, key));
        Some(key)
    }

    pub fn release(&mut self, code: u8) -> Option<Key> {
        let index = self.held.iter().position(|held| held.0 == code)?;
        Some(self.held.remove(index).1)
    }

    pub fn release_all(&mut self) -> impl Iterator<Item = Key> {
        self.held.drain(..).map(|(_, key)| key)
    }

    pub fn holds_alt(&self) -> bool {
        let is_alt = |key| matches!(key, Key::LeftAlt | Key::RightAlt);
        self.held.iter().any(|held| is_alt(held.1))
    }
}

#[allow(non_upper_case_globals, reason = "they are X's names")]
fn by_symbol(symbol: u32) -> Option<Key> {
    // The symbols of ASCII characters are their codes.
    if let Ok(typed) = u8::try_from(symbol)
        && (typed.is_ascii_alphanumeric() || MARKS.contains(&typed))
    {
        return Some(Key::Char(typed.into()));
    }
    let key = match symbol {
        XK_Left => Key::Left,
        XK_Right => Key::Right,
        XK_Up => Key::Up,
        XK_Down => Key::Down,
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_space => Key::Space,
        XK_Tab => Key::Tab,
        XK_BackSpace => Key::Backspace,
        XK_Insert => Key::Insert,
        XK_Delete => Key::Delete,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_Page_Up => Key::PageUp,
        XK_Page_Down => Key::PageDown,
        XK_Pause => Key::Pause,
        XK_Shift_L => Key::LeftShift,
        XK_Shift_R => Key::RightShift,
        XK_Control_L => Key::LeftCtrl,
        XK_Control_R => Key::RightCtrl,
        XK_Alt_L => Key::LeftAlt,
        XK_Alt_R => Key::RightAlt,
        XK_F1..=XK_F12 => Key::F((symbol - XK_F1) as u8 + 1),
        XK_KP_0..=XK_KP_9 => Key::Numpad((symbol - XK_KP_0) as u8),
        _ => return None,
    };
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where a US keyboard has Z, and 7 on its number pad.
    const Z_PLACE: u8 = 52;
    const NUMPAD_7_PLACE: u8 = 79;

    #[test]
    fn a_key_has_its_layouts_name_or_else_its_us_name() {
        for (code, symbol, expected) in [
            (Z_PLACE, XK_y, Key::Char('y')),
            (Z_PLACE, XK_Escape, Key::Escape),
            (Z_PLACE, XK_Cyrillic_ya, Key::Char('z')),
            (Z_PLACE, XK_ampersand, Key::Char('z')),
            (NUMPAD_7_PLACE, XK_KP_Home, Key::Numpad(7)),
            (u8::MAX, XK_Print, Key::Other),
        ] {
            assert_eq!(Keyboard::default().press(code, symbol), Some(expected));
        }
    }

    #[test]
    fn a_key_keeps_its_name_while_it_is_held() {
        let mut keyboard = Keyboard::default();
        keyboard.press(Z_PLACE, XK_z);
        assert_eq!(keyboard.press(Z_PLACE, XK_y), None);
        assert_eq!(keyboard.release(Z_PLACE), Some(Key::Char('z')));
        assert_eq!(keyboard.release(Z_PLACE), None);
    }
}
