//! Makes an app, tells it what to show, and has it drawn.

use crate::app::{AppHandle, Host};
use crate::boundary::{ERROR_REFUSED, ERROR_SIZE, ERROR_UNKNOWN, Handle, Out, Text};
use crate::boundary::{buffer, bytes, fault, give, with};
use crate::settings::SettingsHandle;
use std::ffi::c_int;
use std::ops::RangeInclusive;
use tetraframe::{App, Canvas};

const SAMPLE_RATES_HZ: RangeInclusive<u32> = 8_000..=384_000;

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_new(
    settings: SettingsHandle,
    seed: u64,
    sample_rate_hz: u32,
    app: Out<Box<Handle<Host>>>,
) -> c_int {
    with(settings, |settings| {
        if !SAMPLE_RATES_HZ.contains(&sample_rate_hz) {
            let (least, most) = SAMPLE_RATES_HZ.into_inner();
            let refusal = format!("a sample rate is {least} to {most}, not {sample_rate_hz}");
            return Err(fault(ERROR_REFUSED, refusal));
        }
        give(
            app,
            Host::new(App::new(settings.clone(), seed), sample_rate_hz),
        )
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_free(_app: Option<Box<Handle<Host>>>) {}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_set(app: AppHandle, name: Text, value: Text) -> c_int {
    with(app, |host| {
        host.app.set(name.read()?, value.read()?)?;
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_play(app: AppHandle, mode: Text) -> c_int {
    with(app, |host| {
        let mode = mode.read()?.parse();
        host.app
            .play(mode.map_err(|refusal| fault(ERROR_UNKNOWN, refusal))?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_app_open(
    app: AppHandle,
    file: *const u8,
    size: usize,
) -> c_int {
    with(app, |host| {
        // SAFETY: the header binds the caller to the size.
        host.app.open(unsafe { bytes(file, size) }?)?;
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_changed(app: AppHandle) -> c_int {
    with(app, |host| Ok(host.app.changed().into()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_app_draw(
    app: AppHandle,
    pixels: *mut u32,
    count: usize,
    width: usize,
    height: usize,
    stride: usize,
) -> c_int {
    with(app, |host| {
        // SAFETY: the header binds the caller to the count.
        let canvas = Canvas::with_stride(unsafe { buffer(pixels, count) }?, width, height, stride);
        host.app
            .draw(&mut canvas.map_err(|refusal| fault(ERROR_SIZE, refusal))?);
        Ok(0)
    })
}
