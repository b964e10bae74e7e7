//! What `scores` asks of storage, and what it prints.

use crate::config::{Setting, Settings};
use crate::error::{Error, error};
use crate::locale::{Hundredths, Time};
use crate::storage::{
    Edits, Entry, Found, Initials, Moment, Removal, Request, Scores, Task, names,
};
use crate::text::{Quoted, append};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::time::Duration;

/// The request for the tables of all time or, given the settings and the local time, for today's.
pub fn read_scores(today: Option<(&Settings, Duration)>) -> Request {
    let Some((settings, now)) = today else {
        return Request::new(names::SCORES, Task::Scores(Edits::default()));
    };
    let date = Moment(now.as_secs()).date(settings.number(Setting::DayStarts).unwrap_or(0));
    Request::new(names::TODAY, Task::Today(date, Edits::default()))
}

/// The requests that clear both tables, or today's alone.
pub fn reset_scores(is_today_only: bool) -> Vec<Request> {
    let files = [names::SCORES, names::TODAY]
        .into_iter()
        .skip(is_today_only.into());
    files
        .map(|name| Request::new(name, Task::ResetScores))
        .collect()
}

/// The requests that take entries out of both tables, whatever day today's are of.
pub fn remove_scores(typed: &str) -> Result<Vec<Request>, Error> {
    // The printed table has the id inside the replay's name.
    let stem = typed.trim().trim_end_matches(".replay");
    let id = Entry::parse_id(stem.rsplit_once('-').map_or(stem, |(_, id)| id));
    let removal = id
        .map(Removal::Id)
        .or(Initials::of_word(stem).map(Removal::Initials));
    let removal = removal.ok_or_else(|| {
        error!(
            "remove takes up to three letters, or an entry's id of 16 digits, not {}",
            Quoted(typed)
        )
    })?;
    let edits = Edits {
        added: Vec::new(),
        removed: vec![removal],
    };
    let request = |name| Request::new(name, Task::Scores(edits.clone()));
    Ok([names::SCORES, names::TODAY].map(request).into())
}

/// What a served request removed, if anything.
pub fn removal_note(request: &Request) -> Option<String> {
    let (count, backup) = request.removed.as_ref()?;
    let entries = if *count == 1 { "entry" } else { "entries" };
    Some(format!(
        "removed {count} {entries}; the old tables are in {backup}"
    ))
}

/// The tables that a served request found. `None` if it was refused.
pub fn score_tables(request: &Request, is_csv: bool) -> Option<String> {
    let none = Scores::default();
    let scores = match &request.found {
        Found::Scores(scores) | Found::Today(_, scores) => scores,
        _ => request.is_accepted().then_some(&none)?,
    };
    Some(match scores.tops() {
        tops if is_csv => csv(tops),
        [] => "No scores yet.\n".into(),
        tops => Vec::from_iter(tops.iter().map(|top| table(top))).join("\n"),
    })
}

fn table(top: &[Entry]) -> String {
    let mut table = format!("{}\n", top[0].table);
    table += "    who      score  lines      time  date        replay\n";
    for (entry, place) in top.iter().zip(1u32..) {
        append!(
            table,
            "{place:>2}  {} {:>10} {:>6} {:>9}  {}  {}\n",
            entry.initials,
            entry.score,
            entry.lines,
            Time::exact(entry.ticks).to_string(),
            entry.date,
            entry.replay_name()
        );
    }
    table
}

/// Every cell is made afresh, and begins with a letter or a digit, so that none can be a formula. The
/// id is in its replay's name, or a spreadsheet would take some for numbers.
fn csv(tops: &[Vec<Entry>]) -> String {
    let mut text = String::from("table,place,initials,score,lines,seconds,date,replay\n");
    for (entry, place) in tops.iter().flat_map(|top| top.iter().zip(1u32..)) {
        append!(
            text,
            "{},{place},{},{},{},{},{},{}\n",
            entry.table.to_string().replace(',', " "),
            entry.initials.letters().unwrap_or(""),
            entry.score,
            entry.lines,
            Hundredths::of_seconds(entry.ticks),
            entry.date,
            entry.replay_name()
        );
    }
    text
}
