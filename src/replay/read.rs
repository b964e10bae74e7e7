//! Reads the replay format.

use super::record::{FORMAT, MAX_DAYS, MAX_TICKS, Replay, Step, VERSION};
use crate::error::{Error, error};
use crate::game::{Amount, Button, Cell, MAX_HEIGHT, MAX_INCOMING_ROWS, Mode, Param, Piece, Setup};
use crate::text::{self, Quoted, Spaced, same};
use alloc::vec::Vec;

const PIECES: &str = "pieces are I O L J S Z T";

impl Replay {
    /// Reads a replay file of up to 16 MiB, whose game lasts up to 30 days.
    ///
    /// # Errors
    /// The first fault in the file, with its line.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut lines = text::statements(text::decode(bytes, text::MAX_FILE_BYTES)?);
        let (line, first) = lines.next().unwrap_or((1, ""));
        check_version(first).map_err(|fault| fault.on_line(line))?;

        let (mut replay, second) = read_side(&mut lines, line)?;
        if let Some(line) = second {
            let (rival, third) = read_side(&mut lines, line)?;
            if let Some(line) = third {
                return Err(error!("player 2 was already given").on_line(line));
            }
            if !replay.setup.rules().has_rival || !rival.setup.rules().has_rival {
                return Err(error!("player 2 needs mode versus, for both players").on_line(line));
            }
            replay.rival = Some(rival.into());
        }
        Ok(replay)
    }
}

/// Reads the game that follows `last_line`. Returns it, and the line of a `player 2` that ended it.
fn read_side(
    lines: &mut dyn Iterator<Item = (usize, &str)>,
    mut last_line: usize,
) -> Result<(Replay, Option<usize>), Error> {
    let mut header = Header::default();
    let mut first_input = None;
    for (number, line) in &mut *lines {
        last_line = number;
        let (name, rest) = first_word(line);
        if same(name, "play") || same(name, "player") {
            first_input = Some((number, if same(name, "play") { rest } else { line }));
            break;
        }
        header
            .read(number, name, rest)
            .map_err(|fault| fault.on_line(number))?;
    }
    let mut replay = Replay::new(header.finish(last_line)?);

    let mut total_ticks = 0;
    let mut line_past_limit = None;
    let mut next_side = None;
    for (number, line) in first_input.into_iter().chain(lines) {
        let (name, rest) = first_word(line);
        if same(name, "player") {
            if rest != "2" {
                let fault = error!("only player 2 has such a line, not {}", Quoted(rest));
                return Err(fault.on_line(number));
            }
            next_side = Some(number);
            break;
        }
        for word in line.split_whitespace() {
            total_ticks += read_input(word, &mut replay).map_err(|fault| fault.on_line(number))?;
        }
        if total_ticks > MAX_TICKS {
            line_past_limit.get_or_insert(number);
        }
    }
    match line_past_limit {
        Some(line) if replay.play_to(MAX_TICKS).is_playing() => Err(error!(
            "the game is still playing after {MAX_DAYS} days, which is the limit"
        )
        .on_line(line)),
        _ => Ok((replay, next_side)),
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

fn check_version(line: &str) -> Result<(), Error> {
    match text::version(line, FORMAT) {
        Some(version) if matches!(text::number(version), Some(1..=VERSION)) => Ok(()),
        Some(version) => Err(error!(
            "unknown replay version {}; this release reads 1 to {VERSION}",
            Quoted(version)
        )),
        None => Err(error!(
            "not a replay: it must begin with 'tetraframe {FORMAT} 1'"
        )),
    }
}

/// Lines come in any order, so what depends on the mode or the size is checked at the end.
#[derive(Default)]
struct Header {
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
    fn read(&mut self, line: usize, name: &str, text: &str) -> Result<(), Error> {
        if same(name, "mode") {
            let value = text.parse()?;
            give_once(&mut self.mode, name, Given { line, value })?;
        } else if same(name, "pieces") {
            let pieces = letters(text, Piece::from_letter, PIECES)?;
            self.pieces.extend(pieces);
        } else if same(name, "held") {
            let [value] = letters(text, Piece::from_letter, PIECES)?[..] else {
                return Err(error!("held takes one piece, not {}", Quoted(text)));
            };
            give_once(&mut self.held, name, Given { line, value })?;
        } else if same(name, "holes") {
            let column = |word: &str| {
                let column = text::number(word).and_then(|column| column.try_into().ok());
                column.ok_or_else(|| error!("a hole is a column from 0, not {}", Quoted(word)))
            };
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
            give_once(
                &mut self.params[param as usize],
                name,
                Given { line, value },
            )?;
        } else {
            return Err(error!(
                "unknown line {}; expected one of mode {} pieces held holes row play",
                Quoted(name),
                Spaced(&Param::ALL)
            ));
        }
        Ok(())
    }

    fn finish(self, last_line: usize) -> Result<Setup, Error> {
        let Some(mode) = self.mode else {
            return Err(
                error!("no mode line; the modes are {}", Spaced(Mode::ALL)).on_line(last_line)
            );
        };
        let mut setup = Setup::new(mode.value);
        for (param, given) in Param::ALL.into_iter().zip(self.params) {
            if let Some(Given { line, value }) = given {
                setup = setup.with(param, value);
                setup.check().map_err(|fault| fault.on_line(line))?;
            }
        }
        setup.pieces = self.pieces;

        setup.held = self.held.map(|given| given.value);

        let (width, height) = setup.size;
        for Given { line, value: holes } in self.holes {
            if let Some(hole) = holes.iter().find(|&&hole| usize::from(hole) >= width) {
                return Err(
                    error!("a hole is in column 0 to {}, not {hole}", width - 1).on_line(line)
                );
            }
            setup.holes.extend(holes);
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

fn letters<T>(text: &str, read: fn(char) -> Option<T>, allowed: &str) -> Result<Vec<T>, Error> {
    let refuse =
        |letter: char| error!("{allowed}, not {}", Quoted(letter.encode_utf8(&mut [0; 4])));
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| read(c).ok_or_else(|| refuse(c)))
        .collect()
}

/// Returns the ticks that the word waits.
fn read_input(word: &str, replay: &mut Replay) -> Result<u64, Error> {
    let Replay { setup, steps, .. } = replay;
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let ticks: u32 = word
            .parse()
            .map_err(|_| error!("a wait is at most {} ticks, not {}", u32::MAX, Quoted(word)))?;
        if ticks > 0 {
            steps.push(Step::Ticks(ticks));
        }
        return Ok(ticks.into());
    }
    if let Some(step) = read_rivals_doing(word, setup)? {
        steps.push(step);
        return Ok(0);
    }
    let signs = word.bytes().take_while(|byte| matches!(byte, b'+' | b'-'));
    let (sign, name) = word.split_at(signs.count());
    let button = Button::from_name(name);
    match (sign.as_bytes(), button) {
        ([], Some(button)) => steps.extend([Step::Press(button), Step::Release(button)]),
        ([b'+'], Some(button)) => steps.push(Step::Press(button)),
        ([b'-'], Some(button)) => steps.push(Step::Release(button)),
        ([b'+', b'+'], Some(direction @ (Button::Left | Button::Right))) => {
            steps.push(Step::Charged(direction));
        }
        _ => {
            let names: Vec<_> = Button::ALL.iter().map(|button| button.name()).collect();
            return Err(error!(
                "unknown input {}; expected a number of ticks, ++left, ++right, or one of {}, alone or after + or -",
                Quoted(word),
                Spaced(&names)
            ));
        }
    }
    Ok(0)
}

/// `win` or `garbage:ROWS:HOLE`, if the word is one of them.
fn read_rivals_doing(word: &str, setup: &Setup) -> Result<Option<Step>, Error> {
    let (name, numbers) = word.split_once(':').unwrap_or((word, ""));
    let is_win = same(word, "win");
    if !is_win && !same(name, "garbage") {
        return Ok(None);
    }
    if !setup.rules().has_rival {
        return Err(error!("{} needs mode versus", Quoted(word)));
    }
    let (most_rows, last_column) = (MAX_INCOMING_ROWS as u64, setup.size.0 as u64 - 1);
    let (rows, hole) = numbers.split_once(':').unwrap_or_default();
    match (text::number(rows), text::number(hole)) {
        _ if is_win => Ok(Some(Step::Win)),
        (Some(rows @ 1..), Some(hole)) if rows <= most_rows && hole <= last_column => {
            let (rows, hole) = (rows as u8, hole as u8);
            Ok(Some(Step::Garbage { rows, hole }))
        }
        _ => Err(error!(
            "garbage:ROWS:HOLE takes 1 to {most_rows} rows and a column from 0 to {last_column}, not {}",
            Quoted(word)
        )),
    }
}
