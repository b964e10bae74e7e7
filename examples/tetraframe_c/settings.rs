//! The settings that an app starts from.

use crate::boundary::{
    ERROR_UNKNOWN, Handle, Out, Outcome, Text, bytes, fault, give, guard, set_message, with,
};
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
        let (name, file) = (name.read()?, unsafe { bytes(file, size) }?);
        let named = settings.files();
        if !named.iter().any(|known| known == name) {
            return Err(fault(
                ERROR_UNKNOWN,
                format!("the settings name {named:?}, not {name:?}"),
            ));
        }
        warn_of(&settings.load_file(name, file))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_settings_check(settings: SettingsHandle) -> c_int {
    with(settings, |settings| warn_of(&settings.check()))
}

fn warn_of(warnings: &[impl ToString]) -> Outcome {
    set_message(&Vec::from_iter(warnings.iter().map(ToString::to_string)).join("\n"));
    Ok(warnings.len() as c_int)
}
