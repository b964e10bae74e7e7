//! Measures the sound: pitch, time, loudness, clicks and offset.

extern crate std;

use super::effects::*;
use super::mixer::{Channel, KNEE, Mixer};
use super::notation::{HOLD as HELD, REST, note_at, notes};
use super::score::{Effect, Tune};
use super::sequencer::FASTEST_LEVEL;
use super::voice::{Note, SampleRate};
use super::{Synth, instrument::Instrument, instrument::Wave, tunes};
use crate::game::{Event, Mode};
use crate::ui::AppEvent;
use std::{f64::consts::TAU, println, vec, vec::Vec};

const RATE: usize = 48_000;
const MODES: [Mode; 3] = [Mode::Classic, Mode::Marathon, Mode::Sprint];
#[rustfmt::skip]
static EFFECTS: [&Effect; 28] = [
    MENU_MOVE, MENU_CHOOSE, MENU_LEAVE, MOVE, TURN, HOLD, LOCK, DROP,
    SINGLE, DOUBLE, TRIPLE, QUAD, PERFECT_CLEAR, SPIN, COMBO, BACK_TO_BACK, LEVEL,
    DANGER, COUNT, GO, SECOND, LAST_SECOND, TOP_OUT, WIN, RECORD,
    ATTACK, INCOMING, RISE,
];

fn volume(percent: u32, music: bool) -> AppEvent {
    AppEvent::Volume {
        percent,
        music,
        music_percent: 100,
        effects_percent: 100,
    }
}

fn effects_volume(effects_percent: u32) -> AppEvent {
    AppEvent::Volume {
        percent: 100,
        music: true,
        music_percent: 100,
        effects_percent,
    }
}

fn running(mode: Mode, level: u32, in_danger: bool) -> AppEvent {
    AppEvent::Running {
        is_replay: false,
        has_bot_rival: false,
        mode,
        level,
        in_danger,
    }
}

fn synth_after(events: &[AppEvent]) -> Synth {
    let mut synth = Synth::new(RATE as u32);
    synth.hear(&volume(100, true));
    for event in events {
        synth.hear(event);
    }
    synth
}

fn take(synth: &mut Synth, count: usize) -> Vec<i16> {
    let mut samples = vec![0; count];
    synth.fill(&mut samples);
    samples
}

fn to_silence(synth: &mut Synth) -> Vec<i16> {
    let mut samples = Vec::new();
    while !synth.is_silent() {
        samples.extend(take(synth, 1));
        assert!(samples.len() < 5 * RATE);
    }
    samples
}

fn alone(effect: &'static Effect) -> Vec<i16> {
    let mut synth = synth_after(&[]);
    synth.play(effect);
    to_silence(&mut synth)
}

fn peak(samples: &[i16]) -> i32 {
    let sizes = samples.iter().map(|&sample| i32::from(sample).abs());
    sizes.max().unwrap()
}

fn mean(samples: &[i16]) -> f64 {
    samples.iter().copied().map(f64::from).sum::<f64>() / samples.len() as f64
}

/// The root mean square, in decibels of full scale.
fn level_db(samples: &[i16]) -> f64 {
    let squares = samples.iter().map(|&sample| f64::from(sample).powi(2));
    10.0 * (squares.sum::<f64>() / samples.len() as f64 / 32768f64.powi(2)).log10()
}

/// That of the loudest twentieth of a second.
fn loudest_db(samples: &[i16]) -> f64 {
    let padded = [samples, &[0; RATE / 20]].concat();
    let windows = padded.windows(RATE / 20).step_by(RATE / 200);
    windows.map(level_db).fold(f64::MIN, f64::max)
}

fn largest_jump(samples: &[i16]) -> i32 {
    let jump = |pair: &[i16]| (i32::from(pair[1]) - i32::from(pair[0])).abs();
    samples.windows(2).map(jump).max().unwrap()
}

fn hertz(pitch: i32) -> f64 {
    440.0 * 2f64.powf(f64::from(pitch - 69) / 12.0)
}

/// How much of one frequency there is, under a Hann window.
fn strength(samples: &[i16], hertz: f64) -> f64 {
    let mut along = 0.0;
    let mut across = 0.0;
    for (index, &sample) in samples.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / samples.len() as f64).cos();
        let (sine, cosine) = (TAU * hertz * index as f64 / RATE as f64).sin_cos();
        along += f64::from(sample) * window * cosine;
        across += f64::from(sample) * window * sine;
    }
    along.hypot(across) / samples.len() as f64
}

fn melody(tune: &Tune) -> Vec<u8> {
    let lines = tune.sections.iter().map(|section| section.melody.steps());
    lines.flatten().copied().collect()
}

/// When a step falls by the score, at this multiple of the written tempo.
fn seconds_to(step: usize, tune: &Tune, speed: f64) -> f64 {
    let pairs = (step / 2) as f64 + (step % 2) as f64 * f64::from(tune.swing_percent) / 100.0;
    pairs * 120.0 / f64::from(tune.beats_a_minute * tune.steps_a_beat) / speed
}

fn whole_tune(mode: Mode) -> Vec<i16> {
    let tune = tunes::of(mode);
    let seconds = seconds_to(melody(tune).len(), tune, 1.0);
    let mut synth = synth_after(&[running(mode, 0, false)]);
    take(&mut synth, (seconds * RATE as f64) as usize)
}

#[test]
fn the_notation_reads_as_midi_numbers() {
    let line = notes("c4 - a4 . | f#2 - - b9 |");
    let line = line.steps();
    assert_eq!(line, &[60, HELD, 69, REST, 42, HELD, HELD, 131]);
    assert_eq!(note_at(line, 4), Some((42, 3)));
    assert_eq!(note_at(line, 5), None);
}

#[test]
fn every_wave_has_its_pitch_and_length_at_every_rate() {
    static STEADY: [Instrument; 3] = [
        Instrument::new(Wave::Triangle, 500, 60_000, 10),
        Instrument::new(Wave::Square, 500, 60_000, 10),
        Instrument::new(Wave::Pulse, 500, 60_000, 10),
    ];
    for rate in [8_000, 44_100, 48_000, 192_000] {
        for (pitch, instrument) in (36..=84).zip(STEADY.iter().cycle()) {
            let mut mixer = Mixer::new(SampleRate(rate));
            mixer.set_volume(100, 100, 100);
            let note = Note {
                instrument,
                pitch,
                wait_samples: 0,
                length_samples: rate,
            };
            mixer.start(Channel::Music, note);
            let mut samples = Vec::new();
            while !mixer.is_silent() {
                samples.push(mixer.next_sample());
            }
            assert!(samples.len().abs_diff(rate as usize) <= 2);

            let rises: Vec<usize> = (rate as usize / 50..rate as usize * 49 / 50)
                .filter(|&at| samples[at - 1] < 0 && samples[at] >= 0)
                .collect();
            let cycles = (rises.len() - 1) as f64;
            let heard = cycles * f64::from(rate) / (rises[rises.len() - 1] - rises[0]) as f64;
            let cents = 1200.0 * (heard / hertz(pitch.into())).log2();
            assert!(cents.abs() < 0.5, "{pitch} at {rate} Hz is {cents} off");
        }
    }
}

#[test]
fn each_melody_is_heard_as_written_and_quickens_with_level_and_danger() {
    let paces = [(0, false, 1.0), (10, false, 1.15), (99, true, 1.45)];
    for mode in MODES {
        for (level, in_danger, speed) in paces {
            let tune = tunes::of(mode);
            let line = melody(tune).leak();
            let sample_at = |step| (seconds_to(step, tune, speed) * RATE as f64) as usize;
            let mut synth = synth_after(&[running(mode, level, in_danger)]);
            let samples = take(&mut synth, sample_at(line.len()));
            for step in 0..line.len() {
                let Some((written, steps)) = note_at(line, step) else {
                    continue;
                };
                let pitch = i32::from(written) + i32::from(tune.key);
                let note = &samples[sample_at(step)..sample_at(step + steps)];
                let [flat, right, sharp] =
                    [pitch - 1, pitch, pitch + 1].map(|pitch| strength(note, hertz(pitch)));
                assert!(
                    right > 100.0 && right > flat.max(sharp),
                    "{mode} at {speed}, step {step}: {flat} {right} {sharp}"
                );
            }
        }
    }
}

#[test]
fn a_tune_lasts_45_seconds_even_at_its_fastest_and_its_lines_fit() {
    assert_eq!(FASTEST_LEVEL, 20);
    for mode in MODES {
        let tune = tunes::of(mode);
        let steps = melody(tune).len();
        println!("{mode}: {:.1} s", seconds_to(steps, tune, 1.0));
        assert!(seconds_to(steps, tune, 1.45) >= 45.0, "{mode}");
        for section in tune.sections {
            assert!(section.melody.steps().len().is_multiple_of(2));
            for (_, line) in tune.parts(section) {
                assert!(
                    section.melody.steps().len().is_multiple_of(line.len()),
                    "{mode}"
                );
            }
        }
    }
}

#[test]
fn effects_keep_to_the_scale_and_move_to_the_key_of_the_tune() {
    for effect in EFFECTS {
        let steps = effect.parts.iter().flat_map(|part| part.line.steps());
        for pitch in steps.filter(|&&step| step > HELD) {
            assert!([0, 2, 4, 5, 7, 9, 11].contains(&(pitch % 12)));
        }
    }
    for (mode, go_pitch) in MODES.into_iter().zip([77, 81, 79]) {
        let count = AppEvent::Countdown(1);
        let is_demo = false;
        let started = AppEvent::Started { mode, is_demo };
        let mut synth = synth_after(&[volume(100, false), started, count, running(mode, 1, false)]);
        let go = to_silence(&mut synth);
        let [flat, right, sharp] = [-1, 0, 1].map(|off| strength(&go, hertz(go_pitch + off)));
        assert!(right > 10.0 * flat.max(sharp), "{mode}");
    }
}

#[test]
fn the_commonest_effects_are_the_quietest_and_the_music_is_under_the_rest() {
    let rising = [MOVE, TURN, HOLD, LOCK, DROP, SINGLE, QUAD];
    let levels = rising.map(|effect| loudest_db(&alone(effect)));
    println!("move, turn, hold, lock, drop, single, quad: {levels:.1?} dB");
    assert!(levels.is_sorted());
    let clears = [SINGLE, DOUBLE, TRIPLE, QUAD, PERFECT_CLEAR];
    assert!(clears.map(|effect| alone(effect).len()).is_sorted());

    for mode in MODES {
        let music = whole_tune(mode);
        let music_db = level_db(&music);
        println!("{mode}: {music_db:.1} dB, offset {:.2}", mean(&music));
        assert!(music_db + 6.0 < loudest_db(&alone(LOCK)), "{mode}");
        assert!(music_db + 10.0 < loudest_db(&alone(SINGLE)), "{mode}");
        assert!(
            mean(&music).abs() < f64::from(peak(&music)) / 1000.0,
            "{mode}"
        );
    }
}

#[test]
fn every_effect_is_its_own_and_starts_and_ends_at_zero_with_no_offset() {
    let sounds = EFFECTS.map(alone);
    for (index, samples) in sounds.iter().enumerate() {
        assert!(peak(samples) > 1000, "{index}");
        assert!(peak(&samples[..4]) < peak(samples) / 20, "{index}");
        assert!(peak(&samples[samples.len() - 4..]) < 30, "{index}");
        assert!(mean(samples).abs() < f64::from(peak(samples)) / 100.0);
        assert!(!sounds[..index].contains(samples), "{index}");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut highest = 0;
    for mode in MODES {
        let mut synth = synth_after(&[running(mode, 20, true)]);
        for _ in 0..10 {
            for effect in EFFECTS {
                synth.play(effect);
            }
            highest = highest.max(peak(&take(&mut synth, 2 * RATE)));
        }
    }
    println!("everything at once peaks at {highest}");
    assert!((KNEE / 2..32_000).contains(&highest));
}

/// A low triangle moves little from sample to sample, so that any cut would stand out.
#[test]
fn nothing_clicks_when_a_note_is_cut_short_or_the_volume_jumps() {
    let smooth = largest_jump(&alone(LOCK));
    assert!(smooth < peak(&alone(LOCK)) / 40);
    for change in [|percent| volume(percent, true), effects_volume] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut synth = synth_after(&[]);
        let mut samples = Vec::new();
        for _ in 0..2000 {
            match rng.u32(..4) {
                0 => synth.hear(&change(50 * rng.u32(..=2))),
                _ => synth.play(LOCK),
            }
            samples.extend(take(&mut synth, rng.u32(400..3000) as usize));
        }
        assert!(largest_jump(&samples) <= 2 * smooth);
    }
}

#[test]
fn the_effects_volume_scales_every_effect_and_at_0_lets_the_card_rest() {
    for effect in EFFECTS {
        let mut synth = synth_after(&[effects_volume(50)]);
        synth.play(effect);
        assert!((2 * peak(&to_silence(&mut synth))).abs_diff(peak(&alone(effect))) < 20);
        synth.hear(&effects_volume(0));
        synth.play(effect);
        assert!(synth.is_silent());
    }
}

#[test]
fn music_stops_on_pause_goes_on_after_it_and_starts_afresh_with_a_game() {
    let mode = Mode::Marathon;
    let mut synth = synth_after(&[running(mode, 1, false)]);
    let opening = take(&mut synth, RATE);
    synth.hear(&AppEvent::Stopped);
    let tail = to_silence(&mut synth);
    assert!(tail.len() < RATE / 10 && peak(&tail[tail.len() - 4..]) < 30);
    assert_eq!(peak(&take(&mut synth, RATE)), 0);

    synth.hear(&running(mode, 1, false));
    let resumed = take(&mut synth, RATE);
    assert!(peak(&resumed) > 1000 && resumed != opening);

    synth.hear(&AppEvent::Stopped);
    to_silence(&mut synth);
    let is_demo = false;
    synth.hear(&AppEvent::Started { mode, is_demo });
    synth.hear(&running(mode, 1, false));
    assert_eq!(take(&mut synth, RATE), opening);
}

#[test]
fn a_level_or_danger_reached_in_play_sets_the_pace() {
    let later = |events: &[AppEvent]| take(&mut synth_after(events), 4 * RATE).split_off(2 * RATE);
    let on_board = |event| AppEvent::Game { seat: 0, event };
    let mode = Mode::Retro;
    let reached = later(&[
        running(mode, 0, false),
        on_board(Event::Level(9)),
        on_board(Event::Danger(true)),
    ]);
    assert_eq!(reached, later(&[running(mode, 9, true)]));
    assert_ne!(reached, later(&[running(mode, 9, false)]));
}

#[test]
fn a_flood_of_events_is_survived_at_any_rate_and_in_buffers_of_any_length() {
    for rate in [0, 8_000, 44_100, u32::MAX] {
        let mut rng = fastrand::Rng::with_seed(rate.into());
        let mut whole = Synth::new(rate);
        let mut pieces = Synth::new(rate);
        for _ in 0..2000 {
            let event = match rng.u32(..20) {
                0 => volume(rng.u32(..200), rng.bool()),
                1 => running(MODES[rng.u32(..3) as usize], rng.u32(..), rng.bool()),
                2 => AppEvent::SecondsLeft(rng.u32(..)),
                3 => effects_volume(rng.u32(..200)),
                _ => AppEvent::Countdown(rng.u32(..4)),
            };
            let effect = EFFECTS[rng.u32(..EFFECTS.len() as u32) as usize];
            for synth in [&mut whole, &mut pieces] {
                synth.hear(&event);
                synth.play(effect);
            }
            let expected = take(&mut whole, rng.u32(..200) as usize);
            let mut samples = vec![0; expected.len()];
            for piece in samples.chunks_mut(7) {
                pieces.fill(piece);
            }
            assert_eq!(samples, expected);
            assert!(!samples.contains(&i16::MAX) && !samples.contains(&i16::MIN));
        }
    }
}
