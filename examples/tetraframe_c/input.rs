//! An app's keys, pads and pointers.

use crate::app::AppHandle;
use crate::boundary::{ERROR_UNKNOWN, Text, fault, tell, with};
use std::ffi::c_int;
use tetraframe::Key;

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_key(
    app: AppHandle,
    device: u32,
    name: Text,
    is_down: c_int,
) -> c_int {
    with(app, |host| {
        let key = match name.read()? {
            "other" => Key::Other,
            name => name
                .parse()
                .map_err(|refusal| fault(ERROR_UNKNOWN, refusal))?,
        };
        match is_down {
            0 => host.app.device_key_up(device, key),
            _ => host.app.device_key_down(device, key),
        }
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_pad(app: AppHandle, device: u32, is_connected: c_int) -> c_int {
    tell(app, |host| match is_connected {
        0 => host.app.pad_disconnected(device),
        _ => host.app.pad_connected(device),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_pointer_down(app: AppHandle, id: u32, x: i32, y: i32) -> c_int {
    tell(app, |host| host.app.pointer_down(id, x, y))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_pointer_move(app: AppHandle, id: u32, x: i32, y: i32) -> c_int {
    tell(app, |host| host.app.pointer_move(id, x, y))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_pointer_up(app: AppHandle, id: u32, x: i32, y: i32) -> c_int {
    tell(app, |host| host.app.pointer_up(id, x, y))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_wheel(app: AppHandle, notches: i32) -> c_int {
    tell(app, |host| host.app.wheel(notches))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_touch_screen_connected(app: AppHandle) -> c_int {
    tell(app, |host| host.app.touch_screen_connected())
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_focus_lost(app: AppHandle) -> c_int {
    tell(app, |host| host.app.focus_lost())
}
