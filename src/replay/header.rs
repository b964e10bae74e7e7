//! Reads the lines of a replay that set its game up.

use crate::error::{Error, error};
use crate::game::{Amount, Cell, MAX_HEIGHT, Mode, Param, Piece, Setup};
use crate::text::{self, Quoted, Spaced, same};
use alloc::{string::ToString, vec::Vec};

const PIECES: &str = "pieces are I O L J S Z T";

/// Lines come in any order, so what depends on the mode or the size is checked at the end.
#[derive(Default)]
pub struct Header {
    mode: Option<Given<Mode>>,
    params: [Option<Given<Amount>>; Param::ALL.len()],
    pieces: Vec<Piece>,
    held: Option<Given<Piece>>,
    holes: Vec<Given<Vec<u8>>>,
    rows: Vec<Given<Vec<Cell>>>,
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
            self.pieces
                .extend(letters(text, Piece::from_letter, PIECES)?);
        } else if same(name, "held") {
            let [value] = letters(text, Piece::from_letter, PIECES)?[..] else {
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
            let value = letters(text, Cell::from_letter, "cells are . X I O L J S Z T")?;
            self.rows.push(Given { line, value });
        } else if let Some(param) = Param::from_name(name) {
            let value = param.parse(text)?;
            let slot = &mut self.params[param as usize];
            give_once(slot, name, Given { line, value })?;
        } else {
            return Err(error!(
                "unknown line {}; expected one of mode {} pieces held holes row play",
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

        let (width, height) = setup.size;
        for Given { line, value: holes } in &self.holes {
            if let Some(hole) = holes.iter().find(|&&hole| usize::from(hole) >= width) {
                let fault = error!("a hole is in column 0 to {}, not {hole}", width - 1);
                return Err(fault.on_line(*line));
            }
            setup.holes.extend_from_slice(holes);
        }
        for Given { line, value: row } in self.rows {
            let fault = if setup.rows.len() == height {
                error!("too many rows: the board is {height} high")
            } else if row.len() != width {
                error!("the row is {} wide, but the board is {width}", row.len())
            } else if !row.contains(&Cell::Empty) {
                error!("the row is full; leave a cell empty")
            } else {
                setup.rows.push(row);
                continue;
            };
            return Err(fault.on_line(line));
        }
        Ok(setup)
    }
}

fn column(word: &str) -> Result<u8, Error> {
    let column = text::number(word).and_then(|column| column.try_into().ok());
    column.ok_or_else(|| error!("a hole is a column from 0, not {}", Quoted(word)))
}

fn letters<T>(text: &str, read: fn(char) -> Option<T>, allowed: &str) -> Result<Vec<T>, Error> {
    let refusal = |letter: char| error!("{allowed}, not {}", Quoted(&letter.to_string()));
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|letter| read(letter).ok_or_else(|| refusal(letter)))
        .collect()
}
