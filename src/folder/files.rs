//! Reading with a limit, and writing so that a power cut leaves the old file or the new.

use crate::{Error, Request};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::{format, string::String, vec, vec::Vec};

/// Makes an error name the file that it is about.
pub fn blame(path: &Path) -> impl Fn(io::Error) -> io::Error {
    |fault| io::Error::new(fault.kind(), format!("{}: {fault}", path.display()))
}

/// Stops one byte past the library's limit, which lets the library see that a file is too large.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(Request::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// The warnings from loading a file, or else why it could not be read. Each names the file.
pub fn warnings(path: &Path, loaded: io::Result<Vec<Error>>) -> Vec<String> {
    let path = path.display();
    match loaded {
        Ok(faults) => faults
            .iter()
            .map(|fault| format!("{path}: {fault}"))
            .collect(),
        Err(fault) => vec![format!("{path}: {fault}")],
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn write_all(mut file: &File, chunks: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
    let mut chunks = chunks.into_iter();
    chunks.try_for_each(|chunk| file.write_all(chunk.as_ref()))
}

pub fn replace(
    target: &Path,
    temporary: &Path,
    chunks: impl IntoIterator<Item: AsRef<[u8]>>,
) -> io::Result<()> {
    let written = File::create(temporary).and_then(|file| {
        if let Ok(old) = fs::metadata(target) {
            give_to_owner(&file, &old);
            let _ = file.set_permissions(old.permissions());
        }
        write_all(&file, chunks)?;
        sync(&file)?;
        fs::rename(temporary, target)
    });
    if written.is_err() {
        let _ = fs::remove_file(temporary);
    }
    written.and_then(|()| sync_folder_of(target))
}

/// Gives a new file to the owner of another, if it can: not every file system has owners, and only root
/// may give a file away.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn give_to_owner(file: &File, other: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(other.uid()), Some(other.gid()));
    }
}

pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.and_then(|()| sync_folder_of(path)),
    }
}

/// Makes a rename or a removal outlast a power cut, except on Windows, which cannot open a folder.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(windows) {
        Ok(())
    } else {
        sync(&File::open(folder_of(path))?)
    }
}

/// Some file systems cannot be synced, such as a network share on macOS. What is written there is
/// as safe as it can be made.
fn sync(file: &File) -> io::Result<()> {
    /// `ENOTTY` and `ENOTSUP`, which have no `ErrorKind`.
    const MACOS_REFUSALS: [i32; 2] = [25, 45];
    let Err(fault) = file.sync_all() else {
        return Ok(());
    };
    match (fault.kind(), fault.raw_os_error()) {
        (ErrorKind::Unsupported | ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(code)) if cfg!(target_os = "macos") && MACOS_REFUSALS.contains(&code) => Ok(()),
        _ => Err(fault),
    }
}
