//! Matches a name as a person has typed it.

use alloc::vec::Vec;

const MAX_TYPOS: usize = 3;

fn fold(byte: u8) -> u8 {
    match byte {
        b'_' => b'-',
        _ => byte.to_ascii_lowercase(),
    }
}

/// The name that `typed` is most like, if a few typos would explain the difference.
pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let most_edits = (typed.len() / 2).min(MAX_TYPOS);
    names
        .filter(|name| name.len().abs_diff(typed.len()) <= most_edits)
        .min_by_key(|name| edits(typed, name))
        .filter(|name| edits(typed, name) <= most_edits)
}

/// The Levenshtein distance.
fn edits(typed: &str, name: &str) -> usize {
    let mut row: Vec<usize> = (0..=name.len()).collect();
    for letter in typed.bytes().map(fold) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, other) in name.bytes().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + 1).min(row[at] + 1);
        }
    }
    row[name.len()]
}

/// Whether `typed` is `name`, in any letter case and with `_` for `-`.
pub fn same(typed: &str, name: &str) -> bool {
    typed.len() == name.len() && typed.bytes().map(fold).eq(name.bytes())
}
