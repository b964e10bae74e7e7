//! The plain text file that adds a language or changes a phrase.

use super::phrase::{ENGLISH, NAMES, PHRASES, ROOMS};
use super::words::split_at_blank;
use crate::config::{self, NOT_UTF8, Settings, Wording, language_code};
use crate::error::{Error, error};
use crate::text::{self, Quoted, Warnings, append, same};
use alloc::{format, string::String, vec, vec::Vec};

/// More than a title can offer, and so a bound on the memory that files take.
const MAX_LANGUAGES: usize = 32;

const INTRODUCTION: &str = "\
# Tetraframe's phrases. Save this as UTF-8, and name it in the config file: phrases = FILE
# Keep only the lines that you change. Those above the first [language] change every language.
# Each {} stands for a number or a name. After each phrase is its room, in Latin letters;
# a Chinese character takes one and a half.
";

/// Each phrase's name in a file: `press-any-button` for `PressAnyButton`.
fn names() -> String {
    let mut names = String::new();
    for c in NAMES.chars() {
        if c.is_ascii_uppercase() && names.ends_with(|before| before != '\n') {
            names.push('-');
        }
        names.push(c.to_ascii_lowercase());
    }
    names
}

fn blanks(mut text: &str) -> usize {
    let mut count = 0;
    while let Some((_, after)) = split_at_blank(text) {
        count += 1;
        text = after;
    }
    count
}

impl Settings {
    /// A file with every phrase of a language as it stands now.
    pub(crate) fn phrase_file(&self, code: &str) -> String {
        let mut file = format!("{INTRODUCTION}\n[{code}]\n");
        let (names, texts) = (names(), self.phrases(code, &|_| true));
        for (index, (name, english)) in names.split('\n').zip(ENGLISH.split('\n')).enumerate() {
            let Some(&text) = texts.get(index) else { break };
            let is_bare = !text.is_empty() && value(text) == text;
            let quote = if is_bare { "" } else { "\"" };
            append!(file, "{name} = {quote}{text}{quote}  # {}", ROOMS[index]);
            if text != english {
                append!(file, ": {english}");
            }
            file += "\n";
        }
        file
    }

    pub(super) fn load_phrases(&mut self, bytes: &[u8]) -> Vec<Error> {
        let text = match config::decode(bytes) {
            Ok(text) => text,
            Err(fault) => return vec![fault],
        };
        let names = names();
        let mut reader = Reader {
            wordings: &mut self.wordings,
            names: Vec::new(),
            section: None,
        };
        for name in names.split('\n').take(PHRASES) {
            reader.names.push(name);
        }
        let mut warnings = Warnings::default();
        reader.open("");
        for (number, line) in text::lines(&text) {
            if let Err(fault) = reader.line(line.trim(), !warnings.is_full()) {
                warnings.add(number, fault);
            }
        }
        warnings.0
    }
}

struct Reader<'a> {
    wordings: &'a mut Vec<Wording>,
    names: Vec<&'a str>,
    /// Which of the wordings the lines go to; `None` while they are skipped.
    section: Option<usize>,
}

impl Reader<'_> {
    fn open(&mut self, language: &str) {
        self.section = self.wordings.iter().position(|it| it.language == language);
        if self.section.is_none() && self.wordings.len() <= MAX_LANGUAGES {
            self.section = Some(self.wordings.len());
            self.wordings.push(Wording {
                language: language.into(),
                texts: vec![None; PHRASES],
            });
        }
    }

    /// An error is a warning: the line may still have been applied.
    fn line(&mut self, line: &str, suggests: bool) -> Result<(), Error> {
        let code = config::before_comment(line).trim_end();
        if code.is_empty() {
            return Ok(());
        }
        if code.starts_with('[') {
            return self.heading(code);
        }
        let Some((name, rest)) = config::split_pair(line) else {
            return Err(error!(
                "expected 'name = text' or '[language]', not {}",
                Quoted(code)
            ));
        };
        let Some(index) = self.names.iter().position(|known| same(name, known)) else {
            // Looking for one is slow, in a large file of something else.
            let mut names = self.names.iter().copied().filter(|_| suggests);
            return Err(match text::nearest(name, &mut names) {
                Some(nearest) => error!("unknown phrase {}; did you mean {nearest}?", Quoted(name)),
                None => error!(
                    "unknown phrase {}; 'tetraframe phrases' lists them",
                    Quoted(name)
                ),
            });
        };
        self.phrase(index, rest.trim_start())
    }

    fn heading(&mut self, heading: &str) -> Result<(), Error> {
        self.section = None;
        let name = text::split(heading, '[').1.strip_suffix(']');
        let Some(language) = name.and_then(|name| language_code(name.trim())) else {
            return Err(error!(
                "this section is skipped: expected a language's code, such as [de] or [pt-br], not {}",
                Quoted(heading)
            ));
        };
        self.open(&language);
        match self.section {
            Some(_) => Ok(()),
            None => Err(error!(
                "this section is skipped: there may be {MAX_LANGUAGES} languages"
            )),
        }
    }

    fn phrase(&mut self, index: usize, rest: &str) -> Result<(), Error> {
        let (name, typed) = (self.names[index], value(rest));
        if typed.contains(NOT_UTF8) {
            return Err(text::not_utf8("line"));
        }
        if typed.is_empty() && config::unquote(rest).is_none() {
            return Err(error!("{name} has no text; write \"\" if that is meant"));
        }
        let mut text = config::tidy(typed).map_err(|fault| error!("{name} {fault}"))?;
        let english = ENGLISH.split('\n').nth(index).unwrap_or("");
        if blanks(&text) != blanks(english) {
            return Err(error!(
                "{name} must have {} of {{}}, as '{english}' has",
                blanks(english)
            ));
        }
        let room = ROOMS[index];
        let is_cut = config::cut(&mut text, room);
        let warning = error!(
            "{name} has room for {room} letters, and is cut to {}",
            Quoted(&text)
        );
        if let Some(section) = self.section {
            self.wordings[section].texts[index] = Some(text);
        }
        if is_cut { Err(warning) } else { Ok(()) }
    }
}

/// The text after a `=`, without quotes. A `#` starts a comment only with a space on each side.
fn value(rest: &str) -> &str {
    if let Some((quoted, _)) = config::unquote(rest) {
        return quoted;
    }
    let is_gap = |c: Option<char>| c.is_none_or(char::is_whitespace);
    let comment = rest.char_indices().find(|&(at, c)| {
        c == '#' && is_gap(rest[..at].chars().next_back()) && is_gap(rest[at + 1..].chars().next())
    });
    comment.map_or(rest, |(at, _)| &rest[..at]).trim()
}
