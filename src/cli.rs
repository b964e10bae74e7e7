//! What only the command line needs. None of it is promised.

use crate::app::App;
use crate::audio::Synth;
use crate::config::{DEFAULT_CELL_PX, Kind, Setting, Settings, Value, language_code};
use crate::error::{Error, error};
use crate::game::{Game, Limits, Mode};
use crate::locale::{Line, Time};
use crate::play::{Match, Round};
use crate::raster::{Canvas, Rect};
use crate::replay::Replay;
use crate::storage::{Found, LAST_YEAR, Request, Task, names, plays, read_plays};
use crate::ui::Offer;
use crate::view;
use alloc::{format, string::String, vec::Vec};
use core::fmt;

pub use crate::audio::Soundtrack;
pub use crate::bot::{FEATURES, FIERCE, Weights};
pub use crate::storage::check_recording_target;
pub use crate::storage::names::{CONFIG, RECORDING};
pub use crate::text::{Escaped, MAX_CONFIG_BYTES, MAX_FILE_BYTES, Quoted, number};

/// On a screen up to this high, a first window has cells of the usual size.
const USUAL_SCREEN_PX: usize = 1440;
/// On a higher one it takes as much of the screen as it does of one this high.
const REFERENCE_SCREEN_PX: usize = 1080;

/// What the setting of this name may be, if there is one.
pub fn allowed(name: &str) -> Option<String> {
    Setting::from_name(name).map(|setting| format!("{}", setting.spec().kind))
}

pub fn is_switch(name: &str) -> bool {
    Setting::from_name(name)
        .is_some_and(|setting| matches!(setting.spec().kind, Kind::Amount(Limits::Switch)))
}

/// The settings' part of `--help`.
pub fn settings_help() -> String {
    let line = |setting: &Setting| {
        let spec = setting.spec();
        let allowed = if matches!(spec.kind, Kind::Keys(..)) {
            String::new()
        } else {
            format!(": {}", spec.kind)
        };
        let default = match &spec.default {
            None | Some(Value::Text(_) | Value::Modes(_)) => String::new(),
            Some(value) => format!(" [{value}]"),
        };
        format!("  --{setting:<20}{}{allowed}{default}\n", spec.help)
    };
    Setting::ALL.iter().map(line).collect::<String>()
        + &format!("\nA key setting takes {}.\n", Setting::KeyLeft.spec().kind)
}

/// What `phrases` prints.
pub fn phrase_file(settings: &Settings, language: Option<&str>) -> Result<String, Error> {
    let typed = language.unwrap_or(settings.languages(false)[0]);
    let code = language_code(typed).ok_or_else(|| {
        error!(
            "a language is a code such as de or pt-br, not {}",
            Quoted(typed)
        )
    })?;
    Ok(settings.phrase_file(&code))
}

/// For tests: the texts, fills and boards of the picture last drawn, back to front.
pub fn outline(app: &App) -> Vec<([i32; 4], Option<String>)> {
    let edges = |area: Rect| [area.x, area.y, area.right(), area.bottom()];
    let parts = app.view.shown.outline().into_iter();
    parts.map(|(area, text)| (edges(area), text)).collect()
}

/// Refuses a level that the mode does not have, where the menu would take the nearest.
pub fn check(settings: &Settings, mode: Mode) -> Result<(), Error> {
    settings.given_setup(mode).check()
}

/// Has the app ask for each game to be stored under [`RECORDING`].
pub fn record(app: &mut App) {
    app.ui.storage.records = true;
}

/// Whether a flag or the config file names one of the sound settings.
pub fn asks_for_sound(app: &App) -> bool {
    let settings = [Setting::Sound, Setting::Music, Setting::Volume];
    settings
        .iter()
        .any(|&setting| app.ui.settings.is_given(setting))
}

pub fn is_kiosk(app: &App) -> bool {
    app.ui.policy.fills_screen
}

/// The size of a first window on a screen of this height.
pub fn window_size(app: &App, screen_height_px: usize) -> (usize, usize) {
    let settings = &app.ui.settings;
    if settings.get(Setting::Cell).is_some() || screen_height_px <= USUAL_SCREEN_PX {
        return app.size_for(view::cell_px(settings));
    }
    // Text grows in whole steps, one for every 10 px of a cell.
    let half_steps = (2 * screen_height_px).div_ceil(REFERENCE_SCREEN_PX);
    app.size_for(DEFAULT_CELL_PX * half_steps / 2)
}

/// The replay of the bot playing for `ticks`, or to the end.
pub fn bot_replay(settings: Settings, seed: u64, mode: Mode, ticks: u64) -> Result<String, Error> {
    let level = settings.bot();
    let setup = App::new(settings, seed).ui.deal(Offer::of(mode));
    let mut round = Round::of_bots(setup, level);
    while !round.is_over() && round.ticks() < ticks {
        round.tick(&mut |_, _| {});
    }
    if round.is_full() {
        return Err(error!(
            "a replay holds only the first {} ticks of this game",
            round.ticks()
        ));
    }
    Ok(round.text())
}

/// Does one bot's work for the next tick ahead of it.
pub fn think(round: &mut Match, seat: usize) {
    round.round.seat_mut(seat).think();
}

/// Has a seat's bot try other weights than its level's.
pub fn set_weights(round: &mut Match, seat: usize, weights: Weights) {
    round.round.seat_mut(seat).set_weights(weights);
}

/// One seat's side of a replay, or with no seat all of it.
pub fn side(replay: &Replay, seat: Option<usize>) -> Result<Replay, Error> {
    let mut side = match seat {
        None => return Ok(replay.clone()),
        Some(0) => replay.clone(),
        Some(_) => replay
            .rival()
            .ok_or_else(|| error!("it has no player 2"))?
            .clone(),
    };
    side.rival = None;
    Ok(side)
}

/// What `replay --print` prints.
pub fn state(game: &Game) -> String {
    let (stats, rules) = (game.stats(), game.rules());
    let mut text = format!("status {}\nticks {}\n", game.status(), stats.ticks());
    let figures = [
        ("score", stats.score(), true),
        ("lines", stats.lines(), true),
        ("pieces", stats.pieces(), rules.has_chains()),
        ("attack", stats.attack(), rules.has_chains()),
        ("faults", stats.faults(), rules.judges_finesse),
        ("dug", stats.dug(), rules.digs),
        ("sent", stats.sent(), rules.has_rival),
        ("incoming", game.incoming(), rules.has_rival),
    ];
    for (key, value, _) in figures.into_iter().filter(|&(.., is_known)| is_known) {
        text += &format!("{key} {value}\n");
    }
    format!("{text}{game}")
}

/// The sound of a replay as far as `tick`.
pub fn soundtrack(replay: Replay, tick: u64, settings: Settings) -> Soundtrack {
    let mut synth = Synth::new(Soundtrack::RATE_HZ);
    // An app's first event is the volume that its settings ask for.
    if let Some(volume) = App::new(settings, 0).next_event() {
        synth.hear(&volume);
    }
    Soundtrack::new(replay, tick, synth)
}

/// A picture of a replay at one tick. It is painted in strips, since a whole one can be huge.
pub struct Picture {
    round: Round,
    settings: Settings,
    is_board_only: bool,
}

impl Picture {
    pub fn new(replay: Replay, tick: u64, settings: Settings, is_board_only: bool) -> Self {
        let mut round = Round::of_recording(replay);
        round.seek(tick, &mut |_, _| {});
        round.forget_recent();
        Self {
            round,
            settings,
            is_board_only,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        let ((columns, rows), cell_px) = (self.round.game().size(), view::cell_px(&self.settings));
        if self.is_board_only {
            (columns * cell_px, rows * cell_px)
        } else {
            view::size_for((columns, rows), cell_px)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        if self.is_board_only {
            view::draw_themed_board(self.round.game(), &self.settings, canvas);
        } else {
            view::draw_round(&self.round, &self.settings, canvas);
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.size()).finish()
    }
}

pub fn scores_request(reset: bool) -> Request {
    Request::new(
        names::SCORES,
        if reset {
            Task::ResetScores
        } else {
            Task::Scores(Vec::new())
        },
    )
}

/// The name of the file of plays of each year that there can be.
pub fn plays_names() -> impl Iterator<Item = String> {
    (0..=LAST_YEAR).map(names::plays)
}

/// The heading of `tetraframe plays`.
pub fn plays_heading(is_csv: bool) -> String {
    plays_row([&"day", &"mode", &"games", &"minutes"], is_csv)
}

fn plays_row(cells: [&dyn fmt::Display; 4], is_csv: bool) -> String {
    let [day, mode, games, minutes] = cells.map(Line::of);
    if is_csv {
        format!("{day},{mode},{games},{minutes}\n")
    } else {
        format!("{day:<12}{mode:<10}{games:>7}{minutes:>9}\n")
    }
}

/// The rows for one year's file, and a warning for each of its lines that is left out.
pub fn plays_rows(file: &[u8], is_csv: bool) -> Result<(String, Vec<Error>), Error> {
    const SECONDS_PER_TENTH: u64 = 6;
    let text = read_plays(file)?;
    let (tallies, unread) = plays::read(&text);
    let row = |tally: &plays::Tally| {
        let tenths = tally.seconds.saturating_add(SECONDS_PER_TENTH / 2) / SECONDS_PER_TENTH;
        let minutes = format_args!("{}.{}", tenths / 10, tenths % 10);
        plays_row([&tally.date, &tally.mode, &tally.games, &minutes], is_csv)
    };
    let warning =
        |&(line, _): &(usize, &str)| error!("this cannot be read, and is left out").on_line(line);
    Ok((
        tallies.iter().map(row).collect(),
        unread.iter().map(warning).collect(),
    ))
}

/// The tables that a served request found, if it could read them.
pub fn score_tables(request: &Request) -> Option<String> {
    let Found::Scores(scores) = &request.found else {
        return None;
    };
    let mut text = String::new();
    for top in scores.tops() {
        let gap = if text.is_empty() { "" } else { "\n" };
        text += &format!("{gap}{}\n", top[0].table);
        text += "    who      score  lines      time  date        replay\n";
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
    Some(if text.is_empty() {
        "No scores yet.\n".into()
    } else {
        text
    })
}
