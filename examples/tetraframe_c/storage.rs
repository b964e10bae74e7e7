//! An app's storage: in a folder, or by the caller's own functions.

use crate::app::AppHandle;
use crate::boundary::{ERROR_STORAGE, Text, bytes, c_string, fault, present, with};
use std::ffi::{c_char, c_int, c_void};
use std::ptr;
use tetraframe::{Folder, Request};

type Read = unsafe extern "C" fn(
    context: *mut c_void,
    name: *const c_char,
    bytes: *mut *const u8,
    size: *mut usize,
) -> c_int;
type Write = unsafe extern "C" fn(
    context: *mut c_void,
    name: *const c_char,
    bytes: *const u8,
    size: usize,
) -> c_int;

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_app_store_in_folder(app: AppHandle, folder: Text) -> c_int {
    with(app, |host| {
        let served = Folder::new(folder.read()?.as_ref()).serve(&mut host.app);
        served.map_err(|failure| fault(ERROR_STORAGE, failure))?;
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_app_store(
    app: AppHandle,
    read: Option<Read>,
    write: Option<Write>,
    context: *mut c_void,
) -> c_int {
    with(app, |host| {
        let (read, write) = (present(read)?, present(write)?);
        let storage = OwnStorage {
            read,
            write,
            context,
        };
        let mut outcome = Ok(0);
        while let Some(mut request) = host.app.poll() {
            match storage.carry_out(&mut request) {
                Ok(()) => host.app.finish(request, true),
                Err(failure) => {
                    host.app.finish_failed(request, &failure);
                    outcome = outcome.and(Err(fault(ERROR_STORAGE, failure)));
                }
            }
        }
        outcome
    })
}

/// The header binds these functions to what they may do.
struct OwnStorage {
    read: Read,
    write: Write,
    context: *mut c_void,
}

impl OwnStorage {
    fn carry_out(&self, request: &mut Request) -> Result<(), String> {
        let (name, mut start, mut size) = (c_string(request.name()), ptr::null(), 0);
        // SAFETY: the pointers last for the call.
        let has_read =
            unsafe { (self.read)(self.context, name.as_ptr(), &mut start, &mut size) } >= 0;
        // SAFETY: any bytes last until the next callback, and are done with before it.
        let found = match unsafe { bytes(start, size) } {
            Ok(found) if has_read => Some(found),
            Err(_) if has_read && size == 0 => None,
            _ => return Err(format!("{} cannot be read", request.name())),
        };
        for change in request.changes(found) {
            let name = c_string(change.name());
            let (start, size) = change
                .bytes()
                .map_or((ptr::null(), 0), |it| (it.as_ptr(), it.len()));
            // SAFETY: the pointers last for the call.
            if unsafe { (self.write)(self.context, name.as_ptr(), start, size) } < 0 {
                return Err(format!("{} cannot be written", change.name()));
            }
        }
        Ok(())
    }
}
