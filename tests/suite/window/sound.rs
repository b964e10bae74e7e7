//! Keys in a real window, through the real ALSA. These hold with and without the `cpal` feature.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, pause_and_quit, still};
use crate::sound::{Listener, peak, samples_of, trimmed};
use crate::support::Rig;
use crate::support::process::{Running, eventually};
use std::fs;
use std::process::Stdio;
use tetraframe::Mode;

/// A card that writes what it is given to a file.
const FILE_CARD: &str = r#"pcm.!default {
    type plug
    slave {
        pcm { type file  file "heard"  format raw  slave.pcm { type null } }
        format S16_LE  rate 48000  channels 1
    }
}"#;
const PULSE_CARD: &str = r#"pcm.!default { type pulse  server "unix:HOME/pulse" }"#;
const NO_CARD: &str = "pcm.!default { type hw  card 31 }";

fn start(desktop: &Desktop, card: &str, flags: &str) -> Running {
    let config = desktop.home().join("alsa.conf");
    let home = desktop.home().to_str().unwrap();
    fs::write(&config, card.replace("HOME", home)).unwrap();
    let mut command = desktop.command(&format!("{STILL} {flags}"));
    desktop.run(command.env("ALSA_CONFIG_PATH", config))
}

fn heard(desktop: &Desktop) -> Vec<i16> {
    samples_of(&fs::read(desktop.home().join("heard")).unwrap_or_default())
}

fn has_stream(game: &Running) -> bool {
    game.open_files().iter().any(|file| file.ends_with("heard"))
}

/// A sound server of the test's own, and a recorder on its one sink.
fn start_server(desktop: &Desktop) -> [Running; 2] {
    let socket = desktop.home().join("pulse");
    let _ = fs::remove_file(&socket);
    let mut server = desktop.program("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no");
    let socket_module = format!("module-native-protocol-unix socket={}", socket.display());
    server.args(["-L", "module-null-sink", "-L", &socket_module]);
    server.env("XDG_RUNTIME_DIR", desktop.home().join(".local"));
    let server = server.stderr(Stdio::null()).spawn();
    let server = Running(server.expect("PulseAudio is installed"));
    eventually("the sound server", || socket.exists());

    let mut recorder = desktop.program("parec -d null.monitor --latency-msec=20");
    recorder.arg(format!("--server=unix:{}", socket.display()));
    recorder.stdout(fs::File::create(desktop.home().join("heard")).unwrap());
    let recorder = recorder.stderr(Stdio::null()).spawn();
    [server, Running(recorder.unwrap())]
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn a_key_reaches_alsa_as_samples_and_the_stream_closes_after_it() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = start(&desktop, FILE_CARD, "--music off");
    desktop.sees_board(&still(""));
    assert!(!desktop.home().join("heard").exists());

    let mut twin = Listener::to(Rig::playing(Mode::Classic, "music=off"));
    for (key, twins_key) in [("Right", "right"), ("space", "space")] {
        desktop.keys(key);
        eventually("the sound", || peak(&heard(&desktop)) > 0);
        eventually("the stream to close", || !has_stream(&game));
        let samples = heard(&desktop);
        let expected = twin.after(twins_key, 30);
        assert_eq!(trimmed(&samples), trimmed(&expected), "{key}");
        fs::remove_file(desktop.home().join("heard")).unwrap();
    }
    desktop.keys(&pause_and_quit());
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.complaints(), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn music_plays_until_the_mute_key() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let game = start(&desktop, FILE_CARD, "");
    let opening = Listener::to(Rig::playing(Mode::Classic, "")).after("", 30);
    eventually("the music", || heard(&desktop).len() > 2 * opening.len());
    assert!(trimmed(&heard(&desktop)).starts_with(trimmed(&opening)));
    desktop.keys("m");
    eventually("the stream to close", || !has_stream(&game));
    desktop.keys("m");
    eventually("the stream to open", || has_stream(&game));
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn a_missing_card_is_mentioned_once_and_only_if_sound_was_asked_for() {
    for (flags, complaints) in [("", 0), ("--sound off", 0), ("--sound", 1)] {
        let desktop = Desktop::new(SCREEN, Manager::None);
        let mut game = start(&desktop, NO_CARD, flags);
        eventually("the complaint", || desktop.complaints().len() >= complaints);
        desktop.keys("Right space");
        desktop.sees_board(&still("right drop"));
        desktop.keys(&pause_and_quit());
        assert_eq!(game.status(), Some(0));
        let said = desktop.complaints();
        assert_eq!(said.len(), complaints, "{said:?}");
        assert!(said.iter().all(|line| line.contains("sound card")));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and its ALSA plug-in"]
fn the_game_outlives_its_sound_server_and_finds_the_next() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let server = start_server(&desktop);
    let mut game = start(&desktop, PULSE_CARD, "--sound");
    eventually("the music", || peak(&heard(&desktop)) > 0);

    drop(server);
    eventually("the complaint", || !desktop.complaints().is_empty());
    desktop.keys("Right space");
    desktop.sees_board(&still("right drop"));

    let [server, _recorder] = start_server(&desktop);
    eventually("the music again", || {
        desktop.keys("Right Left");
        peak(&heard(&desktop)) > 0
    });

    // One that hangs holds up neither play nor quitting.
    server.signal("STOP");
    desktop.keys(&pause_and_quit());
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.complaints().len(), 1, "{:?}", desktop.complaints());
}
