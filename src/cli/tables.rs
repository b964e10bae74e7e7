//! The figures that the commands print.

use crate::error::{Error, error};
use crate::game::Game;
use crate::locale::{Line, Time};
use crate::storage::{Found, LAST_YEAR, Request, Task, names, plays, read_plays};
use crate::text::append;
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// What `replay --print` prints.
pub fn state(game: &Game) -> String {
    let (stats, rules) = (game.stats(), game.rules());
    let mut text = format!("status {}\nticks {}\n", game.status(), stats.ticks());
    let mut figure = |name: &str, value: u32, is_known: bool| {
        if is_known {
            append!(text, "{name} {value}\n");
        }
    };
    figure("score", stats.score(), true);
    figure("lines", stats.lines(), true);
    figure("pieces", stats.pieces(), rules.has_chains());
    figure("attack", stats.attack(), rules.has_chains());
    figure("faults", stats.faults(), rules.judges_finesse);
    figure("dug", stats.dug(), rules.digs);
    figure("sent", stats.sent(), rules.has_rival);
    figure("incoming", game.incoming(), rules.has_rival);
    append!(text, "{game}");
    text
}

pub fn scores_request(reset: bool) -> Request {
    let task = if reset {
        Task::ResetScores
    } else {
        Task::Scores(Vec::new())
    };
    Request::new(names::SCORES, task)
}

/// The name of the file of plays of each year that there can be.
pub fn plays_names() -> impl Iterator<Item = String> {
    (0..=LAST_YEAR).map(names::plays)
}

/// The heading of `tetraframe plays`.
pub fn plays_heading(is_csv: bool) -> String {
    let mut table = String::new();
    add_plays_row(&mut table, &"day", &"mode", &"games", &"minutes", is_csv);
    table
}

fn add_plays_row(
    table: &mut String,
    day: &dyn Display,
    mode: &dyn Display,
    games: &dyn Display,
    minutes: &dyn Display,
    is_csv: bool,
) {
    if is_csv {
        append!(*table, "{day},{mode},{games},{minutes}\n");
    } else {
        // These two do not pad themselves.
        let (day, minutes) = (Line::of(day), Line::of(minutes));
        append!(*table, "{day:<12}{mode:<10}{games:>7}{minutes:>9}\n");
    }
}

/// Adds the rows for one year's file. Returns a warning for each of its lines that is left out.
pub fn add_plays(table: &mut String, file: &[u8], is_csv: bool) -> Result<Vec<Error>, Error> {
    const SECONDS_PER_TENTH: u64 = 6;
    let text = read_plays(file)?;
    let (tallies, unread) = plays::read(&text);
    for tally in &tallies {
        let tenths = tally.seconds.saturating_add(SECONDS_PER_TENTH / 2) / SECONDS_PER_TENTH;
        let minutes = format_args!("{}.{}", tenths / 10, tenths % 10);
        add_plays_row(
            table,
            &tally.date,
            &tally.mode,
            &tally.games,
            &minutes,
            is_csv,
        );
    }
    let mut warnings = Vec::new();
    for &(line, _) in &unread {
        warnings.push(error!("this cannot be read, and is left out").on_line(line));
    }
    Ok(warnings)
}

/// The tables that a served request found, if it could read them.
pub fn score_tables(request: &Request) -> Option<String> {
    let Found::Scores(scores) = &request.found else {
        return None;
    };
    let mut text = String::new();
    for top in scores.tops() {
        let gap = if text.is_empty() { "" } else { "\n" };
        append!(text, "{gap}{}\n", top[0].table);
        text += "    who      score  lines      time  date        replay\n";
        for (entry, place) in top.iter().zip(1u32..) {
            let time = Line::of(&Time::exact(entry.ticks));
            append!(
                text,
                "{place:>2}  {} {:>10} {:>6} {time:>9}  {}  {}\n",
                entry.initials,
                entry.score,
                entry.lines,
                entry.date,
                entry.replay_name()
            );
        }
    }
    if text.is_empty() {
        text += "No scores yet.\n";
    }
    Some(text)
}
