//! Reads one device's codes as its buttons, sticks and triggers.

use super::axis::{ABS_X, ABS_Y, Axis};
use super::layout::Layout;
use super::sys::{self, Bits};
use super::touch::{BTN_LEFT, BTN_TOUCH};
use crate::host::controls::{Controls, LEFT_TRIGGER, RIGHT_TRIGGER, Stick};
use std::fs::File;
use std::io;

pub const ABS_HAT0X: u16 = 0x10;
pub const ABS_HAT0Y: u16 = 0x11;

pub struct KeyDecoder {
    layout: Layout,
    triggers: Option<[u16; 2]>,
    /// The axes in use, each with where it is in percent, once it has moved.
    axes: Vec<(Axis, Option<i32>)>,
    pub controls: Controls,
}

impl KeyDecoder {
    pub fn new(file: &File, keys: &Bits, is_pad: bool) -> io::Result<Self> {
        // A touch screen or a keyboard's touchpad has axes too, and is no stick.
        let axis = |code| Axis::of(file, code).filter(|_| is_pad);
        let has_axis = |code| axis(code).is_some();
        let has_key = |code| keys.has(code);
        let layout = Layout::of(sys::id(file)?, has_key, has_axis);
        let triggers = layout.triggers(has_key, has_axis);
        let sticks = [ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y];
        let codes = sticks.into_iter().chain(triggers.into_iter().flatten());
        Ok(Self {
            layout,
            triggers,
            axes: codes.filter_map(|code| Some((axis(code)?, None))).collect(),
            controls: Controls::default(),
        })
    }

    pub fn set_button(&mut self, code: u16, is_down: bool) {
        // These say that a finger is down. As keys, they would have the menus laid out for a stick.
        if matches!(code, BTN_LEFT | BTN_TOUCH) {
            return;
        }
        let key = self.layout.translate(code);
        self.controls.set_button(code, key, is_down);
    }

    /// It takes effect at the end of the report, since half of a stick's move points the wrong way.
    pub fn set_axis(&mut self, code: u16, value: i32) {
        if let Some((axis, percent)) = self.axes.iter_mut().find(|(axis, _)| axis.code == code) {
            *percent = Some(axis.percent(value));
        }
    }

    pub fn end_report(&mut self) {
        let percent = |code| self.axes.iter().find(|(axis, _)| axis.code == code)?.1;
        let place = |x, y| (percent(x).unwrap_or(0), percent(y).unwrap_or(0));
        let controls = &mut self.controls;
        controls.set_stick(Stick::Main, place(ABS_X, ABS_Y));
        controls.set_stick(Stick::Hat, place(ABS_HAT0X, ABS_HAT0Y));
        let triggers = self.triggers.into_iter().flatten();
        for (code, key) in triggers.zip([LEFT_TRIGGER, RIGHT_TRIGGER]) {
            // A trigger rests at one end of its axis.
            controls.set_trigger(key, percent(code).map_or(0, |percent| (percent + 100) / 2));
        }
    }

    /// Asks the kernel how everything is now, after events have been lost.
    pub fn catch_up(&mut self, file: &File) -> io::Result<()> {
        let down = sys::keys_down(file)?;
        for code in 0..sys::KEY_CNT {
            self.set_button(code, down.has(code));
        }
        for (axis, _) in self.axes.clone() {
            self.set_axis(axis.code, sys::axis_info(file, axis.code)?.value);
        }
        self.end_report();
        Ok(())
    }
}
