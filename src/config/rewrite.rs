//! Changes single values in a config file.

use super::line::{self, ConfigLine};
use super::schema::Setting;
use super::value::Value;
use crate::error::Error;
use crate::text;
use alloc::{format, vec::Vec};

/// The file with one setting changed or added, and every other byte as it was.
pub fn rewrite(file: &[u8], setting: Setting, value: &Value) -> Result<Vec<u8>, Error> {
    let text = line::decode(file)?;
    let start = text.len() - text::without_byte_order_mark(&text).len();
    let mut at = start;
    // A new line goes before the first section and the comments that lead up to it.
    let mut top_end = start;
    let mut old_value = None;
    for (_, line) in text::lines(&text) {
        let parsed = ConfigLine::parse(line);
        match &parsed {
            ConfigLine::Section(_) | ConfigLine::BrokenSection(_) => break,
            ConfigLine::Pair(pair) if Setting::from_name(pair.name) == Some(setting) => {
                old_value = Some(at + pair.span.start..at + pair.span.end);
            }
            _ => {}
        }
        at += line.len();
        let is_comment = matches!(parsed, ConfigLine::Blank) && !line.trim().is_empty();
        if at == text.len() || !is_comment {
            top_end = at;
        }
    }

    let (span, new) = match old_value {
        // Without a space, the `;` of a comment would become part of the last key's name.
        Some(span) if text[span.end..].starts_with(';') => (span, format!("{value} ")),
        Some(span) => (span, format!("{value}")),
        None => {
            let newline = if text.contains('\r') { "\r\n" } else { "\n" };
            let at_line_start = top_end == start || text[..top_end].ends_with(['\n', '\r']);
            let gap = if at_line_start { "" } else { newline };
            (
                top_end..top_end,
                format!("{gap}{setting} = {value}{newline}"),
            )
        }
    };
    Ok([&file[..span.start], new.as_bytes(), &file[span.end..]].concat())
}
