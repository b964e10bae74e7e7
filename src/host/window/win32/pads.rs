//! Gamepads, through XInput. It sends no events, so a pad is polled while there is one to hear.

use super::sys::{self, XInput};
use crate::host::controls::{Controls, LEFT_TRIGGER, RIGHT_TRIGGER, Stick};
use crate::host::windows_api::*;
use std::time::{Duration, Instant};
use tetraframe::{App, Key};

const POLL_GAP: Duration = Duration::from_millis(8);
/// Windows may tell of a device before XInput knows it, so each scan is followed by one more.
const SECOND_SCAN_DELAY: Duration = Duration::from_secs(1);

const BUTTONS: [(u16, Key); 10] = [
    (XINPUT_GAMEPAD_A, Key::Pad(1)),
    (XINPUT_GAMEPAD_B, Key::Pad(2)),
    (XINPUT_GAMEPAD_X, Key::Pad(3)),
    (XINPUT_GAMEPAD_Y, Key::Pad(4)),
    (XINPUT_GAMEPAD_LEFT_SHOULDER, Key::Pad(5)),
    (XINPUT_GAMEPAD_RIGHT_SHOULDER, Key::Pad(6)),
    (XINPUT_GAMEPAD_BACK, Key::Pad(9)),
    (XINPUT_GAMEPAD_START, Key::PadStart),
    (XINPUT_GAMEPAD_LEFT_THUMB, Key::Pad(11)),
    (XINPUT_GAMEPAD_RIGHT_THUMB, Key::Pad(12)),
];

pub struct Pads {
    /// `None` on a Windows that lacks it, as a server may.
    xinput: Option<XInput>,
    slots: [Option<Controls>; XUSER_MAX_COUNT],
    /// Asking about an empty slot can take milliseconds, so only a scan does.
    next_scan: Option<Instant>,
    had_focus: bool,
}

impl Pads {
    pub fn shared_pads() -> Self {
        Self {
            xinput: XInput::load(),
            slots: Default::default(),
            next_scan: Some(Instant::now()),
            had_focus: false,
        }
    }

    /// The time until a [`read`](Self::read) is due even if no message comes.
    pub fn until_due(&self) -> Duration {
        if sys::has_pad_news() {
            return Duration::ZERO;
        }
        let until_scan = self.next_scan.map_or(Duration::MAX, |time| {
            time.saturating_duration_since(Instant::now())
        });
        if self.had_focus && self.slots.iter().any(Option::is_some) {
            until_scan.min(POLL_GAP)
        } else {
            until_scan
        }
    }

    /// Passes on what has happened, and says whether anything was pressed.
    pub fn read(&mut self, app: &mut App, has_focus: bool) -> bool {
        let must_scan = self.take_scan();
        // What is down when the focus returns was pressed for another program.
        let kept_focus = std::mem::replace(&mut self.had_focus, has_focus) && has_focus;
        let mut was_pressed = false;
        for (index, slot) in (0..).zip(&mut self.slots) {
            if !(must_scan || has_focus && slot.is_some()) {
                continue;
            }
            // The keyboard is device 0.
            let device = index + 1;
            if let Some(state) = self.xinput.as_ref().and_then(|xinput| xinput.state(index)) {
                let controls = slot.get_or_insert_with(|| {
                    app.pad_connected(device);
                    Controls::default()
                });
                follow(controls, &state);
                was_pressed |= controls.pass_on(app, device, kept_focus);
            } else if let Some(mut controls) = slot.take() {
                controls.release_all();
                controls.pass_on(app, device, kept_focus);
                app.pad_disconnected(device);
            }
        }
        was_pressed
    }

    fn take_scan(&mut self) -> bool {
        let now = Instant::now();
        if sys::take_pad_news() {
            self.next_scan = Some(now + SECOND_SCAN_DELAY);
            return true;
        }
        self.next_scan.take_if(|time| *time <= now).is_some()
    }
}

fn follow(controls: &mut Controls, state: &PadState) {
    let is_down = |button| state.buttons & button != 0;
    let hat = |less, more| 100 * (i32::from(is_down(more)) - i32::from(is_down(less)));
    let hat_x = hat(XINPUT_GAMEPAD_DPAD_LEFT, XINPUT_GAMEPAD_DPAD_RIGHT);
    let hat_y = hat(XINPUT_GAMEPAD_DPAD_UP, XINPUT_GAMEPAD_DPAD_DOWN);
    controls.set_stick(Stick::Hat, (hat_x, hat_y));

    let percent = |value| 100 * i32::from(value) / i32::from(i16::MAX);
    // XInput's y counts upwards.
    let [x, y] = state.left_stick.map(percent);
    controls.set_stick(Stick::Main, (x, -y));

    for (key, value) in [LEFT_TRIGGER, RIGHT_TRIGGER]
        .into_iter()
        .zip(state.triggers)
    {
        controls.set_trigger(key, 100 * i32::from(value) / i32::from(u8::MAX));
    }
    for (button, key) in BUTTONS {
        controls.set_button(button, key, is_down(button));
    }
}
