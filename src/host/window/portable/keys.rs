//! minifb's keys as ours.

use minifb::Key as Theirs;
use tetraframe::Key;

/// These two are in the order of minifb's own variants, which the test below holds them to.
const DIGITS_AND_LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const MARKS: &[u8] = b"'`\\,=[-.];/";

pub fn translate(key: Theirs) -> Key {
    let place_in = |first: Theirs, last: Theirs| {
        let is_within = (first..=last).contains(&key);
        is_within.then(|| key as u8 - first as u8)
    };
    if let Some(index) = place_in(Theirs::Key0, Theirs::Z) {
        Key::Char(DIGITS_AND_LETTERS[usize::from(index)].into())
    } else if let Some(index) = place_in(Theirs::Apostrophe, Theirs::Slash) {
        Key::Char(MARKS[usize::from(index)].into())
    } else if let Some(index) = place_in(Theirs::F1, Theirs::F12) {
        Key::F(index + 1)
    } else if let Some(digit) = place_in(Theirs::NumPad0, Theirs::NumPad9) {
        Key::Numpad(digit)
    } else {
        named(key)
    }
}

fn named(key: Theirs) -> Key {
    match key {
        Theirs::Left => Key::Left,
        Theirs::Right => Key::Right,
        Theirs::Up => Key::Up,
        Theirs::Down => Key::Down,
        Theirs::Enter | Theirs::NumPadEnter => Key::Enter,
        Theirs::Escape => Key::Escape,
        Theirs::Space => Key::Space,
        Theirs::Tab => Key::Tab,
        Theirs::Backspace => Key::Backspace,
        Theirs::Insert => Key::Insert,
        Theirs::Delete => Key::Delete,
        Theirs::Home => Key::Home,
        Theirs::End => Key::End,
        Theirs::PageUp => Key::PageUp,
        Theirs::PageDown => Key::PageDown,
        Theirs::Pause => Key::Pause,
        Theirs::LeftShift => Key::LeftShift,
        Theirs::RightShift => Key::RightShift,
        Theirs::LeftCtrl => Key::LeftCtrl,
        Theirs::RightCtrl => Key::RightCtrl,
        Theirs::LeftAlt => Key::LeftAlt,
        Theirs::RightAlt => Key::RightAlt,
        _ => Key::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runs_of_keys_are_in_the_order_assumed() {
        let theirs = [
            Theirs::Key9,
            Theirs::A,
            Theirs::Z,
            Theirs::Apostrophe,
            Theirs::Backquote,
            Theirs::Backslash,
            Theirs::Comma,
            Theirs::Equal,
            Theirs::LeftBracket,
            Theirs::Minus,
            Theirs::Period,
            Theirs::RightBracket,
            Theirs::Semicolon,
            Theirs::Slash,
        ];
        assert!(
            theirs
                .map(translate)
                .into_iter()
                .eq("9az'`\\,=[-.];/".chars().map(Key::Char))
        );
        assert_eq!(
            [Theirs::F12, Theirs::NumPad7, Theirs::F13].map(translate),
            [Key::F(12), Key::Numpad(7), Key::Other]
        );
    }
}
