//! What only the command line needs. None of it is promised.

mod flags;
mod picture;
mod tables;

use crate::app::App;
use crate::audio::Synth;
use crate::config::{Setting, Settings, language_code};
use crate::error::{Error, error};
use crate::game::Mode;
use crate::play::{Match, Round};
use crate::raster::Rect;
use crate::replay::Replay;
use crate::ui::{self, AppEvent};
use alloc::{string::String, vec::Vec};

pub use crate::audio::Soundtrack;
pub use crate::bot::{FEATURES, FIERCE, Weights};
pub use crate::config::paths;
pub use crate::storage::check_recording_target;
pub use crate::storage::names::{CONFIG, RECORDING};
pub use crate::text::{Escaped, MAX_CONFIG_BYTES, MAX_FILE_BYTES, Quoted, number, same};
pub use flags::{allowed, is_switch, settings_help};
pub use picture::Picture;
pub use tables::{add_plays, plays_heading, plays_names, score_tables, scores_request, state};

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
    app.ui.policy.is_unattended
}

/// The size of a first window on a screen of this height.
pub fn window_size(app: &App, screen_height_px: usize) -> (usize, usize) {
    app.preferred_size_on(screen_height_px)
}

/// The replay of the bot playing for `ticks`, or to the end.
pub fn bot_replay(settings: Settings, seed: u64, mode: Mode, ticks: u64) -> Result<String, Error> {
    let level = settings.bot();
    let mut setup = settings.setup(mode);
    if settings.get(Setting::Seed).is_none() {
        setup = setup.seed(fastrand::Rng::with_seed(seed).u64(..));
    }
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
    let side = match seat {
        None | Some(0) => Some(replay),
        Some(_) => replay.rival(),
    };
    let mut side = side.ok_or_else(|| error!("it has no player 2"))?.clone();
    if seat.is_some() {
        side.rival = None;
    }
    Ok(side)
}

/// The sound of a replay as far as `tick`.
pub fn soundtrack(replay: Replay, tick: u64, settings: Settings) -> Soundtrack {
    let mut synth = Synth::new(Soundtrack::RATE_HZ);
    let (percent, music) = ui::volume(&settings, false);
    synth.hear(&AppEvent::Volume { percent, music });
    Soundtrack::new(replay, tick, synth)
}
