//! Reads the replay format.

use super::{Replay, Step};
use crate::error::{Error, error};
use crate::game::{Button, Cell, Piece, Setup};
use crate::mode::Mode;
use crate::setting::{MAX_HEIGHT, Setting};
use crate::text::{self, Quoted, Spaced, same};
use alloc::vec::Vec;

pub const FORMAT: &str = "replay";
pub const VERSION: u64 = 1;

impl Replay {
    /// Reads a replay file of up to 16 MiB.
    ///
    /// # Errors
    /// The first fault in the file, with its line.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut lines = text::statements(text::decode(bytes, text::MAX_FILE_BYTES)?);
        let (mut last_line, first) = lines.next().unwrap_or((1, ""));
        check_version(first).map_err(|fault| fault.on_line(last_line))?;

        let mut header = Header {
            setup: Setup::new(Mode::Classic),
            mode_line: None,
            setting_lines: [None; _],
            row_lines: Vec::new(),
        };
        let mut first_input = None;
        for (number, line) in lines.by_ref() {
            last_line = number;
            let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if same(name, "play") {
                first_input = Some((number, rest));
                break;
            }
            header = header
                .read(number, name, rest.trim_start())
                .map_err(|fault| fault.on_line(number))?;
        }
        let setup = header.finish(last_line)?;

        let mut steps = Vec::new();
        for (number, line) in first_input.into_iter().chain(lines) {
            for word in line.split_whitespace() {
                read_input(word, &mut steps).map_err(|fault| fault.on_line(number))?;
            }
        }
        Ok(Self { setup, steps })
    }
}

fn check_version(line: &str) -> Result<(), Error> {
    match text::version(line, FORMAT) {
        Some(version) if text::number(version) == Some(VERSION) => Ok(()),
        Some(version) => Err(error!(
            "unknown replay version {}; this release reads version {VERSION}",
            Quoted(version)
        )),
        None => Err(error!(
            "not a replay: it must begin with 'tetraframe {FORMAT} {VERSION}'"
        )),
    }
}

/// Lines come in any order, so what depends on the mode or the size is checked at the end.
struct Header {
    setup: Setup,
    mode_line: Option<usize>,
    setting_lines: [Option<usize>; Setting::OF_GAME.len()],
    row_lines: Vec<usize>,
}

impl Header {
    fn read(mut self, number: usize, name: &str, value: &str) -> Result<Self, Error> {
        let once = |seen: &mut Option<usize>| match seen.replace(number) {
            Some(first) => Err(error!("{name} was already given on line {first}")),
            None => Ok(()),
        };
        if same(name, "mode") {
            once(&mut self.mode_line)?;
            self.setup.mode = value.parse()?;
        } else if same(name, "pieces") {
            self.setup.pieces.append(&mut letters(
                value,
                Piece::from_letter,
                "pieces are I O L J S Z T",
            )?);
        } else if same(name, "row") {
            if self.row_lines.len() == MAX_HEIGHT {
                return Err(error!("too many rows: no board is over {MAX_HEIGHT} high"));
            }
            self.setup.rows.push(letters(
                value,
                Cell::from_letter,
                "cells are . X I O L J S Z T",
            )?);
            self.row_lines.push(number);
        } else if let Some(setting) =
            Setting::from_name(name).filter(|setting| Setting::OF_GAME.contains(setting))
        {
            once(&mut self.setting_lines[setting as usize])?;
            self.setup = self.setup.with(setting, setting.parse(value)?);
        } else {
            return Err(error!(
                "unknown line {}; expected one of mode {} pieces row play",
                Quoted(name),
                Spaced(Setting::OF_GAME)
            ));
        }
        Ok(self)
    }

    fn finish(self, last_line: usize) -> Result<Setup, Error> {
        if self.mode_line.is_none() {
            return Err(
                error!("no mode line; the modes are {}", Spaced(Mode::ALL)).on_line(last_line)
            );
        }
        // Each value was in its general range; only the level's depends on the mode.
        let level_line = self.setting_lines[Setting::Level as usize].unwrap_or(last_line);
        self.setup
            .check()
            .map_err(|fault| fault.on_line(level_line))?;

        let (width, height) = self.setup.board_size();
        for (index, (row, &line)) in self.setup.rows.iter().zip(&self.row_lines).enumerate() {
            let fault = if index == height {
                error!("too many rows: the board is {height} high")
            } else if row.len() != width {
                error!("the row is {} wide, but the board is {width}", row.len())
            } else if !row.contains(&Cell::Empty) {
                error!("the row is full; leave a cell empty")
            } else {
                continue;
            };
            return Err(fault.on_line(line));
        }
        Ok(self.setup)
    }
}

fn letters<T>(text: &str, read: fn(char) -> Option<T>, allowed: &str) -> Result<Vec<T>, Error> {
    let refuse =
        |letter: char| error!("{allowed}, not {}", Quoted(letter.encode_utf8(&mut [0; 4])));
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| read(c).ok_or_else(|| refuse(c)))
        .collect()
}

fn read_input(word: &str, steps: &mut Vec<Step>) -> Result<(), Error> {
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let ticks = text::number(word).and_then(|ticks| u32::try_from(ticks).ok());
        match ticks
            .ok_or_else(|| error!("a wait is at most {} ticks, not {}", u32::MAX, Quoted(word)))?
        {
            0 => {}
            ticks => steps.push(Step::Ticks(ticks)),
        }
        return Ok(());
    }
    let name = word.strip_prefix(['+', '-']).unwrap_or(word);
    let Some(&button) = Button::ALL.iter().find(|button| same(name, button.name())) else {
        let names: Vec<_> = Button::ALL.iter().map(|button| button.name()).collect();
        return Err(error!(
            "unknown input {}; expected a number of ticks, or one of {}, alone or after + or -",
            Quoted(word),
            Spaced(&names)
        ));
    };
    if !word.starts_with('-') {
        steps.push(Step::Press(button));
    }
    if !word.starts_with('+') {
        steps.push(Step::Release(button));
    }
    Ok(())
}
