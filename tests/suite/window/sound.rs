//! Keys in a real window, through the real ALSA. These hold with and without the `cpal` feature.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, pause_and_quit, quit_from_pause, still};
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
/// A server with one sink, which takes 43 ms of sound at a time.
const PIPEWIRE: &str = "
context.properties = { core.daemon = true  core.name = pipewire-0  support.dbus = false
    default.clock.quantum = 2048  default.clock.min-quantum = 2048 }
context.spa-libs = { audio.convert.* = audioconvert/libspa-audioconvert
    support.* = support/libspa-support }
context.modules = [
    { name = libpipewire-module-protocol-native }  { name = libpipewire-module-access }
    { name = libpipewire-module-client-node }  { name = libpipewire-module-adapter }
    { name = libpipewire-module-link-factory }  { name = libpipewire-module-metadata } ]
context.objects = [ { factory = adapter  args = { factory.name = support.null-audio-sink
    node.name = sink  media.class = Audio/Sink  audio.position = [ MONO ] } } ]
";
/// More samples of silence than close a stream that nothing keeps open.
const OVER_LINGER: usize = 12 * 48_000;

fn start(desktop: &Desktop, card: &str, flags: &str) -> Running {
    start_any(desktop, card, &format!("{STILL} {flags}"))
}

fn start_any(desktop: &Desktop, card: &str, args: &str) -> Running {
    let config = desktop.home().join("alsa.conf");
    let home = desktop.home().to_str().unwrap();
    fs::write(&config, card.replace("HOME", home)).unwrap();
    let mut command = desktop.command(args);
    command.env("XDG_RUNTIME_DIR", home);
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
fn a_key_reaches_alsa_as_samples_and_the_stream_stays_open_until_a_pause() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = start(&desktop, FILE_CARD, "--music off");
    let mut twin = Listener::to(Rig::playing(Mode::Classic, "music=off"));
    eventually("the stream to open", || has_stream(&game));
    assert_eq!(peak(&heard(&desktop)), 0);

    for (key, twins_key, silent_samples) in
        [("Right", "right", 48_000), ("space", "space", OVER_LINGER)]
    {
        let start = heard(&desktop).len();
        desktop.keys(key);
        eventually("the sound, and then silence", || {
            let samples = heard(&desktop);
            let last_sound = samples[start..].iter().rposition(|&sample| sample != 0);
            last_sound.is_some_and(|last| samples.len() > start + last + silent_samples)
        });
        let expected = twin.after(twins_key, 30);
        assert_eq!(
            trimmed(&heard(&desktop)[start..]),
            trimmed(&expected),
            "{key}"
        );
    }
    desktop.keys("Escape");
    eventually("the stream to close", || !has_stream(&game));
    desktop.keys(&quit_from_pause());
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.complaints(), [""; 0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn a_kiosk_has_a_stream_through_a_visit_and_none_between_them() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let game = start_any(&desktop, FILE_CARD, "--kiosk --idle 15");
    assert!(!has_stream(&game));
    desktop.keys("Escape");
    eventually("a long silence", || {
        heard(&desktop).len() > OVER_LINGER + 48_000
    });
    eventually("the stream to close", || !has_stream(&game));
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

/// PipeWire, its session manager with no hardware to look for, and a recorder on the sink.
fn start_pipewire(desktop: &Desktop) -> [Running; 3] {
    let home = desktop.home();
    fs::write(home.join("pipewire.conf"), PIPEWIRE).unwrap();
    for (part, script) in [
        ("main", "load_module('metadata') device_defaults.enable()"),
        ("bluetooth", ""),
    ] {
        let folder = home.join(format!(".config/wireplumber/{part}.lua.d"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("90-enable-all.lua"), script).unwrap();
    }
    let command = |line: &str| {
        let mut command = desktop.program(line);
        command.env("XDG_RUNTIME_DIR", home).stderr(Stdio::null());
        command
    };
    let spawn = |line: &str| Running(command(line).spawn().expect("PipeWire is installed"));
    let server = spawn(&format!("pipewire -c {}/pipewire.conf", home.display()));
    eventually("the sound server", || home.join("pipewire-0").exists());
    let manager = spawn("wireplumber");
    eventually("a default sink", || {
        let defaults = command("pw-metadata").output().unwrap().stdout;
        String::from_utf8_lossy(&defaults).contains("default.audio.sink")
    });
    let mut recorder = command("pw-record -P {stream.capture.sink=true} --channels 1 -");
    recorder.stdout(fs::File::create(home.join("heard")).unwrap());
    [Running(recorder.spawn().unwrap()), manager, server]
}

#[test]
#[ignore = "needs Xvfb, xdotool, PipeWire, its ALSA plug-in and WirePlumber"]
fn music_has_no_gaps_once_the_buffer_has_grown_to_suit_pipewire() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let _server = start_pipewire(&desktop);
    let plugin =
        std::env::var("TETRAFRAME_PIPEWIRE").expect("TETRAFRAME_PIPEWIRE names ALSA's plug-in");
    let card = format!("pcm_type.pipewire.lib '{plugin}'  pcm.!default {{ type pipewire }}");
    let _game = start(&desktop, &card, "--volume 100");
    // With too short a buffer there is a gap in every cycle of the server.
    eventually("half a second of unbroken music", || {
        let samples = heard(&desktop);
        let is_gap = |part: &[i16]| peak(part) == 0;
        let parts: Vec<_> = samples.chunks(100).map(is_gap).collect();
        parts.split(|&is_gap| is_gap).any(|run| run.len() >= 240)
    });
}
