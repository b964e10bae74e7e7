//! Where the library's names live on disk, and how its requests are carried out.

use super::args::{Args, Flag};
use super::files;
use super::report::about;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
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

    pub fn path(&self, name: &str) -> Result<PathBuf, String> {
        let path = match name {
            cli::CONFIG => self.config.clone(),
            cli::RECORDING => self.recording.clone(),
            _ => self.data.as_ref().map(|folder| folder.join(name)),
        };
        path.ok_or_else(|| "there is no home folder; give --data-dir and --config".into())
    }

    /// The error names the file and the cause.
    pub fn serve(&self, request: &mut Request) -> Result<(), String> {
        let path = self.path(request.name())?;
        let blame = |fault: io::Error| about(&path, &fault);
        if request.name() == cli::RECORDING {
            // It may be a pipe, and its folder is not ours to lock.
            let found = files::read_output(&path).map_err(blame)?;
            return self.make(&request.changes(Some(&found)));
        }
        // Files are replaced whole, so a request that changes nothing needs no lock.
        if request
            .changes(read(&path).map_err(blame)?.as_deref())
            .is_empty()
        {
            return Ok(());
        }
        let _lock = lock(files::folder_of(&path)).map_err(blame)?;
        self.make(&request.changes(read(&path).map_err(blame)?.as_deref()))
    }

    fn make(&self, changes: &[Change]) -> Result<(), String> {
        for change in changes {
            let path = self.path(change.name())?;
            let made = match (change.bytes(), change.name()) {
                (None, _) => files::remove(&path),
                // These are the player's own files, and may be links.
                (Some(bytes), cli::CONFIG | cli::RECORDING) => {
                    files::write(&path, &|out| out.write_all(bytes))
                }
                (Some(bytes), _) => {
                    let temporary = path.with_file_name(TEMPORARY);
                    files::replace(&path, &temporary, &|out| out.write_all(bytes))
                }
            };
            made.map_err(|fault| about(&path, &fault))?;
        }
        Ok(())
    }

    pub fn warning(&self, request: &Request) -> Option<String> {
        Some(about(&self.path(request.name()).ok()?, request.warning()?))
    }
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read(path, cli::MAX_FILE_BYTES) {
        Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Keeps other copies of the game out of the folder. If it cannot be made or locked, that is left
/// for the write to report.
fn lock(folder: &Path) -> io::Result<Option<File>> {
    let _ = files::create_private_folder(folder);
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
