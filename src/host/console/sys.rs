//! The kernel's structures and calls, and all of the console's `unsafe`.
#![allow(unsafe_code)]

use libc::{c_int, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicBool, Ordering};

pub const FBIOGET_VSCREENINFO: u32 = 0x4600;
pub const FBIOGET_FSCREENINFO: u32 = 0x4602;
pub const KDSETMODE: u32 = 0x4b3a;
pub const KDGKBMODE: u32 = 0x4b44;
pub const KDSKBMODE: u32 = 0x4b45;
pub const EVIOCGRAB: u32 = libc::_IOW::<c_int>(b'E' as u32, 0x90) as u32;
pub const EVIOCGBIT_KEYS: u32 = libc::_IOR::<KeyBits>(b'E' as u32, 0x21) as u32;
pub const EVIOCGABS: u32 = libc::_IOR::<AbsInfo>(b'E' as u32, 0x40) as u32;

/// `fb_bitfield`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Bitfield {
    pub offset: u32,
    pub length: u32,
    pub msb_right: u32,
}

/// `fb_var_screeninfo`.
#[repr(C)]
#[derive(Default)]
pub struct VarInfo {
    pub size: [u32; 2],
    pub virtual_size: [u32; 2],
    pub offset: [u32; 2],
    pub bits_per_pixel: u32,
    pub grayscale: u32,
    /// Red, green, blue and alpha.
    pub channels: [Bitfield; 4],
    pub rest: [u32; 20],
}

/// `fb_fix_screeninfo`.
#[repr(C)]
#[derive(Default)]
pub struct FixInfo {
    pub id: [u8; 16],
    pub memory_start: c_ulong,
    pub memory_len: u32,
    pub kind: [u32; 2],
    pub visual: u32,
    pub steps: [u16; 3],
    pub line_length: u32,
    pub mmio_start: c_ulong,
    pub rest: [u32; 4],
}

/// `input_absinfo`: value, minimum, maximum, fuzz, flat, resolution.
pub type AbsInfo = [i32; 6];
/// A bit for each key code.
pub type KeyBits = [c_ulong; 0x300 / c_ulong::BITS as usize];
/// An `input_event` begins with two longs of time, whatever the size of `time_t`.
pub const EVENT_TIME_BYTES: usize = 2 * size_of::<c_ulong>();
pub const EVENT_BYTES: usize = EVENT_TIME_BYTES + 8;

fn checked(status: c_int) -> io::Result<()> {
    if status < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// # Safety
/// `request` writes no more than a `T`, and any bytes make a valid `T`.
unsafe fn get<T>(file: &File, request: u32, mut value: T) -> io::Result<T> {
    // SAFETY: the file is open, and the caller vouches for the size.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), request as _, &raw mut value) }).map(|()| value)
}

pub fn screen_info(file: &File) -> io::Result<(VarInfo, FixInfo)> {
    // SAFETY: both are plain integers, laid out as in linux/fb.h.
    unsafe {
        Ok((
            get(file, FBIOGET_VSCREENINFO, VarInfo::default())?,
            get(file, FBIOGET_FSCREENINFO, FixInfo::default())?,
        ))
    }
}

pub fn key_bits(file: &File) -> io::Result<KeyBits> {
    // SAFETY: the request carries the size.
    unsafe { get(file, EVIOCGBIT_KEYS, KeyBits::default()) }
}

pub fn axis_info(file: &File, axis: u8) -> io::Result<AbsInfo> {
    // SAFETY: the request carries the size, and the mask keeps it among the axes.
    unsafe { get(file, EVIOCGABS + u32::from(axis & 0x3f), AbsInfo::default()) }
}

pub fn keyboard_mode(file: &File) -> io::Result<c_int> {
    // SAFETY: it writes one int.
    unsafe { get(file, KDGKBMODE, 0) }
}

#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Switch {
    Grab = EVIOCGRAB,
    DisplayMode = KDSETMODE,
    KeyboardMode = KDSKBMODE,
}

pub fn set(file: &File, switch: Switch, value: c_int) -> io::Result<()> {
    // SAFETY: these requests take a number, not a pointer.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), switch as u32 as _, value as c_ulong) })
}

static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

pub fn catch_stop_signals() {
    extern "C" fn note(_: c_int) {
        ASKED_TO_STOP.store(true, Ordering::Relaxed);
    }
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        // SAFETY: the handler only stores to an atomic.
        unsafe { libc::signal(signal, note as extern "C" fn(c_int) as libc::sighandler_t) };
    }
}

pub fn is_asked_to_stop() -> bool {
    ASKED_TO_STOP.load(Ordering::Relaxed)
}
