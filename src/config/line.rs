//! One line of a config file, as people type it.

use super::schema::Setting;
use super::value::Kind;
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
        for _ in chunk.invalid() {
            text.push(NOT_UTF8);
        }
    }
    Ok(text)
}

pub enum Line<'a> {
    Blank,
    Section(&'a str),
    /// Meant as a section's heading, but not one.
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

impl<'a> Line<'a> {
    pub fn parse(line: &'a str) -> Self {
        let code = before_comment(line);
        let trimmed = code.trim();
        if let Some(rest) = trimmed.strip_prefix('[') {
            return match rest.strip_suffix(']') {
                Some(name) => Self::Section(name.trim()),
                None => Self::BrokenSection(trimmed),
            };
        }
        if trimmed.trim_matches(is_ornament).parse::<Mode>().is_ok() {
            return Self::BrokenSection(trimmed);
        }
        match split_pair(line) {
            Some((name, rest)) => Self::Pair(Pair::parse(line, name, rest)),
            None if trimmed.is_empty() => Self::Blank,
            None => Self::Other(trimmed),
        }
    }
}

/// Punctuation, symbols and emoji, by their blocks: Unicode's own tables would add 3 kB.
fn is_ornament(c: char) -> bool {
    match c {
        '\0'..='¿' => !c.is_ascii_alphanumeric(),
        '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{ff65}' | '\u{1f000}'..='\u{1faff}' => true,
        _ => false,
    }
}

pub fn before_comment(line: &str) -> &str {
    text::split_at_either(line, COMMENTS).map_or(line, |(code, _)| code)
}

/// The name before a `=` or `:` that is in no comment, and all that follows.
pub fn split_pair(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = text::split_at_either(line, ['=', ':'])?;
    (name.len() < before_comment(line).len()).then_some((name.trim(), rest))
}

impl<'a> Pair<'a> {
    /// `rest` is the end of `line`.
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
    let (before, after) = text::split(rest, '#');
    if is_colour {
        return &rest[..before.len() + 1 + text::split(after, '#').0.len()];
    }
    before
}

/// What stands between quotes that only a comment follows, and its length with them.
pub fn unquote(text: &str) -> Option<(&str, usize)> {
    let &(open, close) = QUOTES.iter().find(|(open, _)| text.starts_with(*open))?;
    let mut rest = text.get(open.len_utf8()..)?;
    loop {
        (_, rest) = rest.split_once(close)?;
        let next = rest.trim_start();
        if next.is_empty() || next.starts_with(COMMENTS) {
            let end = text.len() - rest.len();
            return Some((text.get(open.len_utf8()..end - close.len_utf8())?, end));
        }
    }
}

/// A `;` starts a comment, except in text or as a key.
fn without_comment<'a>(name: &str, value: &'a str) -> &'a str {
    let Some((before, after)) = value.split_once(';') else {
        return value;
    };
    match Setting::from_name(name).map(|setting| &setting.spec().kind) {
        Some(Kind::Line(_)) => return value,
        Some(keys @ Kind::Keys(..)) => {
            if keys.parse(value).is_some() {
                return value;
            }
            if let Some((between, _)) = after.split_once(';')
                && let Some(list) = value.get(..before.len() + 1 + between.len())
                && keys.parse(list.trim_end()).is_some()
            {
                return list.trim_end();
            }
        }
        _ => {}
    }
    before.trim_end()
}
