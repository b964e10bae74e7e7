//! The real binary in a real window, with real keys.

mod desktop;
mod faults;

use crate::support::process::eventually;
use crate::support::{Picture, Rig, play};
use desktop::Desktop;
use std::os::unix::net::UnixDatagram;
use std::time::Duration;
use tetraframe::{Mode, Status};

/// Nothing falls by itself while a test looks.
const STILL: &str = "--seed 42 --interval=60000";

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_whole_game_is_played_shown_and_recorded() {
    let desktop = Desktop::new("1280x1024", true);
    let mut game = desktop.start(&format!("{STILL} --record game.replay"));
    let recording = desktop.home().join("game.replay");
    desktop.sees(&Rig::new("").picture());
    desktop.keys(&format!(
        "Return {} Right Up Down space Right",
        "Right Left ".repeat(25)
    ));
    let expected = play("classic; seed 42", "right cw down drop right");
    desktop.sees_board(&expected, 20);
    desktop.keys("p");
    assert_eq!(
        desktop.recorded(&recording, |_| true).to_string(),
        expected.to_string()
    );
    let text = std::fs::read_to_string(&recording).unwrap();
    assert_eq!(
        text.split_whitespace()
            .filter(|word| ["left", "+left"].contains(word))
            .count(),
        25
    );

    desktop.keys(&format!("Escape {}", "space ".repeat(12)));
    desktop.recorded(&recording, |game| game.status() == Status::Over);
    let fresh = Picture::of_board(&play("classic; seed 42", ""), 20, Default::default());
    eventually("a new game", || {
        desktop.keys("Return");
        desktop.screenshot().contains(&fresh)
    });
    desktop.keys("space Escape Up Return");
    assert!(game.0.wait().unwrap().success());
    desktop.recorded(&recording, |game| game.stats().pieces() == 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_picture_stays_sharp_when_resized_and_losing_focus_pauses() {
    let desktop = Desktop::new("1280x1024", true);
    let _game = desktop.start(&format!("classic {STILL}"));
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!(
        "windowmove {window} 0 0 windowsize {window} 1001 777"
    ));
    desktop.sees_board(&play("classic; seed 42", ""), 32);
    desktop.xdotool(&format!("keydown Down windowminimize {window}"));
    desktop.recorded(&desktop.data("save.replay"), |_| true);
    assert!(
        !desktop.text("save.replay").contains("+down")
            || desktop.text("save.replay").contains("-down")
    );
    // Nothing changes while it is paused, so only the refresh can bring the picture back.
    desktop.xdotool(&format!("keyup Down windowactivate {window}"));
    eventually("the pause screen", || {
        desktop.screenshot().pixels.contains(&0xfacc15)
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_key_a_score_and_a_game_outlast_a_restart() {
    let desktop = Desktop::new("800x600", true);
    let mut game = desktop.start("");
    desktop.keys("Up Up Up Return Down Down Down Down Down Down Down Down Return s Return Escape Up Up Return");
    desktop.keys("s s s Escape Down Down Return");
    eventually("the score", || {
        desktop.text("scores.txt").contains("retro 3 ")
    });
    std::thread::sleep(Duration::from_secs(3));
    desktop.keys("a d a Return Return s s");
    // The window manager closes the window.
    desktop.keys("alt+F4");
    assert!(game.0.wait().unwrap().success() && desktop.text("scores.txt").contains(" ADA "));

    let _game = desktop.start("");
    desktop.keys("Return Return s s s s Escape Down Down Return");
    eventually("the resumed game's score", || {
        desktop.text("scores.txt").contains("retro 6 ")
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_kiosk_covers_the_screen_and_escape_does_not_quit_it() {
    for (size, window_manager, rotate) in [
        ((1920, 1080), false, 0),
        ((1920, 1080), true, 90),
        ((1080, 1920), false, 0),
        ((1080, 1920), true, 0),
    ] {
        let desktop = Desktop::new(&format!("{}x{}", size.0, size.1), window_manager);
        let mut game = desktop.start(&format!("--kiosk --rotate {rotate}"));
        // The screen must be the picture exactly, so a pointer that shows would fail.
        desktop.xdotool("mousemove 500 500");
        desktop.keys("Escape Escape Escape Down");
        let expected = Rig::new(&format!("kiosk=on; rotate={rotate}"))
            .keys("esc down")
            .picture_at(size);
        desktop.sees(&expected);
        assert!(game.0.try_wait().unwrap().is_none());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn every_mode_can_be_named_and_its_replay_watched() {
    let desktop = Desktop::new("800x600", true);
    for mode in Mode::ALL {
        let path = desktop.home().join(mode.to_string());
        let game = desktop.start(&format!("{mode} --record {mode}"));
        std::thread::sleep(Duration::from_secs(2));
        desktop.keys("Right Down Down Down p");
        let played = desktop.recorded(&path, |game| game.mode() == *mode);
        drop(game);
        let _viewer = desktop.start(&format!("replay {mode} --ghost off"));
        desktop.keys("End");
        desktop.sees_board(&played, 20);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_loop_feeds_systemds_watchdog() {
    let desktop = Desktop::new("800x600", false);
    let path = desktop.home().join("notify");
    let socket = UnixDatagram::bind(&path).unwrap();
    socket
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    let _game = desktop.run(
        desktop
            .command("--kiosk")
            .env("NOTIFY_SOCKET", path)
            .env("WATCHDOG_USEC", "200000"),
    );
    for expected in ["READY=1", "WATCHDOG=1", "WATCHDOG=1"] {
        let mut message = [0; 32];
        let len = socket.recv(&mut message).unwrap();
        assert_eq!(&message[..len], expected.as_bytes());
    }
}
