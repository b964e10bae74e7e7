//! However the game is told to stop, it keeps what was earned.

use super::desktop::{Desktop, Manager};
use super::{SCREEN, STILL, still};
use crate::support::process::Running;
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
