//! Settings with the files that they name.

use std::collections::BTreeSet;
use tetraframe::Settings;

/// As a host loads them, with all the warnings. Each file is its path and its text.
pub fn venue(config: &str, files: &[(&str, &str)]) -> (Settings, Vec<String>) {
    let mut settings = Settings::default();
    let mut warnings = settings.load(config.as_bytes());
    for path in settings.files() {
        let (_, text) = files.iter().find(|(name, _)| *name == path).unwrap();
        warnings.extend(settings.load_file(&path, text.as_bytes()));
    }
    warnings.extend(settings.check());
    (settings, warnings.iter().map(ToString::to_string).collect())
}

/// A `.hex` font with a solid square for each character of `text`.
pub fn blocks_font(text: &str) -> String {
    let glyph = |c| format!("{:04X}:{}\n", u32::from(c), "FFFF".repeat(16));
    BTreeSet::from_iter(text.chars())
        .into_iter()
        .map(glyph)
        .collect()
}
