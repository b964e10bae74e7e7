//! An absolute axis: a stick's, a hat's or a touch screen's.

use super::sys;
use std::fs::File;

pub const ABS_X: u16 = 0x00;
pub const ABS_Y: u16 = 0x01;

/// `minimum` is less than `maximum`.
#[derive(Clone, Copy)]
pub struct Axis {
    pub code: u16,
    pub minimum: i32,
    pub maximum: i32,
}

impl Axis {
    /// `None` if the device has no such axis.
    pub fn of(device: &File, code: u16) -> Option<Self> {
        let info = sys::axis_info(device, code).ok()?;
        (info.minimum < info.maximum).then_some(Self {
            code,
            minimum: info.minimum,
            maximum: info.maximum,
        })
    }

    /// From -100 at one end to 100 at the other.
    pub fn percent(self, value: i32) -> i32 {
        let minimum = i64::from(self.minimum);
        let maximum = i64::from(self.maximum);
        let percent = 100 * (2 * i64::from(value) - minimum - maximum) / (maximum - minimum);
        percent.clamp(-100, 100) as i32
    }
}
