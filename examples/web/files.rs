//! Replays, links and backups, on their way in and out. The game itself tells of any that it refuses.

use crate::app::AppHandle;
use crate::boundary::tell;
use crate::page::{self, PendingText, Refused};
use std::ffi::c_int;
use tetraframe::AppEvent;

/// Has the page do what the player has asked for, if the event is such a wish.
pub fn serve(event: &AppEvent) {
    match event {
        AppEvent::Download { name, text, .. } => page::download(name, text),
        AppEvent::CopyLink(link) => page::copy_link(link),
        AppEvent::PickFile => page::pick_replay(),
        AppEvent::PickBackup => page::pick_backup(),
        AppEvent::BackUp { name, .. } => match backup() {
            Ok(text) => page::download(name, &text),
            Err(_) => page::warn("there is no backup, since the storage cannot be read"),
        },
        _ => {}
    }
}

fn backup() -> Result<String, Refused> {
    let mut stored = Vec::new();
    for name in page::list()? {
        stored.extend(page::read(&name)?.map(|text| (name, text)));
    }
    let files = stored.iter().map(|(name, text)| (&**name, text.as_bytes()));
    Ok(tetraframe::backup(&Vec::from_iter(files)))
}

#[unsafe(no_mangle)]
pub extern "C" fn open_replay(app: AppHandle, file: PendingText) -> c_int {
    tell(app, |host| _ = host.app.open(&file.take_bytes()))
}

#[unsafe(no_mangle)]
pub extern "C" fn open_link(app: AppHandle, link: PendingText) -> c_int {
    tell(app, |host| _ = host.app.open_link(&link.take()))
}

#[unsafe(no_mangle)]
pub extern "C" fn restore(app: AppHandle, file: PendingText) -> c_int {
    tell(app, |host| _ = host.app.restore(&file.take_bytes()))
}

#[unsafe(no_mangle)]
pub extern "C" fn link_copied(app: AppHandle) -> c_int {
    tell(app, |host| host.app.link_copied())
}
