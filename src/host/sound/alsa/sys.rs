//! libasound, loaded as the game runs, so that it is needed neither to build nor to start.
#![allow(unsafe_code)]

use crate::host::report::{Failure, refusal};
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::{io, mem, ptr};

const STREAM_PLAYBACK: c_int = 0;
/// With this flag, opening a card that another program holds fails, where it would wait for ever.
const OPEN_NONBLOCK: c_int = 1;
const ACCESS_RW_INTERLEAVED: c_int = 3;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const CHANNELS: c_uint = 1;
const MAY_RESAMPLE: c_int = 1;
const SILENTLY: c_int = 1;
/// A stream that fails again straight after this many recoveries is dead.
const MAX_RECOVERIES: u32 = 3;

/// A `snd_pcm_t *`.
type PcmHandle = *mut c_void;
/// ALSA passes a format and its values too, which a C function is free to ignore.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int);

pub struct Libasound {
    object: *mut c_void,
    open: unsafe extern "C" fn(*mut PcmHandle, *const c_char, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(PcmHandle, c_int) -> c_int,
    set_params:
        unsafe extern "C" fn(PcmHandle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(PcmHandle, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(PcmHandle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(PcmHandle) -> c_int,
    free_config: unsafe extern "C" fn() -> c_int,
}

/// # Safety
/// `object` is open, and `F` is the type of its function of this name.
unsafe fn function<F>(object: *mut c_void, name: &CStr) -> Result<F, Failure> {
    // SAFETY: the caller's promise, and a null address is not used.
    unsafe {
        let address = libc::dlsym(object, name.as_ptr());
        if address.is_null() {
            return Err(refusal!("libasound.so.2 is not ALSA's library"));
        }
        Ok(mem::transmute_copy(&address))
    }
}

impl Libasound {
    pub fn load() -> Result<Self, Failure> {
        extern "C" fn say_nothing(_: *const c_char, _: c_int, _: *const c_char, _: c_int) {}

        // SAFETY: the name ends in a zero, and the library's initializers ask nothing of us.
        let object = unsafe { libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW) };
        if object.is_null() {
            return Err(refusal!("cannot load libasound.so.2"));
        }
        // SAFETY: each type is as ALSA's headers declare it, and the handler is never unloaded.
        unsafe {
            let set_handler: unsafe extern "C" fn(ErrorHandler) -> c_int =
                function(object, c"snd_lib_error_set_handler")?;
            set_handler(say_nothing);
            Ok(Self {
                object,
                open: function(object, c"snd_pcm_open")?,
                nonblock: function(object, c"snd_pcm_nonblock")?,
                set_params: function(object, c"snd_pcm_set_params")?,
                writei: function(object, c"snd_pcm_writei")?,
                recover: function(object, c"snd_pcm_recover")?,
                close: function(object, c"snd_pcm_close")?,
                free_config: function(object, c"snd_config_update_free_global")?,
            })
        }
    }

    pub fn unload(self) {
        // SAFETY: a stream borrows the library, so none is open, and its functions go with `self`.
        unsafe {
            (self.free_config)();
            libc::dlclose(self.object);
        }
    }
}

/// ALSA returns an error as `errno`, negated.
fn check(result: c_int) -> io::Result<()> {
    if result < 0 {
        return Err(io::Error::from_raw_os_error(-result));
    }
    Ok(())
}

/// A stream to the default device.
pub struct Pcm<'a> {
    library: &'a Libasound,
    handle: PcmHandle,
}

impl<'a> Pcm<'a> {
    pub fn open(library: &'a Libasound, rate_hz: u32, buffer_micros: u32) -> io::Result<Self> {
        let mut handle = ptr::null_mut();
        let name = c"default".as_ptr();
        // SAFETY: it writes one pointer, and reads a name that ends in a zero.
        check(unsafe { (library.open)(&mut handle, name, STREAM_PLAYBACK, OPEN_NONBLOCK) })?;
        let pcm = Self { library, handle };
        // SAFETY: the handle is open.
        unsafe {
            // From here on, a write waits for room.
            check((library.nonblock)(handle, 0))?;
            check((library.set_params)(
                handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                CHANNELS,
                rate_hz,
                MAY_RESAMPLE,
                buffer_micros,
            ))?;
        }
        Ok(pcm)
    }

    /// Waits for room. It carries on after a signal, a suspend or a buffer that ran dry, and says
    /// whether the buffer did.
    pub fn write(&mut self, mut samples: &[i16]) -> io::Result<bool> {
        let mut ran_dry = false;
        let mut recoveries = 0;
        while !samples.is_empty() {
            let count = samples.len() as c_ulong;
            // SAFETY: the handle is open, and a frame of its one channel is one sample.
            let written = unsafe { (self.library.writei)(self.handle, samples.as_ptr(), count) };
            if written > 0 {
                samples = samples.get(written as usize..).unwrap_or_default();
            } else if recoveries < MAX_RECOVERIES {
                recoveries += 1;
                ran_dry |= written as c_int == -libc::EPIPE;
                // SAFETY: the handle is open.
                check(unsafe { (self.library.recover)(self.handle, written as c_int, SILENTLY) })?;
            } else {
                return Err(io::Error::other("it takes no samples"));
            }
        }
        Ok(ran_dry)
    }
}

impl Drop for Pcm<'_> {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.library.close)(self.handle) };
    }
}

#[test]
#[ignore = "needs a C compiler and ALSA's headers"]
fn the_numbers_are_alsas_own() {
    let pairs = [
        ("SND_PCM_STREAM_PLAYBACK", STREAM_PLAYBACK as usize),
        ("SND_PCM_NONBLOCK", OPEN_NONBLOCK as usize),
        (
            "SND_PCM_ACCESS_RW_INTERLEAVED",
            ACCESS_RW_INTERLEAVED as usize,
        ),
        ("SND_PCM_FORMAT_S16", FORMAT_S16 as usize),
        ("sizeof(snd_pcm_uframes_t)", size_of::<c_ulong>()),
        ("sizeof(snd_pcm_sframes_t)", size_of::<c_long>()),
    ];
    crate::host::headers::assert_agree(&["alsa/asoundlib.h"], &pairs);
}
