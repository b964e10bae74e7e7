//! A touch screen on the console, or anything else that points at a place, as QEMU's tablet does.

mod calibration;
mod fingers;

pub use fingers::{ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_SLOT, ABS_MT_TRACKING_ID};

use super::axis::{ABS_X, ABS_Y, Axis};
use super::sys::{
    self, Bits, EV_ABS, EV_KEY, EV_SYN, INPUT_PROP_DIRECT, InputEvent, SLOTS, SYN_REPORT,
};
use calibration::Calibration;
use fingers::{Fingers, LIFTED, TouchPhase};
use std::fs::File;
use std::io;
use tetraframe::App;

pub const BTN_LEFT: u16 = 0x110;
pub const BTN_TOOL_PEN: u16 = 0x140;
pub const BTN_TOOL_FINGER: u16 = 0x145;
pub const BTN_TOUCH: u16 = 0x14a;
pub const INPUT_PROP_POINTER: u16 = 0;

#[derive(Clone, Copy)]
enum Protocol {
    Slots,
    /// One finger, which is down while this button is.
    Single(u16),
}

pub struct TouchScreen {
    protocol: Protocol,
    axes: (Axis, Axis),
    picture_px: (usize, usize),
    fingers: Fingers,
    /// It is read at the first touch, since udev hands a device over before it has written its record.
    calibration: Option<Calibration>,
}

/// Old drivers do not say that they drive a screen, so anything counts that can be pressed, unless
/// it shows itself to be a touchpad or a pen tablet.
fn may_be_screen(keys: &Bits, properties: &Bits) -> bool {
    let can_be_pressed = keys.has(BTN_TOUCH) || keys.has(BTN_LEFT);
    let lies_on_the_desk =
        properties.has(INPUT_PROP_POINTER) || keys.has(BTN_TOOL_FINGER) || keys.has(BTN_TOOL_PEN);
    properties.has(INPUT_PROP_DIRECT) || (can_be_pressed && !lies_on_the_desk)
}

impl TouchScreen {
    /// `None` if the device is not a touch screen. The caller has ruled out pads.
    pub fn open(file: &File, keys: &Bits, picture_px: (usize, usize)) -> Option<Self> {
        if !may_be_screen(keys, &sys::properties(file).ok()?) {
            return None;
        }
        let (protocol, x, y) = if Axis::of(file, ABS_MT_SLOT).is_some() {
            (Protocol::Slots, ABS_MT_POSITION_X, ABS_MT_POSITION_Y)
        } else {
            let button = [BTN_TOUCH, BTN_LEFT].into_iter().find(|&it| keys.has(it))?;
            (Protocol::Single(button), ABS_X, ABS_Y)
        };
        let mut screen = Self {
            protocol,
            axes: (Axis::of(file, x)?, Axis::of(file, y)?),
            picture_px,
            fingers: Fingers::new(),
            calibration: None,
        };
        screen.read_state(file).ok()?;
        // Something that already lies on the screen must not count as a touch.
        screen.fingers.lift_all();
        Some(screen)
    }

    pub fn hear(&mut self, InputEvent { kind, code, value }: InputEvent) {
        match (kind, code, self.protocol) {
            (EV_SYN, SYN_REPORT, _) => self.fingers.end_report(),
            (EV_ABS, _, Protocol::Slots) => self.fingers.set(code, value),
            (EV_ABS, ABS_X, _) => self.fingers.set(ABS_MT_POSITION_X, value),
            (EV_ABS, ABS_Y, _) => self.fingers.set(ABS_MT_POSITION_Y, value),
            (EV_KEY, _, Protocol::Single(button)) if code == button => self.press(value != 0),
            _ => {}
        }
    }

    fn press(&mut self, is_down: bool) {
        let id = if is_down { 0 } else { LIFTED };
        self.fingers.set(ABS_MT_TRACKING_ID, id);
    }

    /// Makes up for events that were lost.
    pub fn catch_up(&mut self, file: &File) -> io::Result<()> {
        self.read_state(file)?;
        self.fingers.end_report();
        Ok(())
    }

    fn read_state(&mut self, file: &File) -> io::Result<()> {
        let value_of = |axis| sys::axis_info(file, axis).map(|info| info.value);
        if let Protocol::Single(button) = self.protocol {
            self.fingers.set(ABS_MT_POSITION_X, value_of(ABS_X)?);
            self.fingers.set(ABS_MT_POSITION_Y, value_of(ABS_Y)?);
            self.press(sys::keys_down(file)?.has(button));
            return Ok(());
        }
        let slot_count = sys::axis_info(file, ABS_MT_SLOT)?.maximum as usize + 1;
        for axis in [ABS_MT_TRACKING_ID, ABS_MT_POSITION_X, ABS_MT_POSITION_Y] {
            let values: [i32; SLOTS] = sys::slot_values(file, axis)?;
            for (slot, value) in (0..).zip(values).take(slot_count) {
                self.fingers.set(ABS_MT_SLOT, slot);
                self.fingers.set(axis, value);
            }
        }
        self.fingers.set(ABS_MT_SLOT, value_of(ABS_MT_SLOT)?);
        Ok(())
    }

    pub fn unplug(&mut self) {
        self.fingers.lift_all();
        self.fingers.end_report();
    }

    /// Tells the app what has happened since the last call.
    pub fn pass_on(&mut self, file: &File, app: &mut App, device: u32) {
        for touch in self.fingers.touches.drain(..) {
            let calibration = self
                .calibration
                .get_or_insert_with(|| Calibration::of(file));
            let (across, down) = calibration.apply(
                fraction(self.axes.0, touch.position.0),
                fraction(self.axes.1, touch.position.1),
            );
            let x = pixel(across, self.picture_px.0);
            let y = pixel(down, self.picture_px.1);
            let id = device * SLOTS as u32 + touch.slot as u32;
            match touch.phase {
                TouchPhase::Down => app.pointer_down(id, x, y),
                TouchPhase::Move => app.pointer_move(id, x, y),
                TouchPhase::Up => app.pointer_up(id, x, y),
            }
        }
    }
}

/// How far along the axis the middle of this step is, from 0 to 1.
fn fraction(axis: Axis, value: i32) -> f32 {
    let steps = axis.maximum as f32 - axis.minimum as f32 + 1.0;
    (value as f32 - axis.minimum as f32 + 0.5) / steps
}

/// A touch beyond the picture counts as one on its edge.
fn pixel(fraction: f32, length_px: usize) -> i32 {
    ((fraction * length_px as f32) as usize).min(length_px - 1) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_covers_the_picture_and_no_more() {
        let axis = Axis {
            code: ABS_X,
            minimum: 100,
            maximum: 899,
        };
        let pixels = [i32::MIN, 100, 101, 500, 899, i32::MAX];
        let pixels = pixels.map(|value| pixel(fraction(axis, value), 800));
        assert_eq!(pixels, [0, 0, 1, 400, 799, 799]);
    }
}
