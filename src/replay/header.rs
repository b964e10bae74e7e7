//! Reads the lines of a replay that set its game up.

use crate::error::{Error, error};
use crate::game::{Amount, Feat, MAX_HEIGHT, MOST_WANTED, Mode, Param, Piece, Setup, tidy_row};
use crate::prose::tidy;
use crate::text::{self, Quoted, Spaced, same};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// Lines come in any order, so what depends on the mode or the size is checked at the end.
#[derive(Default)]
pub struct Header {
    mode: Option<Given<Mode>>,
    params: [Option<Given<Amount>>; Param::ALL.len()],
    pieces: Vec<Piece>,
    held: Option<Given<Piece>>,
    holes: Vec<Given<Vec<u8>>>,
    rows: Vec<Given<String>>,
    feats: [Option<Given<u32>>; Feat::ALL.len()],
    name: Option<Given<String>>,
    note: Option<Given<String>>,
}

struct Given<T> {
    line: usize,
    value: T,
}

fn give_once<T>(slot: &mut Option<Given<T>>, name: &str, given: Given<T>) -> Result<(), Error> {
    match slot.replace(given) {
        Some(first) => Err(error!("{name} was already given on line {}", first.line)),
        None => Ok(()),
    }
}

impl Header {
    pub fn read(&mut self, line: usize, name: &str, text: &str) -> Result<(), Error> {
        if same(name, "mode") {
            let value = text.parse()?;
            give_once(&mut self.mode, name, Given { line, value })?;
        } else if same(name, "pieces") {
            self.pieces.extend(pieces(text)?);
        } else if same(name, "held") {
            let [value] = pieces(text)?[..] else {
                return Err(error!("held takes one piece, not {}", Quoted(text)));
            };
            give_once(&mut self.held, name, Given { line, value })?;
        } else if same(name, "holes") {
            let value = text
                .split_whitespace()
                .map(column)
                .collect::<Result<_, _>>()?;
            self.holes.push(Given { line, value });
        } else if same(name, "row") {
            if self.rows.len() == MAX_HEIGHT {
                return Err(error!("too many rows: no board is over {MAX_HEIGHT} high"));
            }
            let value = tidy_row(text);
            self.rows.push(Given { line, value });
        } else if same(name, "task") {
            let (feat, value) = task(text)?;
            give_once(
                &mut self.feats[feat as usize],
                feat.spec(),
                Given { line, value },
            )?;
        } else if same(name, "name") || same(name, "note") {
            let value = tidy(text).map_err(|fault| error!("{name} {fault}"))?;
            let slot = if same(name, "name") {
                &mut self.name
            } else {
                &mut self.note
            };
            give_once(slot, name, Given { line, value })?;
        } else if let Some(param) = Param::from_name(name) {
            let value = param.parse(text)?;
            let slot = &mut self.params[param as usize];
            give_once(slot, name, Given { line, value })?;
        } else {
            return Err(error!(
                "unknown line {}; expected one of mode {} pieces held holes row task name note play",
                Quoted(name),
                Spaced(Param::ALL)
            ));
        }
        Ok(())
    }

    pub fn finish(self, last_line: usize) -> Result<Setup, Error> {
        let Some(mode) = self.mode else {
            return Err(
                error!("no mode line; the modes are {}", Spaced(Mode::ALL)).on_line(last_line)
            );
        };
        let mut setup = Setup::new(mode.value);
        for (&param, given) in Param::ALL.iter().zip(&self.params) {
            if let &Some(Given { line, value }) = given {
                setup = setup.with(param, value);
                setup.check().map_err(|fault| fault.on_line(line))?;
            }
        }
        setup.pieces = self.pieces;
        setup.held = self.held.map(|given| given.value);
        setup.name = self.name.map(|given| given.value).unwrap_or_default();
        setup.note = self.note.map(|given| given.value).unwrap_or_default();

        setup.feats.0 = self
            .feats
            .each_ref()
            .map(|it| it.as_ref().map_or(0, |it| it.value));
        match (
            setup.rules().is_puzzle(),
            self.feats.iter().flatten().next(),
        ) {
            (false, Some(task)) => {
                return Err(error!("a task needs mode puzzle").on_line(task.line));
            }
            (true, None) => {
                return Err(
                    error!("a puzzle needs a task, such as 'task lines 1'").on_line(mode.line)
                );
            }
            _ => setup.check().map_err(|fault| fault.on_line(mode.line))?,
        }

        for Given { line, value: holes } in self.holes {
            setup
                .check_holes(&holes)
                .map_err(|fault| fault.on_line(line))?;
            setup.holes.extend(holes);
        }
        for Given { line, value: row } in self.rows {
            setup
                .check_row(setup.rows.len(), &row)
                .map_err(|fault| fault.on_line(line))?;
            setup.rows.push(row);
        }
        Ok(setup)
    }
}

/// Reads what follows `task`, such as `spins 1`.
fn task(text: &str) -> Result<(Feat, u32), Error> {
    let (name, wanted) = text::first_word(text);
    match (Feat::from_name(name), text::small_number(wanted)) {
        (Some(feat), Some(wanted @ 1..=MOST_WANTED)) => Ok((feat, wanted)),
        _ => {
            let names: Vec<_> = Feat::ALL.iter().map(|feat| feat.spec()).collect();
            Err(error!(
                "a task is one of {} and a number from 1 to {MOST_WANTED}, not {}",
                Spaced(&names),
                Quoted(text)
            ))
        }
    }
}

fn column(word: &str) -> Result<u8, Error> {
    let column = text::number(word).and_then(|column| column.try_into().ok());
    column.ok_or_else(|| error!("a hole is a column from 0, not {}", Quoted(word)))
}

fn pieces(text: &str) -> Result<Vec<Piece>, Error> {
    let refusal = |it: char| error!("pieces are I O L J S Z T, not {}", Quoted(&it.to_string()));
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|letter| Piece::from_letter(letter).ok_or_else(|| refusal(letter)))
        .collect()
}
