//! Golden tests: each draws a picture, and compares it with a PNG file beside this one.
//!
//! `cargo test --example golden` runs them. With `UPDATE_GOLDENS=1` it writes the files anew.
#![cfg(test)]

mod png_file;

use png_file::golden;
use tetraframe::{App, Button, Game, Mode, Picture, Piece, Settings, Setup, Style};

#[test]
fn a_t_drops_onto_the_stack() {
    let setup = Setup::new(Mode::Classic).rows(&["...XXXX.XXXX"]);
    let mut game = Game::new(&setup.pieces(&[Piece::T, Piece::I])).unwrap();
    game.press(Button::Drop);
    let picture = Picture::of_board(&game, &Style::default());
    golden(&picture, "examples/golden/t-drops.png").unwrap();
}

#[test]
fn the_app_shows_that_board_and_pauses() {
    let mut app = App::new(Settings::default(), 7);
    app.start(&Setup::new(Mode::Classic).rows(&["...XXXX.XXXX"]))
        .unwrap();
    let screen = Picture::of_app(&mut app, 520, 480).unwrap();
    let board = Picture::of_board(app.game().unwrap(), &Style::default());
    assert!(screen.find(&board).is_some());

    app.focus_lost();
    assert!(app.texts().contains(&"Resume".into()), "{:?}", app.texts());
}
