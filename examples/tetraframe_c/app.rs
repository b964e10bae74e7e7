//! An app with its synthesizer: time, sound and how things stand.

use crate::boundary::{Handle, buffer, tell, with};
use std::collections::VecDeque;
use std::ffi::c_int;
use std::time::Duration;
use tetraframe::{App, AppEvent, Synth};

const HAS_QUIT: c_int = 1;
const IS_STORED: c_int = 2;
const IS_IN_PLAY: c_int = 4;
const IS_KIOSK: c_int = 8;
const IS_ATTRACTING: c_int = 16;
const WANTS_FULLSCREEN: c_int = 32;
const IS_SILENT: c_int = 64;

const MAX_EVENTS: usize = 512;

pub type AppHandle<'a> = Option<&'a Handle<Host>>;

pub struct Host {
    pub app: App,
    synth: Synth,
    is_in_play: bool,
    /// What the synthesizer has heard, and the caller has yet to read.
    events: VecDeque<AppEvent>,
}

impl Host {
    pub fn new(app: App, sample_rate_hz: u32) -> Self {
        Self {
            app,
            synth: Synth::new(sample_rate_hz),
            is_in_play: false,
            events: VecDeque::new(),
        }
    }

    pub fn next_event(&mut self) -> Option<AppEvent> {
        self.listen();
        self.events.pop_front()
    }

    /// There is sound whether or not the caller reads any events.
    fn listen(&mut self) {
        while let Some(event) = self.app.next_event() {
            match event {
                AppEvent::Running { .. } => self.is_in_play = true,
                AppEvent::Stopped => self.is_in_play = false,
                _ => {}
            }
            self.synth.hear(&event);
            if self.events.len() == MAX_EVENTS {
                self.events.pop_front();
            }
            self.events.push_back(event);
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_advance(
    app: AppHandle,
    elapsed_us: u64,
    local_seconds: u64,
) -> c_int {
    tell(app, |host| {
        host.app.set_clock(Duration::from_secs(local_seconds));
        host.app.catch_up(Duration::from_micros(elapsed_us));
        host.listen();
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_ms_until_change(app: AppHandle) -> c_int {
    with(app, |host| {
        let wait = host.app.until_change().unwrap_or(Duration::MAX);
        Ok(wait
            .as_micros()
            .div_ceil(1000)
            .try_into()
            .unwrap_or(c_int::MAX))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_flags(app: AppHandle) -> c_int {
    with(app, |host| {
        host.listen();
        let flags = [
            (HAS_QUIT, host.app.has_quit()),
            (IS_STORED, host.app.is_stored()),
            (IS_IN_PLAY, host.is_in_play),
            (IS_KIOSK, host.app.is_kiosk()),
            (IS_ATTRACTING, host.app.is_attracting()),
            (WANTS_FULLSCREEN, host.app.wants_fullscreen()),
            (IS_SILENT, host.synth.is_silent()),
        ];
        Ok(flags
            .iter()
            .filter(|(_, holds)| *holds)
            .map(|(flag, _)| flag)
            .sum())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_app_sound(
    app: AppHandle,
    samples: *mut i16,
    count: usize,
) -> c_int {
    with(app, |host| {
        host.listen();
        // SAFETY: the header binds the caller to the count.
        host.synth.fill(unsafe { buffer(samples, count) }?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_quit(app: AppHandle) -> c_int {
    tell(app, |host| host.app.quit())
}
