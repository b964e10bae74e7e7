//! Our numbers for input, against the kernel's.

use super::{axis, decoder, layout, sys};
use crate::host::{headers, keycode};
use std::mem::offset_of;

/// Constants that have the kernel's own names.
macro_rules! same_names {
    ($($module:ident :: { $($name:ident),* }),*) => {
        [$($((stringify!($name), $module::$name as usize)),*),*]
    };
}

#[test]
fn structures_and_constants_match_the_kernel_headers() {
    let mut pairs = vec![
        ("sizeof(struct input_event)", sys::EVENT_BYTES),
        ("offsetof(struct input_event, type)", sys::EVENT_TIME_BYTES),
        (
            "offsetof(struct input_absinfo, maximum)",
            offset_of!(sys::AxisInfo, maximum),
        ),
        (
            "offsetof(struct input_id, vendor)",
            offset_of!(sys::DeviceId, vendor),
        ),
        ("EVIOCGPROP(KEY_CNT / 8)", sys::EVIOCGPROP as _),
        ("EVIOCGKEY(KEY_CNT / 8)", sys::EVIOCGKEY as _),
        ("EVIOCGBIT(EV_KEY, KEY_CNT / 8)", sys::EVIOCGBIT_KEYS as _),
        ("EVIOCGABS(0)", sys::EVIOCGABS as _),
    ];
    pairs.extend(same_names!(
        sys::{EVIOCGID, EVIOCGRAB, KEY_CNT, EV_SYN, EV_KEY, EV_ABS, INPUT_PROP_DIRECT},
        sys::{SYN_REPORT, SYN_DROPPED},
        axis::{ABS_X, ABS_Y},
        decoder::{ABS_HAT0X, ABS_HAT0Y},
        layout::{ABS_Z, ABS_RX, ABS_RZ, ABS_GAS, ABS_BRAKE, BUS_USB, BUS_BLUETOOTH},
        layout::{BTN_TRIGGER, BTN_SOUTH, BTN_C, BTN_X, BTN_Y, BTN_TL2, BTN_START},
        layout::{BTN_THUMBL, BTN_THUMBR, BTN_DIGI},
        layout::{BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT},
        layout::{BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4}
    ));
    headers::assert_agree(&["linux/input.h"], &pairs);
}

#[test]
fn the_constants_of_touch_match_the_kernel_headers() {
    use super::touch;
    let request = format!("EVIOCGMTSLOTS(4 + 4 * {})", sys::SLOTS);
    let mut pairs = vec![(request.as_str(), sys::EVIOCGMTSLOTS as _)];
    pairs.extend(same_names!(
        touch::{INPUT_PROP_POINTER},
        touch::{BTN_LEFT, BTN_TOUCH, BTN_TOOL_PEN, BTN_TOOL_FINGER},
        touch::{ABS_MT_SLOT, ABS_MT_TRACKING_ID, ABS_MT_POSITION_X, ABS_MT_POSITION_Y}
    ));
    headers::assert_agree(&["linux/input.h"], &pairs);
}

#[test]
fn key_codes_match_the_kernel_headers() {
    let names = "ESC=escape 1=1 0=0 MINUS=minus EQUAL=equals BACKSPACE=backspace TAB=tab Q=q P=p \
        LEFTBRACE=left-bracket ENTER=enter LEFTCTRL=left-ctrl A=a L=l APOSTROPHE=apostrophe \
        GRAVE=backquote LEFTSHIFT=left-shift BACKSLASH=backslash Z=z M=m SLASH=slash \
        RIGHTSHIFT=right-shift LEFTALT=left-alt SPACE=space F1=f1 F10=f10 F11=f11 F12=f12 \
        KP7=numpad7 KP4=numpad4 KP1=numpad1 KP0=numpad0 KPENTER=enter RIGHTCTRL=right-ctrl \
        RIGHTALT=right-alt HOME=home UP=up PAGEUP=page-up LEFT=left RIGHT=right END=end DOWN=down \
        PAGEDOWN=page-down INSERT=insert DELETE=delete PAUSE=pause";
    let mut conditions = Vec::new();
    for pair in names.split(' ') {
        let (theirs, ours) = pair.split_once('=').unwrap();
        let mut condition = String::from("0");
        for code in (0..0x100).filter(|&code| keycode::translate(code).to_string() == ours) {
            condition += &format!(" || KEY_{theirs} == {code}");
        }
        conditions.push(format!("({condition})"));
    }
    let pairs: Vec<_> = conditions.iter().map(|text| (text.as_str(), 1)).collect();
    headers::assert_agree(&["linux/input.h"], &pairs);
}
