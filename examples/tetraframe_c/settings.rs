//! The settings that an app starts from.

use crate::boundary::{Handle, Out, Outcome, Text, bytes, give, guard, set_message, with};
use std::ffi::c_int;
use tetraframe::{Folder, Settings};

pub type SettingsHandle<'a> = Option<&'a Handle<Settings>>;

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_settings_new(settings: Out<Box<Handle<Settings>>>) -> c_int {
    guard(|| give(settings, Settings::default()))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_settings_free(_settings: Option<Box<Handle<Settings>>>) {}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_settings_set(
    settings: SettingsHandle,
    name: Text,
    value: Text,
) -> c_int {
    with(settings, |settings| {
        settings.set(name.read()?, value.read()?)?;
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_settings_load_folder(settings: SettingsHandle, folder: Text) -> c_int {
    with(settings, |settings| {
        warn_of(&Folder::new(folder.read()?.as_ref()).load_settings(settings))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_settings_load(
    settings: SettingsHandle,
    file: *const u8,
    size: usize,
) -> c_int {
    with(settings, |settings| {
        // SAFETY: the header binds the caller to the size.
        warn_of(&settings.load(unsafe { bytes(file, size) }?))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_settings_load_file(
    settings: SettingsHandle,
    name: Text,
    file: *const u8,
    size: usize,
) -> c_int {
    with(settings, |settings| {
        // SAFETY: the header binds the caller to the size.
        warn_of(&settings.load_file(name.read()?, unsafe { bytes(file, size) }?))
    })
}

fn warn_of(warnings: &[impl ToString]) -> Outcome {
    set_message(&Vec::from_iter(warnings.iter().map(ToString::to_string)).join("\n"));
    Ok(warnings.len() as c_int)
}
