//! The codes that languages go by.

use alloc::string::String;

/// The value of `language` that means the desktop's language, or else English.
pub const AUTO: &str = "auto";

/// A code such as `de` or `pt-br`, from that or from a locale such as `pt_BR.UTF-8`.
pub fn language_code(text: &str) -> Option<String> {
    const MAX_BYTES: usize = 12;
    let code = text.split(['.', '@']).next()?.replace('_', "-");
    let language = code.split('-').next()?;
    let is_code = code.len() <= MAX_BYTES
        && code.chars().all(|c| c == '-' || c.is_ascii_alphanumeric())
        && matches!(language.len(), 2 | 3)
        && language.chars().all(|c| c.is_ascii_alphabetic());
    is_code.then(|| code.to_ascii_lowercase())
}

/// Gives `de` for `de-ch`.
pub fn without_region(code: &str) -> &str {
    code.split_once('-').map_or(code, |(language, _)| language)
}
