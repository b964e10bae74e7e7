//! The tables that `plays` and `history` print.

use crate::error::{Error, error};
use crate::locale::Hundredths;
use crate::storage::{Entry, history, names, plays};
use crate::text::{Warnings, append};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

/// A table that is printed from a series of stored files, one after another.
#[derive(Debug)]
pub struct Listing {
    /// Whether a name is that of one of the files. Such names sort by their time.
    pub is_file: fn(&str) -> bool,
    /// The title and the width of each column. The first `text_columns` are set to the left.
    columns: &'static [(&'static str, usize)],
    text_columns: usize,
    read: fn(&[u8]) -> Result<Rows, Error>,
}

/// The cells of each row, and the numbers of the lines that cannot be read.
type Rows = (Vec<Vec<String>>, Vec<usize>);

impl Listing {
    /// What `plays` prints.
    pub const PLAYS: Self = Self {
        is_file: names::is_plays,
        columns: &[("day", 12), ("mode", 10), ("games", 7), ("minutes", 9)],
        text_columns: 2,
        read: plays_rows,
    };
    /// What `history` prints.
    #[rustfmt::skip]
    pub const HISTORY: Self = Self {
        is_file: names::is_history,
        columns: &[
            ("day", 11), ("time", 9), ("game", 21), ("end", 8),
            ("score", 8), ("lines", 6), ("seconds", 9), ("pieces", 7),
        ],
        text_columns: 4,
        read: history_rows,
    };

    /// The first row.
    pub fn heading(&self, is_csv: bool) -> String {
        let titles = self.columns.iter().map(|&(title, _)| title.into());
        self.row(titles.collect(), is_csv)
    }

    /// The rows for one file, and warnings of the lines in it that are left out.
    pub fn rows(&self, file: &[u8], is_csv: bool) -> Result<(String, Vec<Error>), Error> {
        let (rows, unread) = (self.read)(file)?;
        let mut warnings = Warnings::default();
        for line in unread {
            warnings.add(line, error!("this cannot be read, and is left out"));
        }
        let rows = rows.into_iter().map(|cells| self.row(cells, is_csv));
        Ok((rows.collect(), warnings.0))
    }

    fn row(&self, cells: Vec<String>, is_csv: bool) -> String {
        if is_csv {
            return cells.join(",") + "\n";
        }
        let mut row = String::new();
        for (number, (cell, &(_, width))) in cells.iter().zip(self.columns).enumerate() {
            if number < self.text_columns {
                append!(row, "{cell:<0$} ", width - 1);
            } else {
                append!(row, " {cell:>0$}", width - 1);
            }
        }
        row + "\n"
    }
}

fn plays_rows(file: &[u8]) -> Result<Rows, Error> {
    const SECONDS_PER_TENTH: u64 = 6;

    let text = plays::FORMAT.decode(file)?;
    let (tallies, unread) = plays::read(&text);
    let cells = |tally: &plays::Tally| {
        let tenths = tally.seconds.saturating_add(SECONDS_PER_TENTH / 2) / SECONDS_PER_TENTH;
        vec![
            tally.date.to_string(),
            tally.mode.to_string(),
            tally.games.to_string(),
            format!("{}.{}", tenths / 10, tenths % 10),
        ]
    };
    Ok((
        tallies.iter().map(cells).collect(),
        unread.iter().map(|it| it.0).collect(),
    ))
}

/// Every cell is made afresh from numbers and known names, so none can hold a comma or a formula.
fn history_rows(file: &[u8]) -> Result<Rows, Error> {
    let text = history::FORMAT.decode(file)?;
    let (games, unread) = history::read(&text);
    let cells = |game: &Entry| {
        let origin = if game.is_from_position() {
            " position"
        } else {
            ""
        };
        vec![
            game.date.to_string(),
            game.time_of_day().into(),
            game.table.to_string().replace(',', " ") + origin,
            game.end().name().into(),
            game.score.to_string(),
            game.lines.to_string(),
            Hundredths::of_seconds(game.ticks).to_string(),
            game.figure("pieces").unwrap_or(0).to_string(),
        ]
    };
    Ok((
        games.iter().map(cells).collect(),
        unread.iter().map(|it| it.0).collect(),
    ))
}
