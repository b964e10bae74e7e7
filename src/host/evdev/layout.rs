//! Which of a pad's codes is which button. Drivers disagree, and the game names buttons by place.

use super::sys::DeviceId;
use crate::host::keycode;
use std::ops::Range;
use tetraframe::Key;

pub const ABS_Z: u16 = 0x02;
pub const ABS_RX: u16 = 0x03;
pub const ABS_RZ: u16 = 0x05;
pub const ABS_GAS: u16 = 0x09;
pub const ABS_BRAKE: u16 = 0x0a;
pub const BTN_TRIGGER: u16 = 0x120;
pub const BTN_SOUTH: u16 = 0x130;
pub const BTN_C: u16 = 0x132;
pub const BTN_X: u16 = 0x133;
pub const BTN_Y: u16 = 0x134;
pub const BTN_TL2: u16 = 0x138;
pub const BTN_START: u16 = 0x13b;
pub const BTN_THUMBL: u16 = 0x13d;
pub const BTN_THUMBR: u16 = 0x13e;
pub const BTN_DIGI: u16 = 0x140;
pub const BTN_DPAD_UP: u16 = 0x220;
pub const BTN_DPAD_DOWN: u16 = 0x221;
pub const BTN_DPAD_LEFT: u16 = 0x222;
pub const BTN_DPAD_RIGHT: u16 = 0x223;
/// The Xbox driver puts some d-pads on these. To the HID driver they are buttons 17 to 20.
pub const BTN_TRIGGER_HAPPY1: u16 = 0x2c0;
pub const BTN_TRIGGER_HAPPY2: u16 = 0x2c1;
pub const BTN_TRIGGER_HAPPY3: u16 = 0x2c2;
pub const BTN_TRIGGER_HAPPY4: u16 = 0x2c3;
pub const BUS_USB: u16 = 3;
pub const BUS_BLUETOOTH: u16 = 5;
/// The buttons of a joystick, then those of a gamepad.
pub const PAD_BUTTONS: Range<u16> = BTN_TRIGGER..BTN_DIGI;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Our numbers for the codes from `BTN_SOUTH` on: south, east, C, north, west, Z, the shoulders, the
/// triggers and select. They make the four face buttons 1 to 4.
const NUMBERS_BY_PLACE: [u8; 11] = [1, 2, 11, 4, 3, 12, 5, 6, 7, 8, 9];

/// How a device's codes were given out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One after another, as the generic HID driver does.
    InOrder,
    /// By where each button is, as the kernel's own rules for gamepads ask.
    ByPlace,
    /// By the letters on an Xbox pad, whose left button is `BTN_X`, the code of the top one by place.
    Xbox,
    /// By the same letters, with triggers that are called pedals. An Xbox pad on Bluetooth is one.
    Android,
}

impl Layout {
    pub fn of(id: DeviceId, has_key: impl Fn(u16) -> bool, has_axis: impl Fn(u16) -> bool) -> Self {
        let has_no_gap = (BTN_SOUTH..BTN_DIGI).is_sorted_by_key(|code| !has_key(code));
        let is_built_in = !matches!(id.bus, BUS_USB | BUS_BLUETOOTH);
        if !has_key(BTN_SOUTH) {
            Self::InOrder
        } else if has_key(BTN_C) && has_axis(ABS_GAS) {
            Self::Android
        } else if has_key(BTN_C) && has_no_gap {
            Self::InOrder
        } else if is_built_in || matches!(id.vendor, SONY | NINTENDO) {
            Self::ByPlace
        } else {
            Self::Xbox
        }
    }

    /// The axes of the left and right triggers, if the pad does not send them as buttons.
    pub fn triggers(
        self,
        has_key: impl Fn(u16) -> bool,
        has_axis: impl Fn(u16) -> bool,
    ) -> Option<[u16; 2]> {
        match self {
            Self::Android => Some([ABS_BRAKE, ABS_GAS]),
            // On a pad with no `ABS_RX`, these two are the right stick.
            Self::Xbox if !has_key(BTN_TL2) && has_axis(ABS_RX) => Some([ABS_Z, ABS_RZ]),
            _ => None,
        }
    }

    pub fn translate(self, code: u16) -> Key {
        let counted_from = |first: u16| Key::Pad((code - first) as u8 + 1);
        match (code, self) {
            (BTN_START, _) => Key::PadStart,
            (BTN_TRIGGER..BTN_SOUTH, _) => counted_from(BTN_TRIGGER),
            (BTN_SOUTH..BTN_DIGI, Self::InOrder) => counted_from(BTN_SOUTH),
            (BTN_X, Self::Xbox | Self::Android) => Key::Pad(3),
            (BTN_Y, Self::Xbox | Self::Android) => Key::Pad(4),
            (BTN_SOUTH..BTN_START, _) => Key::Pad(NUMBERS_BY_PLACE[usize::from(code - BTN_SOUTH)]),
            (BTN_THUMBL, _) => Key::Pad(11),
            (BTN_THUMBR, _) => Key::Pad(12),
            (BTN_DPAD_LEFT, _) | (BTN_TRIGGER_HAPPY1, Self::Xbox) => Key::Left,
            (BTN_DPAD_RIGHT, _) | (BTN_TRIGGER_HAPPY2, Self::Xbox) => Key::Right,
            (BTN_DPAD_UP, _) | (BTN_TRIGGER_HAPPY3, Self::Xbox) => Key::Up,
            (BTN_DPAD_DOWN, _) | (BTN_TRIGGER_HAPPY4, Self::Xbox) => Key::Down,
            _ => keycode::translate(code),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MICROSOFT: u16 = 0x045e;
    const MAD_CATZ: u16 = 0x0738;
    const BUS_HOST: u16 = 0x19;
    /// A bit for each code that a driver lists, from `BTN_SOUTH` up.
    const FIRST_XBOX: u16 = 0x6c3f;
    const XBOX: u16 = 0x7cdb;
    const WITH_TRIGGER_BUTTONS: u16 = 0x7fdb;
    const TWO_STICKS: &[u16] = &[ABS_Z, ABS_RX, ABS_RZ];
    const PEDALS: &[u16] = &[ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE];

    #[test]
    fn each_drivers_pad_is_known_with_its_triggers() {
        let (z, pedals) = (Some([ABS_Z, ABS_RZ]), Some([ABS_BRAKE, ABS_GAS]));
        #[rustfmt::skip]
        let pads = [
            (BUS_USB, MICROSOFT, XBOX, TWO_STICKS, Layout::Xbox, z),
            (BUS_USB, MICROSOFT, FIRST_XBOX, TWO_STICKS, Layout::Xbox, z),
            (BUS_USB, MAD_CATZ, WITH_TRIGGER_BUTTONS, &[ABS_RX], Layout::Xbox, None),
            (BUS_USB, MAD_CATZ, XBOX, &[ABS_Z, ABS_RZ], Layout::Xbox, None),
            (BUS_BLUETOOTH, MICROSOFT, 0x7fff, PEDALS, Layout::Android, pedals),
            (BUS_BLUETOOTH, SONY, WITH_TRIGGER_BUTTONS, TWO_STICKS, Layout::ByPlace, None),
            (BUS_USB, NINTENDO, 0x7ffb, &[ABS_RX], Layout::ByPlace, None),
            (BUS_HOST, 1, XBOX, &[], Layout::ByPlace, None),
            (BUS_USB, SONY, 0x03ff, &[], Layout::InOrder, None),
            (BUS_USB, MAD_CATZ, 0xffff, TWO_STICKS, Layout::InOrder, None),
            (BUS_USB, MAD_CATZ, 0, TWO_STICKS, Layout::InOrder, None),
        ];
        for (bus, vendor, buttons, axes, layout, triggers) in pads {
            let id = DeviceId {
                bus,
                vendor,
                ..DeviceId::default()
            };
            let has_key = |code: u16| buttons >> (code - BTN_SOUTH) & 1 == 1;
            let has_axis = |code| axes.contains(&code);
            assert_eq!(Layout::of(id, has_key, has_axis), layout, "{buttons:x}");
            assert_eq!(layout.triggers(has_key, has_axis), triggers, "{buttons:x}");
        }
    }

    #[test]
    fn the_face_buttons_are_1_to_4_and_only_the_xbox_driver_steers_with_17_to_20() {
        for (layout, left_and_top, happy) in [
            (Layout::InOrder, [BTN_C, BTN_X], Key::Other),
            (Layout::ByPlace, [BTN_Y, BTN_X], Key::Other),
            (Layout::Android, [BTN_X, BTN_Y], Key::Other),
            (Layout::Xbox, [BTN_X, BTN_Y], Key::Left),
        ] {
            let codes = [BTN_SOUTH, BTN_SOUTH + 1, left_and_top[0], left_and_top[1]];
            let keys = codes.map(|code| layout.translate(code));
            assert_eq!(keys, [1, 2, 3, 4].map(Key::Pad), "{layout:?}");
            assert_eq!(layout.translate(BTN_TRIGGER_HAPPY1), happy, "{layout:?}");
        }
    }
}
