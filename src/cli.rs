//! What only the command line needs. None of it is promised.

use crate::arcade::Settings;
use crate::arcade::screen::Demo;
use crate::arcade::shelf::{self, Found, Request, Task};
use crate::error::{Error, error};
use crate::setting::{Kind, Setting, Value};
use crate::view::{self, Line, Style, Time};
use crate::{App, Canvas, Game, Mode, draw_board};
use alloc::{format, string::String, vec, vec::Vec};

pub use crate::arcade::shelf::{CONFIG, RECORDING};
pub use crate::text::{Escaped, MAX_CONFIG_BYTES, MAX_FILE_BYTES, Quoted, number};

/// What the setting of this name may be, if there is one.
pub fn allowed(name: &str) -> Option<String> {
    Setting::from_name(name).map(|setting| format!("{}", setting.spec().kind))
}

pub fn is_switch(name: &str) -> bool {
    Setting::from_name(name).is_some_and(|setting| matches!(setting.spec().kind, Kind::Switch))
}

/// The settings' part of `--help`.
pub fn settings_help() -> String {
    let line = |setting: &Setting| {
        let spec = setting.spec();
        let allowed = if matches!(spec.kind, Kind::Keys) {
            String::new()
        } else {
            format!(": {}", spec.kind)
        };
        let default = match &spec.default {
            Value::Unset | Value::Text(_) | Value::Modes(_) => String::new(),
            value => format!(" [{value}]"),
        };
        format!("  --{setting:<13}{}{allowed}{default}\n", spec.help)
    };
    Setting::ALL.iter().map(line).collect::<String>()
        + &format!("\nA key setting takes {}.\n", Kind::Keys)
}

/// Refuses a level that the mode does not have, where the menu would take the nearest.
pub fn check(settings: &Settings, mode: Mode) -> Result<(), Error> {
    settings.given_setup(mode).check()
}

/// Has the app ask for each game to be stored under [`RECORDING`].
pub fn record(app: &mut App) {
    app.arcade.shared.shelf.records = true;
}

/// The replay of the bot playing for `ticks`, or to the end.
pub fn bot_replay(settings: Settings, seed: u64, mode: Mode, ticks: u64) -> Result<String, Error> {
    let mut demo = Demo::new(App::new(settings, seed).arcade.shared.deal(mode));
    while !demo.has_ended() && demo.live.game().stats().ticks < ticks {
        demo.tick();
    }
    if demo.live.recorder.is_full() {
        return Err(error!(
            "a replay holds only the first {} ticks of this game",
            demo.live.game().stats().ticks
        ));
    }
    Ok(demo.live.recorder.text())
}

/// A picture of the game, with its width and height.
pub fn frame(
    game: &Game,
    settings: &Settings,
    board_only: bool,
) -> Result<(Vec<u32>, usize, usize), Error> {
    let (cell, (columns, rows)) = (settings.number(Setting::Cell) as usize, game.size());
    let (width, height) = if board_only {
        (columns * cell, rows * cell)
    } else {
        view::size_for(game.size(), settings)
    };
    let mut pixels = vec![0; width * height];
    let mut canvas = Canvas::new(&mut pixels, width, height)?;
    if board_only {
        draw_board(
            game,
            &Style::default()
                .cell(cell)
                .patterns(settings.is_on(Setting::Patterns)),
            &mut canvas,
        );
    } else {
        view::draw_still(game, settings, &mut canvas);
    }
    Ok((pixels, width, height))
}

pub fn scores_request(reset: bool) -> Request {
    Request::new(
        shelf::SCORES,
        if reset {
            Task::ResetScores
        } else {
            Task::Scores(Vec::new())
        },
    )
}

/// The tables that a served request found, if it could read them.
pub fn score_tables(request: &Request) -> Option<String> {
    let Found::Scores(scores) = &request.found else {
        return None;
    };
    let mut text = String::new();
    for &mode in Mode::ALL {
        for top in scores
            .entries
            .chunk_by(|a, b| a.table == b.table)
            .filter(|top| top[0].table.mode == mode)
        {
            text += &format!(
                "{}{}\n    who      score  lines      time  date        replay\n",
                if text.is_empty() { "" } else { "\n" },
                top[0].table
            );
            for (entry, place) in top.iter().zip(1u32..) {
                let time = Line::of(&Time::exact(entry.ticks));
                text += &format!(
                    "{place:>2}  {} {:>10} {:>6} {time:>9}  {}  {}\n",
                    entry.initials,
                    entry.score,
                    entry.lines,
                    entry.date,
                    entry.replay_name()
                );
            }
        }
    }
    Some(if text.is_empty() {
        "No scores yet.\n".into()
    } else {
        text
    })
}
