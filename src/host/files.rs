//! Reading with a limit, and writing so that a power cut leaves the old file or the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Reads one byte past the limit, so that the library can tell and refuse.
pub fn read(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The file behind any link, and a temporary name beside it. `None` for a pipe or a device, which
/// a rename would destroy.
fn replaceable(path: &Path) -> io::Result<Option<(PathBuf, PathBuf)>> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => return Ok(None),
        Ok(found) if found.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut name = OsString::from(".");
    name.push(target.file_name().unwrap_or_default());
    name.push(".tmp");
    let temporary = target.with_file_name(name);
    Ok(Some((target, temporary)))
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    let Some((_, temporary)) = replaceable(path)? else {
        return Ok(());
    };
    File::create(&temporary)?;
    fs::remove_file(temporary)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match replaceable(path)? {
        Some((target, temporary)) => replace(&target, &temporary, bytes),
        None => File::create(path)?.write_all(bytes),
    }
}

pub fn replace(target: &Path, temporary: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create(temporary).and_then(|mut file| {
        // Not every file system has permissions.
        let _ = fs::metadata(target).and_then(|old| file.set_permissions(old.permissions()));
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(temporary, target)
    });
    if written.is_err() {
        let _ = fs::remove_file(temporary);
    }
    written.and_then(|()| sync_folder_of(target))
}

pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.and_then(|()| sync_folder_of(path)),
    }
}

/// Windows cannot open a folder as a file.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(windows) {
        Ok(())
    } else {
        File::open(folder_of(path))?.sync_all()
    }
}
