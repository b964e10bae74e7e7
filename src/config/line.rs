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
        let code = &line[..line.find(COMMENTS).unwrap_or(line.len())];
        let trimmed = code.trim();
        if let Some(rest) = trimmed.strip_prefix('[') {
            return match rest.strip_suffix(']') {
                Some(name) => Self::Section(name.trim()),
                None => Self::BrokenSection(trimmed),
            };
        }
        let word = trimmed.trim_matches(|c: char| !c.is_alphanumeric());
        if word.parse::<Mode>().is_ok() {
            return Self::BrokenSection(trimmed);
        }
        match code.find(['=', ':']) {
            Some(at) => Self::Pair(Pair::parse(line, at)),
            None if trimmed.is_empty() => Self::Blank,
            None => Self::Other(trimmed),
        }
    }
}

impl<'a> Pair<'a> {
    fn parse(line: &'a str, separator: usize) -> Self {
        let name = line[..separator].trim();
        let bare = before_hash(name, &line[separator + 1..]);
        let start = separator + 1 + bare.trim_end().len() - bare.trim().len();
        let quoted = unquote(&line[start..]);
        let (value, len) = quoted.unwrap_or_else(|| {
            let value = without_comment(name, bare.trim());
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
    let from = rest.len() - value.len() + usize::from(is_colour);
    rest[from..].find('#').map_or(rest, |at| &rest[..from + at])
}

/// What stands between quotes that only a comment follows, and its length with them.
pub fn unquote(text: &str) -> Option<(&str, usize)> {
    let &(open, close) = QUOTES.iter().find(|(open, _)| text.starts_with(*open))?;
    let start = open.len_utf8();
    let mut end = start;
    loop {
        let closing = end + text[end..].find(close)?;
        end = closing + close.len_utf8();
        let rest = text[end..].trim_start();
        if rest.is_empty() || rest.starts_with(COMMENTS) {
            return Some((&text[start..closing], end));
        }
    }
}

/// A `;` starts a comment, except in text or as a key.
fn without_comment<'a>(name: &str, value: &'a str) -> &'a str {
    let Some(first) = value.find(';') else {
        return value;
    };
    match Setting::from_name(name).map(|setting| &setting.spec().kind) {
        Some(Kind::Line(_)) => return value,
        Some(keys @ Kind::Keys(..)) => {
            if keys.parse(value).is_some() {
                return value;
            }
            let comment = value[first + 1..].find(';');
            let list = comment.map(|at| value[..first + 1 + at].trim_end());
            if let Some(list) = list.filter(|list| keys.parse(list).is_some()) {
                return list;
            }
        }
        _ => {}
    }
    value[..first].trim_end()
}
