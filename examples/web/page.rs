//! The functions of `index.html` that the game calls. None of them calls back or keeps a pointer.

pub use raw::{pick_backup, pick_replay};
use tetraframe::Rect;

/// What the storage functions return in place of a length or 0.
const NOT_FOUND: isize = -1;
const FAILED: isize = -2;
const BLOCKED: isize = -3;
const FULL: isize = -4;

mod raw {
    // SAFETY: these match `imports` in index.html. The safe ones only read, through views that the
    // browser checks against the bounds of the memory.
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub fn deliver(to: *mut u8);
        pub safe fn warn(text: *const u8, length: usize);
        pub safe fn report(json: *const u8, length: usize);
        pub safe fn set_title(text: *const u8, length: usize);
        pub safe fn set_language(code: *const u8, length: usize);
        pub safe fn show(rgba: *const u32, x: usize, y: usize, width: usize, height: usize);
        pub safe fn read(name: *const u8, length: usize) -> isize;
        pub safe fn write(name: *const u8, length: usize, text: *const u8, size: usize) -> isize;
        pub safe fn remove(name: *const u8, length: usize) -> isize;
        pub safe fn list() -> isize;
        pub safe fn download(name: *const u8, length: usize, text: *const u8, size: usize);
        pub safe fn copy_link(start: *const u8, length: usize);
        pub safe fn pick_replay();
        pub safe fn pick_backup();
    }
}

/// The length in bytes of a text that waits in the page. Take each, in the order they were given.
#[repr(transparent)]
pub struct PendingText(usize);

impl PendingText {
    pub fn take(self) -> String {
        String::from_utf8(self.take_bytes()).unwrap_or_default()
    }

    /// A file may hold anything.
    pub fn take_bytes(self) -> Vec<u8> {
        let mut bytes = vec![0; self.0];
        // SAFETY: the page writes its oldest waiting text, which is this one and has this length.
        unsafe { raw::deliver(bytes.as_mut_ptr()) };
        bytes
    }
}

/// Why the browser's storage did not work.
pub enum Refused {
    /// The page may have no storage at all.
    Blocked,
    Full,
    Failed,
}

fn unless_refused(answer: isize) -> Result<isize, Refused> {
    match answer {
        BLOCKED => Err(Refused::Blocked),
        FULL => Err(Refused::Full),
        FAILED => Err(Refused::Failed),
        _ => Ok(answer),
    }
}

pub fn warn(text: &str) {
    raw::warn(text.as_ptr(), text.len());
}

pub fn report(json: &str) {
    raw::report(json.as_ptr(), json.len());
}

pub fn set_title(text: &str) {
    raw::set_title(text.as_ptr(), text.len());
}

pub fn set_language(code: &str) {
    raw::set_language(code.as_ptr(), code.len());
}

/// `rgba` holds the rectangle's rows, one after another.
pub fn show(rgba: &[u32], at: &Rect) {
    raw::show(rgba.as_ptr(), at.x(), at.y(), at.width(), at.height());
}

pub fn read(name: &str) -> Result<Option<String>, Refused> {
    match unless_refused(raw::read(name.as_ptr(), name.len()))? {
        NOT_FOUND => Ok(None),
        length => Ok(Some(PendingText(length as usize).take())),
    }
}

/// `None` removes what is stored.
pub fn write(name: &str, text: Option<&[u8]>) -> Result<(), Refused> {
    let answer = match text {
        Some(text) => raw::write(name.as_ptr(), name.len(), text.as_ptr(), text.len()),
        None => raw::remove(name.as_ptr(), name.len()),
    };
    unless_refused(answer).map(drop)
}

/// The names of all that this game has stored, in order.
pub fn list() -> Result<Vec<String>, Refused> {
    let lines = PendingText(unless_refused(raw::list())? as usize).take();
    let mut names: Vec<_> = lines.lines().map(String::from).collect();
    names.sort_unstable();
    Ok(names)
}

pub fn download(name: &str, text: &str) {
    raw::download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

pub fn copy_link(link: &str) {
    raw::copy_link(link.as_ptr(), link.len());
}
