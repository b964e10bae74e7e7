//! A 32x64 LED panel: the board at 2 px a cell, with the next piece drawn by hand above it.
//!
//! The bot plays for a minute, and a terminal with 24-bit colour stands in for the panel.

use tetraframe::{Bot, Canvas, Error, Game, Mode, Setup, Style, draw_board};

const WIDTH: usize = 32;
const HEIGHT: usize = 64;
const CELL_PX: usize = 2;

fn draw(game: &Game, panel: &mut [u32]) -> Result<(), Error> {
    panel.fill(0x101830);
    let mut canvas = Canvas::new(panel, WIDTH, HEIGHT)?;
    let style = Style::default().flat(CELL_PX).ghost(true);
    draw_board(game, &style, &mut canvas.region(6, 18, 20, 40));

    let next = game.next()[0];
    for (x, y) in game.shape(next) {
        let corner = (8 + y as usize * CELL_PX) * WIDTH + 12 + x as usize * CELL_PX;
        for row in panel[corner..].chunks_mut(WIDTH).take(CELL_PX) {
            row[..CELL_PX].fill(next.colour());
        }
    }
    Ok(())
}

fn show(panel: &[u32]) {
    for row in panel.chunks(WIDTH) {
        for pixel in row {
            let [_, red, green, blue] = pixel.to_be_bytes();
            print!("\x1b[48;2;{red};{green};{blue}m  ");
        }
        println!("\x1b[0m");
    }
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(&Setup::new(Mode::Marathon).seed(7))?;
    let mut bot = Bot::new(3, 7);
    for _ in 0..60 * 60 {
        while let Some(button) = bot.next_tap(&game) {
            game.press(button);
            game.release(button);
        }
        game.tick();
    }
    let mut panel = [0; WIDTH * HEIGHT];
    draw(&game, &mut panel)?;
    show(&panel);
    Ok(())
}
