//! The tables that `scores` and `plays` print.

use crate::error::{Error, error};
use crate::locale::Time;
use crate::storage::{Found, LAST_YEAR, Request, Task, names, plays, read_plays};
use crate::text::Warnings;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

/// The requests that read the scores or clear them, to be served in order until one is refused.
pub fn scores_requests(reset: bool) -> Vec<Request> {
    if reset {
        [names::SCORES, names::TODAY]
            .map(|name| Request::new(name, Task::ResetScores))
            .into()
    } else {
        [Request::new(names::SCORES, Task::Scores(Vec::new()))].into()
    }
}

/// The tables that a served request found, if it could read them.
pub fn score_tables(request: &Request) -> Option<String> {
    let Found::Scores(scores) = &request.found else {
        return None;
    };
    let mut tables = Vec::new();
    for top in scores.tops() {
        let mut table = format!("{}\n", top[0].table);
        table += "    who      score  lines      time  date        replay\n";
        for (entry, place) in top.iter().zip(1u32..) {
            table += &format!(
                "{place:>2}  {} {:>10} {:>6} {:>9}  {}  {}\n",
                entry.initials,
                entry.score,
                entry.lines,
                Time::exact(entry.ticks).to_string(),
                entry.date,
                entry.replay_name()
            );
        }
        tables.push(table);
    }
    if tables.is_empty() {
        return Some("No scores yet.\n".into());
    }
    Some(tables.join("\n"))
}

/// Whether this is the name of some year's file of plays. Such names sort by their year.
pub fn is_plays_name(name: &str) -> bool {
    let year = name.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    year.is_ok_and(|year| year <= LAST_YEAR && name == names::plays(year))
}

/// The first row that `plays` prints.
pub fn plays_heading(is_csv: bool) -> String {
    plays_row(
        ["day", "mode", "games", "minutes"].map(String::from),
        is_csv,
    )
}

/// The rows for one year's file, and warnings of the lines in it that are left out.
pub fn plays_rows(file: &[u8], is_csv: bool) -> Result<(String, Vec<Error>), Error> {
    const SECONDS_PER_TENTH: u64 = 6;

    let text = read_plays(file)?;
    let (tallies, unread) = plays::read(&text);
    let rows = tallies.iter().map(|tally| {
        let tenths = tally.seconds.saturating_add(SECONDS_PER_TENTH / 2) / SECONDS_PER_TENTH;
        let cells = [
            tally.date.to_string(),
            tally.mode.to_string(),
            tally.games.to_string(),
            format!("{}.{}", tenths / 10, tenths % 10),
        ];
        plays_row(cells, is_csv)
    });
    let mut warnings = Warnings::default();
    for (line, _) in unread {
        warnings.add(line, error!("this cannot be read, and is left out"));
    }
    Ok((rows.collect(), warnings.0))
}

fn plays_row([day, mode, games, minutes]: [String; 4], is_csv: bool) -> String {
    if is_csv {
        format!("{day},{mode},{games},{minutes}\n")
    } else {
        format!("{day:<12}{mode:<10}{games:>7}{minutes:>9}\n")
    }
}
