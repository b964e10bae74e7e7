//! The kernel's input calls, and all of the device reader's `unsafe`.
#![allow(unsafe_code)]

use libc::{c_int, c_ulong};
use std::ffi::CStr;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};

pub const EVIOCGID: u32 = libc::_IOR::<DeviceId>(b'E' as u32, 0x02) as u32;
pub const EVIOCGPROP: u32 = libc::_IOR::<Bits>(b'E' as u32, 0x09) as u32;
pub const EVIOCGMTSLOTS: u32 = libc::_IOR::<SlotValues>(b'E' as u32, 0x0a) as u32;
pub const EVIOCGKEY: u32 = libc::_IOR::<Bits>(b'E' as u32, 0x18) as u32;
pub const EVIOCGBIT_KEYS: u32 = libc::_IOR::<Bits>(b'E' as u32, 0x21) as u32;
pub const EVIOCGABS: u32 = libc::_IOR::<AxisInfo>(b'E' as u32, 0x40) as u32;
pub const EVIOCGRAB: u32 = libc::_IOW::<c_int>(b'E' as u32, 0x90) as u32;

pub const EV_SYN: u16 = 0;
pub const SYN_REPORT: u16 = 0;
pub const SYN_DROPPED: u16 = 3;
pub const EV_KEY: u16 = 1;
pub const EV_ABS: u16 = 3;
/// The property of a device that lies over a picture, as a touch screen does.
pub const INPUT_PROP_DIRECT: u16 = 1;
pub const KEY_CNT: u16 = 0x300;
/// Fingers beyond this many are not followed.
pub const SLOTS: usize = 16;
const WORD_BITS: usize = c_ulong::BITS as usize;
/// An `input_event` begins with two longs of time, whatever the size of `time_t`.
pub const EVENT_TIME_BYTES: usize = 2 * size_of::<c_ulong>();
pub const EVENT_BYTES: usize = EVENT_TIME_BYTES + 8;

/// `input_event`, without its time.
#[derive(Clone, Copy)]
pub struct InputEvent {
    pub kind: u16,
    pub code: u16,
    pub value: i32,
}

impl InputEvent {
    /// Takes [`EVENT_BYTES`] bytes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let fields = &bytes[EVENT_TIME_BYTES..];
        Self {
            kind: u16::from_ne_bytes([fields[0], fields[1]]),
            code: u16::from_ne_bytes([fields[2], fields[3]]),
            value: i32::from_ne_bytes([fields[4], fields[5], fields[6], fields[7]]),
        }
    }
}

/// `input_id`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DeviceId {
    pub bus: u16,
    pub vendor: u16,
    pub rest: [u16; 2],
}

/// `input_absinfo`.
#[repr(C)]
#[derive(Default)]
pub struct AxisInfo {
    pub value: i32,
    pub minimum: i32,
    pub maximum: i32,
    pub rest: [i32; 3],
}

/// A bit for each key code, or for each property.
#[repr(C)]
#[derive(Default)]
pub struct Bits(pub [c_ulong; KEY_CNT as usize / WORD_BITS]);

impl Bits {
    pub fn has(&self, code: u16) -> bool {
        let index = usize::from(code);
        self.0[index / WORD_BITS] & (1 << (index % WORD_BITS)) != 0
    }
}

/// `input_mt_request_layout`: one axis of every finger.
#[repr(C)]
pub struct SlotValues {
    axis: u32,
    values: [i32; SLOTS],
}

pub fn checked(status: c_int) -> io::Result<c_int> {
    if status < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(status)
    }
}

/// # Safety
/// `request` writes no more than a `T`, and any bytes make a valid `T`.
pub unsafe fn get<T: Default>(file: &File, request: u32) -> io::Result<T> {
    let mut value = T::default();
    // SAFETY: the file is open, and the caller vouches for the size.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), request as _, &raw mut value) })?;
    Ok(value)
}

pub fn id(file: &File) -> io::Result<DeviceId> {
    // SAFETY: the request carries the size.
    unsafe { get(file, EVIOCGID) }
}

pub fn properties(file: &File) -> io::Result<Bits> {
    // SAFETY: the request carries the size.
    unsafe { get(file, EVIOCGPROP) }
}

/// The value of one axis in each slot. Slots that the device lacks give 0.
pub fn slot_values(file: &File, axis: u16) -> io::Result<[i32; SLOTS]> {
    let mut request = SlotValues {
        axis: axis.into(),
        values: [0; SLOTS],
    };
    // SAFETY: the file is open, and the request carries the size.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), EVIOCGMTSLOTS as _, &raw mut request) })?;
    Ok(request.values)
}

pub fn keys_present(file: &File) -> io::Result<Bits> {
    // SAFETY: the request carries the size.
    unsafe { get(file, EVIOCGBIT_KEYS) }
}

pub fn keys_down(file: &File) -> io::Result<Bits> {
    // SAFETY: the request carries the size.
    unsafe { get(file, EVIOCGKEY) }
}

pub fn axis_info(file: &File, axis: u16) -> io::Result<AxisInfo> {
    // SAFETY: the request carries the size, and the mask keeps it among the axes.
    unsafe { get(file, EVIOCGABS + u32::from(axis & 0x3f)) }
}

/// Keeps the device's events from everyone else until the file closes, however the game ends.
pub fn grab(file: &File) -> io::Result<()> {
    // SAFETY: the request takes a number, not a pointer.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), EVIOCGRAB as _, 1 as c_ulong) }).map(drop)
}

/// A file that can be read whenever a watched folder has changed.
pub fn new_watcher() -> io::Result<File> {
    // SAFETY: it takes only flags.
    let fd = checked(unsafe { libc::inotify_init1(libc::IN_NONBLOCK | libc::IN_CLOEXEC) })?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    Ok(unsafe { File::from_raw_fd(fd) })
}

/// `changes` is a set of inotify's flags.
pub fn watch(watcher: &File, folder: &CStr, changes: u32) -> io::Result<()> {
    // SAFETY: the path ends in a zero, and outlasts the call.
    checked(unsafe { libc::inotify_add_watch(watcher.as_raw_fd(), folder.as_ptr(), changes) })
        .map(drop)
}
