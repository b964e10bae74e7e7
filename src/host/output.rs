//! Writes a file that the user has named, which may be a link, a pipe or a device.

use crate::folder::files::{folder_of, read, replace, write_all};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Linux follows this many links in a row.
const MAX_LINKS: usize = 40;

/// Whether two paths lead to one file.
pub fn is_same(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// The file behind any links, which need not exist yet. `None` for a pipe, a device or a file that
/// the shell opened for us, which a rename would destroy.
fn replaceable(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(None),
        _ => {}
    }
    let mut target = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        if is_stream(&target) {
            return Ok(None);
        }
        match fs::read_link(&target) {
            Ok(next) => target = folder_of(&target).join(next),
            Err(_) => return Ok(Some(target)),
        }
    }
    Err(io::Error::other("the link leads round in a circle"))
}

/// Whether a path names one of the process's open files, or on Windows a device such as `NUL`.
fn is_stream(path: &Path) -> bool {
    if cfg!(windows) {
        let is_device = |full: PathBuf| full.as_os_str().as_encoded_bytes().starts_with(br"\\.\");
        return std::path::absolute(path).is_ok_and(is_device);
    }
    is_same(folder_of(path), Path::new("/dev/fd"))
}

/// What writing to `path` would replace: nothing, if it is new or a stream.
pub fn replaced_bytes(path: &Path) -> io::Result<Vec<u8>> {
    match replaceable(path)? {
        Some(target) if target.exists() => read(&target),
        _ => Ok(Vec::new()),
    }
}

/// A name beside `target` to write under. Fails if `target` is read-only, which a rename would ignore.
fn temporary_for(target: &Path) -> io::Result<PathBuf> {
    if fs::metadata(target).is_ok_and(|found| found.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut name = OsString::from(".");
    name.push(target.file_name().unwrap_or_default());
    name.push(".tmp");
    Ok(folder_of(target).join(name))
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    let Some(target) = replaceable(path)? else {
        return Ok(());
    };
    let temporary = temporary_for(&target)?;
    File::create(&temporary)?;
    fs::remove_file(temporary)
}

/// The contents come in chunks, since a picture or a sound may be too large to hold whole.
pub fn write(path: &Path, chunks: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
    match replaceable(path)? {
        Some(target) => replace(&target, &temporary_for(&target)?, chunks),
        None => write_all(&File::options().append(true).open(path)?, chunks),
    }
}
