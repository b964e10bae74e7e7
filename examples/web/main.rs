//! The game in a browser. `docs/browser.md` says how to build it.
//!
//! For time, input and sound, `index.html` calls the functions of `tetraframe.h`. Here is what only
//! a page needs: those that start the game, and those that call the page back.
//! Exporting by name is unsafe only where names clash, and nothing else here exports any.
#![cfg(target_arch = "wasm32")]
#![allow(clippy::missing_safety_doc, reason = "the header has the contract")]

#[path = "../tetraframe_c/app.rs"]
mod app;
mod back_buffer;
#[allow(dead_code, reason = "the rest of the C library uses the rest")]
#[path = "../tetraframe_c/boundary.rs"]
mod boundary;
mod files;
#[path = "../tetraframe_c/input.rs"]
mod input;
mod page;
mod probe;
mod settings;
mod storage;

use app::{AppHandle, Host};
use boundary::{Handle, tell};
use std::cell::RefCell;
use std::ffi::c_int;
use tetraframe::{App, Settings};

thread_local! {
    /// The title and the language that the page was last told of.
    static HEADING: RefCell<(String, String)> = RefCell::default();
    static SCRATCH: RefCell<Vec<u32>> = RefCell::default();
}

#[unsafe(no_mangle)]
pub extern "C" fn start(
    settings: Box<Settings>,
    seed: u64,
    sample_rate_hz: u32,
) -> Box<Handle<Host>> {
    let mut app = App::new(settings::finish(*settings), seed);
    app.offer_files();
    Box::new(Handle::new(Host::new(app, sample_rate_hz)))
}

/// Room for the page to pass a text or take samples. It is zeros, and lasts until the next call of this.
#[unsafe(no_mangle)]
pub extern "C" fn scratch(bytes: usize) -> *mut u32 {
    SCRATCH.with_borrow_mut(|words| {
        words.clear();
        words.resize(bytes.div_ceil(size_of::<u32>()), 0);
        words.as_mut_ptr()
    })
}

/// Stores what is due, and tells the page what has happened.
#[unsafe(no_mangle)]
pub extern "C" fn settle(app: AppHandle) -> c_int {
    tell(app, |host| {
        storage::serve(&mut host.app);
        while let Some(event) = host.next_event() {
            files::serve(&event);
        }
        while let Some(json) = host.app.next_report() {
            page::report(&json);
        }
        let (title, language) = (host.app.title(), host.app.language());
        HEADING.with_borrow_mut(|told| {
            if told.0 != title || told.1 != language {
                page::set_title(title);
                page::set_language(language);
                *told = (title.into(), language.into());
            }
        });
    })
}
