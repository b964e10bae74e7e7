//! The plain text file that adds a language or changes a phrase.

use super::phrase::{Phrase, PhraseSpec};
use crate::config::{self, NOT_UTF8, Settings, Wording, language_code};
use crate::error::{Error, error};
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
        let PhraseSpec {
            name,
            room,
            english,
        } = *phrase.spec();
        let text = text_of(phrase);
        let quote = if text_after_equals(text) == Some(text) {
            ""
        } else {
            "\""
        };
        append!(file, "{name} = {quote}{text}{quote}  # {room}");
        if text != english {
            append!(file, ": {english}");
        }
        file += "\n";
    }
    file
}

/// What one line of a file says.
enum Statement<'a> {
    Blank,
    Heading(&'a str),
    Phrase {
        name: &'a str,
        text: Option<&'a str>,
    },
    Other(&'a str),
}

impl<'a> Statement<'a> {
    fn parse(line: &'a str) -> Self {
        let code = config::before_comment(line).trim();
        match config::split_pair(line) {
            _ if code.is_empty() => Self::Blank,
            _ if code.starts_with('[') => Self::Heading(code),
            Some((name, rest)) => Self::Phrase {
                name,
                text: text_after_equals(rest.trim()),
            },
            None => Self::Other(code),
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
    text::lines(file).filter_map(|(_, line)| match Statement::parse(line) {
        Statement::Phrase { name, text } => Phrase::from_name(name).zip(text),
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
        let mut loader = PhraseLoader {
            wordings: &mut self.wordings,
            section: None,
        };
        let mut warnings = Warnings::default();
        loader.open("");
        for (number, line) in text::lines(&text) {
            let outcome = match Statement::parse(line) {
                Statement::Blank => Ok(()),
                Statement::Heading(heading) => loader.heading(heading),
                Statement::Phrase { name, text } => match Phrase::from_name(name) {
                    Some(phrase) => loader.phrase(phrase, text),
                    // Finding the nearest name is slow, in a large file of something else.
                    None if warnings.is_full() => continue,
                    None => Err(unknown(name)),
                },
                Statement::Other(code) => Err(error!(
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
}

fn unknown(name: &str) -> Error {
    let typed = Quoted(name);
    match text::nearest(
        name,
        &mut Phrase::ALL.iter().map(|phrase| phrase.spec().name),
    ) {
        Some(nearest) => error!("unknown phrase {typed}; did you mean {nearest}?"),
        None => error!("unknown phrase {typed}; 'tetraframe phrases' lists them"),
    }
}

struct PhraseLoader<'a> {
    wordings: &'a mut Vec<Wording>,
    /// Which of the wordings the lines go to; `None` while they are skipped.
    section: Option<usize>,
}

impl PhraseLoader<'_> {
    fn open(&mut self, language: &str) {
        self.section = self.wordings.iter().position(|it| it.language == language);
        if self.section.is_none() && self.wordings.len() <= MAX_LANGUAGES {
            self.section = Some(self.wordings.len());
            self.wordings.push(Wording {
                language: language.into(),
                texts: vec![None; Phrase::ALL.len()],
            });
        }
    }

    fn heading(&mut self, heading: &str) -> Result<(), Error> {
        self.section = None;
        let name = heading
            .strip_prefix('[')
            .and_then(|it| it.strip_suffix(']'));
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

    /// A text that is too long is cut and applied, and gives a warning as well.
    fn phrase(&mut self, phrase: Phrase, typed: Option<&str>) -> Result<(), Error> {
        let PhraseSpec {
            name,
            room,
            english,
        } = *phrase.spec();
        let typed =
            typed.ok_or_else(|| error!("{name} has no text; write \"\" if that is meant"))?;
        if typed.contains(NOT_UTF8) {
            return Err(text::not_utf8("line"));
        }
        let mut text = config::tidy(typed).map_err(|fault| error!("{name} {fault}"))?;
        let blanks = english.matches("{}").count();
        if text.matches("{}").count() != blanks {
            return Err(error!(
                "{name} must have {blanks} of {{}}, as '{english}' has"
            ));
        }
        let warning = config::cut(&mut text, room).then(|| {
            error!(
                "{name} has room for {room} letters, and is cut to {}",
                Quoted(&text)
            )
        });
        if let Some(section) = self.section {
            self.wordings[section].texts[phrase as usize] = Some(text);
        }
        warning.map_or(Ok(()), Err)
    }
}
