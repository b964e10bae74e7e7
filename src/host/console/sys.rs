//! The kernel's framebuffer and terminal calls, and all of the console's `unsafe`.
#![allow(unsafe_code)]

use crate::host::evdev::sys::{checked, get};
use libc::{c_int, c_uint, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::sync::OnceLock;

pub const FBIOGET_VSCREENINFO: u32 = 0x4600;
pub const FBIOGET_FSCREENINFO: u32 = 0x4602;
pub const KDGKBMODE: u32 = 0x4b44;
pub const VT_GETSTATE: u32 = 0x5603;
pub const TIOCGDEV: u32 = libc::_IOR::<c_uint>(b'T' as u32, 0x32) as u32;
pub const TIOCL_UNBLANKSCREEN: u8 = 4;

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
    pub width: u32,
    pub height: u32,
    pub virtual_width: u32,
    pub virtual_height: u32,
    /// Where the visible part begins.
    pub left: u32,
    pub top: u32,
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

/// `vt_stat`.
#[repr(C)]
#[derive(Default)]
pub struct VtState {
    active: u16,
    rest: [u16; 2],
}

/// The requests that take a number.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Ioctl {
    Blank = 0x4611,
    DisplayMode = 0x4b3a,
    KeyboardMode = 0x4b45,
    ActiveTerminal = 0x5606,
}

pub fn set(file: &File, request: Ioctl, value: c_int) -> io::Result<()> {
    // SAFETY: these requests take a number, not a pointer.
    checked(unsafe { libc::ioctl(file.as_raw_fd(), request as u32 as _, value as c_ulong) })
        .map(drop)
}

pub fn screen_info(file: &File) -> io::Result<(VarInfo, FixInfo)> {
    // SAFETY: both are plain integers, laid out as in linux/fb.h.
    unsafe {
        Ok((
            get(file, FBIOGET_VSCREENINFO)?,
            get(file, FBIOGET_FSCREENINFO)?,
        ))
    }
}

pub fn keyboard_mode(terminal: &File) -> io::Result<c_int> {
    // SAFETY: it writes one int.
    unsafe { get(terminal, KDGKBMODE) }
}

/// A virtual terminal's number, such as 2 for tty2, by whatever name it was opened.
pub fn terminal_number(terminal: &File) -> io::Result<c_int> {
    // SAFETY: the request carries the size.
    let device: c_uint = unsafe { get(terminal, TIOCGDEV) }?;
    Ok(libc::minor(device.into()) as c_int)
}

/// The number of the terminal on screen.
pub fn active_terminal(terminal: &File) -> io::Result<c_int> {
    // SAFETY: it is plain integers, laid out as in linux/vt.h.
    let state: VtState = unsafe { get(terminal, VT_GETSTATE) }?;
    Ok(state.active.into())
}

pub fn unblank(terminal: &File) -> io::Result<()> {
    let command = TIOCL_UNBLANKSCREEN;
    // SAFETY: it reads the one byte of this command.
    checked(unsafe { libc::ioctl(terminal.as_raw_fd(), libc::TIOCLINUX, &raw const command) })
        .map(drop)
}

/// Has SIGABRT run `last_act` before it ends the process. That must be fit for a signal handler.
pub fn before_abort(last_act: fn()) {
    static LAST_ACT: OnceLock<fn()> = OnceLock::new();
    extern "C" fn on_abort(signal: c_int) {
        if let Some(last_act) = LAST_ACT.get() {
            last_act();
        }
        // SAFETY: both are safe in a signal handler.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }

    LAST_ACT.get_or_init(|| last_act);
    let handler = on_abort as extern "C" fn(c_int) as libc::sighandler_t;
    // SAFETY: the handler lasts as long as the program.
    unsafe { libc::signal(libc::SIGABRT, handler) };
}
