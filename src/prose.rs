//! Text that somebody wrote for the screen, made fit to show.

use crate::error::{Error, error};
use crate::raster::{ADVANCE, ELLIPSIS, composed, shortened};
use crate::text::same;
use alloc::string::String;

/// Joins each accent to its letter, and drops invisible characters. An error reads as the rest of a
/// sentence that starts with the name of the setting or phrase.
pub fn tidy(text: &str) -> Result<String, Error> {
    let mut tidy = String::new();
    for c in text.chars() {
        match c {
            '\t' => tidy.push(' '),
            // Hints for hyphens, joins and direction, which come along with pasted text.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                return Err(error!("has the control character {}", CodePoint(c)));
            }
            // Combining marks: Latin accents, Korean jamo, and the voicing marks of kana.
            '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{3099}' | '\u{309a}' => {
                let whole = tidy.pop().and_then(|letter| composed(letter, c));
                tidy.push(whole.ok_or_else(|| {
                    error!(
                        "has the loose mark {}; save the text in composed form (NFC)",
                        CodePoint(c)
                    )
                })?);
            }
            c => tidy.push(c),
        }
    }
    Ok(tidy)
}

/// Cuts a text to the width of this many Latin letters, and says whether that took anything off.
pub fn cut(text: &mut String, letters: u8) -> bool {
    let Some(start) = shortened(text, i32::from(letters) * ADVANCE - 1) else {
        return false;
    };
    // Half of a phrase's `{}` would be shown as it is.
    text.truncate(start.trim_end_matches('{').len());
    text.push(ELLIPSIS);
    true
}

/// The words of a list, which spaces or commas separate.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty() && !same(word, "none"))
}

/// Shows a character as `U+00E9`.
pub struct CodePoint(pub char);

impl core::fmt::Display for CodePoint {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "U+{:04X}", u32::from(self.0))
    }
}
