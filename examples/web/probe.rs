//! What `tests/browser` asks of the game, so that it plays the very file that is served. The page
//! calls none of this. Each answer goes out as warnings, which the tests catch.

use crate::app::AppHandle;
use crate::boundary::tell;
use crate::page::{self, PendingText};
use std::ffi::c_int;

/// Each text of the picture last drawn, after its left, top, right and bottom edge.
#[unsafe(no_mangle)]
pub extern "C" fn probe_texts(app: AppHandle) -> c_int {
    tell(app, |host| {
        for ([left, top, right, bottom], text) in tetraframe::testing::outline(&host.app) {
            if let Some(text) = text {
                page::warn(&format!("{left} {top} {right} {bottom} {text}"));
            }
        }
    })
}

/// The letters of the next pieces, and then the board.
#[unsafe(no_mangle)]
pub extern "C" fn probe_game(app: AppHandle) -> c_int {
    tell(app, |host| {
        if let Some(game) = host.app.game() {
            page::warn(&String::from_iter(game.next().iter().map(|it| it.letter())));
            page::warn(&game.to_string());
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn probe_setting(app: AppHandle, name: PendingText) -> c_int {
    tell(app, |host| {
        if let Some(value) = host.app.get(&name.take()) {
            page::warn(&value);
        }
    })
}
