//! Gathers the settings from the config file, the flags, and the files that those name.

use super::args::{Args, Command};
use super::files;
use super::report::{Failure, misuse, warn, warn_about, warn_of_faults};
use std::path::Path;
use tetraframe::{Settings, cli};

/// Nothing in a file stops the game from starting.
pub fn load(args: &Args, config: Option<&Path>) -> Result<Settings, Failure> {
    let mut settings = Settings::default();
    if let Some(path) = config {
        match files::read_if_there(path, cli::MAX_CONFIG_BYTES) {
            Ok(Some(bytes)) => warn_of_faults(path, &settings.load(&bytes)),
            Ok(None) => {}
            Err(fault) => warn_about(path, &fault),
        }
    }
    args.apply(&mut settings)?;
    if let Command::Play(Some(mode)) | Command::Demo(mode) = args.command
        && args.setting("level").is_some()
    {
        cli::check(&settings, mode).map_err(|fault| misuse!("--{fault}"))?;
    }
    load_files(&mut settings, args, config);
    for doubt in &settings.check() {
        warn(doubt);
    }
    Ok(settings)
}

/// The phrases and the font. A path in the config file starts from that file's folder.
fn load_files(settings: &mut Settings, args: &Args, config: Option<&Path>) {
    for name in &settings.files() {
        let config = config.filter(|_| !args.names_file(name));
        let folder = config.and_then(Path::parent).unwrap_or(Path::new(""));
        let path = folder.join(name);
        match files::read(&path, cli::MAX_FILE_BYTES) {
            Ok(bytes) => warn_of_faults(&path, &settings.load_file(name, &bytes)),
            Err(fault) => warn_about(&path, &fault),
        }
    }
}
