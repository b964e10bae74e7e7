//! However the game is told to stop, it keeps what was earned.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, still};
use crate::support::process::{Running, eventually};
use std::fs;

const SIGNALS: [&str; 3] = ["TERM", "INT", "HUP"];

/// The game would leave SIGHUP ignored if the tests themselves ran under nohup.
fn start(desktop: &Desktop, args: &str) -> Running {
    let mut command = desktop.program("env --default-signal");
    command.arg(env!("CARGO_BIN_EXE_tetraframe"));
    desktop.run(command.args(args.split(' ')))
}

fn start_and_drop_a_piece(desktop: &Desktop) -> Running {
    let game = start(desktop, &format!("{STILL} --record out"));
    desktop.keys("Right space");
    desktop.sees_board(&still("right drop"));
    game
}

fn take_save_and_recording(desktop: &Desktop) {
    for path in [
        desktop.data("save-classic.replay"),
        desktop.home().join("out"),
    ] {
        desktop.recorded(&path, |game| game.stats().pieces() == 1);
        fs::remove_file(path).unwrap();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_saves_and_records_the_game() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    for signal in SIGNALS {
        let mut game = start_and_drop_a_piece(&desktop);
        game.signal(signal);
        assert_eq!(game.status(), Some(0), "{signal}");
        take_save_and_recording(&desktop);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_keeps_a_kiosks_score() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    for (signal, games) in SIGNALS.into_iter().zip(1..) {
        let mut game = start(&desktop, "retro --kiosk");
        desktop.keys("Down");
        game.signal(signal);
        assert_eq!(game.status(), Some(0), "{signal}");
        let scores = desktop.text("scores.txt");
        assert_eq!(scores.matches("\nretro ").count(), games, "{scores}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_end_of_the_x_server_saves_and_records_the_game() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = start_and_drop_a_piece(&desktop);
    desktop.server.0.signal("TERM");
    assert_eq!(game.status(), Some(1));
    assert_eq!(desktop.complaints(), ["tetraframe: the X server has gone"]);
    take_save_and_recording(&desktop);
}

/// `xdotool`'s two ways to take a window away without asking, and what the game then says.
const DESTRUCTIONS: [(&str, &str); 2] = [
    ("windowclose", "tetraframe: the window has gone"),
    ("windowkill", "tetraframe: the X server has gone"),
];

fn destroy_window(desktop: &Desktop, mut game: Running, (how, complaint): (&str, &str)) {
    desktop.xdotool(&format!("search --onlyvisible --name ^Tetraframe$ {how}"));
    assert_eq!(game.status(), Some(1), "{how}");
    assert_eq!(desktop.complaints(), [complaint]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_that_is_destroyed_saves_and_records_the_game() {
    for manager in [Manager::None, Manager::Openbox] {
        let desktop = Desktop::new(SCREEN, manager);
        for destruction in DESTRUCTIONS {
            destroy_window(&desktop, start_and_drop_a_piece(&desktop), destruction);
            take_save_and_recording(&desktop);
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_is_destroyed_keeps_a_kiosks_score() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    for (destruction, games) in DESTRUCTIONS.into_iter().zip(1..) {
        let game = start(&desktop, "retro --kiosk");
        desktop.keys("Down");
        destroy_window(&desktop, game, destruction);
        let scores = desktop.text("scores.txt");
        assert_eq!(scores.matches("\nretro ").count(), games, "{scores}");
    }
}

fn bytes_written(program: &Running) -> u64 {
    let figures = fs::read_to_string(format!("/proc/{}/io", program.0.id())).unwrap();
    let count = figures
        .lines()
        .find_map(|line| line.strip_prefix("wchar: "));
    count.unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_server_that_dies_in_the_middle_of_a_frame_loses_no_game() {
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = start_and_drop_a_piece(&desktop);
    // The game wakes to a larger window, and to a server that takes only the start of its picture.
    game.signal("STOP");
    desktop.xdotool("search --onlyvisible --name ^Tetraframe$ windowsize --sync 800 600");
    desktop.server.0.signal("STOP");
    let before = bytes_written(&game);
    game.signal("CONT");
    eventually("the frame", || bytes_written(&game) > before + 50_000);
    desktop.server.0.signal("KILL");

    assert_eq!(game.status(), Some(1));
    assert_eq!(desktop.complaints(), ["tetraframe: the X server has gone"]);
    take_save_and_recording(&desktop);
}
