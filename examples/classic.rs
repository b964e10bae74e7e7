//! The game at its smallest: a `Game`, a fixed-timestep loop, `draw_board` and a minifb window.
//!
//! The arrows move and turn the piece, and Space drops it. The score is printed at the end.

use minifb::{InputCallback, Key, Window, WindowOptions};
use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use tetraframe::{Button, Canvas, Game, Mode, Setup, Status, Style, draw_board};

const CELL_PX: usize = 20;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Sends each press and release to the loop. Polling the keys once a tick would lose short taps.
struct Keyboard(Sender<(Button, bool)>);

impl InputCallback for Keyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let button = match key {
            Key::Left => Button::Left,
            Key::Right => Button::Right,
            Key::Down => Button::Down,
            Key::Up => Button::Cw,
            Key::Space => Button::Drop,
            _ => return,
        };
        let _ = self.0.send((button, is_down));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // SAFETY: there is no other thread. minifb crashes if this names an input method that is not running.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };

    let seed = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    let mut game = Game::new(&Setup::new(Mode::Classic).seed(seed))?;
    let style = Style::default().cell(CELL_PX);
    let (width, height) = (game.size().0 * CELL_PX, game.size().1 * CELL_PX);
    let mut pixels = vec![0; width * height];

    let mut window = Window::new("Tetraframe", width, height, WindowOptions::default())?;
    let (sender, keys) = mpsc::channel();
    window.set_input_callback(Box::new(Keyboard(sender)));
    window.set_target_fps(0); // The loop keeps its own time.

    let mut next_tick = Instant::now();
    while window.is_open() && game.status() == Status::Playing {
        window.update();
        for (button, is_down) in keys.try_iter() {
            if is_down {
                game.press(button);
            } else {
                game.release(button);
            }
        }
        game.tick();
        draw_board(&game, &style, &mut Canvas::new(&mut pixels, width, height)?);
        window.update_with_buffer(&pixels, width, height)?;

        // After a stall the game goes on from where it was, and does not race to catch up.
        next_tick = Instant::now().max(next_tick + TICK);
        std::thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    }
    println!("Score: {}", game.stats().score());
    Ok(())
}
