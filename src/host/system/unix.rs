//! Signals, `poll` and the time zone.
#![allow(unsafe_code)]

use libc::c_int;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A byte sent at one end makes the other readable, which ends a `poll`.
struct Alarm {
    sender: UnixStream,
    receiver: UnixStream,
}

static ALARM: OnceLock<Alarm> = OnceLock::new();
static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Must come first in `main`.
pub fn prepare() {
    // minifb crashes when XMODIFIERS names an input method that is not running.
    #[cfg(feature = "window")]
    // SAFETY: no other thread exists yet.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// From now on [`wake`] works, and SIGTERM, SIGINT and SIGHUP ask the game to stop.
pub fn listen() -> io::Result<()> {
    extern "C" fn on_signal(_: c_int) {
        ASKED_TO_STOP.store(true, Ordering::SeqCst);
        wake();
    }

    let (sender, receiver) = UnixStream::pair()?;
    sender.set_nonblocking(true)?;
    receiver.set_nonblocking(true)?;
    ALARM.get_or_init(|| Alarm { sender, receiver });

    let handler = on_signal as extern "C" fn(c_int) as libc::sighandler_t;
    // SAFETY: the handler uses only atomics and `write`, which are safe in a signal handler.
    unsafe {
        libc::signal(libc::SIGTERM, handler);
        libc::signal(libc::SIGINT, handler);
        // Under nohup the game is meant to outlive its terminal.
        if libc::signal(libc::SIGHUP, handler) == libc::SIG_IGN {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
        }
    }
    Ok(())
}

pub fn is_asked_to_stop() -> bool {
    ASKED_TO_STOP.load(Ordering::SeqCst)
}

/// Ends the loop's sleep, or its next one.
pub fn wake() {
    if let Some(alarm) = ALARM.get() {
        // SAFETY: it reads the one byte given. If the socket is full, the loop wakes anyway.
        unsafe { libc::write(alarm.sender.as_raw_fd(), b"!".as_ptr().cast(), 1) };
    }
}

/// Sleeps until one of `files` can be read, [`wake`] is called or `limit` has passed. Returns a file
/// whose other end has gone, if there is one.
pub fn sleep(files: impl Iterator<Item = RawFd>, limit: Duration) -> Option<RawFd> {
    let mut receiver = &ALARM.get().expect("a port listens first").receiver;
    let watch = |fd| libc::pollfd {
        fd,
        events: libc::POLLIN,
        revents: 0,
    };
    let files = std::iter::once(receiver.as_raw_fd()).chain(files);
    let mut watched: Vec<_> = files.map(watch).collect();

    // The time is rounded up, or the loop would wake just before its tick and spin. -1 means for ever.
    let millis = c_int::try_from(limit.as_nanos().div_ceil(1_000_000)).unwrap_or(-1);
    // SAFETY: the length is the vector's own. A failure, such as a signal, is an early wake.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, millis) };

    if watched[0].revents != 0 {
        let _ = receiver.read(&mut [0; 64]);
    }
    let has_gone = |file: &&libc::pollfd| file.revents & libc::POLLHUP != 0;
    watched.iter().find(has_gone).map(|file| file.fd)
}

/// How far the player's clock is ahead of UTC now.
#[allow(clippy::useless_conversion, reason = "a long may have 32 bits")]
pub fn utc_offset_seconds() -> i64 {
    // SAFETY: zeros are a valid `tm`, and stay if the call fails. `time` accepts a null pointer.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
        local.tm_gmtoff.into()
    }
}
