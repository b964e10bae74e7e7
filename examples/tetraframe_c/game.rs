//! A game alone, for an agent.

use crate::boundary::{ERROR_SIZE, ERROR_UNKNOWN, Handle, Out, Outcome, Text};
use crate::boundary::{buffer, c_array, fault, give, guard, structs, tell, with};
use std::ffi::{c_char, c_int};
use tetraframe::{Button, Game, Piece, Placement, Replay, Spin, Status};

const BUTTON_LEFT: u32 = 0;
const BUTTON_RIGHT: u32 = 1;
const BUTTON_DOWN: u32 = 2;
const BUTTON_CW: u32 = 3;
const BUTTON_CCW: u32 = 4;
const BUTTON_DROP: u32 = 5;
const BUTTON_HOLD: u32 = 6;
const BUTTON_FLIP: u32 = 7;
const BUTTONS: [(u32, Button); 8] = [
    (BUTTON_LEFT, Button::Left),
    (BUTTON_RIGHT, Button::Right),
    (BUTTON_DOWN, Button::Down),
    (BUTTON_CW, Button::Cw),
    (BUTTON_CCW, Button::Ccw),
    (BUTTON_DROP, Button::Drop),
    (BUTTON_HOLD, Button::Hold),
    (BUTTON_FLIP, Button::Flip),
];

const STATUS_PLAYING: u32 = 0;
const STATUS_OVER: u32 = 1;
const STATUS_WON: u32 = 2;

const SPIN_NONE: u32 = 0;
const SPIN_MINI: u32 = 1;
const SPIN_FULL: u32 = 2;

type GameHandle<'a> = Option<&'a Handle<Game>>;

#[repr(C)]
pub struct CState {
    ticks: u64,
    status: u32,
    width: u32,
    height: u32,
    score: u32,
    lines: u32,
    level: u32,
    pieces: u32,
    attack: u32,
    incoming: u32,
    may_hold: u32,
    falling: c_char,
    held: c_char,
    next: [c_char; 6],
}

impl CState {
    fn of(game: &Game) -> Self {
        let letter = |piece: Option<Piece>| piece.map_or(0, |piece| piece.letter() as c_char);
        let stats = game.stats();
        Self {
            ticks: stats.ticks(),
            status: match game.status() {
                Status::Playing => STATUS_PLAYING,
                Status::Won => STATUS_WON,
                _ => STATUS_OVER,
            },
            width: game.size().0 as u32,
            height: game.size().1 as u32,
            score: stats.score(),
            lines: stats.lines(),
            level: stats.level(),
            pieces: stats.pieces(),
            attack: stats.attack(),
            incoming: game.incoming(),
            may_hold: game.may_hold().into(),
            falling: letter(game.falling().map(|(piece, _)| piece)),
            held: letter(game.held()),
            next: c_array(&String::from_iter(game.next().iter().map(|it| it.letter()))),
        }
    }
}

#[repr(C)]
pub struct CPlacement {
    x: [i32; 4],
    y: [i32; 4],
    lines: u32,
    spin: u32,
    attack: u32,
    points: u32,
}

impl CPlacement {
    fn of(placement: &Placement) -> Self {
        let lock = placement.lock();
        Self {
            x: lock.cells().map(|(x, _)| x),
            y: lock.cells().map(|(_, y)| y),
            lines: lock.lines(),
            spin: match lock.spin() {
                None => SPIN_NONE,
                Some(Spin::Mini) => SPIN_MINI,
                Some(_) => SPIN_FULL,
            },
            attack: lock.attack(),
            points: lock.points(),
        }
    }
}

pub fn button_numbered(number: u32) -> Outcome<Button> {
    let found = BUTTONS.iter().find(|(known, _)| *known == number);
    found
        .map(|&(_, button)| button)
        .ok_or_else(|| fault(ERROR_UNKNOWN, format!("there is no button {number}")))
}

pub fn placement_numbered(game: &Game, index: usize) -> Outcome<Placement> {
    let placement = game.placements().into_iter().nth(index);
    placement.ok_or_else(|| fault(ERROR_UNKNOWN, format!("there is no placement {index}")))
}

fn check_room(room: usize, needed: usize) -> Outcome {
    if room < needed {
        return Err(fault(
            ERROR_SIZE,
            format!("there is room for {room}, and {needed} are needed"),
        ));
    }
    Ok(needed as c_int)
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_new(replay: Text, game: Out<Box<Handle<Game>>>) -> c_int {
    guard(|| give(game, replay.read()?.parse::<Replay>()?.play()))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_fork(
    game: GameHandle,
    seed: u64,
    fork: Out<Box<Handle<Game>>>,
) -> c_int {
    with(game, |game| give(fork, game.fork(seed)))
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_free(_game: Option<Box<Handle<Game>>>) {}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_press(game: GameHandle, button: u32) -> c_int {
    with(game, |game| {
        game.press(button_numbered(button)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_release(game: GameHandle, button: u32) -> c_int {
    with(game, |game| {
        game.release(button_numbered(button)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_tick(game: GameHandle) -> c_int {
    tell(game, Game::tick)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_game_state(
    game: GameHandle,
    state: *mut CState,
    size: usize,
) -> c_int {
    with(game, |game| {
        // SAFETY: the header binds the caller to the size.
        let out = unsafe { structs(state, 1, size) }?;
        out[0] = CState::of(game);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_game_cells(
    game: GameHandle,
    cells: *mut c_char,
    size: usize,
) -> c_int {
    with(game, |game| {
        // SAFETY: the header binds the caller to the size.
        let (out, (width, height)) = (unsafe { buffer(cells, size) }?, game.size());
        let count = check_room(size, width * height)?;
        for (index, cell) in out[..width * height].iter_mut().enumerate() {
            *cell = game
                .cell((index % width) as i32, (index / width) as i32)
                .letter() as c_char;
        }
        Ok(count)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_game_placements(
    game: GameHandle,
    placements: *mut CPlacement,
    room: usize,
    size: usize,
) -> c_int {
    with(game, |game| {
        // SAFETY: the header binds the caller to the room and the size.
        let (out, found) = (
            unsafe { structs(placements, room, size) }?,
            game.placements(),
        );
        let count = check_room(room, found.len())?;
        for (to, placement) in out.iter_mut().zip(&found) {
            *to = CPlacement::of(placement);
        }
        Ok(count)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn tetraframe_game_place(game: GameHandle, index: usize) -> c_int {
    with(game, |game| {
        game.place(&placement_numbered(game, index)?);
        Ok(0)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tetraframe_game_buttons(
    game: GameHandle,
    index: usize,
    buttons: *mut u32,
    room: usize,
) -> c_int {
    with(game, |game| {
        // SAFETY: the header binds the caller to the room.
        let (out, placement) = (
            unsafe { buffer(buttons, room) }?,
            placement_numbered(game, index)?,
        );
        let count = check_room(room, placement.buttons().len())?;
        for (to, button) in out.iter_mut().zip(placement.buttons()) {
            (*to, _) = *BUTTONS
                .iter()
                .find(|(_, known)| known == button)
                .expect("each has a number");
        }
        Ok(count)
    })
}
