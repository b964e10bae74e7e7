//! Where the library's names live on disk, and how its requests are carried out.

use super::args::Args;
use super::files;
use super::flags::Flag;
use super::report::{Blame, Failure, refusal, refused};
use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tetraframe::{Change, Request, cli};

const LOCK_RETRY: Duration = Duration::from_millis(10);
/// Five seconds: a copy of the game that was stopped while it held the lock must not hang this one.
const LOCK_TRIES: u32 = 500;
/// The lock lets one name serve every write, so kills leave no heap of them.
const TEMPORARY: &str = ".writing.tmp";

pub struct Disk {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
    recording: Option<PathBuf>,
}

/// The platform's usual folder for the game.
fn usual_folder(xdg_variable: &str, under_home: &str) -> Option<PathBuf> {
    // The XDG specification has a relative path ignored.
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
            config: given(Flag::Config)
                .or_else(|| Some(usual_folder("XDG_CONFIG_HOME", ".config")?.join(cli::CONFIG))),
            data: given(Flag::DataDir).or_else(|| usual_folder("XDG_DATA_HOME", ".local/share")),
            recording: given(Flag::Record),
        }
    }

    pub fn config(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub fn path(&self, name: &str) -> Result<PathBuf, Failure> {
        let path = match name {
            cli::CONFIG => self.config.clone(),
            cli::RECORDING => self.recording.clone(),
            _ => self.data.as_ref().map(|folder| folder.join(name)),
        };
        path.ok_or_else(|| refusal!("there is no home folder; give --data-dir and --config"))
    }

    /// The error names the file and the cause.
    pub fn serve(&self, request: &mut Request) -> Result<(), Failure> {
        let path = self.path(request.name())?;
        if request.name() == cli::RECORDING {
            // It may be a pipe, and its folder is not ours to lock.
            let found = files::read_output(&path).blame(&path)?;
            return self.make(&request.changes(Some(&found)));
        }
        // Files are replaced whole, so a request that changes nothing needs no lock.
        if changes_for(request, &path)?.is_empty() {
            return Ok(());
        }
        let _lock = lock(files::folder_of(&path)).blame(&path)?;
        self.make(&changes_for(request, &path)?)
    }

    fn make(&self, changes: &[Change]) -> Result<(), Failure> {
        for change in changes {
            let path = self.path(change.name())?;
            let Some(bytes) = change.bytes() else {
                files::remove(&path).blame(&path)?;
                continue;
            };
            let contents = &mut |out: &mut File| out.write_all(bytes);
            let written = match change.name() {
                // These are the player's own files, and may be links.
                cli::CONFIG | cli::RECORDING => files::write(&path, contents),
                _ => files::replace(&path, &files::folder_of(&path).join(TEMPORARY), contents),
            };
            written.blame(&path)?;
        }
        Ok(())
    }

    pub fn warning(&self, request: &Request) -> Option<Failure> {
        Some(refused(
            &self.path(request.name()).ok()?,
            request.warning()?,
        ))
    }
}

fn changes_for(request: &mut Request, path: &Path) -> Result<Vec<Change>, Failure> {
    let found = files::read_if_there(path, cli::MAX_FILE_BYTES).blame(path)?;
    Ok(request.changes(found.as_deref()))
}

/// Keeps other copies of the game out of the folder. If it cannot be made or locked, that is left
/// for the write to report.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    files::create_private_folder(folder);
    let opened = if cfg!(windows) {
        File::create(folder.join(".lock"))
    } else {
        File::open(folder)
    };
    let Ok(file) = opened else { return Ok(None) };
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            _ => return Ok(Some(file)),
        }
    }
    Err(io::Error::other(
        "another copy of the game is holding its folder",
    ))
}
