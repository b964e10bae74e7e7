//! Gathers the settings from the config file, the flags, the files that those name and the locale.

use super::args::{Args, Subcommand};
use super::flags::Flag;
use super::report::{Failure, misuse, refusal, warn};
use crate::folder::files;
use std::env;
use std::io;
use std::path::Path;
use tetraframe::{Settings, cli};

/// A cabinet's switch may bounce for this long.
const KIOSK_DROP_GUARD_MS: &str = "50";

/// A fault in a file is a warning, so that it never stops the game from starting. Only `--check` fails for it.
pub fn load(args: &Args, config: Option<&Path>) -> Result<Settings, Failure> {
    let mut settings = Settings::default();
    let mut warnings = Vec::new();
    if let Some(path) = config {
        let loaded = files::read_if_there(path).and_then(|found| match found {
            // To a player, it is a file that the settings screen has yet to make.
            None if args.has(Flag::Check) && args.has(Flag::Config) => {
                Err(io::Error::other("there is no such file"))
            }
            found => Ok(settings.load(&found.unwrap_or_default())),
        });
        warnings = files::warnings(path, loaded);
    }
    let outcome = with_flags(args, settings, config, &mut warnings);
    // The warning that the command fails with is printed like any other.
    let failure = warnings.pop_if(|_| outcome.is_ok() && args.has(Flag::Check));
    warnings.into_iter().for_each(warn);
    failure.map_or(outcome, |warning| Err(refusal!("{warning}")))
}

fn with_flags(
    args: &Args,
    settings: Settings,
    config: Option<&Path>,
    warnings: &mut Vec<String>,
) -> Result<Settings, Failure> {
    let mut settings = args.applied_to(settings)?;
    if cli::is_kiosk(&settings) {
        let outcome = settings.set_default("drop-guard", KIOSK_DROP_GUARD_MS);
        outcome.expect("the default is in range");
    }
    let flags_alone = args.applied_to(Settings::default())?;
    if let Subcommand::Play(Some(mode)) | Subcommand::Demo(mode) = args.command {
        cli::check_level(&flags_alone, mode).map_err(|fault| misuse!("--{fault}"))?;
    }
    for name in settings.files() {
        // A path in the config file starts from that file's folder.
        let path = match config.and_then(Path::parent) {
            Some(folder) if !flags_alone.files().contains(&name) => folder.join(&name),
            _ => Path::new(&name).into(),
        };
        let loaded = files::read(&path).map(|bytes| settings.load_file(&name, &bytes));
        warnings.extend(files::warnings(&path, loaded));
    }
    warnings.extend(settings.check().iter().map(ToString::to_string));
    Ok(settings)
}

/// The languages of the player's desktop, as [`Settings::set_locale`] takes them.
pub fn desktop_locale() -> String {
    let given = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(given);
    match locale {
        // As in gettext, the plain C locale ignores the list in `LANGUAGE`.
        Some(locale) if locale == "C" || locale == "POSIX" => locale,
        Some(locale) => format!("{}:{locale}", given("LANGUAGE").unwrap_or_default()),
        #[cfg(all(feature = "window", windows))]
        None => super::system::language(),
        #[cfg(not(all(feature = "window", windows)))]
        None => String::new(),
    }
}
