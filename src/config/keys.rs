//! Reads a list of keys, as people write it.

use crate::input::{Key, key_named};
use crate::prose::items;
use alloc::{format, vec::Vec};

pub const MAX_KEYS: usize = 4;

/// The keys in a list, or the first word that names none.
pub fn read(text: &str) -> Result<Vec<Key>, &str> {
    // A comma with no key on one side of it separates nothing, and so is a key itself.
    let trimmed = text.trim();
    let comma_first = trimmed
        .strip_prefix(',')
        .is_some_and(|after| after.is_empty() || after.starts_with(char::is_whitespace));
    let comma_last = trimmed
        .strip_suffix(',')
        .is_some_and(|before| before.ends_with(char::is_whitespace));

    let mut keys = Vec::new();
    if comma_first {
        keys.push(Key::Char(','));
    }
    for part in text.split(',') {
        let mut words = items(part).peekable();
        while let Some(word) = words.next() {
            let pair = words.peek().and_then(|next| key_of_two_words(word, next));
            if pair.is_some() {
                words.next();
            }
            keys.push(pair.or_else(|| key_named(word)).ok_or(word)?);
        }
    }
    if comma_last {
        keys.push(Key::Char(','));
    }
    Ok(keys)
}

/// `left shift` and `page up` are one key each, but `f 5` is two.
fn key_of_two_words(first: &str, second: &str) -> Option<Key> {
    let may_be_one = match (key_named(first), key_named(second)) {
        (Some(Key::Left | Key::Right), Some(_)) => second.len() > 1,
        (first, second) => first.is_none() || second.is_none(),
    };
    may_be_one.then(|| key_named(&format!("{first} {second}")))?
}
