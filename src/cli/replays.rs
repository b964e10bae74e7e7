//! What `replay` makes of a replay, and the replay that `demo --record` writes.
//!
//! A picture or a sound can be hundreds of megabytes, so its file comes as a series of chunks.

use crate::audio::{Soundtrack, Synth};
use crate::config::{Seed, Settings};
use crate::error::{Error, error};
use crate::game::{Game, Mode};
use crate::play::Round;
use crate::raster::{Canvas, ppm_body, ppm_header};
use crate::replay::Replay;
use crate::ui;
use crate::view;
use alloc::{format, string::String, vec, vec::Vec};
use core::iter;

/// The replay of the bot playing for `ticks`, or to the end.
pub fn bot_replay(settings: Settings, seed: u64, mode: Mode, ticks: u64) -> Result<String, Error> {
    let setup = settings.setup(mode).seed(match settings.chosen_seed() {
        Some(Seed::Number(number)) => number,
        Some(Seed::Daily) => return Err(error!("a demo's recording takes a number for its seed")),
        None => fastrand::Rng::with_seed(seed).u64(..),
    });
    let mut round = Round::of_bots(setup, settings.bot());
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

/// One seat's side of a replay. With no seat, it is the whole replay.
pub fn side(replay: &Replay, seat: Option<usize>) -> Result<Replay, Error> {
    let mut side = replay.clone();
    match (seat, side.rival.take()) {
        (None, _) => Ok(replay.clone()),
        (Some(0), _) => Ok(side),
        (Some(_), Some(rival)) => Ok(*rival),
        (Some(_), None) => Err(error!("it has no player 2")),
    }
}

/// What `--print` prints.
pub fn state(game: &Game) -> String {
    let (stats, rules) = (game.stats(), game.rules());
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
    let figures: String = figures
        .into_iter()
        .filter(|&(_, _, applies)| applies)
        .map(|(name, value, _)| format!("{name} {value}\n"))
        .collect();
    let (status, ticks) = (game.status(), stats.ticks());
    format!("status {status}\nticks {ticks}\n{figures}{game}")
}

/// What `--frame` writes: the picture at `tick`, as a binary PPM file.
pub fn ppm(
    replay: Replay,
    tick: u64,
    settings: &Settings,
    is_board_only: bool,
) -> impl Iterator<Item = Vec<u8>> {
    const STRIP_ROWS: usize = 64;

    let mut round = Round::of_recording(replay);
    round.seek(tick, &mut |_, _| {});
    round.forget_recent();
    let (columns, rows) = round.game().size();
    let cell_px = view::cell_px(settings);
    let (width, height) = if is_board_only {
        (columns * cell_px, rows * cell_px)
    } else {
        view::size_for((columns, rows), cell_px)
    };

    let header = ppm_header((width, height));
    let strips = (0..height).step_by(STRIP_ROWS).map(move |top| {
        let mut pixels = vec![0; width * STRIP_ROWS.min(height - top)];
        let mut canvas = Canvas::strip(&mut pixels, width, height, top)
            .expect("the largest board at the largest cell fits a canvas");
        if is_board_only {
            view::draw_themed_board(round.game(), settings, &mut canvas);
        } else {
            view::draw_round(&round, settings, &mut canvas);
        }
        ppm_body(&pixels).collect()
    });
    iter::once(header).chain(strips)
}

/// What `--wav` writes: the sound as far as `tick`, as a WAV file of one channel and 16 bits.
pub fn wav(
    replay: Replay,
    tick: u64,
    settings: &Settings,
) -> Result<impl Iterator<Item = Vec<u8>>, Error> {
    const SAMPLE_BYTES: u16 = 2;
    const BYTES_A_SECOND: u32 = Soundtrack::RATE_HZ * SAMPLE_BYTES as u32;
    /// The part of the header that follows the file's length, and so counts towards it.
    const HEADER_BYTES: u32 = 36;
    const FORMAT_BYTES: u32 = 16;
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;

    let mut synth = Synth::new(Soundtrack::RATE_HZ);
    synth.hear(&ui::volume(settings, None));
    let soundtrack = Soundtrack::new(replay, tick, synth);

    let data_bytes = soundtrack.samples_left() * u64::from(SAMPLE_BYTES);
    let file_bytes = u32::try_from(data_bytes + u64::from(HEADER_BYTES)).map_err(|_| {
        error!("a WAV file holds only 12 hours and 25 minutes; stop sooner with --at TICK")
    })?;
    let header: [&[u8]; _] = [
        b"RIFF",
        &file_bytes.to_le_bytes(),
        b"WAVEfmt ",
        &FORMAT_BYTES.to_le_bytes(),
        &PCM.to_le_bytes(),
        &CHANNELS.to_le_bytes(),
        &Soundtrack::RATE_HZ.to_le_bytes(),
        &BYTES_A_SECOND.to_le_bytes(),
        &SAMPLE_BYTES.to_le_bytes(),
        &(8 * SAMPLE_BYTES).to_le_bytes(),
        b"data",
        &(file_bytes - HEADER_BYTES).to_le_bytes(),
    ];
    let data = soundtrack.map(|samples| samples.map(i16::to_le_bytes).as_flattened().to_vec());
    Ok(iter::once(header.concat()).chain(data))
}
