//! Reading with a limit, and writing so that a power cut leaves the old file or the new.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use tetraframe::Request;

/// Linux follows this many links in a row.
const MAX_LINKS: usize = 40;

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

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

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
pub fn read_output(path: &Path) -> io::Result<Vec<u8>> {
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

fn write_all(mut file: &File, chunks: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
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
fn give_to_owner(file: &File, other: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, Some(other.uid()), Some(other.gid()));
    }
}

/// An empty file to lock. NFS locks only what is open for writing, so one that root makes must not stay root's.
pub fn open_lock(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Ok(file) => {
            give_to_owner(&file, &fs::metadata(folder_of(path))?);
            Ok(file)
        }
        Err(_) => File::options().write(true).open(path),
    }
}

/// Makes a folder and its parents for their owner alone, as the XDG specification asks.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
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
