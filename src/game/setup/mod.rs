//! What a game starts from.

mod check;

use super::board::Cell;
use super::dealer::Dealer;
use super::feat::{Feat, Feats};
use super::garbage::Garbage;
use super::mode::Mode;
use super::param::{Amount, Handling, Param};
use super::piece::Piece;
use super::rules::{Gravity, Rules};
use alloc::{string::String, vec::Vec};

/// A puzzle that no file has described is to clear two lines with these.
const PLAIN_PUZZLE: [Piece; 5] = [Piece::O; 5];
const PLAIN_PUZZLE_LINES: u32 = 2;

/// The handling options of the modern modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub das_cut_ms: u32,
    pub soft_drop_carry: bool,
    pub soft_drop_first: bool,
    pub irs: bool,
    pub ihs: bool,
}

impl Default for Options {
    fn default() -> Self {
        let is_on = |param: Param| param.spec().default == Some(Amount::Switch(true));
        Self {
            das_cut_ms: default_number(Param::DasCut),
            soft_drop_carry: is_on(Param::SoftDropCarry),
            soft_drop_first: is_on(Param::SoftDropFirst),
            irs: is_on(Param::Irs),
            ihs: is_on(Param::Ihs),
        }
    }
}

fn default_number(param: Param) -> u32 {
    param.spec().default.and_then(Amount::number).unwrap_or(0) as u32
}

/// A mode and its settings. [`Game::new`](crate::Game::new) refuses a value that is out of range,
/// and ignores one that the mode does not use. Each is read back with `get_` and its name.
///
/// ```
/// # use tetraframe::{Game, Mode, Setup};
/// let game = Game::new(&Setup::new(Mode::Classic).size(8, 16).interval(500).seed(7))?;
/// assert_eq!(game.size(), (8, 16));
/// assert!(Game::new(&Setup::new(Mode::Classic).size(2, 2)).is_err());
/// # Ok::<(), tetraframe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    pub(crate) mode: Mode,
    pub(crate) size: (usize, usize),
    pub(crate) interval_ms: u32,
    pub(crate) level: u32,
    /// A goal of 0 makes the game endless.
    pub(crate) goal_lines: u32,
    pub(crate) das_ms: u32,
    pub(crate) arr_ms: u32,
    pub(crate) soft_drop_ms: u32,
    pub(crate) seed: u64,
    pub(crate) options: Options,
    /// What is in hold at the start.
    pub(crate) held: Option<Piece>,
    /// The first holes of the garbage, in place of those that the seed gives.
    pub(crate) holes: Vec<u8>,
    /// The first pieces, in place of those that the seed gives.
    pub(crate) pieces: Vec<Piece>,
    /// The starting stack, top first, in capital letters.
    pub(crate) rows: Vec<String>,
    pub(crate) feats: Feats,
    /// Text to show, which may be a stranger's. It holds no control character.
    pub(crate) name: String,
    pub(crate) note: String,
}

impl Setup {
    /// The mode's standard game, with seed 0.
    pub fn new(mode: Mode) -> Self {
        let rules = Rules::of(mode);
        let mut setup = Self {
            mode,
            size: rules.default_size,
            interval_ms: default_number(Param::Interval),
            level: rules.levels.starts().map_or(1, |(lowest, _)| lowest),
            goal_lines: rules.finish.default_goal().unwrap_or(0),
            das_ms: default_number(Param::Das),
            arr_ms: default_number(Param::Arr),
            soft_drop_ms: default_number(Param::SoftDrop),
            seed: 0,
            options: Options::default(),
            held: None,
            holes: Vec::new(),
            pieces: Vec::new(),
            rows: Vec::new(),
            feats: Feats::default(),
            name: String::new(),
            note: String::new(),
        };
        if rules.is_puzzle() {
            setup.pieces = PLAIN_PUZZLE.into();
            setup.feats.0[Feat::Lines as usize] = PLAIN_PUZZLE_LINES;
        }
        setup
    }

    /// The dealer's seed: the same seed deals the same pieces.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// The board in cells, from 4x4 to 32x40.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        self.size = (width, height);
        self
    }

    /// The heartbeat of the three original modes, from 17 to 60,000 ms.
    pub fn interval(mut self, ms: u32) -> Self {
        self.interval_ms = ms;
        self
    }

    /// The start level: 1 to 20 in marathon, 0 to 19 in retro.
    pub fn level(mut self, level: u32) -> Self {
        self.level = level;
        self
    }

    /// The lines that win a marathon, a sprint or a dig, up to 9,999; 0 is endless.
    pub fn goal(mut self, lines: u32) -> Self {
        self.goal_lines = lines;
        self
    }

    /// The wait before a held direction repeats, from 17 to 1,000 ms.
    pub fn das(mut self, ms: u32) -> Self {
        self.das_ms = ms;
        self
    }

    /// The time between repeats, up to 1,000 ms; 0 goes to the wall.
    pub fn arr(mut self, ms: u32) -> Self {
        self.arr_ms = ms;
        self
    }

    /// The time a row takes while down is held, up to 1,000 ms.
    pub fn soft_drop(mut self, ms: u32) -> Self {
        self.soft_drop_ms = ms;
        self
    }

    /// How long a held direction waits when a piece appears, up to 1,000 ms. This and the four
    /// after it are for the modern modes.
    pub fn das_cut(mut self, ms: u32) -> Self {
        self.options.das_cut_ms = ms;
        self
    }

    /// Whether a held down goes on into the next piece, as it does by default.
    pub fn soft_drop_carry(mut self, carries: bool) -> Self {
        self.options.soft_drop_carry = carries;
        self
    }

    /// Whether, with a soft drop of 0, a piece falls to rest after each column that it slides.
    pub fn soft_drop_first(mut self, is_first: bool) -> Self {
        self.options.soft_drop_first = is_first;
        self
    }

    /// Whether a turn that is held across a lock turns the next piece.
    pub fn irs(mut self, turns: bool) -> Self {
        self.options.irs = turns;
        self
    }

    /// Whether hold, held across a lock, holds the next piece.
    pub fn ihs(mut self, holds: bool) -> Self {
        self.options.ihs = holds;
        self
    }

    /// The starting stack, top row first, on the floor. A row has a [letter](crate::Cell::letter) for each
    /// column: `.` for nothing, `X` for filler or a piece's own. No row may be full.
    ///
    /// ```
    /// # use tetraframe::{Game, Mode, Piece, Setup};
    /// let setup = Setup::new(Mode::Practice)
    ///     .size(4, 4)
    ///     .rows(&["O...", "OO.X"])
    ///     .pieces(&[Piece::I, Piece::T])
    ///     .hold(Piece::S);
    /// let game = Game::new(&setup)?;
    /// assert_eq!(game.to_string(), "iiii\n....\nO...\nOO.X\n");
    /// assert_eq!((game.next()[0], game.held()), (Piece::T, Some(Piece::S)));
    /// # Ok::<(), tetraframe::Error>(())
    /// ```
    pub fn rows(mut self, rows: &[&str]) -> Self {
        self.rows = rows.iter().map(|row| tidy_row(row)).collect();
        self
    }

    /// The first pieces, the falling one first. The seed deals those after them, but a puzzle has no more.
    pub fn pieces(mut self, pieces: &[Piece]) -> Self {
        self.pieces = pieces.into();
        self
    }

    /// The piece that is in hold at the start, in the modes that have hold.
    pub fn hold(mut self, piece: Piece) -> Self {
        self.held = Some(piece);
        self
    }

    /// The same mode, board and pieces, with standard handling.
    pub(crate) fn bare(&self) -> Self {
        Self {
            size: self.size,
            ..Self::new(self.mode).seed(self.seed)
        }
    }

    /// The same game, with the handling of `player`.
    pub(crate) fn handled_as(self, player: &Self) -> Self {
        let take = |setup: Self, &param| setup.with(param, player.amount(param));
        Param::HANDLING.iter().fold(self, take)
    }

    /// The same game, with no list of pieces or holes that the seed would give anyway.
    pub(crate) fn unscripted(mut self) -> Self {
        let (mut dealer, mut garbage) = (self.bare().dealer(), self.bare().garbage());
        if !self.rules().is_puzzle() && self.pieces.iter().all(|&it| it == dealer.deal()) {
            self.pieces = Vec::new();
        }
        if self.holes.iter().all(|&it| it == garbage.next_hole()) {
            self.holes = Vec::new();
        }
        self
    }

    /// Whether it names a stack, a hold, pieces or holes, and so is more than a seed.
    pub(crate) fn is_position(&self) -> bool {
        let is_dealt = self.pieces.is_empty() && self.holes.is_empty();
        !is_dealt || !self.rows.is_empty() || self.held.is_some()
    }

    /// Sets the start level to the nearest one that the mode has.
    pub(crate) fn nearest_level(self, level: u32) -> Self {
        match self.rules().levels.starts() {
            Some((min, max)) => self.level(level.clamp(min, max)),
            None => self,
        }
    }

    /// Sets one setting to an amount that is within its limits.
    pub(crate) fn with(self, param: Param, amount: Amount) -> Self {
        let number = match amount {
            Amount::Size(width, height) => return self.size(width, height),
            Amount::Number(number) => number,
            Amount::Switch(is_on) => is_on.into(),
        };
        match param {
            Param::Size => self,
            Param::Interval => self.interval(number as u32),
            Param::Level => self.level(number as u32),
            Param::Goal => self.goal(number as u32),
            Param::Das => self.das(number as u32),
            Param::Arr => self.arr(number as u32),
            Param::SoftDrop => self.soft_drop(number as u32),
            Param::Seed => self.seed(number),
            Param::DasCut => self.das_cut(number as u32),
            Param::SoftDropCarry => self.soft_drop_carry(number > 0),
            Param::SoftDropFirst => self.soft_drop_first(number > 0),
            Param::Irs => self.irs(number > 0),
            Param::Ihs => self.ihs(number > 0),
        }
    }

    fn amount(&self, param: Param) -> Amount {
        Amount::Number(match param {
            Param::Size => return Amount::Size(self.size.0, self.size.1),
            Param::Interval => self.interval_ms.into(),
            Param::Level => self.level.into(),
            Param::Goal => self.goal_lines.into(),
            Param::Das => self.das_ms.into(),
            Param::Arr => self.arr_ms.into(),
            Param::SoftDrop => self.soft_drop_ms.into(),
            Param::Seed => self.seed,
            Param::DasCut => self.options.das_cut_ms.into(),
            Param::SoftDropCarry => return Amount::Switch(self.options.soft_drop_carry),
            Param::SoftDropFirst => return Amount::Switch(self.options.soft_drop_first),
            Param::Irs => return Amount::Switch(self.options.irs),
            Param::Ihs => return Amount::Switch(self.options.ihs),
        })
    }

    /// The value in force, or `None` if this mode does not use it.
    pub(crate) fn get(&self, param: Param) -> Option<Amount> {
        let rules = self.rules();
        let is_used = match param {
            Param::Size | Param::Seed => true,
            Param::Interval => matches!(rules.gravity, Gravity::Heartbeat),
            Param::Level => rules.levels.starts().is_some(),
            Param::Goal => rules.finish.default_goal().is_some(),
            Param::Das | Param::Arr | Param::SoftDrop => rules.charge.is_none(),
            Param::DasCut
            | Param::SoftDropCarry
            | Param::SoftDropFirst
            | Param::Irs
            | Param::Ihs => rules.has_options,
        };
        is_used.then(|| self.amount(param))
    }

    pub(crate) fn number(&self, param: Param) -> Option<u32> {
        Some(self.get(param)?.number()? as u32)
    }

    /// Each setting of the handling that this mode uses.
    pub(crate) fn handling(&self) -> impl Iterator<Item = Handling> {
        let params = Param::HANDLING.iter();
        params.filter_map(|&param| Handling::new(param, self.get(param)?))
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        Rules::of(self.mode)
    }

    pub(crate) fn dealer(&self) -> Dealer {
        Dealer::new(self.rules().deal, self.seed, self.pieces.clone())
    }

    pub(crate) fn garbage(&self) -> Garbage {
        Garbage::new(self.seed, self.size.0, self.holes.clone())
    }
}

#[allow(missing_docs, reason = "each gives what its namesake above takes")]
impl Setup {
    pub fn get_mode(&self) -> Mode {
        self.mode
    }

    pub fn get_seed(&self) -> u64 {
        self.seed
    }

    pub fn get_size(&self) -> (usize, usize) {
        self.size
    }

    pub fn get_interval(&self) -> u32 {
        self.interval_ms
    }

    pub fn get_level(&self) -> u32 {
        self.level
    }

    pub fn get_goal(&self) -> u32 {
        self.goal_lines
    }

    pub fn get_das(&self) -> u32 {
        self.das_ms
    }

    pub fn get_arr(&self) -> u32 {
        self.arr_ms
    }

    pub fn get_soft_drop(&self) -> u32 {
        self.soft_drop_ms
    }

    pub fn get_das_cut(&self) -> u32 {
        self.options.das_cut_ms
    }

    pub fn get_soft_drop_carry(&self) -> bool {
        self.options.soft_drop_carry
    }

    pub fn get_soft_drop_first(&self) -> bool {
        self.options.soft_drop_first
    }

    pub fn get_irs(&self) -> bool {
        self.options.irs
    }

    pub fn get_ihs(&self) -> bool {
        self.options.ihs
    }

    pub fn get_rows(&self) -> &[String] {
        &self.rows
    }

    pub fn get_pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn get_hold(&self) -> Option<Piece> {
        self.held
    }
}

/// A row may be typed with spaces and small letters. A wrong letter stays as it is, to be quoted.
pub fn tidy_row(typed: &str) -> String {
    let letters = typed.chars().filter(|letter| !letter.is_whitespace());
    letters
        .map(|it| Cell::from_letter(it).map_or(it, Cell::letter))
        .collect()
}
