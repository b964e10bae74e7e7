//! Where the library's names live on disk, and how its requests are carried out.

use super::args::Args;
use super::files;
use super::flags::Flag;
use super::report::{Blame, Failure, refusal, refused};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tetraframe::{Change, Request};

const LOCK_RETRY: Duration = Duration::from_millis(10);
/// Five seconds: a copy of the game that was stopped while it held the lock must not hang this one.
const LOCK_TRIES: u32 = 500;
/// Under the lock, every write can use this one temporary name, so kills never pile up such files.
const TEMPORARY: &str = ".writing.tmp";
const LOCK: &str = ".lock";
const NO_HOME: &str = "there is no home folder; give --data-dir and --config";

#[derive(Clone)]
pub struct Disk {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
    recording: Option<PathBuf>,
}

/// The platform's usual folder for the game.
fn usual_folder(xdg_variable: &str, under_home: &str) -> Option<PathBuf> {
    // The XDG specification says to ignore a relative path.
    let from = |variable: &str| {
        std::env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    let base = if cfg!(windows) {
        from("APPDATA")
    } else if cfg!(target_os = "macos") {
        from("HOME").map(|home| home.join("Library/Application Support"))
    } else {
        from(xdg_variable).or_else(|| Some(from("HOME")?.join(under_home)))
    };
    Some(base?.join("tetraframe"))
}

impl Disk {
    pub fn new(args: &Args) -> Self {
        let given = |flag| args.path(flag).map(PathBuf::from);
        Self {
            config: given(Flag::Config).or_else(|| {
                Some(usual_folder("XDG_CONFIG_HOME", ".config")?.join(Request::CONFIG))
            }),
            data: given(Flag::DataDir).or_else(|| usual_folder("XDG_DATA_HOME", ".local/share")),
            recording: given(Flag::Record),
        }
    }

    pub fn config(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, Failure> {
        let path = match name {
            Request::CONFIG => self.config.clone(),
            Request::RECORDING => self.recording.clone(),
            _ => self.data.as_ref().map(|folder| folder.join(name)),
        };
        path.ok_or_else(|| refusal!("{NO_HOME}"))
    }

    /// Fails if the data folder is not there.
    pub fn check_folder(&self) -> Result<(), Failure> {
        match &self.data {
            Some(folder) if matches!(folder.try_exists(), Ok(false)) => {
                Err(refused(folder, "the folder is not there"))
            }
            _ => Ok(()),
        }
    }

    /// The names that are stored in the data folder, sorted.
    pub fn names(&self) -> Result<Vec<String>, Failure> {
        let folder = self.data.as_ref().ok_or_else(|| refusal!("{NO_HOME}"))?;
        let entries = match fs::read_dir(folder) {
            Err(fault) if fault.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            listed => listed.blame(folder)?,
        };
        let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into()));
        let mut names = names.collect::<io::Result<Vec<_>>>().blame(folder)?;
        names.sort();
        Ok(names)
    }

    /// Reads the name of a request, and makes the changes that it asks for.
    pub fn serve(&self, request: &mut Request) -> Result<(), Failure> {
        let path = self.path(request.name())?;
        if request.name() == Request::RECORDING {
            // A recording may go to a pipe, and its folder is not ours to lock.
            let found = files::read_output(&path).blame(&path)?;
            return self.make(&request.changes(Some(&found)));
        }
        // Files are replaced whole, so a request that changes nothing needs no lock.
        if changes_for(request, &path)?.is_empty() {
            return Ok(());
        }
        let _locks =
            lock(files::folder_of(&path), request.name() != Request::CONFIG).blame(&path)?;
        self.make(&changes_for(request, &path)?)
    }

    fn make(&self, changes: &[Change]) -> Result<(), Failure> {
        for change in changes {
            let path = self.path(change.name())?;
            let Some(bytes) = change.bytes() else {
                files::remove(&path).blame(&path)?;
                continue;
            };
            let written = match change.name() {
                // These are the player's own files, and may be links.
                Request::CONFIG | Request::RECORDING => files::write(&path, [bytes]),
                _ => files::replace(&path, &files::folder_of(&path).join(TEMPORARY), [bytes]),
            };
            written.blame(&path)?;
        }
        Ok(())
    }

    pub fn warning(&self, request: &Request) -> Option<Failure> {
        let path = self.path(request.name()).ok()?;
        Some(refused(&path, request.warning()?))
    }
}

fn changes_for(request: &mut Request, path: &Path) -> Result<Vec<Change>, Failure> {
    let found = files::read_if_there(path).blame(path)?;
    Ok(request.changes(found.as_deref()))
}

/// Keeps other copies of the game out of the folder. If the folder cannot be made or locked, the
/// write that follows reports it.
///
/// Older releases lock the folder itself. Windows cannot, and over a network that lock is seen on one
/// machine only, so a file in it is locked too.
fn lock(folder: &Path, is_data: bool) -> io::Result<Vec<File>> {
    let _ = files::create_private_folder(folder);
    let whole = cfg!(unix).then(|| File::open(folder));
    let inner = (is_data || cfg!(windows)).then(|| files::open_lock(&folder.join(LOCK)));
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
