//! Refuses a set-up that no game can start from, whether it came from code or from a file.

use super::Setup;
use crate::error::{Error, error};
use crate::game::board::Cell;
use crate::game::param::Param;
use crate::text::Quoted;
use alloc::string::ToString;

impl Setup {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let (mode, level) = (self.mode, self.level);
        if let Some((min, max)) = self.rules().levels.starts()
            && !(min..=max).contains(&level)
        {
            return Err(error!(
                "level must be {min} to {max} in {mode}, not {level}"
            ));
        }
        for &param in Param::ALL {
            let (limits, amount) = (&param.spec().limits, self.amount(param));
            if !limits.allow(amount) {
                return Err(error!("{param} must be {limits}, not {amount}"));
            }
        }
        if self.rules().is_puzzle() && self.pieces.is_empty() {
            return Err(error!("a puzzle needs pieces, such as 'pieces TIO'"));
        }
        self.check_holes(&self.holes)?;
        let mut rows = self.rows.iter().enumerate();
        rows.try_for_each(|(index, row)| self.check_row(index, row))
    }

    pub(crate) fn check_holes(&self, holes: &[u8]) -> Result<(), Error> {
        let last = self.size.0 - 1;
        match holes.iter().find(|&&hole| usize::from(hole) > last) {
            Some(hole) => Err(error!("a hole is in column 0 to {last}, not {hole}")),
            None => Ok(()),
        }
    }

    /// `index` counts the rows before this one.
    pub(crate) fn check_row(&self, index: usize, row: &str) -> Result<(), Error> {
        let (width, height) = self.size;
        if let Some(letter) = row.chars().find(|&it| Cell::from_letter(it).is_none()) {
            Err(error!(
                "cells are . X I O L J S Z T, not {}",
                Quoted(&letter.to_string())
            ))
        } else if index >= height {
            Err(error!("too many rows: the board is {height} high"))
        } else if row.len() != width {
            Err(error!(
                "the row is {} wide, but the board is {width}",
                row.len()
            ))
        } else if !row.contains(Cell::Empty.letter()) {
            Err(error!("the row is full; leave a cell empty"))
        } else {
            Ok(())
        }
    }
}
