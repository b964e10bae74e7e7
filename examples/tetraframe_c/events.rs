//! What has happened in an app, as a struct or as an operator's JSON.

use crate::app::AppHandle;
use crate::boundary::{Out, c_array, lend, present, structs, with};
use std::ffi::{c_char, c_int};
use tetraframe::{AppEvent, Event, Mode, Reason, Summary};

const EVENT_STARTED: u32 = 1;
const EVENT_COUNTDOWN: u32 = 2;
const EVENT_RUNNING: u32 = 3;
const EVENT_STOPPED: u32 = 4;
const EVENT_LOCKED: u32 = 5;
const EVENT_LEVEL: u32 = 6;
const EVENT_DANGER: u32 = 7;
const EVENT_ENDED: u32 = 8;
const EVENT_FINISHED: u32 = 9;

const REASON_TOPPED_OUT: u32 = 1;
const REASON_WON: u32 = 2;
const REASON_TIME_UP: u32 = 3;
const REASON_LEFT_IDLE: u32 = 4;
const REASON_ENDED: u32 = 5;

#[derive(Default)]
#[repr(C)]
pub struct CEvent {
    kind: u32,
    value: u32,
    seat: u32,
    score: u32,
    lines: u32,
    place: u32,
    has_prize: u32,
    initials: [c_char; 4],
    ticks: u64,
    mode: [c_char; 16],
}

impl CEvent {
    /// `None` for an event that C is not told of.
    fn of(event: AppEvent) -> Option<Self> {
        Some(match event {
            AppEvent::Started { mode, is_demo, .. } => {
                Self::new(EVENT_STARTED, is_demo.into()).in_mode(mode)
            }
            AppEvent::Countdown(count) => Self::new(EVENT_COUNTDOWN, count),
            AppEvent::Running { mode, level, .. } => Self::new(EVENT_RUNNING, level).in_mode(mode),
            AppEvent::Stopped => Self::new(EVENT_STOPPED, 0),
            AppEvent::Game { seat, event, .. } => Self {
                seat: seat as u32,
                ..Self::of_board(event)?
            },
            AppEvent::Ended(game) => Self::of_end(EVENT_ENDED, &game),
            AppEvent::Finished(game) => Self::of_end(EVENT_FINISHED, &game),
            _ => return None,
        })
    }

    fn of_board(event: Event) -> Option<Self> {
        match event {
            Event::Locked(lock) => Some(Self::new(EVENT_LOCKED, lock.lines())),
            Event::Level(level) => Some(Self::new(EVENT_LEVEL, level)),
            Event::Danger(is_in_danger) => Some(Self::new(EVENT_DANGER, is_in_danger.into())),
            _ => None,
        }
    }

    fn of_end(kind: u32, game: &Summary) -> Self {
        let reason = match game.reason() {
            Reason::ToppedOut => REASON_TOPPED_OUT,
            Reason::Won => REASON_WON,
            Reason::TimeUp => REASON_TIME_UP,
            Reason::LeftIdle => REASON_LEFT_IDLE,
            _ => REASON_ENDED,
        };
        Self {
            score: game.stats().score(),
            lines: game.stats().lines(),
            place: game.place().unwrap_or(0) as u32,
            has_prize: game.has_prize().into(),
            initials: c_array(game.initials().unwrap_or_default()),
            ticks: game.stats().ticks(),
            ..Self::new(kind, reason).in_mode(game.mode())
        }
    }

    fn new(kind: u32, value: u32) -> Self {
        Self {
            kind,
            value,
            ..Self::default()
        }
    }

    fn in_mode(self, mode: Mode) -> Self {
        let mode = c_array(&mode.to_string());
        Self { mode, ..self }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_app_next_event(
    app: AppHandle,
    event: *mut CEvent,
    size: usize,
) -> c_int {
    with(app, |host| {
        // SAFETY: the header binds the caller to the size.
        let out = unsafe { structs(event, 1, size) }?;
        let Some(event) = std::iter::from_fn(|| host.next_event()).find_map(CEvent::of) else {
            return Ok(0);
        };
        out[0] = event;
        Ok(1)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_next_report(app: AppHandle, json: Out<*const c_char>) -> c_int {
    with(app, |host| {
        let out = present(json)?;
        let Some(report) = host.app.next_report() else {
            return Ok(0);
        };
        out.write(lend(&report));
        Ok(1)
    })
}
