//! The terminal, Ctrl+C, a sleep that a message ends, and the time zone.
#![allow(unsafe_code)]

use crate::host::windows_api::*;
use std::ffi::c_void;
use std::io;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::time::Duration;

const FILE_TIME_STEPS_PER_SECOND: i64 = 10_000_000;

/// An event that ends a sleep.
static ALARM: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Must come first in `main`. Joins the terminal that started the game, if one did, so that the
/// commands print there.
pub fn prepare() {
    let streams = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take numbers, and handles that the system itself gave.
    unsafe {
        let inherited = streams.map(|stream| GetStdHandle(stream));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Output that was sent to a file or a pipe stays there.
        for (stream, handle) in streams.into_iter().zip(inherited) {
            if !handle.is_null() {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// From now on [`wake`] works, and Ctrl+C or closing the terminal asks the game to stop.
pub fn listen() -> io::Result<()> {
    /// Runs on a thread of its own, and never returns, or Windows could end the game before it has saved.
    extern "system" fn on_control(_: u32) -> i32 {
        ASKED_TO_STOP.store(true, Ordering::SeqCst);
        wake();
        loop {
            std::thread::park();
        }
    }

    // SAFETY: null asks for an unnamed event with the default security.
    let alarm = unsafe { CreateEventW(null(), 0, 0, null()) };
    if alarm.is_null() {
        return Err(io::Error::last_os_error());
    }
    ALARM.store(alarm, Ordering::SeqCst);
    // SAFETY: the handler lasts as long as the program, and the other call takes a number.
    unsafe {
        SetConsoleCtrlHandler(on_control, 1);
        // Otherwise a sleep lasts a multiple of 15.6 ms.
        timeBeginPeriod(1);
    }
    Ok(())
}

pub fn is_asked_to_stop() -> bool {
    ASKED_TO_STOP.load(Ordering::SeqCst)
}

/// Ends the loop's sleep, or its next one.
pub fn wake() {
    // SAFETY: the event is never closed, and a null one only makes the call fail.
    unsafe { SetEvent(ALARM.load(Ordering::SeqCst)) };
}

/// Sleeps until this thread has a message, [`wake`] is called or `limit` has passed.
pub fn sleep(limit: Duration) {
    // The time is rounded up, or the loop would wake just before its tick and spin.
    let millis = u32::try_from(limit.as_nanos().div_ceil(1_000_000)).unwrap_or(INFINITE);
    let alarm = ALARM.load(Ordering::SeqCst);
    // SAFETY: it reads the one handle given.
    unsafe { MsgWaitForMultipleObjectsEx(1, &alarm, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
}

/// How far the player's clock is ahead of UTC now.
pub fn utc_offset_seconds() -> i64 {
    let mut utc = 0;
    // SAFETY: it writes one `FILETIME`.
    unsafe { GetSystemTimeAsFileTime(&mut utc) };
    let mut local = utc;
    // SAFETY: it reads one `FILETIME` and writes another.
    unsafe { FileTimeToLocalFileTime(&utc, &mut local) };
    (local - utc) / FILE_TIME_STEPS_PER_SECOND
}

/// The language of the player's menus, such as `de-DE`.
pub fn language() -> String {
    /// `LOCALE_NAME_MAX_LENGTH`.
    const ROOM: usize = 85;
    let mut name = [0; ROOM];
    // SAFETY: it writes no more units than it is told there is room for.
    unsafe {
        LCIDToLocaleName(
            GetUserDefaultUILanguage().into(),
            name.as_mut_ptr(),
            ROOM as i32,
            0,
        )
    };
    String::from_utf16_lossy(&name)
        .trim_end_matches('\0')
        .into()
}
