//! minifb's keys as ours.

use minifb::Key as Theirs;
use tetraframe::Key;

pub fn translate(key: Theirs) -> Key {
    let within = |first: Theirs, last: Theirs| {
        (first..=last)
            .contains(&key)
            .then(|| key as u8 - first as u8)
    };
    let typed =
        within(Theirs::Key0, Theirs::Z).and_then(|digit| char::from_digit(digit.into(), 36));
    let marks = within(Theirs::Apostrophe, Theirs::Slash)
        .map(|index| b"'`\\,=[-.];/"[usize::from(index)].into());
    let function = within(Theirs::F1, Theirs::F12).map(|index| Key::F(index + 1));
    let numpad = within(Theirs::NumPad0, Theirs::NumPad9).map(Key::Numpad);
    typed
        .or(marks)
        .map(Key::Char)
        .or(function)
        .or(numpad)
        .unwrap_or(match key {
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
        })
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
