//! What every call from C goes through: its pointers are checked, and a fault or a panic becomes a number.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, TryLockError};

pub const ERROR_NULL: c_int = -1;
pub const ERROR_SIZE: c_int = -2;
pub const ERROR_UNKNOWN: c_int = -3;
pub const ERROR_REFUSED: c_int = -4;
pub const ERROR_STORAGE: c_int = -5;
pub const ERROR_BUSY: c_int = -6;
pub const ERROR_BROKEN: c_int = -7;

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
    static LENT_TEXT: RefCell<CString> = RefCell::default();
}

pub struct Fault {
    number: c_int,
    message: String,
}

pub fn fault(number: c_int, message: impl Display) -> Fault {
    let message = message.to_string();
    Fault { number, message }
}

impl From<tetraframe::Error> for Fault {
    fn from(refusal: tetraframe::Error) -> Self {
        fault(ERROR_REFUSED, refusal)
    }
}

pub type Outcome<T = c_int> = Result<T, Fault>;

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_message() -> *const c_char {
    let message = MESSAGE.try_with(|message| message.borrow().as_ptr());
    message.unwrap_or(c"".as_ptr())
}

pub fn set_message(message: &str) {
    // A thread that is ending has no storage left, and nobody to tell.
    let _ = MESSAGE.try_with(|kept| kept.replace(c_string(message)));
}

/// A pointer that is good until this thread's next call of this.
pub fn lend(text: &str) -> *const c_char {
    LENT_TEXT.set(c_string(text));
    LENT_TEXT.with_borrow(|text| text.as_ptr())
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}

/// A text for a field of a struct. It is cut if need be, to leave room for the zero.
pub fn c_array<const N: usize>(text: &str) -> [c_char; N] {
    let mut array = [0; N];
    for (to, byte) in array[..N - 1].iter_mut().zip(text.bytes()) {
        *to = byte as c_char;
    }
    array
}

pub fn guard(call: impl FnOnce() -> Outcome) -> c_int {
    // A handle that a panic leaves half changed is poisoned, and so is never looked into again.
    let outcome = panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(panic.downcast_ref::<&str>().copied());
        Err(fault(
            ERROR_BROKEN,
            format!("internal error: {}", cause.unwrap_or_default()),
        ))
    });
    outcome.unwrap_or_else(|Fault { number, message }| {
        set_message(&message);
        number
    })
}

/// What C holds a pointer to. The lock turns a second call at once, or one after a panic, into an error.
pub type Handle<T> = Mutex<T>;

/// Runs a call that may fail or has an answer.
pub fn with<T>(handle: Option<&Handle<T>>, call: impl FnOnce(&mut T) -> Outcome) -> c_int {
    guard(|| match present(handle)?.try_lock() {
        Ok(mut value) => call(&mut value),
        Err(TryLockError::WouldBlock) => Err(fault(ERROR_BUSY, "another call has this handle")),
        Err(TryLockError::Poisoned(_)) => {
            Err(fault(ERROR_BROKEN, "this handle has had an internal error"))
        }
    })
}

/// Runs a call that cannot fail and has no answer.
pub fn tell<T>(handle: Option<&Handle<T>>, call: impl FnOnce(&mut T)) -> c_int {
    with(handle, |value| {
        call(value);
        Ok(0)
    })
}

/// Where C wants an answer.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// Gives C a new handle, to free.
pub fn give<T>(out: Out<'_, Box<Handle<T>>>, value: T) -> Outcome {
    present(out)?.write(Box::new(Handle::new(value)));
    Ok(0)
}

pub fn present<T>(pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| fault(ERROR_NULL, "a pointer is NULL"))
}

/// A `const char *`. Only C can make one, and the header binds it to end with a zero.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    pub fn read(&self) -> Outcome<&str> {
        // SAFETY: it is not null, so it is a text that lasts for the call.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) });
        let text = present(text)?.to_str();
        text.map_err(|_| fault(ERROR_REFUSED, "a text is not UTF-8"))
    }
}

fn check_buffer<T>(start: *const T, count: usize) -> Outcome<()> {
    present((!start.is_null()).then_some(()))?;
    if !start.is_aligned() {
        return Err(fault(ERROR_SIZE, "a buffer is not aligned"));
    }
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(fault(
            ERROR_SIZE,
            format!("no buffer has room for {count} items"),
        ));
    }
    Ok(())
}

/// Unless `start` is null, the caller must have `count` bytes there.
pub unsafe fn bytes<'a>(start: *const u8, count: usize) -> Outcome<&'a [u8]> {
    check_buffer(start, count)?;
    // SAFETY: as above.
    Ok(unsafe { std::slice::from_raw_parts(start, count) })
}

/// Unless `start` is null, the caller must have room for `count` items there. They are only written.
pub unsafe fn buffer<'a, T>(start: *mut T, count: usize) -> Outcome<&'a mut [T]> {
    check_buffer(start, count)?;
    // SAFETY: as above.
    Ok(unsafe { std::slice::from_raw_parts_mut(start, count) })
}

/// As [`buffer`], for structs that the caller takes to have `size` bytes each.
pub unsafe fn structs<'a, T>(start: *mut T, count: usize, size: usize) -> Outcome<&'a mut [T]> {
    if size != size_of::<T>() {
        return Err(fault(
            ERROR_SIZE,
            format!("the struct has {} bytes, not {size}", size_of::<T>()),
        ));
    }
    // SAFETY: as there.
    unsafe { buffer(start, count) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_error_and_its_handle_takes_no_more_calls() {
        let (broken, sound) = (Handle::new(Vec::<u8>::new()), Handle::new(vec![7u8]));
        let first = |handle| with(Some(handle), |list: &mut Vec<u8>| Ok(list[0].into()));
        assert_eq!(first(&broken), ERROR_BROKEN);
        let message = MESSAGE.with_borrow(Clone::clone).into_string().unwrap();
        assert!(
            message.starts_with("internal error: index out of bounds"),
            "{message}"
        );
        assert_eq!(tell(Some(&broken), |list| list.push(1)), ERROR_BROKEN);
        assert_eq!(first(&sound), 7);
    }
}
