//! Reads the config file, and changes single values in it.

use super::{Layer, Settings, find};
use crate::error::{Error, error};
use crate::game::Setup;
use crate::mode::Mode;
use crate::setting::{Setting, Value};
use crate::text::{self, Quoted, Spaced};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::ops::Range;

const MAX_WARNINGS: usize = 20;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

enum Line<'a> {
    Blank,
    Section(&'a str),
    /// `span` is where the value stands in the line, with its quotes.
    Pair {
        name: &'a str,
        value: &'a str,
        span: Range<usize>,
    },
    Other(&'a str),
}

fn split(line: &str) -> Line<'_> {
    let code = line.split('#').next().unwrap_or(line);
    let Some((name, bare)) = code.split_once('=') else {
        let code = code.trim();
        return match code
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            Some(name) => Line::Section(name.trim()),
            None if code.is_empty() => Line::Blank,
            None => Line::Other(code),
        };
    };
    let start = name.len() + 1 + bare.trim_end().len() - bare.trim().len();
    let (value, len) = unquote(&line[start..]).unwrap_or((bare.trim(), bare.trim().len()));
    Line::Pair {
        name: name.trim(),
        value,
        span: start..start + len,
    }
}

/// What stands between quotes that only a comment follows, and its length with them.
fn unquote(text: &str) -> Option<(&str, usize)> {
    let &(open, close) = QUOTES.iter().find(|(open, _)| text.starts_with(*open))?;
    text.char_indices()
        .skip(1)
        .filter(|&(_, c)| c == close)
        .find_map(|(at, _)| {
            let end = at + close.len_utf8();
            let rest = text[end..].trim_start();
            (rest.is_empty() || rest.starts_with('#')).then(|| (&text[open.len_utf8()..at], end))
        })
}

#[derive(Clone, Copy)]
enum Scope {
    Top,
    Mode(Mode),
    Unknown,
}

impl Settings {
    /// Applies a config file of up to 1 MiB. What is wrong in it comes back as warnings, each with
    /// its line and what is allowed, and the rest applies.
    pub fn load(&mut self, bytes: &[u8]) -> Vec<Error> {
        let text = match text::decode(bytes, text::MAX_CONFIG_BYTES) {
            Ok(text) => text,
            Err(fault) => return vec![fault],
        };
        let mut warnings = Vec::new();
        let mut scope = Scope::Top;
        let mut given = [false; Setting::ALL.len()];
        for (number, line) in text::lines(text) {
            let outcome = match split(line) {
                Line::Blank => Ok(()),
                Line::Section(name) => {
                    let mode = name.parse();
                    scope = mode.clone().map_or(Scope::Unknown, Scope::Mode);
                    mode.map(drop)
                        .map_err(|fault| error!("this section is skipped: {fault}"))
                }
                Line::Pair { name, value, .. } => self.load_pair(scope, name, value, &mut given),
                Line::Other(code) => Err(error!(
                    "expected 'name = value' or '[mode]', not {}",
                    Quoted(code)
                )),
            };
            match outcome {
                Err(fault) if warnings.len() < MAX_WARNINGS => warnings.push(fault.on_line(number)),
                Err(_) if warnings.len() == MAX_WARNINGS => {
                    warnings.push(error!("more faults follow").on_line(number))
                }
                _ => {}
            }
        }
        warnings
    }

    fn load_pair(
        &mut self,
        scope: Scope,
        name: &str,
        value: &str,
        given: &mut [bool],
    ) -> Result<(), Error> {
        let setting = find(name)?;
        let value = setting.parse(value)?;
        match scope {
            Scope::Top => {
                given[setting as usize] = true;
                // Taking a key from a default is what the player meant; from their own line, maybe not.
                if let Some(rival) = self
                    .put(Layer::File, setting, value)
                    .into_iter()
                    .find(|&rival| given[rival as usize])
                {
                    return Err(error!(
                        "{setting} takes a key from {rival}; a key does one thing"
                    ));
                }
            }
            Scope::Mode(mode) if Setting::OF_MODE.contains(&setting) => {
                Setup::new(mode).with(setting, value.clone()).check()?;
                self.sections[mode as usize][setting as usize] = value;
            }
            Scope::Mode(mode) => {
                return Err(error!(
                    "{setting} belongs above the first section; [{mode}] takes {}",
                    Spaced(Setting::OF_MODE)
                ));
            }
            Scope::Unknown => {}
        }
        Ok(())
    }
}

/// `text` with one setting changed or added, and every other byte as it was.
pub fn rewrite(text: &str, setting: Setting, value: &Value) -> String {
    let mut at = text.len() - text.trim_start_matches(text::BYTE_ORDER_MARK).len();
    // A new line goes before the first section and the comments that lead up to it.
    let mut top_end = at;
    let mut place = None;
    for (_, line) in text::lines(text) {
        match split(line) {
            Line::Section(_) => break,
            Line::Pair { name, span, .. } if Setting::from_name(name) == Some(setting) => {
                place = Some(at + span.start..at + span.end)
            }
            _ => {}
        }
        at += line.len();
        if at == text.len() || !line.trim_start().starts_with('#') {
            top_end = at;
        }
    }
    let newline = if text.contains('\r') { "\r\n" } else { "\n" };
    let (span, new) = match place {
        Some(span) => (span, value.to_string()),
        None => {
            let before = text[..top_end].trim_start_matches(text::BYTE_ORDER_MARK);
            let gap = if before.is_empty() || before.ends_with(['\n', '\r']) {
                ""
            } else {
                newline
            };
            (
                top_end..top_end,
                format!("{gap}{setting} = {value}{newline}"),
            )
        }
    };
    format!("{}{new}{}", &text[..span.start], &text[span.end..])
}
