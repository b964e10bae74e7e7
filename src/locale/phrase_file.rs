//! The plain text file that adds a language or changes a phrase.

use super::phrase::Phrase;
use crate::config::{self, NOT_UTF8, Settings, Wording, language_code};
use crate::error::{Error, error};
use crate::prose;
use crate::text::{self, Quoted, Warnings, append};
use alloc::{format, string::String, vec, vec::Vec};

/// More languages than a title can offer. It bounds the memory that files take.
const MAX_LANGUAGES: usize = 32;

const INTRODUCTION: &str = "\
# Tetraframe's phrases. Save this as UTF-8, and name it in the config file: phrases = FILE
# Keep only the lines that you change. Those above the first [language] change every language.
# Each {} stands for a number or a name. After each phrase is its room, in Latin letters;
# a Chinese character takes one and a half.
";

/// A file with every phrase of the language `code`.
pub fn write<'a>(code: &str, text_of: impl Fn(Phrase) -> &'a str) -> String {
    let mut file = format!("{INTRODUCTION}\n[{code}]\n");
    for &phrase in Phrase::ALL {
        let (spec, text) = (phrase.spec(), text_of(phrase));
        let reads_back = text_after_equals(text) == Some(text);
        let quote = if reads_back { "" } else { "\"" };
        append!(
            file,
            "{} = {quote}{text}{quote}  # {}",
            spec.name,
            spec.room
        );
        if text != spec.english {
            append!(file, ": {}", spec.english);
        }
        file += "\n";
    }
    file
}

/// What one line of a file says.
enum PhraseLine<'a> {
    Blank,
    Heading(&'a str),
    Phrase {
        name: &'a str,
        text: Option<&'a str>,
    },
    Other(&'a str),
}

impl<'a> PhraseLine<'a> {
    fn parse(line: &'a str) -> Self {
        if let Some((name, rest)) = config::split_pair(line)
            && !name.starts_with('[')
        {
            let text = text_after_equals(rest.trim());
            return Self::Phrase { name, text };
        }
        match config::before_comment(line).trim() {
            "" => Self::Blank,
            code if code.starts_with('[') => Self::Heading(code),
            code => Self::Other(code),
        }
    }
}

/// A phrase's text without its quotes, or `None` if there is neither. A `#` starts a comment only
/// with a space on each side.
fn text_after_equals(rest: &str) -> Option<&str> {
    if let Some((quoted, _)) = config::unquote(rest) {
        return Some(quoted);
    }
    let is_gap = |c: Option<char>| c.is_none_or(char::is_whitespace);
    let comment = rest.match_indices('#').find(|&(at, _)| {
        is_gap(rest[..at].chars().next_back()) && is_gap(rest[at + 1..].chars().next())
    });
    let text = comment.map_or(rest, |(at, _)| &rest[..at]).trim();
    (!text.is_empty()).then_some(text)
}

/// The phrases of a built-in file. They are borrowed to spare a microcontroller's heap, and a test
/// checks that [`Settings::load_phrases`] would find nothing in them to refuse, tidy or cut.
pub fn phrases_in(file: &str) -> impl Iterator<Item = (Phrase, &str)> {
    // The files keep close to the table's order, so each search goes on from the last. The attract cycle
    // reads one every few seconds.
    let mut table = Phrase::ALL.iter().copied().cycle();
    text::lines(file).filter_map(move |(_, line)| match PhraseLine::parse(line) {
        PhraseLine::Phrase { name, text } => {
            let mut all = table.by_ref().take(Phrase::ALL.len());
            all.find(|phrase| phrase.spec().name == name).zip(text)
        }
        _ => None,
    })
}

impl Settings {
    /// Applies an operator's file, and returns its warnings.
    pub(super) fn load_phrases(&mut self, bytes: &[u8]) -> Vec<Error> {
        let text = match config::decode(bytes) {
            Ok(text) => text,
            Err(fault) => return vec![fault],
        };
        let mut warnings = Warnings::default();
        // Where the phrases go, or `None` in a section that is skipped.
        let mut section = self.wording_of("").ok();
        for (number, line) in text::lines(&text) {
            let outcome = match PhraseLine::parse(line) {
                PhraseLine::Blank => Ok(()),
                PhraseLine::Heading(heading) => {
                    let opened = language_in(heading).and_then(|code| self.wording_of(&code));
                    section = opened.clone().ok();
                    opened
                        .map(drop)
                        .map_err(|fault| error!("this section is skipped: {fault}"))
                }
                PhraseLine::Phrase { name, text } => match Phrase::from_name(name) {
                    Some(phrase) => self.load_phrase(section, phrase, text),
                    // Finding the nearest name is slow, in a large file of something else.
                    None if warnings.is_full() => continue,
                    None => Err(unknown(name)),
                },
                PhraseLine::Other(code) => Err(error!(
                    "expected 'name = text' or '[language]', not {}",
                    Quoted(code)
                )),
            };
            if let Err(fault) = outcome {
                warnings.add(number, fault);
            }
        }
        warnings.0
    }

    /// The index of a language's wording, which is added if it is new.
    fn wording_of(&mut self, language: &str) -> Result<usize, Error> {
        if let Some(index) = self.wordings.iter().position(|it| it.language == language) {
            return Ok(index);
        }
        if self.wordings.len() > MAX_LANGUAGES {
            return Err(error!("there may be {MAX_LANGUAGES} languages"));
        }
        self.wordings.push(Wording {
            language: language.into(),
            texts: vec![None; Phrase::ALL.len()],
        });
        Ok(self.wordings.len() - 1)
    }

    /// Checks a phrase and stores it. One that is too long is cut, and gives a warning as well.
    fn load_phrase(
        &mut self,
        section: Option<usize>,
        phrase: Phrase,
        typed: Option<&str>,
    ) -> Result<(), Error> {
        let spec = phrase.spec();
        let (name, room, english) = (spec.name, spec.room, spec.english);
        let typed =
            typed.ok_or_else(|| error!("{name} has no text; write \"\" if that is meant"))?;
        if typed.contains(NOT_UTF8) {
            return Err(text::not_utf8("line"));
        }
        let mut text = prose::tidy(typed).map_err(|fault| error!("{name} {fault}"))?;
        let blanks = english.matches("{}").count();
        if text.matches("{}").count() != blanks {
            return Err(error!(
                "{name} must have {blanks} of {{}}, as '{english}' has"
            ));
        }
        let warning = prose::cut(&mut text, room).then(|| {
            error!(
                "{name} has room for {room} letters, and is cut to {}",
                Quoted(&text)
            )
        });
        if let Some(section) = section {
            self.wordings[section].texts[phrase as usize] = Some(text);
        }
        warning.map_or(Ok(()), Err)
    }
}

fn language_in(heading: &str) -> Result<String, Error> {
    let code = heading
        .strip_prefix('[')
        .and_then(|it| language_code(it.strip_suffix(']')?.trim()));
    let typed = Quoted(heading);
    code.ok_or_else(|| error!("expected a language's code, such as [de] or [pt-br], not {typed}"))
}

fn unknown(name: &str) -> Error {
    let typed = Quoted(name);
    match text::nearest(name, Phrase::ALL.iter().map(|phrase| phrase.spec().name)) {
        Some(nearest) => error!("unknown phrase {typed}; did you mean {nearest}?"),
        None => error!("unknown phrase {typed}; 'tetraframe phrases' lists them"),
    }
}
