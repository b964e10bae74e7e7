//! Turns one device's buttons and axes into presses and releases.

use super::axis::{ABS_X, ABS_Y, Axis};
use super::buttons::{self, Numbering};
use tetraframe::Key;

pub const ABS_HAT0X: u16 = 0x10;
pub const ABS_HAT0Y: u16 = 0x11;
pub const STEERING_AXES: [u16; 4] = [ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y];

/// Percent of the way from the middle to the end. They differ so that a worn stick does not chatter.
const PUSHED_PERCENT: i64 = 50;
const RELEASED_PERCENT: i64 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down(Key),
    Up(Key),
}

fn direction(axis: u16, percent: i64) -> Key {
    match axis {
        ABS_X | ABS_HAT0X if percent < 0 => Key::Left,
        ABS_X | ABS_HAT0X => Key::Right,
        _ if percent < 0 => Key::Up,
        _ => Key::Down,
    }
}

/// What holds a key down, by its code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Button(u16),
    Axis(u16),
}

pub struct KeyDecoder {
    numbering: Numbering,
    pub axes: Vec<Axis>,
    /// A key is down while anything holds it: a stick and a hat may both point left.
    held: Vec<(Holder, Key)>,
    /// What has happened, for the owner to take.
    pub strokes: Vec<Stroke>,
}

impl KeyDecoder {
    pub fn new(numbering: Numbering, axes: Vec<Axis>) -> Self {
        Self {
            numbering,
            axes,
            held: Vec::new(),
            strokes: Vec::new(),
        }
    }

    pub fn set_button(&mut self, code: u16, is_down: bool) {
        let key = is_down.then(|| buttons::translate(code, self.numbering));
        self.set(Holder::Button(code), key);
    }

    pub fn set_axis(&mut self, code: u16, value: i32) {
        let Some(axis) = self.axes.iter().find(|axis| axis.code == code) else {
            return;
        };
        let percent = axis.percent(value);
        let key = direction(code, percent);
        let threshold = if self.held.contains(&(Holder::Axis(code), key)) {
            RELEASED_PERCENT
        } else {
            PUSHED_PERCENT
        };
        let is_pushed = percent.abs() >= threshold;
        self.set(Holder::Axis(code), is_pushed.then_some(key));
    }

    pub fn release_all(&mut self) {
        while let Some(&(holder, _)) = self.held.last() {
            self.set(holder, None);
        }
    }

    fn set(&mut self, holder: Holder, key: Option<Key>) {
        if let Some(index) = self.held.iter().position(|held| held.0 == holder) {
            let (_, old) = self.held[index];
            if key == Some(old) {
                return;
            }
            self.held.remove(index);
            if !self.holds(old) {
                self.strokes.push(Stroke::Up(old));
            }
        }
        if let Some(key) = key {
            if !self.holds(key) {
                self.strokes.push(Stroke::Down(key));
            }
            self.held.push((holder, key));
        }
    }

    fn holds(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.1 == key)
    }
}

#[cfg(test)]
mod tests {
    use super::Stroke::{Down, Up};
    use super::*;
    use buttons::{BTN_C, BTN_SOUTH, BTN_TRIGGER_HAPPY1};

    fn pad(numbering: Numbering) -> KeyDecoder {
        let axis = |code, minimum, maximum| Axis {
            code,
            minimum,
            maximum,
        };
        KeyDecoder::new(numbering, vec![axis(ABS_X, 0, 255), axis(ABS_HAT0Y, -1, 1)])
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let mut pad = pad(Numbering::ByPlace);
        for value in [127, 62, 66, 60, 70, 127, 255] {
            pad.set_axis(ABS_X, value);
        }
        let expected = [Down(Key::Left), Up(Key::Left), Down(Key::Right)];
        assert_eq!(pad.strokes, expected);
    }

    #[test]
    fn the_hat_steers_and_a_missing_axis_does_not() {
        let mut pad = pad(Numbering::ByPlace);
        pad.set_axis(ABS_Y, -900);
        pad.set_axis(ABS_HAT0Y, 1);
        pad.set_axis(ABS_HAT0Y, 0);
        assert_eq!(pad.strokes, [Down(Key::Down), Up(Key::Down)]);
    }

    #[test]
    fn a_direction_is_held_until_both_stick_and_d_pad_let_go() {
        let mut pad = pad(Numbering::ByPlace);
        pad.set_button(BTN_TRIGGER_HAPPY1, true);
        pad.set_axis(ABS_X, 0);
        pad.set_button(BTN_TRIGGER_HAPPY1, false);
        assert_eq!(pad.strokes, [Down(Key::Left)]);
        pad.release_all();
        assert_eq!(pad.strokes, [Down(Key::Left), Up(Key::Left)]);
    }

    #[test]
    fn the_first_four_buttons_are_1_to_4_however_the_driver_numbers_them() {
        for (numbering, codes) in [
            (Numbering::InOrder, [BTN_SOUTH, 0x131, BTN_C, 0x133]),
            (Numbering::ByPlace, [BTN_SOUTH, 0x131, 0x134, 0x133]),
        ] {
            let mut pad = pad(numbering);
            for code in codes {
                pad.set_button(code, true);
            }
            assert_eq!(pad.strokes, [1, 2, 3, 4].map(Key::Pad).map(Down));
        }
    }
}
