//! What a game starts from.

use super::board::Cell;
use super::dealer::Dealer;
use super::piece::Piece;
use super::rules::{Finish, Rules};
use crate::error::{Error, error};
use crate::mode::Mode;
use crate::setting::{Setting, Value};
use alloc::vec::Vec;

pub const TICKS_PER_SECOND: u32 = 60;

/// To the nearest tick.
pub fn ticks_in(ms: u32) -> u32 {
    (TICKS_PER_SECOND * ms + 500) / 1000
}

/// A mode and its settings. [`Game::new`](crate::Game::new) refuses a value that is out of range,
/// and ignores one that the mode does not use.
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
    values: [Value; Setting::OF_GAME.len()],
    /// Stands in for the first pieces dealt.
    pub(crate) pieces: Vec<Piece>,
    /// The starting stack, top first.
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Setup {
    /// The mode's standard game, with seed 0.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            values: [const { Value::Unset }; _],
            pieces: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// The dealer's seed: the same seed deals the same pieces.
    pub fn seed(self, seed: u64) -> Self {
        self.with(Setting::Seed, Value::Number(seed))
    }

    /// The board in cells, from 4x4 to 32x40.
    pub fn size(self, width: usize, height: usize) -> Self {
        self.with(Setting::Size, Value::Size(width, height))
    }

    /// The heartbeat of the three original modes, from 17 to 60,000 ms.
    pub fn interval(self, ms: u32) -> Self {
        self.with(Setting::Interval, Value::Number(ms.into()))
    }

    /// The start level: 1 to 20 in marathon, 0 to 19 in retro.
    pub fn level(self, level: u32) -> Self {
        self.with(Setting::Level, Value::Number(level.into()))
    }

    /// The lines that win a marathon or a sprint, up to 9,999; 0 is endless.
    pub fn goal(self, lines: u32) -> Self {
        self.with(Setting::Goal, Value::Number(lines.into()))
    }

    /// The wait before a held direction repeats, from 17 to 1,000 ms.
    pub fn das(self, ms: u32) -> Self {
        self.with(Setting::Das, Value::Number(ms.into()))
    }

    /// The time between repeats, up to 1,000 ms; 0 goes to the wall.
    pub fn arr(self, ms: u32) -> Self {
        self.with(Setting::Arr, Value::Number(ms.into()))
    }

    /// The time a row takes while down is held, up to 1,000 ms.
    pub fn soft_drop(self, ms: u32) -> Self {
        self.with(Setting::SoftDrop, Value::Number(ms.into()))
    }

    /// `setting` is one of [`Setting::OF_GAME`].
    pub(crate) fn with(mut self, setting: Setting, value: Value) -> Self {
        self.values[setting as usize] = value;
        self
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        Rules::of(self.mode)
    }

    /// The value in force, or `None` if this mode does not use the setting.
    pub(crate) fn get(&self, setting: Setting) -> Option<Value> {
        let rules = self.rules();
        let default = match (setting, rules.finish) {
            (Setting::Size, _) => Value::Size(rules.default_size.0, rules.default_size.1),
            (Setting::Level, _) => Value::Number(rules.levels.starts()?.0.into()),
            (Setting::Goal, Finish::Lines(goal) | Finish::Race(goal)) => Value::Number(goal.into()),
            (Setting::Seed, _) => Value::Number(0),
            (Setting::Goal, _) => return None,
            (Setting::Interval, _) if !rules.is_original() => return None,
            (Setting::Das | Setting::Arr | Setting::SoftDrop, _) if rules.charge.is_some() => {
                return None;
            }
            _ => setting.spec().default.clone(),
        };
        Some(match &self.values[setting as usize] {
            Value::Unset => default,
            value => value.clone(),
        })
    }

    pub(crate) fn number(&self, setting: Setting) -> Option<u64> {
        self.get(setting)?.number()
    }

    pub(crate) fn ticks(&self, setting: Setting) -> u32 {
        ticks_in(self.number(setting).unwrap_or(0) as u32)
    }

    pub(crate) fn board_size(&self) -> (usize, usize) {
        match self.values[Setting::Size as usize] {
            Value::Size(width, height) => (width, height),
            _ => self.rules().default_size,
        }
    }

    pub(crate) fn dealer(&self) -> Dealer {
        Dealer::new(
            self.rules().deal,
            self.number(Setting::Seed).unwrap_or(0),
            self.pieces.clone(),
        )
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if let (Some((min, max)), Some(level)) =
            (self.rules().levels.starts(), self.number(Setting::Level))
            && !(min.into()..=max.into()).contains(&level)
        {
            return Err(error!(
                "level must be {min} to {max} in {}, not {level}",
                self.mode
            ));
        }
        for (setting, value) in Setting::OF_GAME.iter().zip(&self.values) {
            let kind = &setting.spec().kind;
            if !kind.allows(value) {
                return Err(error!("{setting} must be {kind}, not {value}"));
            }
        }
        Ok(())
    }
}
