//! The `classic` example.

use super::SCREEN;
use super::desktop::{Desktop, Manager};
use crate::support::play;
use std::process::{Command, Stdio};
use tetraframe::{Picture, Style};

const CELL_PX: usize = 20;

/// `cargo test` builds the examples only when no one test program is named.
fn cargo(command: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--quiet", "--profile=test", "--example=classic"]);
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo
}

/// The lowest four rows of the board, when a game that begins with `piece` has had this input.
fn floor(piece: char, input: &str) -> Picture {
    let game = play(&format!("classic; pieces {piece}O"), input);
    let board = Picture::of_board(&game, &Style::default().cell(CELL_PX));
    let top = board.size().1 - 4 * CELL_PX;
    board.crop(0, top, board.size().0, 4 * CELL_PX)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_classic_example_sees_every_short_tap_and_plays_to_the_end() {
    assert!(cargo("build").status().unwrap().success());
    let desktop = Desktop::new(SCREEN, Manager::None);
    let mut game = desktop.run(desktop.attach(&mut cargo("run")).stdout(Stdio::piped()));
    desktop.keys("Down Right Right Right Right Right Right Left Up space");
    // The clock deals the pieces, so the first may be any of them.
    let input = "down right right right right right right left cw drop";
    let floors: Vec<_> = "IOLJSZT".chars().map(|piece| floor(piece, input)).collect();
    desktop.waits_to_see(|screen| floors.iter().any(|floor| screen.find(floor).is_some()));

    desktop.keys(&"space ".repeat(30));
    assert_eq!(game.status(), Some(0), "{:?}", desktop.complaints());
    let printed = std::io::read_to_string(game.0.stdout.take().unwrap()).unwrap();
    assert_eq!(printed, "Score: 0\n");
}
