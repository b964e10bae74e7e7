//! What every reader of text shares: limits, lines, words and numbers.

mod printing;
mod spelling;

pub(crate) use printing::append;
pub use printing::{Escaped, Quoted, Spaced};
pub use spelling::{nearest, same};

use crate::error::{Error, error};
use alloc::vec::Vec;

const BYTES_PER_MIB: usize = 1 << 20;
const MAX_WARNINGS: usize = 20;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The largest replay, and so the largest file of all.
pub const MAX_FILE_BYTES: usize = 16 * BYTES_PER_MIB;
pub const MAX_SCORES_BYTES: usize = BYTES_PER_MIB;
/// The largest config file.
pub const MAX_CONFIG_BYTES: usize = BYTES_PER_MIB;

/// The faults found in a file. Past a limit, one last warning says that more follow.
#[derive(Default)]
pub struct Warnings(pub Vec<Error>);

impl Warnings {
    pub fn add(&mut self, line: usize, fault: Error) {
        match self.0.len() {
            ..MAX_WARNINGS => self.0.push(fault.on_line(line)),
            MAX_WARNINGS => self.0.push(error!("more faults follow").on_line(line)),
            _ => {}
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() > MAX_WARNINGS
    }
}

pub fn check_size(bytes: &[u8], max_bytes: usize) -> Result<(), Error> {
    if bytes.len() > max_bytes {
        return Err(error!("the file is over {} MiB", max_bytes / BYTES_PER_MIB));
    }
    Ok(())
}

pub fn not_utf8(what: &str) -> Error {
    error!("the {what} is not UTF-8 text; save the file as UTF-8")
}

pub fn decode(bytes: &[u8], max_bytes: usize) -> Result<&str, Error> {
    check_size(bytes, max_bytes)?;
    str::from_utf8(bytes).map_err(|fault| {
        let valid = &bytes[..fault.valid_up_to()];
        let breaks = valid.iter().filter(|&&byte| byte == b'\n');
        not_utf8("file").on_line(breaks.count() + 1)
    })
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
}

/// Each line with its number from 1 and its own ending: LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = without_byte_order_mark(text);
    (1..).map_while(move |number| {
        let end = match rest.bytes().position(|byte| byte == b'\n' || byte == b'\r') {
            Some(at) => at + 1 + usize::from(rest[at..].starts_with("\r\n")),
            None => rest.len(),
        };
        let (line, after) = rest.split_at(end);
        rest = after;
        (end > 0).then_some((number, line))
    })
}

/// The lines that say something, trimmed and without their comments.
pub fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text)
        .map(|(number, line)| (number, split(line, '#').0.trim()))
        .filter(|(_, line)| !line.is_empty())
}

/// As `split_once`, but a text with no `separator` is all first part.
pub fn split(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}

/// The first word of a trimmed line, and the rest.
pub fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// The version in a first line such as `tetraframe replay 1`.
pub fn version<'a>(line: &'a str, format: &str) -> Option<&'a str> {
    let mut words = line.split_whitespace();
    let named = same(words.next()?, "tetraframe") && same(words.next()?, format);
    words.next().filter(|_| named && words.next().is_none())
}

/// Reads a number of digits only: `parse` alone would take a `+`.
pub fn number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub fn small_number(text: &str) -> Option<u32> {
    number(text)?.try_into().ok()
}

/// Reads a number of hexadecimal digits only.
pub fn hex(text: &str) -> Option<u32> {
    u32::from_str_radix(text, 16)
        .ok()
        .filter(|_| !text.starts_with('+'))
}

/// FNV-1a, to give contents a name of their own.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
