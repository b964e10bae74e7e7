//! From keys and replays to samples. The synthesizer's own tests measure the notes.

use crate::support::{Rig, TICK, binary, data, heap, replay};
use std::fs;
use std::path::Path;
use std::process::Output;
use tetraframe::{Mode, Replay, Synth};

const RATE: usize = 48_000;
const TICK_SAMPLES: usize = RATE / 60;
pub const WAV_HEADER_BYTES: usize = 44;

/// An app and its synthesizer, in step.
pub struct Listener {
    pub rig: Rig,
    synth: Synth,
}

impl Listener {
    pub fn to(rig: Rig) -> Self {
        let mut listener = Self {
            rig,
            synth: Synth::new(RATE as u32),
        };
        listener.hear();
        listener
    }

    fn hear(&mut self) {
        for event in self.rig.events() {
            self.synth.hear(&event);
        }
    }

    /// What is heard in the ticks after these keys.
    pub fn after(&mut self, keys: &str, ticks: usize) -> Vec<i16> {
        self.rig.keys(keys);
        let mut samples = vec![0; ticks * TICK_SAMPLES];
        for tick in samples.chunks_mut(TICK_SAMPLES) {
            self.hear();
            self.synth.fill(tick);
            self.rig.wait(1);
        }
        samples
    }
}

pub fn samples_of(bytes: &[u8]) -> Vec<i16> {
    let (pairs, _) = bytes.as_chunks();
    pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}

pub fn peak(samples: &[i16]) -> u16 {
    let sizes = samples.iter().map(|sample| sample.unsigned_abs());
    sizes.max().unwrap_or(0)
}

/// From the first sound to the last.
pub fn trimmed(samples: &[i16]) -> &[i16] {
    let first = samples.iter().position(|&sample| sample != 0);
    let last = samples.iter().rposition(|&sample| sample != 0);
    match (first, last) {
        (Some(first), Some(last)) => &samples[first..=last],
        _ => &[],
    }
}

fn run(home: &Path, args: &str) -> Output {
    binary(home).args(args.split(' ')).output().unwrap()
}

/// The samples that `--wav` writes for this replay.
fn wav(text: &[u8], flags: &str) -> Vec<i16> {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game"), text).unwrap();
    let output = run(home.path(), &format!("replay game --wav out.wav {flags}"));
    assert!(output.status.success(), "{output:?}");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 2);

    let bytes = fs::read(home.path().join("out.wav")).unwrap();
    let (header, samples) = bytes.split_at(WAV_HEADER_BYTES);
    let expected: [&[u8]; _] = [
        b"RIFF",
        &(bytes.len() as u32 - 8).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xbb\0\0\0\x77\x01\0\x02\0\x10\0data",
        &(samples.len() as u32).to_le_bytes(),
    ];
    assert_eq!(header, expected.concat());
    samples_of(samples)
}

fn case(name: &str) -> Vec<u8> {
    fs::read(data(&format!("cases/{name}.replay"))).unwrap()
}

#[test]
fn each_key_has_its_own_sound_and_falling_has_none() {
    let mut game = Listener::to(Rig::playing(Mode::Marathon, "music=off"));
    game.after("", 30);
    let mut heard = Vec::new();
    for key in ["left", "up", "c", "space", "esc down", "esc"] {
        let samples = game.after(key, 25);
        assert!(peak(&samples) > 1000 && !heard.contains(&samples), "{key}");
        heard.push(samples);
    }
    game.after("", 100);
    assert_eq!(peak(&game.after("", 200)), 0);
    assert!(game.synth.is_silent());
}

#[test]
fn instant_auto_repeat_is_one_tick() {
    let mut game = Listener::to(Rig::playing(Mode::Marathon, "music=off; arr=0; das=200"));
    game.after("", 30);
    let step = game.after("+left", 6);
    let slide = game.after("", 30);
    assert_eq!(crate::support::column(game.rig.game()), 0);
    assert!(peak(&step) > 0);
    assert_eq!(trimmed(&slide), trimmed(&step));
}

#[test]
fn the_settings_and_the_mute_key_decide_what_is_heard() {
    let loudness = |flags, keys| {
        let mut game = Listener::to(Rig::playing(Mode::Classic, flags));
        peak(&game.after(keys, 60))
    };
    assert!(loudness("", "") > 1000);
    assert!(loudness("volume=100", "").abs_diff(2 * loudness("", "")) <= 1);
    assert_eq!(loudness("music=off", ""), 0);
    assert!(loudness("music=off", "space") > 1000);
    assert_eq!(loudness("sound=off", "space"), 0);
    assert_eq!(loudness("volume=0", "space"), 0);
    assert_eq!(loudness("", "m space"), 0);
    assert_eq!(loudness("", "m m"), loudness("", ""));
}

#[test]
fn the_effects_volume_applies_at_once_and_leaves_the_music_alone() {
    let heard = |flags, percent, keys| {
        let mut game = Listener::to(Rig::playing(Mode::Classic, flags));
        game.rig.app.set("effects-volume", percent).unwrap();
        game.after("", 6);
        game.after(keys, 50)
    };
    let music = heard("", "100", "");
    assert!(peak(&music) > 1000 && heard("", "100", "space") != music);
    assert!(heard("", "0", "space") == music);
    let [full, quarter] = ["100", "25"].map(|percent| peak(&heard("music=off", percent, "space")));
    assert!(full > 1000 && full.abs_diff(4 * quarter) < 20);
}

#[test]
fn the_music_volume_leaves_the_effects_alone() {
    let heard = |flags, keys| Listener::to(Rig::playing(Mode::Classic, flags)).after(keys, 50);
    let [full, quarter] = ["", "music-volume=25"].map(|flags| peak(&heard(flags, "")));
    assert!(full > 1000 && full.abs_diff(4 * quarter) < 20);
    let effects = heard("music=off", "space");
    assert!(peak(&effects) > 1000 && heard("music-volume=0", "space") == effects);
}

#[test]
fn a_wav_file_follows_the_effects_volume() {
    let game = b"tetraframe replay 1\nmode classic\nplay 9 drop 30";
    let loudness = |flags| peak(&wav(game, &format!("--music off {flags}")));
    let full = loudness("--effects-volume 100");
    assert!(full > 1000 && full.abs_diff(2 * loudness("--effects-volume 50")) < 10);
    assert_eq!(loudness("--effects-volume 0"), 0);
    assert!(loudness("--volume 100 --effects-volume 50").abs_diff(full) < 10);
}

#[test]
fn a_pause_a_seek_and_the_attract_cycle_are_silent() {
    let mut game = Listener::to(Rig::playing(Mode::Classic, ""));
    game.after("", 60);
    game.after("p", 30);
    assert!(game.synth.is_silent());

    let mut viewer = Listener::to(Rig::new("music=off"));
    let drops = replay("marathon", &"99 drop ".repeat(9));
    viewer.rig.app.watch(drops);
    assert_eq!(peak(&viewer.after("right right left end home", 60)), 0);
    assert!(peak(&viewer.after("", 60)) > 1000);

    let mut kiosk = Listener::to(Rig::new("kiosk=on"));
    assert_eq!(peak(&kiosk.after("", 3600)), 0);
}

#[test]
fn a_record_is_played_after_the_top_out() {
    let ending = |mode| {
        let mut rig = Rig::playing(mode, "");
        rig.top_out();
        trimmed(&Listener::to(rig).after("", 300)).len()
    };
    // A sprint that is lost is not ranked.
    let plain = ending(Mode::Sprint);
    assert!((RATE..2 * RATE).contains(&plain));
    assert!(ending(Mode::Marathon) > plain + RATE);
}

#[test]
fn a_synth_can_be_sent_and_allocates_nothing() {
    let mut rig = Rig::new("");
    rig.app.demo(Mode::Marathon);
    let mut ticks = Vec::new();
    for _ in 0..1800 {
        rig.app.advance(TICK);
        ticks.push(rig.events());
    }
    let before = heap::usage().allocations;
    let mut synth = Synth::new(44_100);
    let mut samples = [0; 735];
    for events in &ticks {
        for event in events {
            synth.hear(event);
        }
        synth.fill(&mut samples);
    }
    assert_eq!(heap::usage().allocations, before);
    let elsewhere = std::thread::spawn(move || synth.is_silent());
    assert!(!elsewhere.join().unwrap());
}

#[test]
fn a_wav_sounds_as_the_viewer_does() {
    let start = "tetraframe replay 1\nmode";
    for game in [
        format!("{start} ultra\nplay 7200"),
        format!("{start} classic\nplay {}", "9 cw 9 drop ".repeat(20)),
    ] {
        let written = wav(game.as_bytes(), "--volume 80");
        let replay = Replay::parse(game.as_bytes()).unwrap();
        let ticks = replay.play().stats().ticks() as usize + 120;
        let mut viewer = Listener::to(Rig::new("volume=80"));
        viewer.rig.app.watch(replay);
        assert!(written == viewer.after("", ticks), "{game}");
        // The win or the top-out rings for over a second, and is over in time.
        assert!(peak(&written[written.len() - RATE..]) > 1000);
        assert_eq!(peak(&written[written.len() - RATE / 10..]), 0);
    }
}

#[test]
fn each_kind_of_lock_and_ending_sounds_different() {
    let mut heard = Vec::new();
    for name in [
        "modern/back-to-back-perfect-clear",
        "modern/combo",
        "modern/split-double",
        "modern/t-spin-double",
        "modern/t-spin-mini-single",
        "modern/t-spin-no-lines",
        "modern/t-spin-triple",
        "modern/top-out",
        "timing/quad-after-spin",
        "timing/sprint-won",
    ] {
        let samples = trimmed(&wav(&case(name), "--music off")).to_vec();
        assert!(peak(&samples) > 1000 && !heard.contains(&samples), "{name}");
        heard.push(samples);
    }
}

#[test]
fn a_wav_may_leave_out_the_music_or_stop_early() {
    let game = b"tetraframe replay 1\nmode classic\nplay 30 right 20";
    let effects = wav(game, "--music off");
    assert_eq!(effects.len(), (50 + 120) * TICK_SAMPLES);
    assert_eq!(peak(&effects[..30 * TICK_SAMPLES]), 0);
    assert!(peak(&effects[30 * TICK_SAMPLES..][..TICK_SAMPLES]) > 1000);

    let early = wav(game, "--at 10");
    assert_eq!(early.len(), (10 + 120) * TICK_SAMPLES);
    assert!(peak(&early) > 1000);
}

#[test]
fn a_wav_never_replaces_its_replay_and_is_refused_when_too_long() {
    let home = tempfile::tempdir().unwrap();
    let mut game =
        "tetraframe replay 1\nmode classic\nsize 32x40\ninterval 60000\nplay ".to_string();
    for piece in 0..28 {
        game += &format!("{}100000 drop\n", "right ".repeat(piece % 7 * 4));
    }
    let ticks = Replay::parse(game.as_bytes())
        .unwrap()
        .play()
        .stats()
        .ticks();
    assert_eq!(ticks, 2_800_000);
    fs::write(home.path().join("game"), &game).unwrap();
    for (target, cause) in [("./game", "the replay itself"), ("out.wav", "12 hours")] {
        let output = run(home.path(), &format!("replay game --wav {target}"));
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(fs::read_to_string(home.path().join("game")).unwrap(), game);
        assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    }
}
