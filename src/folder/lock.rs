//! Keeps other copies of the game out of a folder while it is changed.

use super::files::{folder_of, give_to_owner};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;
use std::vec::Vec;

const LOCK_RETRY: Duration = Duration::from_millis(10);
/// Five seconds: a copy of the game that was stopped while it held the lock must not hang this one.
const LOCK_TRIES: u32 = 500;
const LOCK: &str = ".lock";

/// It is held until the files are dropped. If the folder cannot be made or locked, the write that
/// follows reports it.
///
/// Older releases lock the folder itself. Windows cannot, and over a network that lock is seen on one
/// machine only, so a file in it is locked too.
pub fn lock(folder: &Path, is_shared: bool) -> io::Result<Vec<File>> {
    let _ = create_private_folder(folder);
    let whole = cfg!(unix).then(|| File::open(folder));
    let inner = (is_shared || cfg!(windows)).then(|| open_lock(&folder.join(LOCK)));
    let opened = [whole, inner].into_iter().flatten().flatten();
    opened.map(wait_for_lock).collect()
}

fn wait_for_lock(file: File) -> io::Result<File> {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            _ => return Ok(file),
        }
    }
    Err(io::Error::other(
        "another copy of the game is holding its folder",
    ))
}

/// An empty file to lock. NFS locks only what is open for writing, so one that root makes must not stay root's.
fn open_lock(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Ok(file) => {
            give_to_owner(&file, &fs::metadata(folder_of(path))?);
            Ok(file)
        }
        Err(_) => File::options().write(true).open(path),
    }
}

/// Makes a folder and its parents for their owner alone, as the XDG specification asks.
fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
