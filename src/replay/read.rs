//! Reads the replay format.

use super::header::Header;
use super::record::{FORMAT, MAX_DAYS, MAX_TICKS, Replay, Step, VERSION};
use crate::error::{Error, error};
use crate::game::{Button, Handling, MAX_INCOMING_ROWS, Param, Setup};
use crate::text::{self, Quoted, Spaced, first_word, same};
use alloc::vec::Vec;
use core::str::FromStr;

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

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text.as_bytes())
    }
}

/// Reads the game that follows `last_line`. Returns it, and the line of a `player 2` that ended it.
fn read_side<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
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

/// Adds the steps of one word of input to the replay, and returns how many ticks they take.
fn read_input(word: &str, replay: &mut Replay) -> Result<u64, Error> {
    let Replay { setup, steps, .. } = replay;
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let ticks = text::small_number(word)
            .ok_or_else(|| error!("a wait is at most {} ticks, not {}", u32::MAX, Quoted(word)))?;
        if ticks > 0 {
            steps.push(Step::Ticks(ticks));
        }
        return Ok(ticks.into());
    }
    let signs = word.bytes().take_while(|byte| matches!(byte, b'+' | b'-'));
    let (sign, name) = word.split_at(signs.count());
    match (sign.as_bytes(), Button::from_name(name)) {
        ([], Some(button)) => {
            steps.push(Step::Press(button));
            steps.push(Step::Release(button));
        }
        ([b'+'], Some(button)) => steps.push(Step::Press(button)),
        ([b'-'], Some(button)) => steps.push(Step::Release(button)),
        ([b'+', b'+'], Some(direction @ (Button::Left | Button::Right))) => {
            steps.push(Step::Charged(direction));
        }
        _ => steps.push(read_other_step(word, setup)?),
    }
    Ok(0)
}

/// Reads a word that is neither a wait nor a button. These are rare, and so are tried last.
fn read_other_step(word: &str, setup: &Setup) -> Result<Step, Error> {
    if let Some(step) = read_versus_step(word, setup)? {
        return Ok(step);
    }
    read_handling(word, setup)?.map(Step::Set).ok_or_else(|| {
        let names: Vec<_> = Button::ALL.iter().map(|button| button.name()).collect();
        error!(
            "unknown input {}; expected a number of ticks, ++left, ++right, or one of {}, alone or after + or -",
            Quoted(word),
            Spaced(&names)
        )
    })
}

/// Reads a word such as `das:100`. One that does not start with a setting's name gives `None`.
fn read_handling(word: &str, setup: &Setup) -> Result<Option<Handling>, Error> {
    let (name, value) = text::split(word, ':');
    let Some(param) = Param::from_name(name) else {
        return Ok(None);
    };
    if !setup.rules().has_undo || !Param::HANDLING.contains(&param) {
        return Err(error!(
            "{param} belongs above the play line; after it, only practice and a puzzle can change {}",
            Spaced(Param::HANDLING)
        ));
    }
    if value.is_empty() {
        return Err(error!(
            "after the play line, write {param}:VALUE with no spaces"
        ));
    }
    Ok(Handling::new(param, param.parse(value)?))
}

/// Reads `win` or `garbage:ROWS:HOLE`. Any other word gives `None`.
fn read_versus_step(word: &str, setup: &Setup) -> Result<Option<Step>, Error> {
    let (name, numbers) = text::split(word, ':');
    let is_win = same(word, "win");
    if !is_win && !same(name, "garbage") {
        return Ok(None);
    }
    if !setup.rules().has_rival {
        return Err(error!("{} needs mode versus", Quoted(word)));
    }
    let (most_rows, last_column) = (MAX_INCOMING_ROWS as u64, setup.size.0 as u64 - 1);
    let (rows, hole) = text::split(numbers, ':');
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
