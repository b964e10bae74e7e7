//! Storage in a folder of the disk.
//!
//! The library has this with the feature `std`. The binary compiles the same files as a module of
//! its own, since it needs them with any features.

pub(crate) mod files;
mod lock;

use crate::{App, Change, Request, Settings};
use files::blame;
use std::io;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::vec::Vec;

/// Under the lock, every write can use this one temporary name, so kills never pile up such files.
const TEMPORARY: &str = ".writing.tmp";

/// Scores, saves and settings in a folder, kept as the `tetraframe` command keeps them. It needs
/// the feature `std`.
///
/// A kill or a power cut leaves each file old or new, and several programs may share the folder. It
/// is made when something is first stored. Each error names its file.
///
/// ```
/// # use tetraframe::{App, Folder, Settings};
/// # let scratch = tempfile::tempdir()?;
/// # let path = scratch.path();
/// let folder = Folder::new(path);
/// let mut settings = Settings::default();
/// for warning in folder.load_settings(&mut settings) {
///     eprintln!("{warning}");
/// }
/// # let seed = 7;
/// let mut app = App::new(settings, seed);
/// folder.serve(&mut app)?; // once a frame, and again after `app.quit()`
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Folder {
    pub(crate) path: PathBuf,
}

impl Folder {
    /// It touches nothing yet.
    pub fn new(path: &Path) -> Self {
        Self { path: path.into() }
    }

    /// Loads the folder's file `config`, which the settings screen writes, and then all the
    /// [`files`](Settings::files) that the settings name, counted from the folder. What is wrong comes
    /// back as warnings, and the rest applies. There need be no config.
    pub fn load_settings(&self, settings: &mut Settings) -> Vec<String> {
        let config = self.path.join(Request::CONFIG);
        let found = files::read_if_there(&config);
        let loaded = found.map(|found| settings.load(&found.unwrap_or_default()));
        let mut warnings = files::warnings(&config, loaded);
        for name in settings.files() {
            let path = self.path.join(&name);
            let loaded = files::read(&path).map(|bytes| settings.load_file(&name, &bytes));
            warnings.extend(files::warnings(&path, loaded));
        }
        warnings.extend(settings.check().iter().map(ToString::to_string));
        warnings
    }

    /// Does all the storage work that the app has. A write waits for the disk, and for up to five
    /// seconds for another program's lock. Most frames have no work.
    ///
    /// # Errors
    /// The first request that failed. The player has been told and can play on, and the rest were tried.
    pub fn serve(&self, app: &mut App) -> io::Result<()> {
        let mut outcome = Ok(());
        while let Some(mut request) = app.poll() {
            match self.carry_out(&mut request) {
                Ok(()) => app.finish(request, true),
                Err(fault) => {
                    app.finish_failed(request, &fault.to_string());
                    outcome = outcome.and(Err(fault));
                }
            }
        }
        outcome
    }

    /// Does one request, so that another thread can do the waiting. Give it to [`App::finish`] afterwards.
    ///
    /// # Errors
    /// A file cannot be read or written.
    pub fn carry_out(&self, request: &mut Request) -> io::Result<()> {
        let path = self.path.join(request.name());
        let make = |change: &Change| {
            let path = self.path.join(change.name());
            let made = match change.bytes() {
                Some(bytes) => files::replace(&path, &self.path.join(TEMPORARY), [bytes]),
                None => files::remove(&path),
            };
            made.map_err(blame(&path))
        };
        change_under_lock(request, &path, true, make)
    }
}

/// Reads `path`, and has `make` make each change that the request calls for. `is_shared` is for a
/// folder that other machines may use.
pub(crate) fn change_under_lock(
    request: &mut Request,
    path: &Path,
    is_shared: bool,
    make: impl Fn(&Change) -> io::Result<()>,
) -> io::Result<()> {
    let mut changes = || -> io::Result<_> {
        let found = files::read_if_there(path).map_err(blame(path))?;
        Ok(request.changes(found.as_deref()))
    };
    // Files are replaced whole, so a request that changes nothing needs no lock.
    if changes()?.is_empty() {
        return Ok(());
    }
    let _locks = lock::lock(files::folder_of(path), is_shared).map_err(blame(path))?;
    changes()?.iter().try_for_each(make)
}
