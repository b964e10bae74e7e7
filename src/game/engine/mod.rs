//! A game and its state. The files beside this one each add a part of its behaviour.

mod falling;
mod gravity;
mod locking;
mod lookahead;
mod position;
mod repeat;
mod rising;

use super::board::{Board, Cell};
use super::button::Button;
use super::dealer::Dealer;
use super::event::{Event, EventList};
use super::feat::Feats;
use super::field::{Field, HIDDEN_ROWS};
use super::garbage::Garbage;
use super::incoming::Incoming;
use super::mode::Mode;
use super::param::{Handling, Param};
use super::piece::{Piece, Placed, Turn};
use super::rules::{Above, Finish, Levels, Rules};
use super::setup::{Options, Setup};
use super::stats::Stats;
use super::time::{TICKS_PER_SECOND, ticks_in};
use crate::error::Error;
use core::fmt;
use falling::{Falling, GameState};
pub use lookahead::Placement;
pub use position::Position;
use repeat::Repeat;
pub use rising::MOST_ROWS_A_LOCK;

const MAX_PREVIEWS: usize = 5;
/// The stack is in danger once it reaches the top quarter of the board.
const DANGER_FRACTION: i32 = 4;

/// Whether a game goes on. It prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It goes on.
    Playing,
    /// The stack reached the top, or a puzzle ran out of pieces.
    Over,
    /// The goal or the time was reached, a puzzle was solved, or the other player topped out.
    Won,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Over => "over",
            Self::Won => "won",
        })
    }
}

/// One game. Buttons act at once, and time passes only when you call [`tick`](Self::tick).
///
/// It prints as its board, a line of [`Cell::letter`]s a row.
///
/// ```
/// # use tetraframe::{Button, Event, Game, Mode, Setup};
/// let mut game = Game::new(&Setup::new(Mode::Classic).seed(7))?;
/// game.press(Button::Right);
/// assert_eq!(game.events(), [Event::Moved]);
/// game.release(Button::Right);
/// game.tick();
/// assert_eq!(game.events(), []); // the heartbeat is still 59 ticks away
/// println!("{game}");
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    mode: Mode,
    rules: &'static Rules,
    board: Board,
    dealer: Dealer,
    garbage: Garbage,
    incoming: Incoming,
    options: Options,
    queue: [Piece; MAX_PREVIEWS],
    /// How many pieces are still to appear, in a mode that has only so many.
    pieces_left: Option<usize>,
    hold: Option<Piece>,
    hold_spent: bool,
    state: GameState,
    stats: Stats,
    events: EventList,
    pressed: [bool; Button::ALL.len()],
    repeat: Repeat,
    /// A goal of 0 makes the game endless.
    goal_lines: u32,
    feats: Feats,
    interval_ticks: u32,
    soft_drop_ticks: u32,
    ticks_since_heartbeat: u32,
    /// `drop` is ignored until this tick has run.
    drop_guard_tick: u64,
    /// Whether any piece has fallen a row yet. Stepped gravity waits longer for the first.
    has_stepped: bool,
}

impl Game {
    /// Starts a game, with its first piece falling.
    ///
    /// # Errors
    /// A setting is out of range.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        setup.check()?;
        Ok(Self::from_checked(setup))
    }

    /// Starts a game from a set-up that has passed [`Setup::check`].
    pub(crate) fn from_checked(setup: &Setup) -> Self {
        let rules = setup.rules();
        let (width, height) = setup.size;
        let mut game = Self {
            mode: setup.mode,
            rules,
            board: Board::new(Field::new(width, height, rules.above != Above::Ceiling)),
            dealer: setup.dealer(),
            garbage: setup.garbage(),
            incoming: Incoming::new(),
            options: if rules.has_options {
                setup.options
            } else {
                Options::default()
            },
            queue: [Piece::I; _],
            pieces_left: rules.is_puzzle().then_some(setup.pieces.len()),
            feats: setup.feats,
            hold: setup.held.filter(|_| rules.hold),
            hold_spent: false,
            state: GameState::Waiting(0),
            stats: Stats::new(setup.number(Param::Level).unwrap_or(1)),
            events: EventList::new(),
            pressed: [false; _],
            repeat: Repeat::new(setup),
            goal_lines: setup.number(Param::Goal).unwrap_or(0),
            interval_ticks: ticks_in(setup.interval_ms),
            soft_drop_ticks: ticks_in(setup.soft_drop_ms),
            ticks_since_heartbeat: 0,
            drop_guard_tick: 0,
            has_stepped: false,
        };
        for (row, y) in setup.rows.iter().zip((height - setup.rows.len()) as i32..) {
            for (cell, x) in row.chars().filter_map(Cell::from_letter).zip(0..) {
                game.board.put(x, y, cell);
            }
        }
        game.raise(game.rows_due(0, 0));
        game.queue[..rules.previews].fill_with(|| game.dealer.deal());
        game.bring_next();
        game
    }

    /// Presses a button. Pressing one that is held does nothing.
    pub fn press(&mut self, button: Button) {
        self.events.clear();
        if self.set_pressed(button, true) {
            self.act(button);
        }
    }

    fn act(&mut self, button: Button) {
        match button {
            Button::Left | Button::Right => self.press_direction(button),
            Button::Down => self.press_down(),
            Button::Cw => self.turn(Turn::Cw),
            Button::Ccw => self.turn(Turn::Ccw),
            Button::Flip => self.turn(Turn::Flip),
            Button::Drop => self.hard_drop(),
            Button::Hold => self.swap_hold(),
        }
    }

    /// Presses a direction that has been held for long enough to repeat.
    pub(crate) fn press_charged(&mut self, direction: Button) {
        self.events.clear();
        if self.set_pressed(direction, true) {
            self.press_charged_direction(direction);
        }
    }

    /// Releases a button. Releasing one that is free does nothing.
    pub fn release(&mut self, button: Button) {
        self.events.clear();
        self.let_go(button);
    }

    fn let_go(&mut self, button: Button) {
        if self.set_pressed(button, false) {
            self.release_direction(button);
        }
    }

    /// Notes a press or a release. Says whether that is a change.
    fn set_pressed(&mut self, button: Button, pressed: bool) -> bool {
        let changes = self.is_playing() && self.is_pressed(button) != pressed;
        if changes {
            self.pressed[button as usize] = pressed;
            self.stats.presses = self.stats.presses.saturating_add(pressed.into());
        }
        changes
    }

    /// Changes one setting of the handling. Keys that are held stay held, and start their waits again.
    pub(crate) fn set_handling(&mut self, Handling { param, value }: Handling) {
        self.events.clear();
        let (ms, is_on) = (value.into(), value > 0);
        match param {
            Param::Das => self.repeat.das_ticks = ticks_in(ms),
            Param::Arr => self.repeat.arr_ticks = ticks_in(ms),
            Param::SoftDrop => self.soft_drop_ticks = ticks_in(ms),
            Param::DasCut => self.options.das_cut_ms = ms,
            Param::SoftDropCarry => self.options.soft_drop_carry = is_on,
            Param::SoftDropFirst => self.options.soft_drop_first = is_on,
            Param::Irs => self.options.irs = is_on,
            Param::Ihs => self.options.ihs = is_on,
            Param::Size | Param::Interval | Param::Level | Param::Goal | Param::Seed => {}
        }
        self.repeat.discharge();
        if let Some(falling) = self.falling_mut() {
            // Time saved up towards one slow row would pay for many quick ones.
            falling.fall_count = 0;
        }
    }

    /// Runs one sixtieth of a second.
    pub fn tick(&mut self) {
        self.events.clear();
        if !self.is_playing() {
            return;
        }
        self.stats.ticks = self.stats.ticks.saturating_add(1);
        self.incoming.tick();
        if let Levels::ByTime(level_ticks) = self.rules.levels {
            self.stats.level = (self.stats.ticks / u64::from(level_ticks)) as u32 + 1;
        }
        match &mut self.state {
            GameState::Falling(falling) => {
                falling.stalled_ticks = falling.stalled_ticks.saturating_add(1);
                self.auto_repeat();
                self.apply_gravity();
            }
            GameState::Waiting(ticks @ 2..) => *ticks -= 1,
            _ => self.bring_next(),
        }
        if self.rules.finish == Finish::Time(self.stats.ticks) && self.is_playing() {
            self.end(Status::Won);
        }
    }

    /// How many ticks, with no more input, until anything but the clock changes; `None` for never.
    pub(crate) fn ticks_to_change(&self) -> Option<u32> {
        let repeats = [Button::Left, Button::Right, Button::Down];
        let mut ticks = match &self.state {
            GameState::Ended(_) => return None,
            GameState::Waiting(ticks) => *ticks,
            GameState::Falling(_) if repeats.iter().any(|&button| self.is_pressed(button)) => 1,
            GameState::Falling(falling) => self.ticks_to_fall(falling)?,
        };
        if let Some(to_ready) = self.incoming.ticks_to_ready() {
            ticks = ticks.min(to_ready);
        }
        if let Levels::ByTime(every) = self.rules.levels {
            ticks = ticks.min(every - (self.stats.ticks % u64::from(every)) as u32);
        }
        if let Finish::Time(end) = self.rules.finish {
            ticks = ticks.min((end - self.stats.ticks) as u32);
        }
        Some(ticks)
    }

    /// What the last call changed, in order. Empty if it changed nothing. Each `press`, `release`,
    /// `place`, `tick`, `receive` and `win` replaces them.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    pub(crate) fn tell_events(&self, listener: impl FnMut(Event)) {
        self.events.tell(listener);
    }

    /// The mode being played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The board's width and height in cells.
    pub fn size(&self) -> (usize, usize) {
        (self.field().width as usize, self.field().height as usize)
    }

    /// The cell at (x, y) from the top left, with the falling piece in it. Negative rows are above
    /// the board; anything further out is empty.
    pub fn cell(&self, x: i32, y: i32) -> Cell {
        let field = self.field();
        if !(0..field.width).contains(&x) || !(-HIDDEN_ROWS..field.height).contains(&y) {
            return Cell::Empty;
        }
        match self.piece() {
            Some(at) if at.cells().contains(&(x, y)) => Cell::Falling(at.piece),
            _ => self.board.cell(x, y),
        }
    }

    /// The falling piece and its cells, top row first. There is none between pieces in `retro`, or
    /// once the game has ended.
    pub fn falling(&self) -> Option<(Piece, [(i32, i32); 4])> {
        self.piece().map(|at| (at.piece, at.cells()))
    }

    /// A piece's cells as this mode deals and previews it, counted from their own top left.
    pub fn shape(&self, piece: Piece) -> [(i32, i32); 4] {
        let at = self.rules.spawned(piece, self.field().width);
        at.moved(-at.left(), -at.top()).cells()
    }

    /// The cells where the falling piece would land, also in the modes that draw no ghost.
    pub fn ghost(&self) -> Option<[(i32, i32); 4]> {
        Some(self.field().landing(self.piece()?).cells())
    }

    /// The pieces to come, soonest first: five in the modern modes, else one. A puzzle may have fewer left.
    pub fn next(&self) -> &[Piece] {
        let previews = self.rules.previews;
        &self.queue[..self.pieces_left.map_or(previews, |left| left.min(previews))]
    }

    /// The piece in hold.
    pub fn held(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether [`Button::Hold`] would act now.
    pub fn may_hold(&self) -> bool {
        self.rules.hold && !self.hold_spent && self.piece().is_some() && self.has_another_piece()
    }

    fn has_another_piece(&self) -> bool {
        self.pieces_left != Some(0) || self.hold.is_some()
    }

    /// Of a puzzle, how many pieces have yet to lock.
    pub(crate) fn pieces_in_hand(&self) -> Option<usize> {
        let at_hand = usize::from(self.hold.is_some()) + usize::from(self.piece().is_some());
        Some(self.pieces_left? + at_hand)
    }

    pub(crate) fn feats(&self) -> Feats {
        self.feats
    }

    /// The score and the other figures.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match self.state {
            GameState::Ended(status) => status,
            _ => Status::Playing,
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.status() == Status::Playing
    }

    pub(crate) fn is_in_danger(&self) -> bool {
        self.is_playing() && self.field().top() < self.field().height / DANGER_FRACTION
    }

    pub(crate) fn is_pressed(&self, button: Button) -> bool {
        self.pressed[button as usize]
    }

    pub(crate) fn is_hold_spent(&self) -> bool {
        self.hold_spent
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.rules
    }

    pub(crate) fn field(&self) -> &Field {
        &self.board.field
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn piece(&self) -> Option<Placed> {
        match &self.state {
            GameState::Falling(falling) => Some(falling.at),
            _ => None,
        }
    }

    fn falling_mut(&mut self) -> Option<&mut Falling> {
        match &mut self.state {
            GameState::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    pub(crate) fn rows_risen(&self) -> usize {
        self.garbage.risen
    }

    /// The ticks until the mode's own time is up or `limit_ticks` is reached, whichever is sooner.
    pub(crate) fn ticks_left(&self, limit_ticks: Option<u64>) -> Option<u64> {
        let end = match self.rules.finish {
            Finish::Time(end) => end.min(limit_ticks.unwrap_or(end)),
            _ => limit_ticks?,
        };
        Some(end.saturating_sub(self.stats.ticks))
    }

    /// The same in seconds, rounded up.
    pub(crate) fn seconds_left(&self, limit_ticks: Option<u64>) -> Option<u32> {
        Some(
            self.ticks_left(limit_ticks)?
                .div_ceil(TICKS_PER_SECOND.into()) as u32,
        )
    }

    /// The lines that count towards the goal.
    pub(crate) fn lines_done(&self) -> u32 {
        if self.rules.digs {
            self.stats.dug
        } else {
            self.stats.lines
        }
    }

    pub(crate) fn goal_lines(&self) -> u32 {
        self.goal_lines
    }

    pub(crate) fn lines_left(&self) -> Option<u32> {
        (self.goal_lines > 0).then(|| self.goal_lines.saturating_sub(self.lines_done()))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.field().height).try_for_each(|y| {
            (0..self.field().width).try_for_each(|x| write!(f, "{}", self.cell(x, y).letter()))?;
            writeln!(f)
        })
    }
}
