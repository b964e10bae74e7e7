//! The logic with a renderer of its own: prints the board each time the game reports a change.

use tetraframe::{Button, Error, Game, Mode, Setup, Status};

fn render_if_changed(game: &Game) {
    if !game.events().is_empty() {
        let (stats, next) = (game.stats(), game.next()[0].letter());
        println!(
            "tick {}, score {}, next {next}, {}\n{game}",
            stats.ticks(),
            stats.score(),
            game.status()
        );
    }
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(&Setup::new(Mode::Classic).size(8, 10).seed(7))?;
    let mut buttons = [Button::Right, Button::Cw, Button::Right, Button::Drop]
        .into_iter()
        .cycle();
    while let (Status::Playing, Some(button)) = (game.status(), buttons.next()) {
        game.press(button);
        render_if_changed(&game);
        game.release(button);
        for _ in 0..25 {
            game.tick();
            render_if_changed(&game);
        }
    }
    Ok(())
}
