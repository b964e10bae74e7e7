//! Recorded games, alone or against the bot.

use crate::boundary::{ERROR_UNKNOWN, Handle, Out, Outcome, Text};
use crate::boundary::{fault, give, guard, lend, present, with};
use crate::game::{button_numbered, placement_numbered};
use std::ffi::{c_char, c_int};
use tetraframe::{Game, Match, Mode, Replay};

const HIGHEST_LEVEL: u32 = 5;

type MatchHandle<'a> = Option<&'a Handle<Match>>;

/// Runs a call on a seat that the match has.
fn with_seat(round: MatchHandle, seat: usize, call: impl FnOnce(&mut Match) -> Outcome) -> c_int {
    with(round, |round| match (seat, round.game(0).mode()) {
        (0, _) | (1, Mode::Versus) => call(round),
        _ => Err(fault(ERROR_UNKNOWN, format!("there is no seat {seat}"))),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_new(replay: Text, round: Out<Box<Handle<Match>>>) -> c_int {
    guard(|| {
        let replay: Replay = replay.read()?.parse()?;
        let (first, second) = (replay.setup(), replay.rival().unwrap_or(&replay).setup());
        match first.get_mode() {
            Mode::Versus => give(round, Match::versus(first, second)?),
            _ => give(round, Match::solo(first)?),
        }
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_free(_round: Option<Box<Handle<Match>>>) {}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_set_bot(round: MatchHandle, seat: usize, level: u32) -> c_int {
    with_seat(round, seat, |round| {
        if level > HIGHEST_LEVEL {
            return Err(fault(
                ERROR_UNKNOWN,
                format!("a level is 0 to {HIGHEST_LEVEL}, not {level}"),
            ));
        }
        round.set_bot(seat, level);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_copy_game(
    round: MatchHandle,
    seat: usize,
    game: Out<Box<Handle<Game>>>,
) -> c_int {
    with_seat(round, seat, |round| give(game, round.game(seat).clone()))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_press(round: MatchHandle, seat: usize, button: u32) -> c_int {
    with_seat(round, seat, |round| {
        round.press(seat, button_numbered(button)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_release(round: MatchHandle, seat: usize, button: u32) -> c_int {
    with_seat(round, seat, |round| {
        round.release(seat, button_numbered(button)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_place(round: MatchHandle, seat: usize, index: usize) -> c_int {
    with_seat(round, seat, |round| {
        round.place(seat, &placement_numbered(round.game(seat), index)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_tick(round: MatchHandle) -> c_int {
    with(round, |round| {
        round.tick();
        Ok(round.is_over().into())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_match_replay(round: MatchHandle, replay: Out<*const c_char>) -> c_int {
    with(round, |round| {
        present(replay)?.write(lend(&round.replay().to_string()));
        Ok(0)
    })
}
