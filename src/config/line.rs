//! One line of a config file, as people type it.

use super::kind::Kind;
use super::schema::Setting;
use crate::error::Error;
use crate::game::Mode;
use crate::text;
use alloc::string::String;
use core::ops::Range;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const COMMENTS: [char; 2] = ['#', ';'];
/// Stands in for a byte that is not UTF-8. It is one byte long too, so places in the text are
/// places in the file.
pub const NOT_UTF8: char = '\u{1a}';

pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    text::check_size(bytes, text::MAX_CONFIG_BYTES)?;
    // UTF-16 has no line that could be read, and a line added to it would spoil it.
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err(text::not_utf8("file").on_line(1));
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|_| NOT_UTF8));
    }
    Ok(text)
}

pub enum ConfigLine<'a> {
    Blank,
    Section(&'a str),
    /// A line that was meant as a section's heading, but is not one.
    BrokenSection(&'a str),
    Pair(Pair<'a>),
    Other(&'a str),
}

pub struct Pair<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// Where the value stands in the line, with its quotes.
    pub span: Range<usize>,
    pub is_quoted: bool,
}

impl<'a> ConfigLine<'a> {
    pub fn parse(line: &'a str) -> Self {
        let code = before_comment(line);
        let trimmed = code.trim();
        if let Some(rest) = trimmed.strip_prefix('[') {
            return match rest.strip_suffix(']') {
                Some(name) => Self::Section(name.trim()),
                None => Self::BrokenSection(trimmed),
            };
        }
        // A mode's name with any punctuation around it, such as `(sprint)`, was meant as a heading.
        let word = trimmed.trim_matches(|c: char| !c.is_alphanumeric());
        if Mode::listed(word).is_ok() {
            return Self::BrokenSection(trimmed);
        }
        match split_pair(line) {
            Some((name, rest)) => Self::Pair(Pair::parse(line, name, rest)),
            None if trimmed.is_empty() => Self::Blank,
            None => Self::Other(trimmed),
        }
    }
}

pub fn before_comment(line: &str) -> &str {
    line.split_once(COMMENTS).map_or(line, |(code, _)| code)
}

/// Splits a line at its first `=` or `:`, unless that is in a comment.
pub fn split_pair(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(['=', ':'])?;
    (!name.contains(COMMENTS)).then_some((name.trim(), rest))
}

impl<'a> Pair<'a> {
    /// `rest` is all of `line` that follows the `=`.
    fn parse(line: &'a str, name: &'a str, rest: &'a str) -> Self {
        let bare = before_hash(name, rest).trim();
        let rest = if bare.is_empty() {
            rest
        } else {
            rest.trim_start()
        };
        let start = line.len() - rest.len();
        let quoted = unquote(rest);
        let (value, len) = quoted.unwrap_or_else(|| {
            let value = without_comment(name, bare);
            (value, value.len())
        });
        Self {
            name,
            value,
            span: start..start + len,
            is_quoted: quoted.is_some(),
        }
    }
}

/// A `#` starts a comment, except as the start of a colour.
fn before_hash<'a>(name: &str, rest: &'a str) -> &'a str {
    let value = rest.trim_start();
    let is_colour = value.strip_prefix('#').is_some_and(|digits| {
        digits.starts_with(|c: char| c.is_ascii_alphanumeric())
            && Setting::from_name(name).is_some_and(|it| matches!(it.spec().kind, Kind::Colour))
    });
    let comment = rest.match_indices('#').nth(is_colour.into());
    comment.map_or(rest, |(at, _)| &rest[..at])
}

/// If `text` is in quotes that only a comment follows: what is inside, and the length with them.
pub fn unquote(text: &str) -> Option<(&str, usize)> {
    let &(open, close) = QUOTES.iter().find(|(open, _)| text.starts_with(*open))?;
    let inside = &text[open.len_utf8()..];
    inside.match_indices(close).find_map(|(at, quote)| {
        let after = &inside[at + quote.len()..];
        let next = after.trim_start();
        let is_last = next.is_empty() || next.starts_with(COMMENTS);
        is_last.then(|| (&inside[..at], text.len() - after.len()))
    })
}

/// A `;` starts a comment, except in text or as a key.
fn without_comment<'a>(name: &str, value: &'a str) -> &'a str {
    let mut starts = value
        .match_indices(';')
        .map(|(at, _)| value[..at].trim_end());
    let Some(before_first) = starts.next() else {
        return value;
    };
    match Setting::from_name(name).map(|setting| &setting.spec().kind) {
        Some(Kind::Line(_)) => value,
        Some(keys @ Kind::Keys(..)) => {
            let mut lists = [value].into_iter().chain(starts.next());
            lists
                .find(|list| keys.parse(list).is_some())
                .unwrap_or(before_first)
        }
        _ => before_first,
    }
}
