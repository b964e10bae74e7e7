//! Where the library's names live on disk: in the data folder, but for the config file and a recording.

use super::args::Args;
use super::flags::Flag;
use super::output;
use super::report::{Blame, Failure, refusal, refused};
use crate::folder::files::blame;
use crate::folder::{Folder, change_under_lock};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use tetraframe::{Change, Request};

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

    fn data(&self) -> Result<&Path, Failure> {
        self.data.as_deref().ok_or_else(|| refusal!("{NO_HOME}"))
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
        let folder = self.data()?;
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
        // These two are the player's own files, and may be links.
        let write = |change: &Change| output::write(&path, change.bytes()).map_err(blame(&path));
        let served = match request.name() {
            Request::CONFIG => change_under_lock(request, &path, false, write),
            // A recording may go to a pipe, and its folder is not ours to lock.
            Request::RECORDING => {
                let found = output::replaced_bytes(&path).blame(&path)?;
                request.changes(Some(&found)).iter().try_for_each(write)
            }
            _ => Folder::new(self.data()?).carry_out(request),
        };
        served.map_err(|fault| refusal!("{fault}"))
    }

    pub fn warning(&self, request: &Request) -> Option<Failure> {
        let path = self.path(request.name()).ok()?;
        Some(refused(&path, request.warning()?))
    }
}
